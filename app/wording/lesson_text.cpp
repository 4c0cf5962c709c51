#include "app/wording/lesson_text.hpp"

#include "app/wording/namer.hpp"

namespace cube2048 {
namespace {

std::string flaw_text(const Namer& names, const Flaw& flaw) {
    const Translator& tr = names.tr;
    if (flaw.kind == Flaw::Kind::None) {
        return tr("That is about as good as the coach's move.");
    }
    if (flaw.tiles.empty() || flaw.kind == Flaw::Kind::Unexplained) {
        return tr("The coach finds a better move.");
    }
    const std::string tiles = names.some(flaw.tiles);
    switch (flaw.kind) {
        case Flaw::Kind::LosesPuzzle: return tr("That puts the goal out of reach.");
        case Flaw::Kind::LeavesCorner: return tr("That takes {} out of its corner.", tiles);
        case Flaw::Kind::PartsPair: return tr("That parts {}, which were ready to merge.", tiles);
        case Flaw::Kind::MissesMerge: return tr("That passes up merging {}.", tiles);
        case Flaw::Kind::MergesFewer:
            return tr.plural("That makes {} merge, where one slide makes {}.",
                             "That makes {} merges, where one slide makes {}.", flaw.count,
                             flaw.better_count);
        case Flaw::Kind::MissesLineUp:
            return tr("That leaves {} apart, when one move would ready them to merge.", tiles);
        case Flaw::Kind::DrawsPiecesApart:
            return tr("That makes {} harder to bring together.", tiles);
        case Flaw::Kind::SplitsLargeTiles:
            return tr("That splits up {}, and large tiles are best kept together.", tiles);
        case Flaw::Kind::GainsNothing: return tr("That merges nothing, and adds no waiting merge.");
        case Flaw::Kind::Weaker:
        case Flaw::Kind::Unexplained:
        case Flaw::Kind::None: break;
    }
    return tr("The coach gets further by playing for {}.", tiles);
}

}  // namespace

std::string verdict_text(const Translator& tr, const Rules& rules, const Verdict& verdict,
                         Hold hold) {
    if (verdict.tried.advice == verdict.best.advice) {
        return tr("That is the coach's move.");
    }
    const std::string flaw = flaw_text(Namer(tr, rules, hold), verdict.flaw);
    return verdict.moves_lost == 0 ? flaw
                                   : flaw + ' ' +
                                         tr.plural("It costs about {} move.",
                                                   "It costs about {} moves.", verdict.moves_lost);
}

std::string habit_text(const Translator& tr, const Rules& rules, const Habit& habit, Hold hold) {
    const Namer names(tr, rules, hold);
    const std::string tiles = names.some(habit.tiles);
    // TRANSLATORS: How often a habit showed, to stand in its sentence.
    const std::string times = tr.plural("{} time", "{} times", habit.count);
    const std::string moves = tr.plural("{} move", "{} moves", habit.span);
    switch (habit.kind) {
        case Habit::Kind::PairLeftWaiting:
            // TRANSLATORS: "3 times", "the two 64s", "12 moves".
            return tr("You passed over a large pair {}: {} sat unmerged for {}.", times, tiles,
                      moves);
        case Habit::Kind::FaceIgnored:
            // TRANSLATORS: "the top face", "12 moves", "3 times", "the two 64s".
            return tr("You left {} alone for {}. The best move was there {}, as with {}.",
                      names.face(habit.face), moves, times, tiles);
        case Habit::Kind::SingleMerges:
            return tr("You made one merge where a double was there {}, as with {}.", times, tiles);
        case Habit::Kind::IdleTwists:
            return tr("{} of your {} twists gained nothing, as when there was a plan for {}.",
                      tr.number(habit.count), tr.number(habit.span), tiles);
        case Habit::Kind::ScatteredTiles: break;
    }
    const std::string largest = names.tile(habit.tiles[0].rank);
    return rules.shape.is_cube() ? tr.plural(
                                       "You scattered your large tiles {1}, leaving the {2} "
                                       "and the rest on {0} face.",
                                       "You scattered your large tiles {1}, leaving the {2} "
                                       "and the rest on {0} faces.",
                                       habit.span, times, largest)
                                 : tr.plural(
                                       "You scattered your large tiles {1}, leaving the {2} "
                                       "and the rest in {0} group.",
                                       "You scattered your large tiles {1}, leaving the {2} "
                                       "and the rest in {0} groups.",
                                       habit.span, times, largest);
}

std::string merit_text(const Translator& tr, const Rules& rules, const Merit& merit) {
    const std::string count = tr.number(merit.count);
    switch (merit.kind) {
        case Merit::Kind::GoodRun:
            return tr.plural("You played {} good move in a row.",
                             "You played {} good moves in a row.", merit.count);
        case Merit::Kind::DoubleMerges:
            return tr("{} of your slides made two merges or more.", count);
        case Merit::Kind::UsefulTwists:
            return tr("{} of your twists set up a merge that you made at once.", count);
        case Merit::Kind::LargestMerge: break;
    }
    return tr("You made the {} on move {}.", tile_label(rules.tiles, merit.rank),
              tr.number(merit.ply + 1));
}

}  // namespace cube2048
