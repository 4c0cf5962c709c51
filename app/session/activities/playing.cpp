#include "app/session/activities/playing.hpp"

#include <functional>
#include <tuple>
#include <variant>
#include <vector>

#include "app/progress/scramble.hpp"
#include "app/progress/spoilers.hpp"
#include "app/progress/stars.hpp"
#include "app/wording/exact_text.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/lesson_text.hpp"
#include "app/wording/phrases.hpp"
#include "cube2048/link.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {

namespace {

using progress::PlayedBy;

bool is_a_turn(const Token& token) {
    const auto* move = std::get_if<Move>(&token);
    return move != nullptr && move->is_turn();
}

bool goes_forward(const Token& token) {
    return (std::holds_alternative<Move>(token) && !is_a_turn(token)) ||
           token == Token(Command::Redo);
}

bool was_won_by_last_move(const Game& game) {
    return game.is_won() && game.can_undo() &&
           !is_won(game.rules(), game.position_after(game.position().moves - 1));
}

std::optional<Game> challenger_of(const progress::GameResult& result) {
    try {
        return result.challenge.empty() ? std::nullopt
                                        : std::optional(read_pasted(result.challenge).game);
    } catch (const RecordError&) {
        return std::nullopt;  // The player's own game is whole without it.
    }
}

}  // namespace

Playing::Playing(Context& context)
    : context_(context),
      coaching_(context.services.coach),
      studies_(std::bind_front(&Context::complain, &context)) {}

void Playing::begin(Game game) {
    game_ = std::move(game);
    rival_ = challenger_of(result());
    due_card_.reset();
    coaching_.stop();
    studies_.cancel();
    seek_slip();
    if (objective().measure == progress::Measure::MovesAgainstPar && !result().limits) {
        const Translator& tr = context_.translator();
        studies_.await(context_.services.coach.par(game_.rules()),
                       tr("Par could not be worked out."), [this](const Par& par) {
                           context_.store.set_par(progress::medal_limits(game_.rules(), par.moves));
                       });
    }
}

void Playing::seek_slip() {
    slip_.reset();
    const std::optional<std::uint32_t> best = progress::best_of(result().kind);
    if (best && game_.is_won() && game_.position().moves > *best) {
        const Translator& tr = context_.translator();
        studies_.cancel();
        studies_.await(context_.services.coach.exact_review(game_), tr("The coach had to stop."),
                       [this](const ExactReview& review) {
                           slip_ = review.status == ExactReview::Status::Lost
                                       ? std::optional(review.ply)
                                       : std::nullopt;
                       });
    }
}

void Playing::go_back_to(std::uint32_t moves) {
    for (std::uint32_t left = game_.position().moves; left > moves; --left) {
        take(Command::Undo);
    }
}

bool Playing::has_hint_to_lose() const {
    return progress::earns_stars(result().kind)
               ? context_.progress().has_star_at_stake(result().kind, context_.store.today())
               : progress::is_unhinted(game_);
}

bool Playing::can_preview_hint() const {
    // In a level the first hint is free, so it must not lead to the move.
    const std::optional<Hint>& hint = coaching_.hint();
    return hint && hint->has_move() && (!hint->gentle || !progress::earns_stars(result().kind));
}

void Playing::take_as_hint() {
    take(Command::Hint);
    context_.store.note_move_shown();
}

std::optional<GuideStep> Playing::guide() const {
    const progress::JourneyLevel* level = progress::journey_level_of(result());
    return level == nullptr || coaching_.hint() || coaching_.is_autoplaying() || rival_
               ? std::nullopt
               : guide_step(*level, context_.stage);
}

void Playing::take_stage() {
    if (coaching_.hint()) {
        context_.stage.show(game_.rules(), game_.position());
        return;
    }
    context_.stage.introduce(game_.rules(), game_.position());
    if (context_.stage.is_shattering()) {
        context_.services.host.play_sound({audio::Effect::Shatter});
    }
}

void Playing::ask_for_result() {
    if (result().has_ended()) {
        const bool won = objective().win_ends_game ? game_.is_won() : was_won_by_last_move(game_);
        due_card_ = won ? Screen::Won : Screen::Over;
    }
}

ActivityTraits Playing::traits() const {
    return {.is_own_game = true, .runs_by_itself = coaching_.is_autoplaying()};
}

