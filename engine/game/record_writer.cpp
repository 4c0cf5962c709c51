#include "cube2048/record.hpp"
#include "engine/game/header.hpp"

namespace cube2048 {
namespace {

/// Writes tokens in lines short enough to mail, tracking what a reader would have reached.
class TokenWriter {
public:
    TokenWriter(std::string header, const Rules& rules)
        : record_(std::move(header)),
          line_start_(record_.size()),
          shape_(rules.shape),
          four_chance_(static_cast<std::uint8_t>(rules.four_chance)) {}

    void play(Ply ply) {
        take_up(ply.hold, ply.four_chance);
        write(ply.move);
    }

    void undo(Ply ply) {
        write(Command::Undo);
        hold_ = ply.hold;
        four_chance_ = ply.four_chance;
    }

    void take_up(Hold hold, std::uint8_t four_chance) {
        for (const Move turn : hold_.turns_to(hold)) {
            write(turn);
        }
        if (four_chance != four_chance_) {
            write(SetOdds{four_chance});
        }
        hold_ = hold;
        four_chance_ = four_chance;
    }

    std::string finish() {
        record_.back() = '\n';
        return std::move(record_);
    }

private:
    static constexpr std::size_t line_width = 64;

    void write(const Token& token) {
        record_ += to_text(token, shape_);
        const bool full = record_.size() - line_start_ >= line_width;
        record_ += full ? '\n' : ' ';
        if (full) {
            line_start_ = record_.size();
        }
    }

    std::string record_;
    std::size_t line_start_;
    Shape shape_;
    Hold hold_;
    std::uint8_t four_chance_;
};

}  // namespace

std::string write_record(const Game& game) {
    TokenWriter writer(write_header(game), game.rules());
    for (const Ply ply : game.plies()) {
        writer.play(ply);
    }
    for (std::size_t moves = game.plies().size(); moves > game.position().moves; --moves) {
        writer.undo(game.plies()[moves - 1]);
    }
    writer.take_up(game.position().hold, game.position().four_chance);
    return writer.finish();
}

}  // namespace cube2048
