#include "app/session/lessons.hpp"

#include <exception>
#include <functional>
#include <utility>

#include "app/progress/set_position.hpp"
#include "app/progress/spoilers.hpp"
#include "app/session/activities/drilling.hpp"
#include "app/session/activities/tutoring.hpp"
#include "app/session/activities/watching.hpp"
#include "app/wording/exact_text.hpp"
#include "app/wording/lesson_text.hpp"
#include "cube2048/link.hpp"
#include "cube2048/pasted_moves.hpp"

namespace cube2048 {

namespace {

struct PastedPosition {
    Rules rules;
    Position position;
    /// The board that the pasted moves began on.
    Board origin;
};

PastedPosition read_for_editor(const std::string& text, const Rules& rules,
                               const Position& position) {
    std::exception_ptr as_moves;
    try {
        const Rules playing = progress::rules_of_play(rules);
        return {playing, with_moves(playing, position, text), position.board};
    } catch (const RecordError&) {
        as_moves = std::current_exception();
    }
    try {
        const Game game = read_pasted(text).game;
        const bool is_set_task = progress::objective_of(game).win_ends_game;
        return {game.rules(), game.position(),
                (is_set_task ? game.position_after(0) : game.position()).board};
    } catch (const RecordError& as_record) {
        // A fault with no line says only that the text is no record at all.
        std::rethrow_exception(as_record.line() == 0 ? as_moves : std::current_exception());
    }
}

}  // namespace

void Lessons::start_tutorial(Course course) {
    navigation_.close_all();
    navigation_.begin<Tutoring>(course);
}

void Lessons::watch(Game game) {
    navigation_.begin<Watching>(std::move(game), Watching::Notes()).toggle_pause();
}

void Lessons::watch_par() {
    const Translator& tr = context_.translator();
    context_.begin_load();
    context_.loads.await(context_.services.coach.par(playing_.game().rules()),
                         tr("The coach had to stop."), [this, &tr](const Par& par) {
                             Game game = par_game(playing_.game().rules(), par);
                             game.set_tags({.title = tr("The coach's game")});
                             watch(std::move(game));
                         });
}

void Lessons::preview(const Rules& rules, const Position& position, std::span<const Move> line,
                      std::string caption) {
    if (std::optional<Game> game = progress::preview_of(rules, position, line)) {
        const Translator& tr = context_.translator();
        game->set_tags({.title = tr("Preview, with no new tiles")});
        navigation_.begin<Watching>(std::move(*game),
                                    Watching::Notes{.caption = std::move(caption)});
    }
}

void Lessons::preview_hint() {
    if (playing_.can_preview_hint()) {
        const std::optional<Hint>& hint = playing_.coaching().hint();
        const Rules& rules = playing_.game().rules();
        navigation_.close_all();
        preview(
            rules, hint->position, hint->plan.line,
            plan_text(context_.translator(), rules, hint->position, hint->plan, hint->advice.hold));
    }
}

void Lessons::review(Game game) {
    if (!navigation_.is_at_game()) {
        navigation_.end_activity();
    }
    playing_.dismiss_coach();
    context_.check_weights(game.rules());
    progress::CoachMoves coach_moves = context_.coach_moves_of(game);
    reviewing_.emplace(std::move(game), std::move(coach_moves), context_.services.coach);
    navigation_.open(Screen::Review);
}

void Lessons::watch_reviewed(std::uint32_t ply) {
    navigation_
        .begin<Watching>(reviewing_->game(), Watching::Notes{.debrief = reviewing_->result()})
        .seek(ply);
}

void Lessons::preview_shortest_way() {
    const Game& game = reviewing_->game();
    const ExactReview& review = *reviewing_->exact();
    // It starts as the player holds the cube now, which is how the review names its moves.
    Position position = game.position_after(review.ply);
    position.hold = game.position().hold;
    const auto turns = position.hold.turns_to(game.plies()[review.ply].hold);
    std::vector<Move> line(turns.begin(), turns.end());
    line.insert(line.end(), review.before.line.begin(), review.before.line.end());
    preview(game.rules(), position, line,
            way_text(context_.translator(), game.rules(), review.before));
}

void Lessons::drill_mistakes() {
    std::vector<Game> exercises;
    for (const Mistake& mistake : reviewing_->result()->mistakes) {
        if (std::optional<Game> game = progress::exercise_at(reviewing_->game(), mistake.ply)) {
            exercises.push_back(std::move(*game));
        }
    }
    drill(std::move(exercises));
}

void Lessons::drill_due() {
    std::vector<Game> exercises;
    for (const progress::Drill& due :
         progress::due_drills(context_.store.drills(), context_.store.today())) {
        exercises.push_back(due.game());
    }
    drill(std::move(exercises));
}

void Lessons::drill(std::vector<Game> exercises) {
    if (!exercises.empty()) {
        navigation_.begin<Drilling>(std::move(exercises));
    }
}

bool Lessons::is_spoiler(Shape shape, const Board& board) {
    const Game& own = playing_.game();
    if (progress::gives_away(own, shape, board)) {
        spoiled_ = playing_.has_hint_to_lose() ? &own : nullptr;
    } else {
        spoiled_ = progress::unattempted_puzzle_with(context_.store.results(), shape, board);
    }
    return spoiled_ != nullptr;
}

void Lessons::open_editor(const Rules& rules, const Position& position, bool from_spoiler) {
    playing_.dismiss_coach();
    keep_for_undo();
    analysis_.emplace(rules, position, context_.services.coach,
                      std::bind_front(&Lessons::is_spoiler, this), from_spoiler);
    navigation_.open(Screen::Editor);
}

void Lessons::keep_for_undo() {
    if (analysis_) {
        edited_.push_back(
            {analysis_->chosen_rules(), analysis_->position(), analysis_->is_withheld()});
    }
}

void Lessons::edit(const std::function<void(Analysis&)>& change) {
    keep_for_undo();
    change(analysis_.value());
}

void Lessons::undo_edit() {
    if (can_undo_edit()) {
        const Edited before = edited_.back();
        open_editor(before.rules, before.position, before.was_withheld);
        edited_.resize(edited_.size() - 2);
    }
}

void Lessons::analyse(const Rules& rules, const Position& position) {
    open_editor(rules, position, /*from_spoiler=*/false);
}

void Lessons::analyse_text(std::string text, const std::string& failure) {
    auto read = [text = std::move(text), rules = analysis_->rules(),
                 position = analysis_->position()](TaskControl&) {
        return read_for_editor(text, rules, position);
    };
    context_.loads.await(context_.services.tasks.start(std::move(read)), failure,
                         [this](const PastedPosition& found) {
                             open_editor(found.rules, found.position,
                                         is_spoiler(found.rules.shape, found.origin));
                         });
}

bool Lessons::is_thinking() const {
    return (reviewing_ && !reviewing_->result()) || (analysis_ && analysis_->is_thinking());
}

bool Lessons::advance() {
    if (!navigation_.screens().contains(Screen::Review)) {
        reviewing_.reset();
    }
    if (!navigation_.screens().contains(Screen::Editor)) {
        analysis_.reset();
        edited_.clear();
    }
    const bool analysed = analysis_ && analysis_->advance();
    if (!reviewing_ || reviewing_->result()) {
        return analysed;
    }
    reviewing_->advance();
    if (reviewing_->result()) {
        context_.store.set_review(reviewing_->game().tags().id,
                                  progress::ReviewNote::of(*reviewing_->result()));
        context_.tell_achievements();
    }
    return true;
}

}  // namespace cube2048
