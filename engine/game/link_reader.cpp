#include <algorithm>
#include <istream>

#include "cube2048/link.hpp"
#include "cube2048/msgid.hpp"
#include "engine/game/link_finder.hpp"
#include "engine/game/link_spelling.hpp"
#include "engine/game/text.hpp"

namespace cube2048 {
namespace {

RecordError damaged_link() { return {0, "", msgid("this link was cut short or changed")}; }

std::string decoded_or_throw(std::string_view encoded, bool plus_is_space) {
    auto decoded = link_spelling::percent_decoded(encoded, plus_is_space);
    if (!decoded) {
        throw damaged_link();
    }
    return std::move(*decoded);
}

/// The body up to its check, once the version and the check have passed.
std::string_view checked_fields(std::string_view body) {
    using namespace link_spelling;
    if (text::to_number(body.substr(0, body.find('&'))).value_or(0) > link_version) {
        throw RecordError(0, "", msgid("this link needs a newer version of Cube 2048"));
    }
    const std::size_t end = body.find(check_mark);
    const std::string_view fields = body.substr(0, end);
    // Whatever follows the check is the sentence that the link stood in.
    if (end == std::string_view::npos || !body.starts_with("1&") ||
        body.substr(end + check_mark.size(), check_length) !=
            check_of(decoded_or_throw(fields, true))) {
        throw damaged_link();
    }
    return fields.substr(1);
}

void play_letters(Game& game, std::string_view letters) {
    while (!letters.empty()) {
        const std::size_t digits =
            std::min(letters.find_first_not_of("0123456789"), letters.size());
        std::optional<Token> token;
        if (digits == 0) {
            token = link_spelling::move_of(letters.front());
        } else if (const auto chance = text::to_percent(letters.substr(0, digits))) {
            token = SetOdds{*chance};
        }
        if (!token) {
            throw damaged_link();
        }
        if (const auto refusal = game.play(*token)) {
            throw RecordError(0, "", describe(*refusal));
        }
        if (game.position().moves > max_link_moves) {
            throw link_spelling::too_long();
        }
        letters.remove_prefix(std::max<std::size_t>(digits, 1));
    }
}

Game read_compact(std::string_view body) {
    std::string header = "cube2048: 1\n";
    std::optional<std::string_view> letters;
    for (const std::string_view field : text::split(checked_fields(body), "&")) {
        const std::size_t equals = field.find('=');
        if (equals == std::string_view::npos || letters) {
            throw damaged_link();
        }
        const std::string_view key = field.substr(0, equals);
        if (key == link_spelling::moves_key) {
            letters = field.substr(equals + 1);
            continue;
        }
        const std::string line =
            std::string(key) + ": " + decoded_or_throw(field.substr(equals + 1), true);
        if (line.find_first_of("\r\n") != std::string::npos) {
            throw damaged_link();
        }
        header += line + '\n';
    }
    Game game = read_record(header);
    play_letters(game, letters.value_or(""));
    return game;
}

/// Its repeats are held to a link's limit before they are played.
Game read_linked_record(std::string_view record) {
    RecordReader reader(Reading::Lenient, max_link_moves);
    reader.feed(record);
    return reader.finish();
}

Game read_body(std::string_view mark, std::string_view body) {
    // Form encoders write a space as a plus, and then never as %20.
    const bool plus_is_space = body.find("%20") == std::string_view::npos;
    return mark == link_spelling::record_mark
               ? read_linked_record(decoded_or_throw(body, plus_is_space))
               : read_compact(body);
}

/// The first reading that holds. If none does, the first fault that names more than damage.
Game read_any_body(const FoundLink& found) {
    std::optional<RecordError> fault;
    for (const std::string& body : bodies_of(found)) {
        try {
            return read_body(found.mark, body);
        } catch (const RecordError& error) {
            if (!fault || fault->cause() == damaged_link().cause()) {
                fault = error;
            }
        }
    }
    throw fault.value_or(damaged_link());
}

Link read_link(const FoundLink& found) {
    Link link{.game = read_any_body(found),
              .challenge = found.mark == link_spelling::challenge_mark};
    if (link.game.plies().size() > max_link_moves) {
        throw link_spelling::too_long();
    }
    if (link.challenge && (!link.game.is_won() || link.game.position().moves == 0)) {
        throw link_spelling::not_won();
    }
    return link;
}

std::string read_up_to(std::istream& input, std::size_t bytes) {
    std::string piece(bytes, '\0');
    input.read(piece.data(), std::ssize(piece));
    if (input.bad()) {
        throw RecordError(0, "", msgid("the record could not be read to its end"));
    }
    piece.resize(input.gcount());
    return piece;
}

}  // namespace

bool holds_link(std::string_view text) { return find_link(text).has_value(); }

std::optional<RecordError> damage_in_fragment(std::string_view fragment) {
    const std::string plain = text::lowered(fragment.substr(0, link_search_bytes));
    for (const char* trace : {"#pla", "#gam", "#chall", "cube2048", "check=", "seed=", "moves="}) {
        if (plain.find(trace) != std::string::npos) {
            return damaged_link();
        }
    }
    return std::nullopt;
}

Link read_pasted(std::string_view text) {
    const std::optional<FoundLink> found = find_link(text);
    return found ? read_link(*found) : Link{read_record(text)};
}

Link read_pasted(std::istream& input) {
    std::string piece = read_up_to(input, link_search_bytes);
    if (holds_link(piece)) {
        return read_pasted(piece + read_up_to(input, 2 * max_link_bytes));
    }
    RecordReader reader;
    for (; !piece.empty(); piece = read_up_to(input, link_search_bytes)) {
        reader.feed(piece);
    }
    return {reader.finish()};
}

}  // namespace cube2048
