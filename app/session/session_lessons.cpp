// The session's part in teaching: previews, reviews, drills and analysis.

#include "app/progress/achievements.hpp"
#include "app/session/game_names.hpp"
#include "app/session/lesson_text.hpp"
#include "app/session/session.hpp"
#include "app/session/set_position.hpp"
#include "cube2048/flat_weights.hpp"
#include "cube2048/link.hpp"
#include "cube2048/msgid.hpp"
#include "cube2048/pasted_moves.hpp"
#include "cube2048/scramble.hpp"
#include "cube2048/solver.hpp"

namespace cube2048 {
namespace {

/// A Scramble or a puzzle is judged by its own rules, so it keeps its short history.
std::optional<Game> exercise_at(const Game& game, std::uint32_t ply) {
    constexpr std::uint32_t longest_history = 500;
    Game before = game.branch(ply);
    if ((is_scramble(game.rules()) || is_puzzle(game.rules())) && ply <= longest_history) {
        before.set_tags({});
        return before;
    }
    return game_from(game.rules(), before.position());
}

}  // namespace

void Session::preview(const Rules& rules, const Position& position, std::span<const Move> line,
                      std::string caption) {
    std::optional<Game> game = preview_of(rules, position, line);
    if (!game) {
        return;
    }
    game->set_tags({.title = translator()(msgid("Preview, with no new tiles"))});
    std::optional<Hint> hint = coaching_.hint();
    const std::optional<Screen> back_to = screens_.top();
    clear_stage();
    activity_.emplace<Watching>(Watching{.viewer = Viewer(std::move(*game), stage_),
                                         .back_to = back_to,
                                         .caption = std::move(caption),
                                         .hint = std::move(hint)});
}

void Session::preview_hint() {
    if (const std::optional<Hint> hint = coaching_.hint(); hint && !is_futile(hint->advice)) {
        screens_.close_all();
        preview(
            game_.rules(), hint->position, hint->plan.line,
            plan_text(translator(), game_.rules(), hint->position, hint->plan, hint->advice.hold));
    }
}

const std::string* Session::preview_caption() const {
    const auto* watching = std::get_if<Watching>(&activity_);
    return watching != nullptr && watching->caption ? &*watching->caption : nullptr;
}

void Session::review(Game game) {
    if (!is_playing()) {
        activity_ = Playing{};
        return_to_game();
    }
    coaching_.stop();
    check_weights(game.rules());
    reviewing_.emplace(std::move(game), services_.coach);
    screens_.open(Screen::Review);
}

void Session::watch_reviewed(std::uint32_t ply) {
    watch(reviewing_->game(), Screen::Review);
    seek_replay(ply);
}

void Session::drill_mistakes() {
    std::vector<Game> exercises;
    for (const Mistake& mistake : reviewing_->result()->mistakes) {
        if (std::optional<Game> game = exercise_at(reviewing_->game(), mistake.ply)) {
            exercises.push_back(std::move(*game));
        }
    }
    start_drill(std::move(exercises));
}

void Session::drill_due() {
    std::vector<Game> exercises;
    for (const progress::Drill& due : progress::due_drills(store_.drills(), store_.today())) {
        exercises.push_back(due.game());
    }
    start_drill(std::move(exercises));
}

void Session::start_drill(std::vector<Game> exercises) {
    if (!exercises.empty()) {
        clear_stage();
        activity_.emplace<Drilling>(std::move(exercises), stage_, services_.coach);
    }
}

void Session::skip_exercise() {
    if (auto* lessons = std::get_if<Drilling>(&activity_)) {
        lessons->skip();
    }
}

bool Session::follow_drill(Drilling& lessons) {
    const bool changed = lessons.advance(now_);
    if (const std::optional<Drilling::Answer> answer = lessons.take_answer()) {
        store_.answer_drill(answer->exercise, answer->right);
    }
    if (!lessons.is_finished()) {
        return changed;
    }
    const Translator& tr = translator();
    tell({tr("{} of {} right at the first try.", lessons.right_first_time(), lessons.count()) +
          (lessons.right_first_time() < lessons.count()
               ? " " + tr("Those that you missed come back on another day.")
               : "")});
    note_achievements();
    return_to_game();
    return true;
}

void Session::analyse(const Rules& rules, const Position& position) {
    coaching_.stop();
    analysis_.emplace(rules, position, services_.coach);
    screens_.open(Screen::Editor);
}

void Session::analyse_text(std::string text, const std::string& failure) {
    auto read = [text = std::move(text), rules = analysis_->rules(),
                 position = analysis_->position()](TaskControl&) {
        // Moves apply to the board at hand. Anything else may be a position or a game.
        std::exception_ptr as_moves;
        try {
            return std::pair(rules_of_play(rules),
                             with_moves(rules_of_play(rules), position, text));
        } catch (const RecordError&) {
            as_moves = std::current_exception();
        }
        try {
            const Game game = read_pasted(text).game;
            return std::pair(game.rules(), game.position());
        } catch (const RecordError& as_record) {
            // A fault with no line says only that the text is no record at all.
            std::rethrow_exception(as_record.line() == 0 ? as_moves : std::current_exception());
        }
    };
    openings_.await(
        services_.tasks.start(std::move(read)), failure,
        [this](const std::pair<Rules, Position>& found) { analyse(found.first, found.second); });
}

void Session::note_achievements() {
    const bool first = !achieved_;
    std::set<std::string_view>& known = first ? achieved_.emplace() : *achieved_;
    const Translator& tr = translator();
    std::string news;
    for (const auto& achievement :
         progress::tally_achievements(store_.results(), store_.drills())) {
        if (achievement.is_earned() && known.insert(achievement.key).second && !first) {
            news = with_details({news, tr(achievement.name)});
        }
    }
    if (!news.empty()) {
        tell({tr("Achievement: {}", news), Tone::Advice});
    }
}

void Session::check_weights(const Rules& rules) {
    if (!wants_flat_weights(rules) || std::exchange(checked_weights_, true)) {
        return;
    }
    const Translator& tr = translator();
    errands_.await(
        services_.coach.has_weights(rules), tr("The coach had to stop."), [this, &tr](bool has) {
            if (!has) {
                tell(
                    {tr("What the coach has learned of the flat board is missing or damaged, so it "
                        "plays less well."),
                     Tone::Warning});
            }
        });
}

bool Session::is_showing_or_due(Screen screen) const {
    const auto* watching = std::get_if<Watching>(&activity_);
    return screens_.contains(screen) || (watching != nullptr && watching->back_to == screen);
}

bool Session::follow_lessons() {
    if (!is_showing_or_due(Screen::Review)) {
        reviewing_.reset();
    }
    if (!is_showing_or_due(Screen::Editor)) {
        analysis_.reset();
    }
    try {
        bool changed = analysis_ && analysis_->advance();
        if (reviewing_ && !reviewing_->result()) {
            reviewing_->advance();
            if (reviewing_->result()) {
                store_.set_review(reviewing_->game().tags().id,
                                  progress::ReviewNote::of(*reviewing_->result()));
                note_achievements();
            }
            changed = true;
        }
        auto* lessons = std::get_if<Drilling>(&activity_);
        return (lessons != nullptr && follow_drill(*lessons)) || changed;
    } catch (...) {
        activity_ = Playing{};
        return_to_game();
        complain(translator()(msgid("The coach had to stop.")), std::current_exception());
        return true;
    }
}

void Session::point_out(Attention& attention) const {
    attention.suggestion.reset();
    attention.lit.clear();
    const auto show = [&](const Advice& advice, const Plan& plan) {
        attention.suggestion = suggestion_from(advice, stage_.shape(), stage_.hold());
        attention.lit = plan.lit;
    };
    const Mistake* mistake = viewer() != nullptr && reviewing_ && preview_caption() == nullptr
                                 ? reviewing_->mistake_at(viewer()->position().moves)
                                 : nullptr;
    if (tutorial() != nullptr) {
        attention.suggestion = tutorial()->gesture();
    } else if (mistake != nullptr) {
        show(mistake->verdict.best.advice, mistake->verdict.best.plan);
    } else if (preview_caption() != nullptr && viewer()->position().moves < viewer()->length()) {
        const Ply next = viewer()->game().plies()[viewer()->position().moves];
        show({.move = next.move, .hold = next.hold}, {});
    } else if (drill() != nullptr && drill()->solution() &&
               drill()->game().position().moves == drill()->set_position().moves) {
        show(drill()->solution()->advice, drill()->solution()->plan);
    } else if (const std::optional<Hint>& hint = coaching_.hint(); hint && hint->gentle) {
        attention.lit = hint->plan.look;
    } else if (hint && !is_futile(hint->advice)) {
        show(hint->advice, hint->plan);
    }
}

}  // namespace cube2048
