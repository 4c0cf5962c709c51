#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/game/greeting.hpp"
#include "engine/game/header.hpp"
#include "engine/game/move_reader.hpp"
#include "engine/game/unwrapper.hpp"

namespace cube2048 {

/// Parts decoded text into lines and comments, and hands each character to whatever reads that
/// part of a record: its header, its moves, or a greeting after it. Its methods throw RecordError.
class RecordParser {
public:
    RecordParser(Reading reading, std::uint32_t repeat_limit,
                 FirstLine first_line = FirstLine::Version)
        : reading_(reading), repeat_limit_(repeat_limit), header_(reading, first_line) {}
    RecordParser(const RecordParser&) = delete;
    RecordParser& operator=(const RecordParser&) = delete;
    ~RecordParser() = default;

    /// For text that has no header.
    void begin_moves(Shape shape, MoveSink sink);

    /// Pieces may be cut anywhere between characters.
    void take(std::string_view decoded);
    void end_text();

    bool has_begun() const { return moves_ || header_.has_begun(); }
    /// From the `moves:` line on.
    std::optional<Game>& game() { return game_; }
    /// After `end_text`.
    Game take_game();

private:
    void take_character(char c);
    void take_fence(bool is_closing);
    void take_plain_moves(std::string_view& rest);
    void take_in_line(char c);
    void take_in_header(char c);
    void end_key();
    void end_line();
    void end_header_line();
    void mark_gap();
    void read_moves(char c);
    std::size_t skip_prose(std::string_view rest);

    Reading reading_;
    std::uint32_t repeat_limit_;
    Unwrapper unwrapper_;
    HeaderReader header_;
    std::optional<Game> game_;
    std::optional<MoveReader> moves_;
    std::optional<Greeting> greeting_;
    std::uint64_t line_ = 1;
    /// The header line so far.
    std::string pending_;
    bool has_key_ = false;
    /// A title is kept as it stands, `#` and all.
    bool in_title_ = false;
    bool line_is_blank_ = true;
    bool skipping_line_ = false;
    /// Below `moves:` a slash waits, to see whether a second one makes a comment.
    bool holds_slash_ = false;
    /// The moves' progress at the last blank line. Until it grows, a greeting may begin.
    std::optional<std::uint64_t> gap_;
    /// Whether the line has had no more than one word since an opening fence.
    bool in_fence_label_ = false;
    bool past_closing_fence_ = false;
};

/// Plays tokens as a `MoveSink` does: returns why one was refused, or null.
const char* play_tokens_in(Game& game, std::span<const Token> tokens);

}  // namespace cube2048