std::string Playing::title() const {
    if (!game_.tags().title.empty()) {
        return game_.tags().title;
    }
    const Translator& tr = context_.translator();
    const std::optional<progress::MedalLimits>& limits = result().limits;
    return with_details(
        {game_name(tr, result().kind, game_.rules()),
         limits && limits->par > 0 ? tr("par {}", limits->par) : "",
         game_.rules().start.empty() ? credit_text(tr, result(), result().credit()) : ""});
}

std::string Playing::offer_of_more() const {
    const Translator& tr = context_.translator();
    if (progress::earns_stars(result().kind) && has_hint_to_lose()) {
        return tr("A second hint shows the move, and costs the third star today.");
    }
    return context_.preferences.device() == Device::Touch
               ? tr("Tap Hint again for the plan.")
               : tr("{} again gives the plan.", context_.preferences.key_label(Action::Hint));
}

Message Playing::hint_status(const Hint& hint) const {
    const Translator& tr = context_.translator();
    const Hold hold = context_.stage.hold();
    const bool by_touch = context_.preferences.device() == Device::Touch;
    const std::string key = context_.preferences.key_label(Action::Hint);
    const Rules& rules = game_.rules();
    if (hint.moves_back() > 0) {
        return {way_back_text(tr, rules, hint.moves_back(), hint.known->last_chance->is_proven) +
                    (by_touch ? "" : " " + tr("{} goes back.", key)),
                Tone::Warning};
    }
    const Way* way = hint.known ? &hint.known->way : nullptr;
    if (hint.gentle) {
        const bool has_idea = way != nullptr && way->status == Way::Status::Shortest;
        if (const auto best = progress::best_of(result().kind);
            has_idea && best && game_.position().moves + way->moves > *best) {
            return {
                tr("Too long for three stars from here, but Undo is free.") + " " + offer_of_more(),
                Tone::Advice};
        }
        return {(way != nullptr ? way_text(tr, rules, *way) + " " : "") +
                    (has_idea ? "" : look_text(tr, rules, hint.plan, hold) + " ") + offer_of_more(),
                Tone::Advice};
    }
    if (way != nullptr && advises_undo(hint.advice)) {
        return {way_text(tr, rules, *way), Tone::Warning};
    }
    const bool is_guess = way != nullptr && way->status == Way::Status::Unknown;
    const std::string advice = advice_text(tr, rules, hint.position, hint.advice, hint.plan, hold);
    return {(is_guess ? tr("A guess: {}", advice) : advice) +
                (!by_touch && hint.has_move() ? " " + tr("{} plays it.", key) : ""),
            Tone::Advice};
}

std::optional<Message> Playing::status() const {
    const Translator& tr = context_.translator();
    if (coaching_.is_autoplaying()) {
        return Message{context_.preferences.device() == Device::Touch
                           ? tr("The coach is playing. Touch the board to take over.")
                           : tr("The coach is playing. Any key takes over.")};
    }
    if (coaching_.hint()) {
        return hint_status(*coaching_.hint());
    }
    if (coaching_.is_seeking_hint() && !context_.input_held_until()) {
        return Message{tr("The coach is thinking…")};
    }
    if (const std::optional<GuideStep> step = guide()) {
        return Message{guide_text(context_.preferences, step->kind), Tone::Advice};
    }
    if (auto task = task_status(tr, game_, result(), context_.store.results(), rival())) {
        return task;
    }
    if (auto warning = board_status(tr, game_)) {
        return warning;
    }
    if (game_.position().moves == 0 && game_.rules().shape.is_cube() &&
        context_.preferences.settings().show_net) {
        return Message{tr("Swipe the net to slide. Drag the cube to twist."), Tone::Plain,
                       /*for_the_eye=*/true};
    }
    return std::nullopt;
}

void Playing::point_out(Attention& attention) const {
    const std::optional<Hint>& hint = coaching_.hint();
    if (hint && hint->gentle) {
        const LineIdea idea = hint->known ? hint->known->way.idea : LineIdea();
        attention.lit = idea.kind == LineIdea::Kind::None
                            ? hint->plan.look
                            : std::vector{idea.tile.cell, idea.other.cell};
    } else if (hint && hint->has_move()) {
        point_out_advice(attention, context_.stage, hint->advice, hint->plan);
    } else if (const std::optional<GuideStep> step = guide();
               step && (step->gesture || step->tap)) {
        attention.suggestion = step->gesture;
        attention.demonstration = {step->tap};
    }
}

