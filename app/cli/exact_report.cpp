#include "app/cli/exact_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "app/cli/coaching.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048::cli {
namespace {

std::string counted_moves(std::int64_t count) {
    return fmt::format("{} move{}", count, count == 1 ? "" : "s");
}

std::string idea_sentence(const Rules& rules, const LineIdea& idea) {
    const Phrase phrase = idea_phrase(idea, rules.tiles);
    return fmt::format(fmt::runtime(phrase.text), phrase.argument);
}

/// Its cells are numbered as they lie in `hold`, from which its tokens start.
Json way_json(const Rules& rules, const Way& way, Hold hold) {
    constexpr std::array statuses{"reached", "shortest", "out-of-reach", "unknown"};
    Json json{{"status", statuses[static_cast<int>(way.status)]}};
    if (way.status == Way::Status::Unknown) {
        json["at_least"] = way.moves;
    } else if (way.status != Way::Status::OutOfReach) {
        json["length"] = way.moves;
    }
    json["tokens"] = token_words(way.line, rules.shape);
    if (way.status == Way::Status::Shortest) {
        const auto seen = [&](Tile tile) {
            return Geometry::of(rules.shape).to_seen(hold, tile.cell).index;
        };
        json["idea"] = {{"kind", key_of(way.idea.kind)},
                        {"tile", value_of_tile(rules.tiles, way.idea.tile.rank)},
                        {"cell", seen(way.idea.tile)},
                        {"other_cell", seen(way.idea.other)},
                        {"text", idea_sentence(rules, way.idea)}};
    }
    return json;
}

void add_last_chance(Json& json, std::optional<LastChance> chance) {
    if (chance) {
        json["last_chance"] = {{"moves", chance->moves}, {"proven", chance->is_proven}};
    }
}

std::string last_chance_sentence(LastChance chance) {
    return fmt::format(
        fmt::runtime(chance.is_proven
                         ? "The goal could last be reached before move {}."
                         : "The goal has been out of reach since move {}, or earlier."),
        chance.moves + 1);
}

std::string left_after(const Way& way) {
    if (way.status == Way::Status::OutOfReach) {
        return "puts the goal out of reach";
    }
    return (way.status == Way::Status::Unknown ? "leaves at least " : "leaves ") +
           counted_moves(way.moves);
}

}  // namespace

Json exact_json(const Game& game, const ExactHint& hint) {
    Json json = way_json(game.rules(), hint.way, game.position().hold);
    add_last_chance(json, hint.last_chance);
    return json;
}

Json exact_json(const Game& game, const ExactReview& review) {
    constexpr std::array statuses{"kept", "lost", "no-way", "unknown"};
    const Rules& rules = game.rules();
    Json json{{"status", statuses[static_cast<int>(review.status)]},
              {"best", way_json(rules, review.best, Hold())},
              {"moves_kept", review.ply}};
    if (review.status == ExactReview::Status::Lost) {
        const Ply ply = game.plies()[review.ply];
        json["lost"] = {{"move", review.ply + 1},
                        {"played", to_text(ply.move, rules.shape)},
                        {"before", way_json(rules, review.before, ply.hold)},
                        {"after", way_json(rules, review.after, ply.hold)}};
    }
    add_last_chance(json, review.last_chance);
    return json;
}

std::string exact_text(const Game& game, const ExactHint& hint) {
    switch (hint.way.status) {
        case Way::Status::Reached: break;
        case Way::Status::Shortest: return ' ' + idea_sentence(game.rules(), hint.way.idea);
        case Way::Status::OutOfReach:
            return ' ' + (hint.last_chance ? last_chance_sentence(*hint.last_chance)
                                           : "The goal could never be reached.");
        case Way::Status::Unknown:
            return fmt::format(" This move is a guess. The goal needs at least {}.",
                               counted_moves(hint.way.moves));
    }
    return "";
}

std::string exact_text(const Game& game, const ExactReview& review) {
    if (review.status == ExactReview::Status::NoWay) {
        return "The goal could never be reached.\n";
    }
    const Shape shape = game.rules().shape;
    std::string text =
        review.best.status == Way::Status::Unknown
            ? fmt::format("The shortest way is not known. The goal needs at least {}.\n",
                          counted_moves(review.best.moves))
            : fmt::format("The shortest way takes {}, and the game keeps to it for {}{}.\n",
                          counted_moves(review.best.moves),
                          review.status == ExactReview::Status::Unknown ? "at least " : "",
                          counted_moves(review.ply));
    if (review.status == ExactReview::Status::Lost) {
        text += fmt::format("Move {}, {}, {}. The goal was {} away: {}. {}\n", review.ply + 1,
                            to_text(game.plies()[review.ply].move, shape), left_after(review.after),
                            counted_moves(review.before.moves),
                            fmt::join(token_words(review.before.line, shape), " "),
                            idea_sentence(game.rules(), review.before.idea));
    }
    return review.last_chance ? text + last_chance_sentence(*review.last_chance) + '\n' : text;
}

}  // namespace cube2048::cli
