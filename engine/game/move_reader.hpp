#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "cube2048/pasted_moves.hpp"
#include "cube2048/record.hpp"
#include "engine/game/move_groups.hpp"

namespace cube2048 {

/// Turns the characters below `moves:`, less their comments, into tokens for a sink.
/// Its methods throw RecordError.
class MoveReader {
public:
    MoveReader(Shape shape, MoveSink sink, Reading reading, std::uint32_t repeat_limit);

    void take(char c, std::uint64_t line) {
        if (c != ' ' && c != ',' && c != ';' && word_.size() < max_word_bytes) {
            word_ += c;
        } else {
            take_break(c, line);
        }
    }
    /// The same for each character, only faster.
    void take(std::string_view text, std::uint64_t line);
    void end_word(std::uint64_t line);
    /// Forgets the word so far if it could name a fence's language, and is no attempt at a move.
    void drop_label();
    void finish() const;

    /// It grows with each token that is read, played or not.
    std::uint64_t progress() const { return progress_; }
    bool in_brackets() const { return groups_.is_open(); }

private:
    static constexpr std::size_t max_word_bytes = 256;

    /// The bytes of a short word.
    using Spelling = std::uint64_t;
    struct KnownMove {
        Spelling spelling = 0;
        Token token;
    };
    static constexpr std::size_t slot_of(Spelling spelling) {
        return spelling * 0x9e3779b97f4a7c15 >> 56;
    }

    void remember(std::string_view word, Token token);
    void take_break(char c, std::uint64_t line);
    void read_word(std::string_view word, std::uint64_t line);
    void read_parts(std::string_view word, std::uint64_t line);
    void read_run(std::string_view run);
    void read_sign(std::string_view& rest);
    void play(std::string_view text, std::uint64_t line, std::span<const Token> tokens) const;

    Shape shape_;
    MoveSink sink_;
    Reading reading_;
    MoveGroups groups_;
    std::array<KnownMove, 256> known_{};
    std::string word_;
    /// The start of the text that the groups hold, to name it by, and its line.
    std::string held_text_;
    std::uint64_t held_line_ = 0;
    std::uint64_t progress_ = 0;
    /// A percent sign may stand apart from its number.
    bool after_odds_ = false;
};

}  // namespace cube2048
