#include <istream>
#include <utility>

#include "cube2048/msgid.hpp"
#include "cube2048/record.hpp"
#include "cube2048/text_decoder.hpp"
#include "engine/game/game_state.hpp"
#include "engine/game/grid_finder.hpp"
#include "engine/game/record_parser.hpp"
#include "engine/game/text.hpp"

namespace cube2048 {
namespace {

constexpr std::size_t piece_bytes = std::size_t{64} << 10;
/// A position with no header is looked for only in a text this short.
constexpr std::size_t max_headless_bytes = std::size_t{64} << 10;
constexpr std::size_t max_quote_bytes = 60;

std::string shortened(std::string_view quote) {
    const std::string_view head = text::head(quote, max_quote_bytes);
    return std::string(head) + (head.size() < quote.size() ? "..." : "");
}

std::string error_message(std::uint64_t line, std::string_view quote, const std::string& cause,
                          std::optional<int> cell) {
    const std::string where = line == 0 ? "" : "line " + std::to_string(line) + ": ";
    return where + (quote.empty() ? "" : '"' + shortened(quote) + "\": ") + cause +
           (cell ? " (cell " + std::to_string(*cell) + ')' : "");
}

}  // namespace

RecordError::RecordError(std::uint64_t line, std::string_view text, std::string cause,
                         std::optional<int> cell)
    : std::runtime_error(error_message(line, text, cause, cell)),
      line_(line),
      text_(shortened(text)),
      cause_(std::move(cause)),
      cell_(cell) {}

RecordError RecordError::too_large() {
    return {0, "", msgid("a record may not be larger than 256 MiB")};
}

class RecordReader::Parser {
public:
    Parser(Reading reading, std::uint32_t repeat_limit)
        : repeat_limit_(repeat_limit),
          record_(reading, repeat_limit),
          may_be_headless_(reading == Reading::Lenient) {}

    void feed(std::string_view bytes) {
        bytes_read_ += bytes.size();
        if (bytes_read_ > max_record_bytes) {
            throw RecordError::too_large();
        }
        for (std::size_t at = 0; at < bytes.size(); at += piece_bytes) {
            take(decoder_.decode(bytes.substr(at, piece_bytes)));
        }
    }

    std::optional<Game>& game() { return record_.game(); }

    Game finish() {
        take(decoder_.finish());
        record_.end_text();
        return may_be_headless_ && !record_.has_begun() ? read_headless() : record_.take_game();
    }

private:
    void take(std::string_view decoded) {
        record_.take(decoded);
        may_be_headless_ = may_be_headless_ && !record_.has_begun() &&
                           kept_.size() + decoded.size() <= max_headless_bytes;
        if (may_be_headless_) {
            kept_ += decoded;
        }
    }

    /// Anything above a version line is prose, so only the end shows that a grid was the point.
    Game read_headless() const {
        const std::string plain = unwrapped(kept_);
        if (std::optional<Rules> saved = read_game_state(plain)) {
            return Game(std::move(*saved));
        }
        RecordParser position(Reading::Lenient, repeat_limit_, FirstLine::Position);
        position.take(grid::with_plain_board(plain).value_or(kept_));
        position.end_text();
        return position.take_game();
    }

    std::uint32_t repeat_limit_;
    TextDecoder decoder_;
    RecordParser record_;
    std::uint64_t bytes_read_ = 0;
    bool may_be_headless_;
    std::string kept_;
};

RecordReader::RecordReader() : RecordReader(Reading::Lenient) {}

RecordReader::RecordReader(Reading reading, std::uint32_t repeat_limit)
    : parser_(std::make_unique<Parser>(reading, repeat_limit)) {}

RecordReader::~RecordReader() = default;

void RecordReader::feed(std::string_view bytes) { parser_->feed(bytes); }

const Game* RecordReader::game() const { return parser_->game() ? &*parser_->game() : nullptr; }

Game RecordReader::finish() { return parser_->finish(); }

std::optional<Game> RecordReader::salvage() { return std::exchange(parser_->game(), std::nullopt); }

Game read_record(std::string_view bytes) {
    RecordReader reader;
    reader.feed(bytes);
    return reader.finish();
}

Game read_record(std::istream& input) {
    RecordReader reader;
    std::string piece(piece_bytes, '\0');
    while (input) {
        input.read(piece.data(), std::ssize(piece));
        reader.feed(std::string_view(piece).substr(0, input.gcount()));
    }
    if (input.bad()) {
        throw RecordError(0, "", msgid("the record could not be read to its end"));
    }
    return reader.finish();
}

}  // namespace cube2048
