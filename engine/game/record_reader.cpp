#include <algorithm>
#include <istream>
#include <utility>

#include "cube2048/msgid.hpp"
#include "cube2048/record.hpp"
#include "engine/game/header.hpp"
#include "engine/game/text.hpp"
#include "engine/game/text_decoder.hpp"

namespace cube2048 {
namespace {

constexpr std::size_t piece_bytes = std::size_t{64} << 10;
/// Room for the longest `start`, once runs of spaces are folded.
constexpr std::size_t max_line_bytes = 4096;
constexpr std::size_t max_word_bytes = 64;
constexpr std::size_t max_quote_bytes = 60;

std::string shortened(std::string_view quote) {
    const std::string_view head = text::head(quote, max_quote_bytes);
    return std::string(head) + (head.size() < quote.size() ? "..." : "");
}

std::string error_message(std::uint64_t line, std::string_view quote, const std::string& cause) {
    const std::string where = line == 0 ? "" : "line " + std::to_string(line) + ": ";
    return where + (quote.empty() ? "" : '"' + shortened(quote) + "\": ") + cause;
}

}  // namespace

RecordError::RecordError(std::uint64_t line, std::string_view text, std::string cause)
    : std::runtime_error(error_message(line, text, cause)),
      line_(line),
      text_(shortened(text)),
      cause_(std::move(cause)) {}

RecordError RecordError::too_large() {
    return {0, "", msgid("a record may not be larger than 256 MiB")};
}

class RecordReader::Parser {
public:
    void feed(std::string_view bytes) {
        bytes_read_ += bytes.size();
        if (bytes_read_ > max_record_bytes) {
            throw RecordError::too_large();
        }
        for (std::size_t at = 0; at < bytes.size(); at += piece_bytes) {
            take(decoder_.decode(bytes.substr(at, piece_bytes)));
        }
    }

    const Game* game() const { return game_ ? &*game_ : nullptr; }

    Game finish() {
        take(decoder_.finish());
        take("\n");
        return game_ ? std::move(*game_) : header_.make_game();
    }

    std::optional<Game> salvage() { return std::exchange(game_, std::nullopt); }

private:
    void take(std::string_view plain) {
        const std::size_t zero = plain.find('\0');
        for (std::string_view rest = plain.substr(0, zero); !rest.empty();) {
            const char c = rest.front();
            rest.remove_prefix(1);
            if (c == '\n') {
                end_line();
                rest.remove_prefix(header_.has_begun() ? 0 : skip_prose(rest));
            } else if (skipping_line_) {
                rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
            } else if (game_) {
                take_in_moves(c);
            } else {
                take_in_header(c);
            }
        }
        if (zero != std::string_view::npos) {
            throw RecordError(line_, "",
                              msgid("this is not text, or is UTF-16 without a byte order mark"));
        }
    }

    /// Passes over the whole lines before the next colon, which keeps endless prose cheap.
    /// Returns their length.
    std::size_t skip_prose(std::string_view rest) {
        const std::size_t length = rest.substr(0, rest.find(':')).rfind('\n') + 1;
        line_ += std::ranges::count(rest.substr(0, length), '\n');
        return length;
    }

    void end_line() {
        if (game_) {
            end_word();
        } else if (has_key_ || header_.has_begun()) {
            header_.read_line(line_, pending_);
        }
        pending_.clear();
        has_key_ = false;
        skipping_line_ = false;
        ++line_;
    }

    void take_in_header(char c) {
        if (c == '#' && !(has_key_ && in_title_)) {
            skipping_line_ = true;
        } else if (pending_.size() == max_line_bytes) {
            if (header_.has_begun()) {
                throw RecordError(line_, pending_, msgid("this line is too long"));
            }
            skipping_line_ = true;
        } else if (c != ' ' || !pending_.ends_with(' ')) {
            pending_ += c;
            if (c == ':' && !std::exchange(has_key_, true) && header_.has_begun()) {
                end_key();
            }
        }
    }

    void end_key() {
        const std::string key = HeaderReader::key_of(pending_);
        in_title_ = key == "title";
        if (key == "moves") {
            game_ = header_.make_game();
            pending_.clear();
        }
    }

    void take_in_moves(char c) {
        if (c == ' ' && text::awaits_odds(pending_)) {
            return;
        }
        if (c == ' ' || c == ',' || c == ';' || c == '#') {
            end_word();
            skipping_line_ = c == '#';
        } else if (pending_.size() == max_word_bytes) {
            end_word();  // No token is this long, so this reports it.
        } else {
            pending_ += c;
        }
    }

    void end_word() {
        if (pending_.empty()) {
            return;
        }
        if (std::exchange(after_odds_, false) && pending_ == "%") {
            pending_.clear();
            return;
        }
        if (pending_.size() == max_word_bytes) {
            throw RecordError(line_, pending_, msgid("this is not a slide, twist or turn"));
        }
        const auto parsed = parse_word(pending_, game_->rules().shape);
        if (const auto* bad = std::get_if<BadWord>(&parsed)) {
            const bool is_key = pending_.find(':') != std::string::npos;
            throw RecordError(line_, pending_,
                              is_key ? msgid("keys go above the \"moves:\" line") : bad->cause);
        }
        const Word& word = std::get<Word>(parsed);
        after_odds_ = std::holds_alternative<SetOdds>(word.token);
        for (int i = 0; i < word.times; ++i) {
            if (const auto refusal = game_->play(word.token)) {
                const bool too_long = game_->position().moves == max_moves;
                throw RecordError(line_, pending_,
                                  too_long
                                      ? msgid("a record may not hold more than 20 million moves")
                                      : describe(*refusal));
            }
        }
        pending_.clear();
    }

    TextDecoder decoder_;
    HeaderReader header_;
    std::optional<Game> game_;
    std::uint64_t bytes_read_ = 0;
    std::uint64_t line_ = 1;
    /// The header line or the word so far.
    std::string pending_;
    bool has_key_ = false;
    /// A title may hold `#`.
    bool in_title_ = false;
    bool skipping_line_ = false;
    /// A percent sign may stand apart from its number.
    bool after_odds_ = false;
};

RecordReader::RecordReader() : parser_(std::make_unique<Parser>()) {}

RecordReader::~RecordReader() = default;

void RecordReader::feed(std::string_view bytes) { parser_->feed(bytes); }

const Game* RecordReader::game() const { return parser_->game(); }

Game RecordReader::finish() { return parser_->finish(); }

std::optional<Game> RecordReader::salvage() { return parser_->salvage(); }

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
