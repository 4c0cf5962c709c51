#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

#include "engine/game/move_run.hpp"

namespace cube2048 {

/// `what()` is a lower-case English cause.
class NotationError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

/// Expands repeats, inverses, commutators `[A, B]` and conjugates `[A: B]` into tokens.
/// Its methods throw NotationError. Nothing grows until it is known to fit the limit.
class MoveGroups {
public:
    static constexpr std::size_t max_depth = 16;

    /// `limit` is for all the tokens that it ever holds.
    explicit MoveGroups(std::uint32_t limit) : limit_(limit), room_(limit) {}

    bool is_open() const { return !open_.empty(); }
    bool in_square_brackets() const { return is_open() && open_.back().bracket == '['; }

    void add(const Word& word);
    void open(char bracket);
    /// At the comma or colon of square brackets.
    void divide(char sign);
    void close(char bracket, Suffix suffix);

    /// Ready to play while no bracket is open.
    std::span<const Token> tokens() const { return tokens_; }
    void clear() { tokens_.clear(); }

private:
    struct Group {
        char bracket = '(';
        char sign = '\0';
        /// Where its first part and its second begin among the tokens.
        std::size_t first = 0;
        std::size_t second = 0;
    };

    void spend(std::uint64_t tokens);
    void append_copy(std::size_t first, std::size_t count);
    void append_inverse(std::size_t first, std::size_t end);
    void invert_from(std::size_t first);

    std::uint32_t limit_;
    std::uint64_t room_;
    std::vector<Token> tokens_;
    std::vector<Group> open_;
};

}  // namespace cube2048
