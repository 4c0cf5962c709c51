#include "engine/game/move_run.hpp"

#include <algorithm>

#include "cube2048/rules.hpp"
#include "engine/game/text.hpp"

namespace cube2048 {
namespace {

bool take_prime(std::string_view& text) {
    const bool found = text.starts_with('\'');
    text.remove_prefix(found ? 1 : 0);
    return found;
}

/// A slide or a command, with its suffix.
MoveRun parse_named_run(std::string_view text, Shape shape) {
    const std::string_view name = text.substr(0, text.find_first_of("'0123456789"));
    text.remove_prefix(name.size());
    const Suffix suffix = take_suffix(text);
    const auto named = parse_word(name, shape);
    if (name.size() < 2 || !text.empty() || !std::holds_alternative<Word>(named)) {
        return unknown_word;
    }
    if (suffix.prime) {
        return no_inverse;
    }
    return std::vector{Word{std::get<Word>(named).token, suffix.times}};
}

MoveRun parse_letter_run(std::string_view text, Shape shape) {
    std::vector<Word> words;
    std::optional<BadWord> fault;
    while (!text.empty()) {
        // A suffix takes every digit, so only the first letter can have a depth.
        std::size_t length = text::is_digit(text.front()) ? 2 : 1;
        length += length < text.size() && text[length] == 'w' ? 1 : 0;
        const std::string_view letter = text.substr(0, length);
        text.remove_prefix(letter.size());
        const bool has_depth_too_late = !words.empty() && text::is_digit(letter.front());
        const auto parsed = parse_word(letter, shape);
        const auto* bad = std::get_if<BadWord>(&parsed);
        // Text with any other character is no attempt at moves, whatever else is wrong with it.
        if (has_depth_too_late || (bad != nullptr && is_unknown(*bad))) {
            return unknown_word;
        }
        const Suffix suffix = take_suffix(text);
        if (bad != nullptr) {
            fault = fault.value_or(*bad);
        } else {
            const Move move = std::get<Move>(std::get<Word>(parsed).token);
            words.push_back({suffix.prime ? move.inverse() : move, suffix.times});
        }
    }
    return fault ? MoveRun(*fault) : MoveRun(std::move(words));
}

}  // namespace

bool is_unknown(const MoveRun& run) {
    const auto* bad = std::get_if<BadWord>(&run);
    return bad != nullptr && bad->cause == std::string_view(unknown_word.cause);
}

Suffix take_suffix(std::string_view& text) {
    Suffix suffix{.prime = take_prime(text)};
    // A count does not begin with 0, so `R0` stays a mistake.
    if (!text.empty() && text::is_digit(text.front()) && text.front() != '0') {
        for (suffix.times = 0; !text.empty() && text::is_digit(text.front());
             text.remove_prefix(1)) {
            suffix.times = std::min<int>(10 * suffix.times + (text.front() - '0'), max_moves + 1);
        }
    }
    suffix.prime = suffix.prime || take_prime(text);
    return suffix;
}

MoveRun parse_run(std::string_view text, Shape shape) {
    const auto plain = parse_word(text, shape);
    if (const auto* word = std::get_if<Word>(&plain)) {
        return std::vector{*word};
    }
    if (const MoveRun run = std::get<BadWord>(plain); !is_unknown(run)) {
        return run;
    }
    const MoveRun named = parse_named_run(text, shape);
    return is_unknown(named) ? parse_letter_run(text, shape) : named;
}

}  // namespace cube2048
