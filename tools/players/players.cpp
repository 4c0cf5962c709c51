#include "tools/players/players.hpp"

#include <algorithm>
#include <vector>

#include "cube2048/scramble.hpp"
#include "engine/coach/moves/closeness.hpp"
#include "engine/coach/moves/mover.hpp"

namespace cube2048::tools {
namespace {

using coach::Closeness;
using coach::ClosenessTable;
using coach::Mover;
using coach::Step;

/// What moves seem worth from one position.
class Appraisal {
public:
    Appraisal(const Mover& mover, const ClosenessTable& closeness, const Board& board)
        : mover_(mover),
          closeness_(closeness),
          board_(board),
          pieces_(pieces_of(mover.rules(), board)) {}

    /// A merge on the second move counts for nine tenths of one on the first.
    int appeal(const Step& step, int moves_ahead) const {
        Board after = board_;
        const int now = moves_ahead > 0 ? make(step, after) : 0;
        int next = 0;
        for (const Step& slide :
             mover_.slides().first(moves_ahead > 1 ? mover_.slides().size() : 0)) {
            Board trial = after;
            next = std::max(next, make(slide, trial));
        }
        return 10 * now + 9 * next + (moves_ahead > 1 ? nearness(after) : 0);
    }

private:
    static constexpr int piece_bonus = 30;
    /// Small enough that no nearness is worth putting off a merge of pieces for.
    static constexpr int nearness_step = 4;

    int make(const Step& step, Board& board) const {
        const Board before = board;
        const int merges = mover_.make(step, board).merges;
        return merges == 0
                   ? 0
                   : merges + piece_bonus * std::max(0, count_pieces(before) - count_pieces(board));
    }

    /// With no merge of pieces in sight, a person still brings two equal ones towards each other.
    int nearness(const Board& board) const {
        const std::vector<Cell> cells = piece_cells(mover_.rules(), board);
        Closeness nearest = Closeness::OppositeFaces;
        for (const Cell a : cells) {
            for (const Cell b : cells) {
                if (a != b && can_merge(mover_.rules().tiles, board[a], board[b])) {
                    nearest = std::min(nearest, closeness_.of(board, a, b));
                }
            }
        }
        return nearness_step *
               (static_cast<int>(Closeness::OppositeFaces) - static_cast<int>(nearest));
    }

    int count_pieces(const Board& board) const {
        std::uint8_t count = 0;
        for (const Rank rank : board.ranks) {
            count += pieces_.includes(rank) ? 1 : 0;
        }
        return count;
    }

    const Mover& mover_;
    const ClosenessTable& closeness_;
    const Board& board_;
    Pieces pieces_;
};

int moves_ahead_of(Player player, std::uint64_t lot) {
    switch (player) {
        case Player::Random: return 0;
        case Player::Greedy: return 1;
        case Player::Casual: return lot % 5 == 0 ? 2 : 1;
        case Player::Careful: break;
    }
    return 2;
}

const Step& choose(const Mover& mover, const ClosenessTable& closeness, const Board& board,
                   int moves_ahead, std::uint64_t lot) {
    const Appraisal appraisal(mover, closeness, board);
    std::vector<const Step*> tied;
    int best = 0;
    for (const Step* step : mover.legal_steps(board)) {
        const int appeal = appraisal.appeal(*step, moves_ahead);
        if (appeal > best) {
            best = appeal;
            tied.clear();
        }
        if (appeal == best) {
            tied.push_back(step);
        }
    }
    return *tied[lot % tied.size()];
}

}  // namespace

Game simulate(const Rules& rules, Player player, std::uint64_t lots, std::uint32_t length) {
    const Mover mover(rules);
    const ClosenessTable closeness(rules.shape);
    Game game(rules);
    while (game.position().moves < length && !game.is_over() &&
           !(is_scramble(rules) && game.is_won())) {
        const Position& position = game.position();
        const std::uint64_t first_lot = 2 * std::uint64_t{position.moves};
        const int moves_ahead = moves_ahead_of(player, draw(lots, first_lot));
        const Advice spelt = mover.spell(
            position.hold,
            choose(mover, closeness, position.board, moves_ahead, draw(lots, first_lot + 1)));
        for (const Move turn : spelt.turns) {
            game.play(turn);
        }
        game.play(spelt.move);
    }
    return game;
}

}  // namespace cube2048::tools
