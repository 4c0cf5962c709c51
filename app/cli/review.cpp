#include <fmt/format.h>

#include <cmath>

#include "app/cli/coaching.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/exact_report.hpp"
#include "app/cli/io.hpp"
#include "app/cli/meter.hpp"
#include "app/cli/state_json.hpp"
#include "app/wording/lesson_text.hpp"
#include "app/wording/luck.hpp"
#include "cube2048/scramble.hpp"
#include "cube2048/tiles.hpp"

namespace cube2048::cli {
namespace {

const char* grade_name(Grade grade) {
    constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<int>(grade)];
}

double hundredths(double value) { return std::round(value * 100) / 100; }

template <class Item, class Convert>
Json list_of(const std::vector<Item>& items, const Convert& convert) {
    Json list = Json::array();
    for (const Item& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

/// A debrief in English, as JSON or as text.
class Report {
public:
    Report(const Game& game, const Debrief& result)
        : game_(game),
          rules_(game.rules()),
          result_(result),
          review_(result.review),
          teacher_(rules_) {}

    Json json() const {
        Json counts;
        for (const Grade grade : all_grades) {
            counts[grade_name(grade)] = review_.count(grade);
        }
        const auto grade = [](ReviewedMove move) { return grade_name(move.grade); };
        const auto health = [](ReviewedMove move) { return hundredths(move.health); };
        const auto entry = [this](const auto& item) { return entry_of(item); };
        return {{"moves", review_.moves.size()},
                {"accuracy", hundredths(review_.accuracy)},
                {"counts", std::move(counts)},
                {"costliest", list_of(review_.costliest, entry)},
                {"judged", result_.judged},
                {"habits", list_of(result_.habits, entry)},
                {"merits", list_of(result_.merits, entry)},
                {"bad_luck", bad_luck_in(game_).count},
                {"mistakes", list_of(result_.mistakes, entry)},
                {"grades", list_of(review_.moves, grade)},
                {"health", list_of(review_.moves, health)}};
    }

    std::string text() const {
        std::string text =
            fmt::format("accuracy {:.1f}%, moves {}\n", review_.accuracy, review_.moves.size());
        for (const Grade grade : all_grades) {
            text += fmt::format("{} {}{}", grade_name(grade), review_.count(grade),
                                grade == all_grades.back() ? "\n" : ", ");
        }
        for (const Habit& habit : result_.habits) {
            text += fmt::format(
                "{} See move {}.\n",
                habit_text(english_, game_.rules(), habit, game_.plies()[habit.ply].hold),
                habit.ply + 1);
        }
        for (const Merit& merit : result_.merits) {
            text += merit_text(english_, rules_, merit) + '\n';
        }
        if (const BadLuck luck = bad_luck_in(game_); luck.count > 0) {
            text += bad_luck_text(english_, luck) + '\n';
        }
        for (const auto& [ply, better] : review_.costliest) {
            text += fmt::format("move {}, {}: {} ({:.1f}); better {}: {}\n", ply + 1, played(ply),
                                grade_name(review_.moves[ply].grade), review_.moves[ply].loss,
                                fmt::join(token_words(better, rules_.shape), " "),
                                reason(ply, better, teacher_.plan(before(ply), better)));
            const auto mistake = std::ranges::find(result_.mistakes, ply, &Mistake::ply);
            if (mistake != result_.mistakes.end()) {
                text += fmt::format("  {}: {}\n", played(ply), why(*mistake));
            }
        }
        return text;
    }

private:
    Position before(std::uint32_t ply) const {
        Position position = game_.position_after(ply);
        position.hold = game_.plies()[ply].hold;
        position.four_chance = game_.plies()[ply].four_chance;
        return position;
    }

    std::string played(std::uint32_t ply) const {
        return to_text(game_.plies()[ply].move, rules_.shape);
    }

    std::string reason(std::uint32_t ply, const Advice& better, const Plan& plan) const {
        return plan_text(english_, rules_, before(ply), plan, better.hold);
    }

    std::string why(const Mistake& mistake) const {
        return verdict_text(english_, rules_, mistake.verdict, game_.plies()[mistake.ply].hold);
    }

    Json correction(std::uint32_t ply, const Advice& better, const Plan& plan) const {
        return {{"move", ply + 1},
                {"played", played(ply)},
                {"grade", grade_name(review_.moves[ply].grade)},
                {"loss", hundredths(review_.moves[ply].loss)},
                {"tokens", token_words(better, rules_.shape)},
                {"reason", reason(ply, better, plan)},
                {"line", token_words(plan.line, rules_.shape)}};
    }

    Json entry_of(const CostlyMove& costly) const {
        return correction(costly.ply, costly.better,
                          teacher_.plan(before(costly.ply), costly.better));
    }

    Json entry_of(const Mistake& mistake) const {
        const RankedMove& best = mistake.verdict.best;
        Json entry = correction(mistake.ply, best.advice, best.plan);
        entry["why"] = why(mistake);
        if (is_scramble(rules_)) {
            entry["moves_lost"] = mistake.verdict.moves_lost;
        }
        return entry;
    }

    Json entry_of(const Habit& habit) const {
        const auto value = [&](Tile tile) { return value_of_tile(rules_.tiles, tile.rank); };
        return {
            {"kind", name_of(habit.kind).key},
            {"count", habit.count},
            {"cost", hundredths(habit.cost)},
            {"move", habit.ply + 1},
            {"tiles", list_of(habit.tiles, value)},
            {"text", habit_text(english_, game_.rules(), habit, game_.plies()[habit.ply].hold)}};
    }

    Json entry_of(const Merit& merit) const {
        return {{"move", merit.ply + 1}, {"text", merit_text(english_, rules_, merit)}};
    }

    const Game& game_;
    const Rules& rules_;
    const Debrief& result_;
    const Review& review_;
    Teacher teacher_;
    Translator english_;
};

class ReviewCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("review", "Grade every move of a record");
        arguments.record_file(path_);
        declare_threads(arguments, threads_);
        arguments.flag("--json", json_, "Print one JSON object, with each move's grade");
    }

    void run() override {
        const Game game = read_game(path_);
        prepare_weights(game.rules());
        const Debrief result = debrief_with_meter(game);
        const Report report(game, result);
        const std::optional<ExactReview> exact =
            is_exact(game.rules()) ? exact_review(game) : std::nullopt;
        if (json_) {
            Json json = report.json();
            if (exact) {
                json["exact"] = exact_json(game, *exact);
            }
            print_json(json);
        } else {
            print(report.text() + (exact ? exact_text(game, *exact) : ""));
        }
    }

private:
    Debrief debrief_with_meter(const Game& game) const {
        Meter meter("moves");
        return *debrief(game, std::bind_front(&Meter::show, &meter), {},
                        static_cast<unsigned>(threads_));
    }

    std::string path_;
    std::uint64_t threads_ = 0;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_review() { return std::make_unique<ReviewCommand>(); }

}  // namespace cube2048::cli
