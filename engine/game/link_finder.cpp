#include "engine/game/link_finder.hpp"

#include <algorithm>
#include <array>

#include "cube2048/link.hpp"
#include "cube2048/text_decoder.hpp"
#include "engine/game/link_spelling.hpp"
#include "engine/game/text.hpp"
#include "engine/game/unwrapper.hpp"

namespace cube2048 {

namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr int most_escapes = 3;
/// No address holds these as they stand.
constexpr std::string_view address_ends = " \n\"<>";

bool has_version_line(std::string_view head) {
    return std::ranges::any_of(text::split(head, "\n"), [](std::string_view line) {
        const std::string_view key = text::trimmed(line.substr(0, line.find(':')));
        // The line may begin with a mail's quoting.
        return key.find('#') == nowhere && line.find(':') != nowhere &&
               text::lowered(key).ends_with("cube2048");
    });
}

/// Takes `letter` off the front, plain or escaped, and gives how often it was escaped.
std::optional<int> take_letter(std::string_view& rest, char letter) {
    if (rest.starts_with('\n')) {
        rest.remove_prefix(std::min(rest.find_first_not_of("\n> "), rest.size()));
    }
    if (rest.starts_with(letter)) {
        rest.remove_prefix(1);
        return 0;
    }
    std::string escaped = link_spelling::percent_encoded({&letter, 1});
    for (int escapes = 1; escapes <= most_escapes && rest.starts_with('%');
         ++escapes, escaped.insert(1, "25")) {
        if (text::spells(rest.substr(0, escaped.size()), escaped)) {
            rest.remove_prefix(escaped.size());
            return escapes;
        }
    }
    return std::nullopt;
}

std::optional<FoundLink> link_at(std::string_view start, std::string_view mark) {
    std::optional<int> escapes;
    for (const char letter : mark) {
        escapes = take_letter(start, letter);
        if (!escapes) {
            return std::nullopt;
        }
    }
    return FoundLink{mark, std::string(start), escapes.value_or(0)};
}

std::string replaced(std::string_view whole, std::string_view old, std::string_view with) {
    std::string result;
    for (std::size_t at = whole.find(old); at != nowhere; at = whole.find(old)) {
        result.append(whole.substr(0, at)).append(with);
        whole.remove_prefix(at + old.size());
    }
    return result.append(whole);
}

/// Without the escapes of HTML, JSON and Markdown.
std::string without_markup(std::string body) {
    for (const auto& [escape, plain] : {std::pair{"&amp;", "&"},
                                        {"&amp;", "&"},
                                        {"&#38;", "&"},
                                        {"&#x26;", "&"},
                                        {"\\u0026", "&"},
                                        {"&#39;", "'"},
                                        {"&#x27;", "'"},
                                        {"\\", ""}}) {
        body = replaced(body, escape, plain);
    }
    return body;
}

/// One layer of escapes less. What follows a broken one is prose, or else lost anyway.
std::string unescaped(std::string_view body) {
    std::string plain;
    for (std::size_t at = 0; at < body.size();) {
        const auto byte = body[at] == '%'
                              ? link_spelling::percent_decoded(body.substr(at, 3), false)
                              : std::nullopt;
        plain += byte ? byte->front() : body[at];
        at += byte ? 3 : 1;
    }
    return plain;
}

/// A compact link has a check, so any guess at it can be tried, and no guess can mislead.
std::vector<std::string> compact_bodies(const FoundLink& link) {
    std::vector<std::string> bodies{link.rest.substr(0, link.rest.find_first_of(address_ends))};
    std::string joined = unwrapped(link.rest);
    for (int escapes = 0; escapes <= most_escapes; ++escapes, joined = unescaped(joined)) {
        std::erase_if(joined, [](char c) { return c == ' ' || c == '\n' || c == '\r'; });
        bodies.push_back(without_markup(joined));
        // An address bar turns a line break into one of these.
        bodies.push_back(
            replaced(replaced(replaced(bodies.back(), "%20", ""), "%0A", ""), "%0D", ""));
    }
    return bodies;
}

bool has_escape(std::string_view word) { return unescaped(word) != word; }

/// The link with the lines that seem to go on with it. A last line with no escape in it may be a
/// word of the sender's, so the link is given without that too.
std::vector<std::string> mended_lines(std::string_view rest) {
    std::size_t end = rest.find_first_of(address_ends);
    std::string body(rest.substr(0, end));
    std::string certain = body;
    while (end != nowhere) {
        const std::size_t line_end = rest.find_first_not_of(' ', end);
        if (line_end == nowhere || rest[line_end] != '\n') {
            break;
        }
        const std::size_t start = std::min(rest.find_first_not_of("> ", line_end + 1), rest.size());
        end = rest.find_first_of(address_ends, start);
        const std::string_view word = rest.substr(start, end - start);
        const bool is_sentence =
            end != nowhere && rest[end] == ' ' && end + 1 < rest.size() && rest[end + 1] != '\n';
        if (word.empty() || word.find("://") != nowhere || (is_sentence && !has_escape(word))) {
            break;
        }
        body += word;
        if (has_escape(word)) {
            certain = body;
        }
    }
    return body == certain ? std::vector{body} : std::vector{body, certain};
}

/// Where tracking parameters, markup or a sign of another script begin.
std::size_t start_of_additions(std::string_view body) {
    const auto foreign =
        std::ranges::find_if(body, [](char c) { return (c & 0x80) != 0; }) - body.begin();
    const std::size_t closing = body.find(']');
    return std::min({body.find_first_of("&?|#"), body.find("]("), body.find("[/"),
                     closing < body.find('[') ? closing : nowhere,
                     static_cast<std::size_t>(foreign)});
}

/// A record has no check, so only what cannot be part of a game is ever taken off.
void add_record_bodies(std::vector<std::string>& bodies, std::string body, int escapes) {
    constexpr int most_signs = 5;
    body = without_markup(std::move(body));
    for (int layer = 0; layer < most_escapes; ++layer) {
        const std::string start = text::lowered(body.substr(0, 64));
        if (layer < escapes ||
            (start.find("%25") < start.find("%3a") && start.find("%253a") != nowhere)) {
            // A redirector's own parameters follow the address that it holds.
            body = unescaped(body.substr(0, body.find('&')));
        }
    }
    bodies.push_back(body);
    const std::size_t additions = start_of_additions(body);
    // A chat shortens a link with an ellipsis.
    if (std::string_view(body).substr(additions).starts_with("…") || body.ends_with("...")) {
        return;
    }
    body.erase(additions);
    bodies.push_back(body);
    for (int sign = 0;
         sign < most_signs && body.find_last_of(".,;:!*_~)]}'") + 1 == body.size() && !body.empty();
         ++sign) {
        body.pop_back();
        bodies.push_back(body);
    }
}

/// Cuts the closing mark off an address in quotes or backticks, since it would pass for a prime.
void close_quotes(FoundLink& link, std::string_view before) {
    const std::string_view address = before.substr(before.find_last_of(" \n(=") + 1);
    if (address.starts_with('\'') || address.starts_with('`')) {
        const std::size_t quote =
            link.rest.rfind(address.front(), link.rest.find_first_of(address_ends));
        link.rest.erase(std::min(quote, link.rest.size()));
    }
}

}  // namespace

