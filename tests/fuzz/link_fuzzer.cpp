// Any text after a link's mark gives a game or a RecordError, and a game's link reads back as
// that game.
#include <cstdlib>

#include "cube2048/link.hpp"
#include "engine/game/link_spelling.hpp"

namespace {

void try_link(const std::string& text) {
    using namespace cube2048;
    std::optional<Link> link;
    try {
        link = read_pasted(text);
    } catch (const RecordError&) {
        return;
    }
    const Game& game = link->game;
    const Link again = read_pasted(link->challenge ? write_challenge(game) : write_link(game));
    if (again.game.position() != game.position() || again.game.rules() != game.rules() ||
        again.challenge != link->challenge) {
        std::abort();
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace cube2048::link_spelling;
    const std::string text(reinterpret_cast<const char*>(data), size);
    try_link(text);
    try_link("#game=" + percent_encoded(text));
    try_link("%23game%3D" + percent_encoded(percent_encoded(text)));
    // Chance would seldom get a link past its check, so it is given the right one.
    for (const std::string& body : {"1&" + text, "1&moves=" + text}) {
        const std::string checked =
            body + "&check=" + check_of(percent_decoded(body, true).value_or(""));
        try_link((size % 4 == 0 ? "#challenge=" : "#play=") + checked);
    }
    return 0;
}
