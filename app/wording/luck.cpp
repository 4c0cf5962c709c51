#include "app/wording/luck.hpp"

#include <algorithm>
#include <span>

#include "cube2048/scramble.hpp"

namespace cube2048 {

namespace {

/// The sum of what the last of the tokens merges into.
int made_by(const Rules& rules, Position position, std::span<const Move> tokens) {
    Events events;
    for (const Move token : tokens) {
        events = {};
        play_without_dealing(rules, position, token, &events);
    }
    int made = 0;
    for (const Tile tile : events.merges) {
        made += tile.rank;
    }
    return made;
}

/// A bit for each size of piece that some slide would make.
std::uint64_t pieces_in_reach(const Rules& rules, const Position& position, Rank smallest) {
    std::uint64_t ranks = 0;
    for (int hold = 0; hold < (rules.shape.is_cube() ? Hold::count : 1); ++hold) {
        for (const Direction direction : {Direction::Left, Direction::Up}) {
            Position trial = position;
            trial.hold = rules.shape.is_cube() ? Hold(hold) : position.hold;
            Events events;
            play_without_dealing(rules, trial, Move::slide(direction), &events);
            for (const Tile made : events.merges) {
                ranks |= made.rank > smallest ? std::uint64_t{1} << made.rank : 0;
            }
        }
    }
    return ranks;
}

}  // namespace

bool can_be_blocked(const Rules& rules, const Position& position, const Plan& plan) {
    const auto first = std::ranges::find_if_not(plan.line, &Move::is_turn);
    if (first == plan.line.end() || rules.spawn == Spawn::None ||
        (first->is_twist() && rules.twist_tiles == 0)) {
        return false;
    }
    Position moved = position;
    for (const Move token : std::span(plan.line.begin(), first + 1)) {
        play_without_dealing(rules, moved, token);
    }
    const std::span rest(first + 1, plan.line.end());
    const int promised = made_by(rules, moved, rest);
    for (int index = 0; index < rules.shape.cell_count(); ++index) {
        const Cell cell(index);
        const bool may_land = moved.board[cell] == no_tile &&
                              (rules.spawn != Spawn::Front ||
                               moved.hold.to_seen(rules.shape.place(cell).face) == Face::Front);
        for (Rank dealt = 1; may_land && dealt <= (rules.tiles == Tiles::Threes ? three : 2);
             ++dealt) {
            Position blocked = moved;
            blocked.board[cell] = dealt;
            if (made_by(rules, blocked, rest) < promised) {
                return true;
            }
        }
    }
    return false;
}

BadLuck bad_luck_in(const Game& game) {
    // A Scramble that has taken longer was not lost to luck.
    constexpr std::uint32_t longest = 300;
    const Rules& rules = game.rules();
    BadLuck luck;
    Position position = game.position_after(0);
    for (std::uint32_t ply = 0; is_scramble(rules) && !is_won(rules, position) &&
                                ply < std::min(game.position().moves, longest);
         ++ply) {
        const Ply made = game.plies()[ply];
        Position undealt = position;
        undealt.hold = made.hold;
        play_without_dealing(rules, undealt, made.move);
        replay(rules, position, made);
        const Rank smallest = pieces_of(rules, undealt.board).smallest;
        if ((pieces_in_reach(rules, undealt, smallest) &
             ~pieces_in_reach(rules, position, smallest)) != 0 &&
            luck.count++ == 0) {
            luck.ply = ply;
        }
    }
    return luck;
}

std::string bad_luck_text(const Translator& tr, BadLuck luck) {
    // TRANSLATORS: {} is "1 time" or "3 times".
    return tr("Luck cost you moves: a new tile came between two pieces {}.",
              tr.plural("{} time", "{} times", luck.count));
}

}  // namespace cube2048
