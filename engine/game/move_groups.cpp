#include "engine/game/move_groups.hpp"

#include <algorithm>

#include "cube2048/rules.hpp"

namespace cube2048 {

void MoveGroups::add(const Word& word) {
    spend(word.times);
    tokens_.insert(tokens_.end(), word.times, word.token);
}

void MoveGroups::open(char bracket) {
    if (open_.size() == max_depth) {
        throw NotationError(msgid("brackets may not be nested more than 16 deep"));
    }
    open_.push_back({.bracket = bracket, .first = tokens_.size()});
}

void MoveGroups::divide(char sign) {
    Group& group = open_.back();
    if (group.sign != '\0') {
        throw NotationError(msgid("square brackets take one comma or one colon"));
    }
    group.sign = sign;
    group.second = tokens_.size();
}

void MoveGroups::close(char bracket, Suffix suffix) {
    if (!is_open() || (bracket == ']') != in_square_brackets()) {
        throw NotationError(msgid("this bracket closes none of its kind"));
    }
    const Group group = open_.back();
    const std::size_t end = tokens_.size();
    const bool is_divided = group.sign != '\0';
    if (end == group.first ||
        (is_divided && (group.second == group.first || group.second == end))) {
        throw NotationError(msgid("moves are missing inside these brackets"));
    }
    open_.pop_back();
    if (is_divided) {
        // A B A' is the conjugate. The commutator goes on with B'.
        append_inverse(group.first, group.second);
        if (group.sign == ',') {
            append_inverse(group.second, end);
        }
    }
    if (suffix.prime) {
        invert_from(group.first);
    }
    const std::size_t length = tokens_.size() - group.first;
    const std::uint64_t more = std::uint64_t{length} * (suffix.times - 1);
    spend(more);
    append_copy(group.first, more);
}

void MoveGroups::spend(std::uint64_t tokens) {
    if (tokens > room_) {
        throw NotationError(
            limit_ == max_moves
                ? msgid("repeats may not come to more than 20 million moves and turns")
                : msgid("these repeats come to too many moves"));
    }
    room_ -= tokens;
}

/// A copy that runs into its own beginning repeats it.
void MoveGroups::append_copy(std::size_t first, std::size_t count) {
    const std::size_t end = tokens_.size();
    tokens_.resize(end + count);
    for (std::size_t i = 0; i < count; ++i) {
        tokens_[end + i] = tokens_[first + i];
    }
}

void MoveGroups::append_inverse(std::size_t first, std::size_t end) {
    spend(end - first);
    append_copy(first, end - first);
    invert_from(tokens_.size() - (end - first));
}

void MoveGroups::invert_from(std::size_t first) {
    const std::span<Token> part = std::span(tokens_).subspan(first);
    std::ranges::reverse(part);
    for (Token& token : part) {
        auto* move = std::get_if<Move>(&token);
        if (move == nullptr || move->is_slide()) {
            throw NotationError(no_inverse.cause);
        }
        *move = move->inverse();
    }
}

}  // namespace cube2048