std::optional<FoundLink> find_link(std::string_view pasted) {
    using namespace link_spelling;
    TextDecoder decoder;
    // The limits hold before anything is unescaped. UTF-16 takes twice the room.
    const std::string_view whole =
        decoder.decode(pasted.substr(0, 2 * (link_search_bytes + max_link_bytes)));
    const std::string_view head = whole.substr(0, link_search_bytes);
    for (std::size_t at = head.find_first_of("#%"); at != nowhere;
         at = head.find_first_of("#%", at + 1)) {
        for (const std::string_view mark : {record_mark, play_mark, challenge_mark}) {
            if (auto found = link_at(whole.substr(at), mark)) {
                close_quotes(*found, head.substr(0, at));
                return has_version_line(head) ? std::nullopt : found;
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> bodies_of(const FoundLink& link) {
    const std::size_t most = max_link_bytes - link.mark.size();
    if (std::min(link.rest.find_first_of(address_ends), link.rest.size()) > most) {
        throw link_spelling::too_long();
    }
    if (link.mark != link_spelling::record_mark) {
        return compact_bodies({link.mark, link.rest.substr(0, most)});
    }
    std::vector<std::string> bodies;
    for (std::string& body : mended_lines(link.rest)) {
        if (body.size() > most) {
            throw link_spelling::too_long();
        }
        add_record_bodies(bodies, std::move(body), link.escapes);
    }
    bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
    return bodies;
}

}  // namespace cube2048
