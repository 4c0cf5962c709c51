#include "engine/game/record_parser.hpp"

#include <algorithm>
#include <utility>

#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

/// Room for the longest `start`, once runs of spaces are folded.
constexpr std::size_t max_line_bytes = 4096;

}  // namespace

const char* play_tokens_in(Game& game, std::span<const Token> tokens) {
    for (const Token& token : tokens) {
        if (const auto refusal = game.play(token)) {
            return game.position().moves == max_moves
                       ? msgid("a record may not hold more than 20 million moves")
                       : describe(*refusal);
        }
    }
    return nullptr;
}

void RecordParser::begin_moves(Shape shape, MoveSink sink) {
    moves_.emplace(shape, std::move(sink), reading_, repeat_limit_);
    gap_.reset();
}

void RecordParser::take(std::string_view decoded) {
    const std::size_t zero = decoded.find('\0');
    for (std::string_view rest = decoded.substr(0, zero); !rest.empty() && !past_closing_fence_;) {
        char c = rest.front();
        if (skipping_line_ && c != '\n') {
            rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
            continue;
        }
        if (reading_ == Reading::Exact || in_title_) {
            rest.remove_prefix(1);
        } else {
            c = unwrapper_.next(rest);
        }
        if (c == '\n') {
            end_line();
            rest.remove_prefix(moves_ || !header_.awaits_version() ? 0 : skip_prose(rest));
        } else if (c == Unwrapper::opening_fence || c == Unwrapper::closing_fence) {
            take_fence(c == Unwrapper::closing_fence);
        } else if (c != Unwrapper::nothing) {
            take_character(c);
            take_plain_moves(rest);
        }
    }
    if (zero != std::string_view::npos && !past_closing_fence_) {
        throw RecordError(line_, "",
                          msgid("this is not text, or is UTF-16 without a byte order mark"));
    }
}

void RecordParser::end_text() {
    take("\n");
    if (greeting_) {
        greeting_->finish();
    } else if (moves_) {
        moves_->finish();
    }
}

Game RecordParser::take_game() { return game_ ? std::move(*game_) : header_.make_game(); }

/// Passes over the whole lines before the next colon or fence, which keeps endless prose cheap.
/// Returns their length.
std::size_t RecordParser::skip_prose(std::string_view rest) {
    std::size_t length = 0;
    for (std::size_t at = 0; at < rest.size(); ++at) {
        const char c = rest[at];
        // Above '}' are the tilde and all that could be a line separator.
        if (c == ':' || c == '`' || static_cast<unsigned char>(c) > '}') {
            break;
        }
        if (c == '\n') {
            length = at + 1;
            ++line_;
        }
    }
    return length;
}

void RecordParser::take_fence(bool is_closing) {
    if (moves_ || !pending_.empty()) {
        // The fence ends what stood before it as a line end would, though it is none.
        line_is_blank_ = in_fence_label_ = false;
        end_line();
        --line_;
    }
    if (is_closing) {
        past_closing_fence_ = moves_ ? moves_->progress() > 0 || game_ : has_begun();
    } else {
        in_fence_label_ = true;
        mark_gap();  // It closes the record if the copy missed the opening one.
    }
}

void RecordParser::take_character(char c) {
    line_is_blank_ = line_is_blank_ && c == ' ';
    in_fence_label_ = in_fence_label_ && c != ' ';
    const bool had_slash = std::exchange(holds_slash_, false);
    if ((c == '#' && !in_title_) || (c == '/' && had_slash)) {
        skipping_line_ = true;
        return;
    }
    if (had_slash) {
        take_in_line('/');
    }
    if (c == '/' && (moves_ || greeting_) && reading_ == Reading::Lenient) {
        holds_slash_ = true;
    } else {
        take_in_line(c);
    }
}

/// The bulk of a long record goes this short way, where no comment or greeting can begin.
void RecordParser::take_plain_moves(std::string_view& rest) {
    if (moves_ && !greeting_ && gap_ != moves_->progress() && !line_is_blank_ && !skipping_line_ &&
        !holds_slash_ && !in_fence_label_) {
        moves_->take(unwrapper_.next_plain(rest), line_);
    }
}

void RecordParser::take_in_line(char c) {
    if (greeting_) {
        greeting_->take(c);
    } else if (moves_) {
        read_moves(c);
    } else if (c == '\n') {
        end_header_line();
    } else {
        take_in_header(c);
    }
}

void RecordParser::read_moves(char c) {
    try {
        if (c == '\n') {
            moves_->end_word(line_);
        } else {
            moves_->take(c, line_);
        }
    } catch (const RecordError& error) {
        if (gap_ != moves_->progress()) {
            throw;
        }
        greeting_.emplace(error, error.text());
    }
}

void RecordParser::take_in_header(char c) {
    if (pending_.size() == max_line_bytes) {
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

void RecordParser::end_key() {
    const std::string key = HeaderReader::key_of(pending_);
    in_title_ = key == "title";
    if (key == "moves") {
        game_ = header_.make_game();
        begin_moves(game_->rules().shape, [this](std::string_view, std::span<const Token> tokens) {
            return play_tokens_in(game_.value(), tokens);
        });
        pending_.clear();
    }
}

void RecordParser::end_line() {
    if (std::exchange(holds_slash_, false)) {
        take_in_line('/');
    }
    if (std::exchange(in_fence_label_, false) && moves_) {
        moves_->drop_label();
    }
    take_in_line('\n');
    if (line_is_blank_) {
        mark_gap();
    }
    unwrapper_.start_line();
    pending_.clear();
    has_key_ = in_title_ = skipping_line_ = false;
    line_is_blank_ = true;
    ++line_;
}

void RecordParser::end_header_line() {
    if (!has_key_ && header_.awaits_version()) {
        return;
    }
    try {
        if (header_.read_line(line_, pending_)) {
            gap_.reset();
        }
    } catch (const RecordError& error) {
        if (!gap_ || error.line() != line_ || HeaderReader::looks_keyed(pending_)) {
            throw;
        }
        greeting_.emplace(error, pending_);
    }
}

void RecordParser::mark_gap() {
    const std::uint64_t progress = moves_ ? moves_->progress() : 0;
    // Bare moves have not begun until one is read.
    const bool follows_record = header_.has_begun() || progress > 0;
    if (reading_ == Reading::Lenient && follows_record && !(moves_ && moves_->in_brackets())) {
        gap_ = progress;
    }
}

}  // namespace cube2048
