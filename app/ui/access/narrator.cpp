#include "app/ui/access/narrator.hpp"

#include <algorithm>
#include <utility>

#include "app/session/session.hpp"
#include "app/ui/access/board_words.hpp"
#include "app/ui/access/move_words.hpp"
#include "app/ui/access/tree.hpp"
#include "app/wording/advice_text.hpp"
#include "app/wording/phrases.hpp"
#include "cube2048/scramble.hpp"

namespace cube2048::access {
namespace {

/// Keeps the new value, and tells whether it differs from the last.
template <typename Value>
bool changes(Value& last, const std::type_identity_t<Value>& now) {
    return std::exchange(last, now) != now;
}

BoardWords words_for(const Session& session) {
    return {session.translator(), session.stage().rules(), session.stage().position()};
}

/// A control as a screen reader would give it.
std::string control_text(const Translator& tr, const Node& control) {
    std::string text = words_of(control);
    append_clause(text, !control.enabled                  ? tr("unavailable")
                        : control.role == Role::Slider    ? tr("adjustable")
                        : control.role == Role::TextField ? tr("text field")
                                                          : "");
    return text;
}

}  // namespace

bool Narrator::is_heard() const {
    return voice_ == nullptr || session_.preferences().settings().speech;
}

/// Moves are coming faster than they could be said.
bool Narrator::is_racing() const { return session_.activity().traits().runs_by_itself; }

void Narrator::say(std::string_view words) { append_clause(due_, words); }

void Narrator::announce(const std::string& text, bool interrupts) {
    if (voice_ == nullptr) {
        host_.announce(text);
    } else {
        voice_->say({text, session_.translator().language().tag(), interrupts});
    }
}

bool Narrator::advance() {
    const bool failed = voice_ != nullptr && voice_->take_failure();
    if (failed) {
        const Translator& tr = session_.translator();
        session_.messages().post_notice(
            {tr("The system's speech service does not answer. On Linux, install Speech "
                "Dispatcher."),
             Tone::Warning});
    }
    return failed;
}

bool Narrator::obey(Action action) {
    const Translator& tr = session_.translator();
    if (action == Action::Speech) {
        toggle_speech();
    } else if (is_reading(action) && !is_heard()) {
        session_.messages().remark({tr("Speech is off. {} turns it on.",
                                       session_.preferences().key_label(Action::Speech))});
    } else if (is_reading(action) ||
               (action == Action::Hint && session_.activity().traits().is_guided)) {
        asked_.push_back(action);
    } else {
        return false;
    }
    return true;
}

void Narrator::toggle_speech() {
    if (voice_ == nullptr) {
        return;
    }
    const Translator& tr = session_.translator();
    const bool on = !is_heard();
    session_.preferences().set(&store::Settings::speech, on);
    if (!on) {
        announce(tr("Speech off"), /*interrupts=*/true);
    }
    session_.messages().remark({on ? tr("Speech on") : tr("Speech off")});
}

void Narrator::follow_board() {
    if (!is_heard()) {
        return;
    }
    const Stage& stage = session_.stage();
    const std::string& game_id = session_.activity().game().tags().id;
    // A lesson's games follow one another as one.
    const bool same_game =
        sight_ && sight_->game_id == game_id &&
        (sight_->rules == stage.rules() || session_.activity().traits().is_guided);
    if (same_game && sight_->position == stage.position()) {
        return;
    }
    const auto change =
        same_game && !is_racing() && !board_is_new_ ? change_since(sight_->position) : std::nullopt;
    say(change.value_or(""));
    board_is_new_ = !change;
    found_holds_ = false;
    if (!same_game) {
        title_.clear();
        status_.clear();
        advised_.clear();
    }
    sight_ = {game_id, stage.rules(), stage.position()};
}

/// Nothing if the change is more than a turn, a move or an undo.
std::optional<std::string> Narrator::change_since(const Position& before) const {
    const Translator& tr = session_.translator();
    const Position& now = session_.stage().position();
    if (now.moves == before.moves + 1) {
        return move_since(before);
    }
    if (now.moves + 1 == before.moves && sight_->rules.start == session_.stage().rules().start) {
        return tr("Taken back.") + " " + words_for(session_).front();
    }
    if (now.moves != before.moves || now.board != before.board) {
        return std::nullopt;
    }
    const BoardWords words = words_for(session_);
    return now.hold == before.hold ? ""
                                   : words.mark_of(Face::Front) + " " + words.rows(Face::Front);
}

std::optional<std::string> Narrator::move_since(Position before) const {
    const Translator& tr = session_.translator();
    const Rules& rules = session_.stage().rules();
    const Position& now = session_.stage().position();
    const auto& plies = session_.activity().game().plies();
    if (before.moves >= plies.size()) {
        return std::nullopt;
    }
    const Ply ply = plies[before.moves];

    const int pieces_before = pieces_of(rules, before.board).left;
    Events events;
    replay(rules, before, ply, &events);
    if (before.board != now.board) {
        return std::nullopt;
    }

    const BoardWords words = words_for(session_);
    std::string text = words.outcome(events);
    // Players know which move they made. Those who watch do not.
    if (text.empty() || !session_.activity().traits().takes_moves) {
        text = action_text(tr, {.move = ply.move, .hold = ply.hold}, rules.shape, now.hold) +
               (text.empty() ? "" : " ") + text;
    }
    if (const int pieces = pieces_of(rules, now.board).left; pieces < pieces_before && pieces > 1) {
        append(text, tr.plural("{} piece left.", "{} pieces left.", pieces));
    }
    return text;
}

/// The next smaller value for a step of 1. After a move the same one, as its tiles have moved.
std::string Narrator::find(int step) {
    const BoardWords words = words_for(session_);
    const std::vector<Rank> ranks = words.ranks();
    if (ranks.empty()) {
        return words.rows(Face::Front);
    }
    const auto count = std::ssize(ranks);
    const auto last = std::ranges::find(ranks, found_) - ranks.begin();
    found_ = ranks[last == count ? 0 : (last + (found_holds_ ? step : 0) + count) % count];
    found_holds_ = true;
    return words.whereabouts(found_);
}

std::string Narrator::reading(Action action, const Outline& outline) {
    switch (action) {
        case Action::ReadFace: return words_for(session_).front();
        case Action::ReadBoard: return words_for(session_).all_faces();
        case Action::ReadMerges: return words_for(session_).merges();
        case Action::FindSmaller: return find(1);
        case Action::FindLarger: return find(-1);
        case Action::ReadAgain: return last_said_;
        case Action::Hint:
            arrows_ = session_.stage().attention.suggestion;
            return directions(session_.preferences(), arrows_.value_or(Suggestion()),
                              session_.stage().shape());
        default: break;
    }
    std::string text = outline.title();
    for (const Node& node : outline.nodes()) {
        append_clause(text, screen_ || !node.is_control() ? words_of(node) : "");
    }
    return text;
}

void Narrator::speak(const Outline& outline, bool answers_input) {
    if (!is_heard()) {
        // Turned on again, it starts by saying where the player is.
        sight_.reset();
        screen_.reset();
        asked_.clear();
        due_.clear();
        live_.clear();
        return;
    }
    follow_board();
    const Message* notice = session_.messages().current_notice();
    if (changes(notice_, notice != nullptr ? notice->text : "")) {
        say(notice_);
    }
    const std::optional<Message>& remark = session_.messages().current_remark();
    if (changes(remarks_, session_.messages().remarks_made()) && remark) {
        say(remark->text);
    }
    session_.screens().top() ? follow_panel(outline) : follow_game(outline);
    screen_ = session_.screens().top();
    for (const Action action : std::exchange(asked_, {})) {
        say(reading(action, outline));
    }
    if (!due_.empty()) {
        last_said_ = std::exchange(due_, {});
        announce(last_said_, answers_input);
    }
}

void Narrator::follow_panel(const Outline& outline) {
    // A screen reader tells of panels and the focus by itself.
    if (voice_ == nullptr) {
        return;
    }
    if (changes(title_, outline.title()) || screen_ != session_.screens().top()) {
        say(title_);
        focus_.reset();
    }
    follow_focus(outline);
}

void Narrator::follow_focus(const Outline& outline) {
    const Translator& tr = session_.translator();
    const Node* now = outline.focused();
    const std::optional<Node> before =
        std::exchange(focus_, now != nullptr ? std::optional(*now) : std::nullopt);
    if (now == nullptr) {
        return;
    }
    if (!before || before->target != now->target || before->name != now->name) {
        say(session_.screens().top() ? words_of(outline.lead_in(*now)) : "");
        say(control_text(tr, *now));
    } else if (before->value != now->value && !is_racing()) {
        say(now->value);
    }
}

void Narrator::follow_game(const Outline& outline) {
    if (title_.empty() || (screen_ && voice_ != nullptr)) {
        say(title_ = outline.title());
    }
    std::vector<std::string> live;
    for (const Node& node : outline.nodes()) {
        if (node.live) {
            live.push_back(words_of(node));
            say(std::ranges::count(live_, live.back()) == 0 ? live.back() : "");
        }
    }
    live_ = std::move(live);
    follow_status();
    if (board_is_new_ && !is_racing()) {
        board_is_new_ = false;
        say(words_for(session_).front());
    }
    follow_arrows();
    follow_choice();
    if (voice_ != nullptr) {
        follow_focus(outline);
        if (!std::exchange(guided_, true)) {
            say(key_guide(session_.preferences()));
        }
    }
}

void Narrator::follow_status() {
    const bool own_game = session_.activity().traits().is_own_game;
    const std::optional<Hint> hint = own_game ? session_.playing().coaching().hint() : std::nullopt;
    const Message status = session_.activity().status().value_or(Message());
    const bool changed = changes(status_, status.text);
    const auto was_gentle =
        std::exchange(hint_is_gentle_, hint ? std::optional(hint->gentle) : std::nullopt);
    if (hint) {
        // Its words change as the cube is turned, but then the keys that are left are enough.
        say(was_gentle != hint_is_gentle_ ? status.text : "");
    } else if (changed && !status.for_the_eye && (own_game || !is_racing())) {
        const bool is_advice = own_game && status.tone == Tone::Advice;
        say(!is_advice || advised_.insert(status.text).second ? status.text : "");
    }
}

void Narrator::follow_choice() {
    const Stage& stage = session_.stage();
    const std::optional<Cell> at =
        stage.attention.cursor ? stage.attention.cursor : stage.attention.chosen;
    const std::optional<Cell> before = std::exchange(choice_, at);
    if (!at || at == before) {
        return;
    }
    const std::vector<TwistTarget> targets = offered_targets(stage);
    const auto target = std::ranges::find(targets, *at, &TwistTarget::cell);
    const BoardWords words = words_for(session_);
    say(target == targets.end() ? words.tile_at(*at) : words.target(*target));
    say(before || targets.empty() ? "" : session_.status().value_or(Message()).text);
}

void Narrator::follow_arrows() {
    const bool wanted = session_.activity().traits().speaks_arrows;
    const std::optional<Suggestion>& shown = session_.stage().attention.suggestion;
    if (changes(arrows_, shown) && shown && wanted) {
        say(directions(session_.preferences(), *shown, session_.stage().shape()));
    }
}

}  // namespace cube2048::access
