#include <gtest/gtest.h>

#include <set>

#include "cube2048/scramble.hpp"
#include "cube2048/selfplay.hpp"
#include "tests/teacher/setting.hpp"

namespace cube2048::coach_testing {
namespace {

void expect_true_flaw(const Rules& rules, const Position& position, const Verdict& verdict) {
    const Flaw& flaw = verdict.flaw;
    const Rehearsed tried = rehearse(rules, position, tokens_of(verdict.tried.advice));
    const Rehearsed best = rehearse(rules, position, tokens_of(verdict.best.advice));
    EXPECT_EQ(flaw.kind == Flaw::Kind::None, verdict.is_accepted());
    if (verdict.is_accepted()) {
        return;
    }
    for (const Tile tile : flaw.tiles) {
        EXPECT_EQ(position.board[tile.cell], tile.rank);
    }
    const Cell a = flaw.tiles.at(0).cell;
    const Cell b = flaw.tiles.back().cell;
    const auto is_ready = [&](const Rehearsed& after) {
        return can_join(rules, after.position, after.place_of(a), after.place_of(b));
    };
    switch (flaw.kind) {
        case Flaw::Kind::LeavesCorner:
            EXPECT_TRUE(best.place_of(a) == a && tried.place_of(a) != a);
            break;
        case Flaw::Kind::PartsPair:
            EXPECT_TRUE(can_join(rules, position, a, b) && !is_ready(tried));
            EXPECT_TRUE(!is_scramble(rules) ||
                        pieces_of(rules, position.board).includes(position.board[a]));
            break;
        case Flaw::Kind::MissesMerge:
            EXPECT_TRUE(best.has_joined(a, b) && !tried.has_joined(a, b));
            break;
        case Flaw::Kind::MergesFewer:
            EXPECT_EQ(flaw.count, tried.last.merges.size());
            EXPECT_EQ(flaw.better_count, best.last.merges.size());
            EXPECT_LT(flaw.count, flaw.better_count);
            break;
        case Flaw::Kind::MissesLineUp: EXPECT_TRUE(is_ready(best) && !is_ready(tried)); break;
        case Flaw::Kind::DrawsPiecesApart:
            EXPECT_EQ(position.board[a], position.board[b]);
            EXPECT_TRUE(pieces_of(rules, position.board).includes(position.board[a]));
            EXPECT_FALSE(is_ready(tried));
            break;
        case Flaw::Kind::SplitsLargeTiles:
            EXPECT_TRUE(touch(rules.shape, a, b));
            EXPECT_TRUE(touch(rules.shape, best.place_of(a), best.place_of(b)));
            EXPECT_FALSE(touch(rules.shape, tried.place_of(a), tried.place_of(b)));
            break;
        case Flaw::Kind::GainsNothing: EXPECT_TRUE(tried.last.merges.empty()); break;
        case Flaw::Kind::Unexplained: break;
        default: EXPECT_EQ(flaw.kind, Flaw::Kind::Weaker);
    }
}

TEST(Verdicts, EveryFlawCanBeSeenOnTheBoard) {
    std::set<Flaw::Kind> seen;
    for (const Rules& rules : {with_large_tiles(1), Rules::scrambled(12, 10, 1),
                               Rules{.shape = Shape::flat(5), .seed = 1}}) {
        Random random(1);
        const Teacher teacher(rules);
        for (Game game(rules);
             game.position().moves < 200 && !(is_scramble(rules) && game.is_won());) {
            const Ply ply = random_ply(game, random);
            Position position = game.position();
            position.hold = ply.hold;
            const Verdict verdict = teacher.judge(position, ply.move).value();
            expect_true_flaw(rules, position, verdict);
            seen.insert(verdict.flaw.kind);
            play_in_hold(game, {verdict.best.advice.move, verdict.best.advice.hold});
        }
    }
    const Game twisted =
        read_record("cube2048: 1\nseed: 4\nscramble: 8\nopening: 8\nmoves: R U F D L B M E");
    const Teacher teacher(twisted.rules());
    for (std::uint32_t ply = 0; ply <= twisted.position().moves; ++ply) {
        const Position position = twisted.position_after(ply);
        for (const Move move : legal_moves(twisted.rules(), position)) {
            const Verdict verdict = teacher.judge(position, move).value();
            expect_true_flaw(twisted.rules(), position, verdict);
            seen.insert(verdict.flaw.kind);
        }
    }
    // All but the loss of a puzzle, which these games do not show.
    EXPECT_EQ(seen.size(), static_cast<std::size_t>(Flaw::Kind::Unexplained))
        << testing::PrintToString(seen);
}

TEST(Verdicts, AgreeWithTheReviewOfTheSameMove) {
    Random random(2);
    Game game(Rules::scrambled(8, 8, 2));
    while (game.position().moves < 12) {
        play_in_hold(game, random_ply(game, random));
    }
    const Debrief result = *debrief(game);
    ASSERT_FALSE(result.mistakes.empty());
    for (const auto& [ply, verdict] : result.mistakes) {
        EXPECT_EQ(Teacher(game.rules()).judge(game.branch(ply).position(), game.plies()[ply].move),
                  verdict);
        EXPECT_EQ(verdict.tried.loss, result.review.moves[ply].loss);
        EXPECT_NEAR(verdict.moves_lost, verdict.tried.loss, 0.5);
    }
}

TEST(Verdicts, APuzzleAcceptsAnyMoveThatKeepsItSolvable) {
    const Game game =
        game_from("board: flat 3\nspawn: none\ngoal: 8\nmove-limit: 2\nstart: 2 . 2 . . . 4 . 4");
    const Teacher teacher(game.rules());
    EXPECT_TRUE(teacher.judge(game.position(), Move::slide(Direction::Up))->is_accepted());

    const Game tight =
        game_from("board: flat 3\nspawn: none\ngoal: 8\nmove-limit: 1\nstart: 2 . 2 . . . 4 . 4");
    const Verdict verdict =
        *Teacher(tight.rules()).judge(tight.position(), Move::slide(Direction::Up));
    EXPECT_EQ(verdict.flaw.kind, Flaw::Kind::LosesPuzzle);
    EXPECT_EQ(verdict.tried.grade, Grade::Blunder);
}

TEST(Verdicts, ARefusedMoveOrATurnHasNone) {
    const Game game(set_up(Rules::standard(), {{{Face::Front, 0, 0}, 3}}));
    const Teacher teacher(game.rules());
    EXPECT_FALSE(teacher.judge(game.position(), Move::slide(Direction::Left)));
    EXPECT_FALSE(teacher.judge(game.position(), Move::turn(Axis::Y, Spin::Clockwise)));
    EXPECT_TRUE(teacher.judge(game.position(), Move::slide(Direction::Right)));
}

TEST(BestMoves, StartWithTheCoachsAndLeadToDifferentBoards) {
    for (const Rules& rules : {Rules::flow(3), Rules::classic(3), Rules::scrambled(8, 8, 3)}) {
        Game game(rules);
        const Coach coach(rules);
        play_on(game, coach, Level::Fast, 5);
        const Position position = game.position();
        const std::vector<RankedMove> moves = Teacher(rules).best_moves(position, 3);
        ASSERT_EQ(moves.size(), 3);
        EXPECT_EQ(moves[0].advice, coach.advise(position, Level::Strong));
        EXPECT_EQ(moves[0].loss, 0);
        EXPECT_TRUE(std::ranges::is_sorted(moves, {}, &RankedMove::loss));
        std::set<decltype(Board::ranks)> boards;
        for (const RankedMove& move : moves) {
            boards.insert(rehearse(rules, position, tokens_of(move.advice)).position.board.ranks);
            EXPECT_EQ(move.plan, Teacher(rules).plan(position, move.advice));
        }
        EXPECT_EQ(boards.size(), 3);
    }
}

TEST(BestMoves, AreNoneWhenTheGameIsOverOrTheSearchIsStopped) {
    const Game over = game_from("board: flat 3\nstart: 2 4 2 4 2 4 2 4 2");
    EXPECT_TRUE(Teacher(over.rules()).best_moves(over.position(), 3).empty());

    const Game fresh(Rules::flow(1));
    std::stop_source stop;
    stop.request_stop();
    EXPECT_TRUE(Teacher(fresh.rules()).best_moves(fresh.position(), 3, stop.get_token()).empty());
}

}  // namespace
}  // namespace cube2048::coach_testing
