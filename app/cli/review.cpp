#include "cube2048/review.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/cli/coaching.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/meter.hpp"
#include "app/cli/state_json.hpp"

namespace cube2048::cli {
namespace {

const char* grade_name(Grade grade) {
    constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<int>(grade)];
}

double hundredths(double value) { return std::round(value * 100) / 100; }

std::string played_text(const Game& game, std::uint32_t ply) {
    return to_text(game.plies()[ply].move, game.rules().shape);
}

Json review_json(const Game& game, const Review& result) {
    Json counts;
    for (const Grade grade : all_grades) {
        counts[grade_name(grade)] = result.count(grade);
    }
    Json costliest = Json::array();
    for (const auto& [ply, better] : result.costliest) {
        costliest.push_back({{"move", ply + 1},
                             {"played", played_text(game, ply)},
                             {"grade", grade_name(result.moves[ply].grade)},
                             {"loss", hundredths(result.moves[ply].loss)},
                             {"tokens", token_words(better, game.rules().shape)},
                             {"reason", describe(better, game.rules().shape)}});
    }
    Json grades = Json::array();
    Json health = Json::array();
    for (const ReviewedMove move : result.moves) {
        grades.push_back(grade_name(move.grade));
        health.push_back(hundredths(move.health));
    }
    return {{"moves", result.moves.size()}, {"accuracy", hundredths(result.accuracy)},
            {"counts", std::move(counts)},  {"costliest", std::move(costliest)},
            {"grades", std::move(grades)},  {"health", std::move(health)}};
}

std::string review_text(const Game& game, const Review& result) {
    std::string text =
        fmt::format("accuracy {:.1f}%, moves {}\n", result.accuracy, result.moves.size());
    for (const Grade grade : all_grades) {
        text += fmt::format("{} {}{}", grade_name(grade), result.count(grade),
                            grade == all_grades.back() ? "\n" : ", ");
    }
    for (const auto& [ply, better] : result.costliest) {
        text += fmt::format("move {}, {}: {} ({:.1f}); better {}\n", ply + 1,
                            played_text(game, ply), grade_name(result.moves[ply].grade),
                            result.moves[ply].loss, advice_text(better, game.rules().shape));
    }
    return text;
}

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
        const Review result = review_with_meter(game);
        if (json_) {
            print_json(review_json(game, result));
        } else {
            print(review_text(game, result));
        }
    }

private:
    Review review_with_meter(const Game& game) const {
        Meter meter("moves");
        return *review(game, std::bind_front(&Meter::show, &meter), {},
                       static_cast<unsigned>(threads_));
    }

    std::string path_;
    std::uint64_t threads_ = 0;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_review() { return std::make_unique<ReviewCommand>(); }

}  // namespace cube2048::cli
