#include <vector>

#include "cube2048/link.hpp"
#include "cube2048/options.hpp"
#include "engine/game/header.hpp"
#include "engine/game/link_spelling.hpp"
#include "engine/game/text.hpp"

namespace cube2048 {
namespace {

using HeaderLines = std::vector<std::string_view>;

bool lines_give(const HeaderLines& lines, const Rules& rules) {
    std::string record;
    for (const std::string_view line : lines) {
        record.append(line).append("\n");
    }
    try {
        return read_record(record).rules() == rules;
    } catch (const RecordError&) {
        return false;
    }
}

/// Some defaults depend on other options, so the reader is asked which lines it can do without.
HeaderLines without_defaults(HeaderLines lines, const Rules& rules) {
    for (auto at = std::ssize(lines) - 1; at >= 0; --at) {
        HeaderLines fewer = lines;
        fewer.erase(fewer.begin() + at);
        if (RulesBuilder::knows(HeaderReader::key_of(lines[at])) && lines_give(fewer, rules)) {
            lines = std::move(fewer);
        }
    }
    return lines;
}

std::string header_fields(const Game& game) {
    const std::string header = write_header(game);
    std::string fields;
    for (const std::string_view line : without_defaults(text::split(header, "\n"), game.rules())) {
        const std::string key = HeaderReader::key_of(line);
        if (key != "cube2048" && key != "id" && key != link_spelling::moves_key) {
            const std::string_view value = text::trimmed(line.substr(line.find(':') + 1));
            fields += '&' + key + '=' + link_spelling::percent_encoded(value);
        }
    }
    return fields;
}

std::string move_field(const Game& game) {
    std::string letters;
    Hold hold;
    int four_chance = game.rules().four_chance;
    const auto take_up = [&](Hold next_hold, int next_chance) {
        for (const Move turn : hold.turns_to(next_hold)) {
            letters += link_spelling::letter_of(turn);
        }
        if (next_chance != four_chance) {
            letters += std::to_string(next_chance);
        }
        hold = next_hold;
        four_chance = next_chance;
    };
    for (std::uint32_t made = 0; made < game.position().moves; ++made) {
        const Ply ply = game.plies()[made];
        take_up(ply.hold, ply.four_chance);
        letters += link_spelling::letter_of(ply.move);
    }
    take_up(game.position().hold, game.position().four_chance);
    return letters.empty() ? "" : '&' + std::string(link_spelling::moves_key) + '=' + letters;
}

std::string write_compact(std::string_view mark, const Game& game) {
    if (game.position().moves > max_link_moves) {
        throw link_spelling::too_long();
    }
    const std::string body = std::to_string(link_version) + header_fields(game) + move_field(game);
    std::string link = std::string(mark) + body + std::string(link_spelling::check_mark) +
                       link_spelling::check_of(link_spelling::percent_decoded(body, true).value());
    if (link.size() > max_link_bytes) {
        throw link_spelling::too_long();
    }
    return link;
}

}  // namespace

std::string write_link(const Game& game) { return write_compact(link_spelling::play_mark, game); }

std::string write_challenge(const Game& won) {
    if (!won.is_won() || won.position().moves == 0) {
        throw link_spelling::not_won();
    }
    return write_compact(link_spelling::challenge_mark, won);
}

}  // namespace cube2048
