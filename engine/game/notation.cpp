#include "cube2048/notation.hpp"

#include <array>

#include "cube2048/msgid.hpp"
#include "cube2048/position.hpp"
#include "engine/game/move_run.hpp"
#include "engine/game/text.hpp"

namespace cube2048 {
namespace {

using Parsed = std::variant<Word, BadWord>;

constexpr std::array<std::string_view, 4> slide_words{"left", "right", "up", "down"};
constexpr std::array<std::string_view, 3> command_words{"undo", "redo", "hint"};
constexpr std::string_view odds_prefix = "four-chance=";

// One letter for each axis.
constexpr std::string_view near_letters = "RUF";
constexpr std::string_view far_letters = "LDB";
constexpr std::string_view middle_letters = "MES";
constexpr std::string_view turn_letters = "xyz";

/// M and E follow L and D, the far faces; S follows F.
constexpr Spin middle_spin(Axis axis) {
    return axis == Axis::Z ? Spin::Clockwise : Spin::Anticlockwise;
}

std::optional<Axis> axis_of(char letter, std::string_view letters) {
    for (const Axis axis : all_axes) {
        if (letters[static_cast<int>(axis)] == letter) {
            return axis;
        }
    }
    return std::nullopt;
}

/// A letter with no suffix. `depth` is the digit before it, if there was one.
std::variant<Move, BadWord> parse_rotation(char letter, std::optional<int> depth, int size) {
    if (const auto axis = axis_of(text::lower(letter), turn_letters); axis && !depth) {
        return Move::turn(*axis, Spin::Clockwise);
    }
    const auto near_axis = axis_of(letter, near_letters);
    if (const auto axis = near_axis ? near_axis : axis_of(letter, far_letters)) {
        const int layer = depth.value_or(1) - 1;
        if (layer < 0 || layer >= size) {
            return BadWord{describe(Refusal::NoSuchLayer)};
        }
        return near_axis ? Move::twist(*axis, layer, Spin::Clockwise)
                         : Move::twist(*axis, size - 1 - layer, Spin::Anticlockwise);
    }
    if (const auto axis = axis_of(letter, middle_letters); axis && !depth) {
        if (size % 2 == 0) {
            return BadWord{msgid("only an odd cube has a middle layer")};
        }
        return Move::twist(*axis, size / 2, middle_spin(*axis));
    }
    if (std::string_view("rufldbmes").find(letter) != std::string_view::npos) {
        return two_layer_move;
    }
    return unknown_word;
}

Parsed parse_named(std::string_view name, int times) {
    for (const Direction direction : all_directions) {
        if (text::spells(name, slide_words[static_cast<int>(direction)])) {
            return Word{Move::slide(direction), times};
        }
    }
    for (const Command command : {Command::Undo, Command::Redo, Command::Hint}) {
        if (text::spells(name, command_words[static_cast<int>(command)])) {
            return Word{command, times};
        }
    }
    return unknown_word;
}

bool strip_suffix(std::string_view& word, char suffix) {
    const bool found = word.size() > 1 && word.back() == suffix;
    word.remove_suffix(found ? 1 : 0);
    return found;
}

std::string move_text(Move move, int size) {
    if (move.is_slide()) {
        return std::string(slide_words[static_cast<int>(move.direction())]);
    }
    const int axis = static_cast<int>(move.axis());
    const int from_far = size - 1 - move.layer();
    std::string word;
    Spin plain = Spin::Clockwise;
    if (move.is_turn()) {
        word += turn_letters[axis];
    } else if (move.layer() == from_far) {
        word += middle_letters[axis];
        plain = middle_spin(move.axis());
    } else {
        const bool is_near = move.layer() < from_far;
        if (const int depth = std::min(move.layer(), from_far); depth > 0) {
            word += static_cast<char>('1' + depth);
        }
        word += (is_near ? near_letters : far_letters)[axis];
        plain = is_near ? Spin::Clockwise : Spin::Anticlockwise;
    }
    return move.spin() == plain ? word : word + '\'';
}

}  // namespace

Parsed parse_word(std::string_view text, Shape shape) {
    if (text.size() >= odds_prefix.size() &&
        text::spells(text.substr(0, odds_prefix.size()), odds_prefix)) {
        if (const auto chance = text::to_percent(text.substr(odds_prefix.size()))) {
            return Word{SetOdds{*chance}};
        }
        return BadWord{msgid("four-chance must be a whole number from 0 to 100")};
    }
    // Cubers write both R'2 and R2'.
    bool prime = strip_suffix(text, '\'');
    const int times = strip_suffix(text, '2') ? 2 : 1;
    prime = prime || strip_suffix(text, '\'');

    const bool is_wide = strip_suffix(text, 'w');
    std::optional<int> depth;
    if (text.size() == 2 && text::is_digit(text[0])) {
        depth = text[0] - '0';
        text.remove_prefix(1);
    }
    if (text.size() != 1) {
        return prime || is_wide ? unknown_word : parse_named(text, times);
    }
    if (is_wide) {
        return axis_of(text[0], near_letters) || axis_of(text[0], far_letters) ? two_layer_move
                                                                               : unknown_word;
    }
    const auto rotation = parse_rotation(text[0], depth, shape.is_cube() ? shape.size : 3);
    if (const auto* bad = std::get_if<BadWord>(&rotation)) {
        return *bad;
    }
    if (!shape.is_cube()) {
        return BadWord{describe(Refusal::FlatBoard)};
    }
    const Move move = std::get<Move>(rotation);
    return Word{prime ? move.inverse() : move, times};
}

std::string to_text(const Token& token, Shape shape) {
    if (const auto* move = std::get_if<Move>(&token)) {
        return move_text(*move, shape.size);
    }
    if (const auto* odds = std::get_if<SetOdds>(&token)) {
        return std::string(odds_prefix) + std::to_string(odds->four_chance);
    }
    return std::string(command_words[static_cast<int>(std::get<Command>(token))]);
}

}  // namespace cube2048
