#include "app/session/phrases.hpp"

#include <array>

#include "app/session/coaching.hpp"
#include "app/store/backup.hpp"
#include "cube2048/msgid.hpp"
#include "cube2048/tiles.hpp"

namespace cube2048 {
namespace {

constexpr std::array face_phrases{msgid("the top face"),   msgid("the right face"),
                                  msgid("the front face"), msgid("the bottom face"),
                                  msgid("the left face"),  msgid("the back face")};

std::string face_text(const Translator& tr, Face seen) {
    return tr(face_phrases[static_cast<int>(seen)]);
}

std::string reason_text(const Translator& tr, Reason reason, Shape shape, Hold hold) {
    const std::string face =
        shape.is_cube() ? face_text(tr, hold.to_seen(reason.face)) : tr("the board");
    switch (reason.kind) {
        case Reason::Kind::MergesNow:
            return tr.plural("makes {} merge", "makes {} merges", reason.count);
        case Reason::Kind::SetsUpMerges:
            return tr.plural("sets up {} merge on {}", "sets up {} merges on {}", reason.count,
                             face);
        case Reason::Kind::WorksTowardsMerges:
            return tr.plural("works towards {} merge on {}", "works towards {} merges on {}",
                             reason.count, face);
        case Reason::Kind::SolvesPuzzle:
            return tr.plural("solves the puzzle in {} move", "solves the puzzle in {} moves",
                             reason.count);
        case Reason::Kind::GoalOutOfReach: return tr("the goal is out of reach from here");
        case Reason::Kind::NothingCanMerge: return tr("no tiles can merge any more");
        case Reason::Kind::Repositions: break;
    }
    return tr("leaves the tiles best placed");
}

std::string move_text(const Translator& tr, Move move, Shape shape) {
    if (move.is_slide()) {
        constexpr std::array slides{msgid("slide left"), msgid("slide right"), msgid("slide up"),
                                    msgid("slide down")};
        return tr(slides[static_cast<int>(move.direction())]);
    }
    // Layers are numbered as the digit keys number them.
    const bool clockwise = move.spin() == Spin::Clockwise;
    switch (move.axis()) {
        case Axis::X:
            return tr(clockwise ? msgid("twist column {} up") : msgid("twist column {} down"),
                      shape.size - move.layer());
        case Axis::Y:
            return tr(clockwise ? msgid("twist row {} left") : msgid("twist row {} right"),
                      move.layer() + 1);
        case Axis::Z: break;
    }
    return tr(clockwise ? msgid("twist ring {} clockwise") : msgid("twist ring {} anticlockwise"),
              move.layer() + 1);
}

std::string action_text(const Translator& tr, const Advice& advice, Shape shape, Hold hold) {
    if (advises_undo(advice)) {
        return tr("take a move back");
    }
    const Suggestion suggestion = suggestion_from(advice, shape, hold);
    const std::string move = move_text(tr, *suggestion.move, shape);
    const Face face = hold.to_seen(advice.hold.to_body(Face::Front));
    return suggestion.turns.empty() ? move : tr("turn to {} and {}", face_text(tr, face), move);
}

}  // namespace

std::string as_sentence(std::string clause) {
    if (!clause.empty() && clause[0] >= 'a' && clause[0] <= 'z') {
        clause[0] = static_cast<char>(clause[0] - 'a' + 'A');
    }
    return clause.ends_with('.') ? clause : clause + '.';
}

std::string tile_text(Rank rank) { return rank == no_tile ? "0" : tile_label(Tiles::Twos, rank); }

std::string clock_text(progress::Duration time) {
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(time).count();
    return seconds < 3600
               ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
               : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string puzzle_goal_text(const Translator& tr, const Rules& rules) {
    return tr.plural("Make {1} in {0} move", "Make {1} in {0} moves",
                     rules.move_limit.value_or(max_moves), tile_text(rules.goal));
}

std::string advice_text(const Translator& tr, const Advice& advice, Shape shape, Hold hold) {
    return as_sentence(action_text(tr, advice, shape, hold) + ": " +
                       reason_text(tr, advice.reason, shape, hold));
}

std::string correction_text(const Translator& tr, const Game& game, const CostlyMove& costly,
                            Hold hold) {
    const Shape shape = game.rules().shape;
    const Ply ply = game.plies()[costly.ply];
    return tr("You chose: {} Better: {}",
              as_sentence(action_text(tr, {.move = ply.move, .hold = ply.hold}, shape, hold)),
              advice_text(tr, costly.better, shape, hold));
}

std::string grade_text(const Translator& tr, Grade grade) {
    constexpr std::array names{msgid("Best move"), msgid("Good"), msgid("Inaccuracy"),
                               msgid("Mistake"), msgid("Blunder")};
    return tr(names[static_cast<int>(grade)]);
}

std::string error_text(const Translator& tr, const RecordError& error) {
    const std::string cause = tr(error.cause());
    return as_sentence(
        error.line() == 0 ? cause : tr("Line {}, \"{}\": {}", error.line(), error.text(), cause));
}

std::string fault_text(const Translator& tr, const std::exception_ptr& fault) {
    try {
        std::rethrow_exception(fault);
    } catch (const RecordError& error) {
        return error_text(tr, error);
    } catch (const store::BackupError& error) {
        const std::string cause = tr(error.cause());
        return as_sentence(error.line() == 0 ? cause : tr("Line {}: {}", error.line(), cause));
    } catch (const std::bad_alloc&) {
        return tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return tr(error.what());
    } catch (...) {
        return tr("The cause is unknown.");
    }
}

std::string notice_text(const Translator& tr, const store::Notice& notice) {
    std::string text = tr(notice.text);
    if (!notice.detail.empty()) {
        text += "\n" + notice.detail;
    }
    return notice.error ? text + "\n" + error_text(tr, *notice.error) : text;
}

}  // namespace cube2048
