// Any bytes give a game or a RecordError, however they are cut into pieces, and a game's clean
// form reads back as that game.
#include <cstdlib>

#include "cube2048/record.hpp"

namespace {

std::string outcome(std::string_view bytes, std::size_t piece) {
    using namespace cube2048;
    std::optional<Game> game;
    try {
        RecordReader reader;
        for (std::size_t at = 0; at < bytes.size(); at += piece) {
            reader.feed(bytes.substr(at, piece));
        }
        game = reader.finish();
    } catch (const RecordError& error) {
        return error.what();
    }
    std::string clean = write_record(*game);
    const Game again = read_record(clean);
    if (again.position() != game->position() || write_record(again) != clean) {
        std::abort();
    }
    return clean;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (outcome(bytes, size) != outcome(bytes, 1 + size % 7)) {
        std::abort();
    }
    return 0;
}