void Playing::take_in(const Token& token, Hold made_in) {
    if (objective().win_ends_game && game_.is_won() &&
        (goes_forward(token) || (due_card_ && is_a_turn(token)))) {
        // One that comes during the celebration was meant for the game that has just stopped.
        if (!due_card_) {
            const Translator& tr = context_.translator();
            context_.messages.remark({tr("This game is finished. Undo, or start a new game.")});
        }
        return;
    }
    const auto* move = std::get_if<Move>(&token);
    const bool follows_hint = move != nullptr && coaching_.shows(game_, *move, made_in);
    if (!is_a_turn(token) || coaching_.is_autoplaying()) {
        coaching_.stop();
    }
    play_and_save({token, made_in}, follows_hint ? PlayedBy::Hint : PlayedBy::Player);
}

void Playing::play_and_save(const HeldToken& held, PlayedBy played_by) {
    const auto save = [&](const Token& token) { context_.store.record(game_, token, played_by); };
    const Outcome outcome = perform(game_, context_.stage, held.token, held.made_in, save);
    const bool autoplaying = coaching_.is_autoplaying();
    if (!autoplaying || pace.is_watchable() || outcome.just_ended) {
        context_.sound(outcome, /*buzzes=*/!autoplaying);
    }
    if (outcome.refusal) {
        explain(*outcome.refusal, held.made_in);
        return;
    }
    context_.messages.clear_remark();
    if (outcome.just_won) {
        seek_slip();
    }
    // Autoplay runs on past the goal, unless the goal is the whole game.
    const bool stops_at_win = !autoplaying || outcome.just_ended || objective().win_ends_game;
    if (outcome.just_ended || (outcome.just_won && stops_at_win)) {
        due_card_ = outcome.just_won ? Screen::Won : Screen::Over;
        coaching_.stop();
    } else if (outcome.took_back) {
        due_card_.reset();
    }
}

void Playing::explain(Refusal refusal, Hold made_in) {
    const Position& position = game_.position();
    if (refusal == Refusal::Bolted) {
        context_.messages.remark({bolted_text(context_.translator(), game_.rules(), position.hold,
                                              context_.stage.blamed_bolts().front()),
                                  Tone::Warning});
        return;
    }
    // With the whole front face stuck, the standing advice says more.
    const bool stuck = made_in == position.hold &&
                       !can_slide_face(game_.rules(), position, position.hold.to_body(Face::Front));
    if (refusal != Refusal::NothingSlides || !stuck) {
        context_.messages.remark(
            {as_sentence(context_.translator()(describe(refusal))), Tone::Warning});
    }
}

void Playing::ask_for_hint() {
    if (result().has_ended()) {
        ask_for_result();
        return;
    }
    context_.messages.clear_remark();
    if (!coaching_.is_seeking_hint()) {
        context_.hold_input_briefly();
    }
    coaching_.request_hint(game_);
    context_.check_weights(game_.rules());
}

void Playing::start_autoplay() {
    if (!result().has_ended()) {
        context_.messages.clear_remark();
        coaching_.start_autoplay();
        context_.check_weights(game_.rules());
    }
}

bool Playing::advance() {
    const auto showing = [this] {
        const std::optional<Hint>& hint = coaching_.hint();
        return std::tuple(coaching_.is_autoplaying(), coaching_.is_seeking_hint(), hint.has_value(),
                          hint && hint->gentle);
    };
    const auto before = showing();
    const bool showed_plan = coaching_.shows_plan();
    const PlayedBy played_by = coaching_.is_autoplaying() ? PlayedBy::Autoplay : PlayedBy::Hint;
    const bool studied = studies_.advance();
    const std::vector<HeldToken> tokens = coaching_.advance(game_, context_.now, pace);
    for (const HeldToken& token : tokens) {
        play_and_save(token, played_by);
    }
    if (coaching_.shows_plan() && !showed_plan) {
        context_.store.note_move_shown();
    }
    if (!tokens.empty() && coaching_.is_autoplaying() && !pace.is_watchable()) {
        context_.stage.show(game_.rules(), game_.position());
    }
    return studied || !tokens.empty() || showing() != before;
}

}  // namespace cube2048
