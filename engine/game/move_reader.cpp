#include "engine/game/move_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/game/text.hpp"

namespace cube2048 {
namespace {

constexpr std::string_view group_signs = "()[]:,";
constexpr const char* key_below_moves = msgid("keys go above the \"moves:\" line");

}  // namespace

MoveReader::MoveReader(Shape shape, MoveSink sink, Reading reading, std::uint32_t repeat_limit)
    : shape_(shape), sink_(std::move(sink)), reading_(reading), groups_(repeat_limit) {}

void MoveReader::take(std::string_view text, std::uint64_t line) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        // Nearly every word is a short one that came before, which needs no copy and no parsing.
        const std::size_t last =
            word_.empty() ? std::min(at + sizeof(Spelling), text.size() - 1) : at;
        Spelling spelling = 0;
        std::size_t end = at;
        for (; end < last && text[end] != ' '; ++end) {
            spelling = spelling << 8 | static_cast<std::uint8_t>(text[end]);
        }
        if (const KnownMove& known = known_[slot_of(spelling)];
            end > at && known.spelling == spelling && text[end] == ' ' && !groups_.is_open()) {
            ++progress_;
            after_odds_ = false;
            play(text.substr(at, end - at), line, {&known.token, 1});
            at = end;
        } else {
            take(text[at], line);
        }
    }
}

void MoveReader::remember(std::string_view word, Token token) {
    Spelling spelling = 0;
    for (const char c : word) {
        spelling = spelling << 8 | static_cast<std::uint8_t>(c);
    }
    known_[slot_of(spelling)] = {spelling, token};
}

void MoveReader::take_break(char c, std::uint64_t line) {
    if (c == ',' && (groups_.is_open() || word_.find('[') != std::string::npos)) {
        word_ += c;  // It may be a commutator's.
        end_word(line);
    } else if (c == ',' || c == ';' || c == ' ') {
        if (c != ' ' || !text::awaits_odds(word_)) {
            end_word(line);
        }
    } else {
        // Moves may run on with no space for ever, so read all but the last.
        std::size_t cut = word_.find_last_of("([");
        cut = cut == 0 || cut == std::string::npos ? word_.find_last_of("RUFLDBMESxyzXYZ") : cut;
        if (cut == 0 || cut == std::string::npos || reading_ == Reading::Exact) {
            throw RecordError(line, word_, unknown_word.cause);
        }
        read_word(std::string_view(word_).substr(0, cut), line);
        word_.erase(0, cut);
        word_ += c;
    }
}

void MoveReader::end_word(std::uint64_t line) {
    if (!word_.empty() && !(std::exchange(after_odds_, false) && word_ == "%")) {
        read_word(word_, line);
    }
    word_.clear();
}

void MoveReader::drop_label() {
    const auto is_plain = [](char c) { return (c >= 'a' && c <= 'z') || text::is_digit(c); };
    if (std::ranges::all_of(word_, is_plain) && is_unknown(parse_run(word_, shape_))) {
        word_.clear();
    }
}

void MoveReader::finish() const {
    if (groups_.is_open()) {
        throw RecordError(held_line_, held_text_, msgid("this bracket is never closed"));
    }
}

void MoveReader::read_word(std::string_view word, std::uint64_t line) {
    const auto parsed = parse_word(word, shape_);
    if (const auto* plain = std::get_if<Word>(&parsed); plain != nullptr && !groups_.is_open()) {
        ++progress_;
        after_odds_ = std::holds_alternative<SetOdds>(plain->token);
        if (plain->times == 1 && word.size() <= sizeof(Spelling)) {
            remember(word, plain->token);
        }
        const std::array tokens{plain->token, plain->token};
        play(word, line, std::span(tokens).first(plain->times));
    } else if (reading_ == Reading::Exact) {
        const bool is_key = word.find(':') != std::string_view::npos;
        throw RecordError(line, word, is_key ? key_below_moves : std::get<BadWord>(parsed).cause);
    } else {
        try {
            read_parts(word, line);
        } catch (const NotationError& error) {
            throw RecordError(line, word, error.what());
        }
    }
}

void MoveReader::read_parts(std::string_view word, std::uint64_t line) {
    if (!groups_.in_square_brackets() && word.find(':') < word.find_first_of("[)]")) {
        throw NotationError(key_below_moves);
    }
    if (groups_.is_open() && held_text_.size() < max_word_bytes) {
        held_text_ += ' ';
    }
    for (std::string_view rest = word; !rest.empty();) {
        if (!groups_.is_open()) {
            held_text_.clear();
            held_line_ = line;
        }
        const std::string_view before = rest;
        if (const std::string_view run = rest.substr(0, rest.find_first_of(group_signs));
            run.empty()) {
            read_sign(rest);
        } else {
            read_run(run);
            rest.remove_prefix(run.size());
        }
        if (held_text_.size() < max_word_bytes) {
            held_text_ += before.substr(0, before.size() - rest.size());
        }
        if (!groups_.is_open() && !groups_.tokens().empty()) {
            play(held_text_, held_line_, groups_.tokens());
            groups_.clear();
        }
    }
}

void MoveReader::read_run(std::string_view run) {
    const auto parsed = parse_run(run, shape_);
    if (const auto* bad = std::get_if<BadWord>(&parsed)) {
        throw NotationError(bad->cause);
    }
    ++progress_;
    for (const Word& word : std::get<std::vector<Word>>(parsed)) {
        groups_.add(word);
        after_odds_ = std::holds_alternative<SetOdds>(word.token);
    }
}

void MoveReader::read_sign(std::string_view& rest) {
    const char sign = rest.front();
    rest.remove_prefix(1);
    if (sign == '(' || sign == '[') {
        groups_.open(sign);
    } else if (sign == ')' || sign == ']') {
        const bool counted = rest.size() > 1 && text::is_digit(rest[1]);
        // Cubers write (R U)x3 for a repeat, which the notation would read as three turns.
        if (counted && text::lower(rest.front()) == 'x') {
            throw NotationError(msgid("write (R U)3 for a repeat, or put a space before a turn"));
        }
        rest.remove_prefix(counted && rest.front() == '*' ? 1 : 0);
        groups_.close(sign, take_suffix(rest));
    } else if (groups_.in_square_brackets()) {
        groups_.divide(sign);
    } else if (sign == ':') {
        throw NotationError(unknown_word.cause);
    }
}

void MoveReader::play(std::string_view text, std::uint64_t line,
                      std::span<const Token> tokens) const {
    if (const char* cause = sink_(text, tokens)) {
        throw RecordError(line, text, cause);
    }
}

}  // namespace cube2048
