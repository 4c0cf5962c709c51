#include "cube2048/pasted_moves.hpp"

#include <algorithm>

#include "cube2048/text_decoder.hpp"
#include "engine/game/record_parser.hpp"
#include "engine/game/text.hpp"

namespace cube2048 {
namespace {

/// Each word costs a string.
constexpr std::uint32_t max_split_repeats = 1'000'000;

/// Whether a word such as `3R` is there, whose other names depend on the cube.
bool names_deep_layer(const std::string& word) {
    for (std::size_t at = 0; at + 1 < word.size(); ++at) {
        const bool begins_move =
            at == 0 || word[at - 1] == '(' || word[at - 1] == '[' || word[at - 1] == ':';
        if (begins_move && word[at] >= '3' && word[at] <= '9') {
            return true;
        }
    }
    return false;
}

std::vector<std::string> words_as_typed(std::string_view line) {
    std::string plain(TextDecoder().decode(std::string(line) + '\n'));
    std::ranges::replace(plain, '\0', '?');
    plain = unwrapped(plain);
    plain.resize(std::min({plain.find('#'), plain.find("//"), plain.size()}));
    std::vector<std::string> words;
    for (const std::string_view part : text::split(plain, " ,;\n")) {
        if (words.empty() || !(text::awaits_odds(words.back()) || part == "%")) {
            words.emplace_back();
        }
        words.back() += part;
    }
    return words;
}

}  // namespace

void read_moves(std::string_view text, Shape shape, MoveSink sink, std::uint32_t repeat_limit) {
    if (text.size() > max_record_bytes) {
        throw RecordError::too_large();
    }
    RecordParser parser(Reading::Lenient, repeat_limit);
    parser.begin_moves(shape, std::move(sink));
    TextDecoder decoder;
    parser.take(decoder.decode(text));
    parser.take(decoder.finish());
    parser.end_text();
}

Game with_moves(Game game, std::string_view text) {
    read_moves(text, game.rules().shape, [&](std::string_view, std::span<const Token> tokens) {
        return play_tokens_in(game, tokens);
    });
    return game;
}

Position with_moves(const Rules& rules, Position position, std::string_view text) {
    const auto play_all = [&](std::string_view, std::span<const Token> tokens) -> const char* {
        for (const Token& token : tokens) {
            const auto* move = std::get_if<Move>(&token);
            if (move == nullptr) {
                return unknown_word.cause;
            }
            if (const auto refusal = play_without_dealing(rules, position, *move)) {
                return describe(*refusal);
            }
        }
        return nullptr;
    };
    read_moves(text, rules.shape, play_all);
    return position;
}

std::vector<std::string> split_words(std::string_view line) {
    // The largest cube has a different layer for each of R, 2R, M, 2L and L, and so keeps them
    // apart.
    constexpr Shape any_cube = Shape::cube(Shape::max_cube);
    std::vector<std::string> typed = words_as_typed(line);
    const auto is_plain = [&](std::string_view word) {
        return std::holds_alternative<Word>(parse_word(word, any_cube));
    };
    if (std::ranges::all_of(typed, is_plain) || std::ranges::any_of(typed, names_deep_layer)) {
        return typed;
    }
    std::vector<std::string> words;
    const auto keep = [&](std::string_view text, std::span<const Token> tokens) -> const char* {
        if (is_plain(text)) {
            words.emplace_back(text);
            return nullptr;
        }
        for (const Token& token : tokens) {
            words.push_back(to_text(token, any_cube));
        }
        return nullptr;
    };
    try {
        read_moves(line, any_cube, keep, max_split_repeats);
    } catch (const RecordError&) {
        return typed;
    }
    return words;
}

}  // namespace cube2048
