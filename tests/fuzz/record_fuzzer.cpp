// Any bytes give a game or a RecordError, however they are cut into pieces, and a game's clean
// form reads back as that game. What a save's reader takes, the lenient one reads the same.
// As bare moves, the bytes play the same as the plain words that they split into.
#include <cstdlib>

#include "cube2048/pasted_moves.hpp"
#include "cube2048/record.hpp"

namespace {

using namespace cube2048;

/// The real limit would let one input take seconds.
constexpr std::uint32_t repeat_limit = 2000;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

struct Outcome {
    bool accepted = false;
    /// The clean form, or the error.
    std::string text;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

Outcome outcome(std::string_view bytes, std::size_t piece, Reading reading) {
    std::optional<Game> game;
    try {
        RecordReader reader(reading, repeat_limit);
        for (std::size_t at = 0; at < bytes.size(); at += piece) {
            reader.feed(bytes.substr(at, piece));
        }
        game = reader.finish();
    } catch (const RecordError& error) {
        return {false, error.what()};
    }
    std::string clean = write_record(*game);
    // By the same reader, since only a save's keeps the invisible characters of an id.
    RecordReader second(reading);
    second.feed(clean);
    const Game again = second.finish();
    require(again.position() == game->position() && write_record(again) == clean);
    return {true, std::move(clean)};
}

/// Of one line, as `split_words` takes.
void check_bare_moves(std::string_view bytes) {
    const Shape shape = Shape::cube(Shape::max_cube);
    std::vector<Token> read;
    try {
        const auto keep = [&](std::string_view, std::span<const Token> tokens) {
            read.insert(read.end(), tokens.begin(), tokens.end());
            return nullptr;
        };
        read_moves(bytes, shape, keep, repeat_limit);
    } catch (const RecordError&) {
        return;
    }
    std::vector<Token> split;
    for (const std::string& text : split_words(bytes)) {
        const auto parsed = parse_word(text, shape);
        const auto* word = std::get_if<Word>(&parsed);
        if (word == nullptr) {
            return;  // It came back as typed.
        }
        split.insert(split.end(), word->times, word->token);
    }
    require(split == read);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const Outcome lenient = outcome(bytes, size, Reading::Lenient);
    require(lenient == outcome(bytes, 1 + size % 7, Reading::Lenient));
    // Only the lenient reader sees the keys that quoting or a fence hides above the version line.
    const Outcome exact = outcome(bytes, size, Reading::Exact);
    require(!exact.accepted || !bytes.starts_with("cube2048: 1\nmoves:") || exact == lenient);
    // A line break or a fence would end the one line that `split_words` reads.
    if (bytes.find_first_of("\n\r`~\xe2\xfe") == std::string_view::npos) {
        check_bare_moves(bytes);
    }
    return 0;
}
