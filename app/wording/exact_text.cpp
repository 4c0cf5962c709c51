#include "app/wording/exact_text.hpp"

#include "app/wording/advice_text.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"

namespace cube2048 {
namespace {

std::string length_text(const Translator& tr, int moves) {
    return tr.plural("The shortest way takes {} move.", "The shortest way takes {} moves.", moves);
}

/// What the move that left the shortest way cost.
std::string cost_text(const Translator& tr, const Rules& rules, const ExactReview& review) {
    const std::string move = tr.number(review.ply + 1);
    const int lost = review.after.moves + 1 - review.before.moves;
    switch (review.after.status) {
        case Way::Status::OutOfReach:
            return tr("Move {} put the {} out of reach.", move, goal_text(rules));
        case Way::Status::Unknown:
            return tr.plural("Move {1} made it at least {0} move longer.",
                             "Move {1} made it at least {0} moves longer.", lost, move);
        default:
            return tr.plural("Move {1} made it {0} move longer.",
                             "Move {1} made it {0} moves longer.", lost, move);
    }
}

}  // namespace

std::string way_text(const Translator& tr, const Rules& rules, const Way& way) {
    switch (way.status) {
        case Way::Status::OutOfReach:
            return tr("The {} cannot be made from this start.", goal_text(rules));
        case Way::Status::Unknown:
            return tr.plural("No way is proved yet. Any takes at least {} move.",
                             "No way is proved yet. Any takes at least {} moves.", way.moves);
        default: return phrase_text(tr, idea_phrase(way.idea, rules.tiles));
    }
}

std::string way_back_text(const Translator& tr, const Rules& rules, std::uint32_t moves_back,
                          bool is_proven) {
    return tr("The {} is out of reach.", goal_text(rules)) + " " +
           (is_proven
                ? tr.plural("It could still be made {} move ago.",
                            "It could still be made {} moves ago.", moves_back)
                : tr.plural("Go back at least {} move.", "Go back at least {} moves.", moves_back));
}

std::string exact_review_text(const Translator& tr, const Game& game, const ExactReview& review) {
    if (review.best.status == Way::Status::OutOfReach ||
        review.best.status == Way::Status::Unknown) {
        return way_text(tr, game.rules(), review.best);
    }
    const std::string length = length_text(tr, review.best.moves) + " ";
    switch (review.status) {
        case ExactReview::Status::Lost: return length + cost_text(tr, game.rules(), review);
        case ExactReview::Status::Kept:
            return length +
                   (game.is_won() ? tr("This game took no more.") : tr("No move has left it yet."));
        default:
            return length +
                   tr("The coach cannot tell whether move {} left it.", tr.number(review.ply + 1));
    }
}

std::vector<std::string> line_sentences(const Translator& tr, Shape shape,
                                        std::span<const Move> line, Hold from, Hold hold) {
    std::vector<std::string> sentences;
    for (const Move move : line) {
        if (move.is_turn()) {
            from = from.after(move);
        } else {
            sentences.push_back(action_text(tr, {.move = move, .hold = from}, shape, hold));
        }
    }
    return sentences;
}

}  // namespace cube2048
