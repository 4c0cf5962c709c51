#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "app/session/coach_service.hpp"
#include "cube2048/habits.hpp"
#include "cube2048/par.hpp"
#include "cube2048/record.hpp"
#include "cube2048/solver.hpp"

/// The bytes that pass between the page and the coach's worker. Both ends always come from one
/// build, so plain values travel as they lie in memory.
namespace cube2048::web::wire {

enum class Question : std::uint8_t {
    Advise,
    BestMoves,
    Judge,
    Solve,
    Review,
    ExactHint,
    ExactReview,
    Par,
    HasWeights
};

/// Lists the members of a type that owns memory. A member added later stops the build here.
template <typename Value, typename Visit>
void visit_members(Value& value, const Visit& visit) {
    using Plain = std::remove_const_t<Value>;
    if constexpr (std::is_same_v<Plain, Advice>) {
        auto& [turns, move, hold, reason, nodes] = value;
        visit(turns, move, hold, reason, nodes);
    } else if constexpr (std::is_same_v<Plain, CostlyMove>) {
        auto& [ply, better] = value;
        visit(ply, better);
    } else if constexpr (std::is_same_v<Plain, Par>) {
        auto& [moves, tokens] = value;
        visit(moves, tokens);
    } else if constexpr (std::is_same_v<Plain, Plan::Merge>) {
        auto& [parts, made] = value;
        visit(parts, made);
    } else if constexpr (std::is_same_v<Plain, Plan>) {
        auto& [aim, line, tiles, merges, anchor, reason, lit, look] = value;
        visit(aim, line, tiles, merges, anchor, reason, lit, look);
    } else if constexpr (std::is_same_v<Plain, RankedMove>) {
        auto& [advice, plan, loss, grade] = value;
        visit(advice, plan, loss, grade);
    } else if constexpr (std::is_same_v<Plain, Flaw>) {
        auto& [kind, tiles, count, better_count] = value;
        visit(kind, tiles, count, better_count);
    } else if constexpr (std::is_same_v<Plain, Verdict>) {
        auto& [tried, best, flaw, moves_lost] = value;
        visit(tried, best, flaw, moves_lost);
    } else if constexpr (std::is_same_v<Plain, Habit>) {
        auto& [kind, count, cost, ply, tiles, span, face] = value;
        visit(kind, count, cost, ply, tiles, span, face);
    } else if constexpr (std::is_same_v<Plain, Mistake>) {
        auto& [ply, verdict] = value;
        visit(ply, verdict);
    } else if constexpr (std::is_same_v<Plain, Debrief>) {
        auto& [review, judged, habits, merits, mistakes] = value;
        visit(review, judged, habits, merits, mistakes);
    } else if constexpr (std::is_same_v<Plain, Solution>) {
        auto& [status, tokens, length, positions] = value;
        visit(status, tokens, length, positions);
    } else if constexpr (std::is_same_v<Plain, Way>) {
        auto& [status, moves, line, idea] = value;
        visit(status, moves, line, idea);
    } else if constexpr (std::is_same_v<Plain, ExactHint>) {
        auto& [way, last_chance] = value;
        visit(way, last_chance);
    } else if constexpr (std::is_same_v<Plain, ExactAdvice>) {
        auto& [known, best] = value;
        visit(known, best);
    } else if constexpr (std::is_same_v<Plain, ExactReview>) {
        auto& [status, best, ply, before, after, last_chance] = value;
        visit(status, best, ply, before, after, last_chance);
    } else {
        static_assert(std::is_same_v<Plain, Review>);
        auto& [moves, accuracy, grade_counts, costliest] = value;
        visit(moves, accuracy, grade_counts, costliest);
    }
}

template <typename Value>
concept Sequence = requires(Value value) { value.resize(0); };

template <typename Value>
void put(std::string& bytes, const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (Sequence<Value>) {
        put(bytes, value.size());
        for (const auto& item : value) {
            put(bytes, item);
        }
    } else if constexpr (std::is_same_v<Value, Game>) {
        put(bytes, write_record(value));
    } else {
        visit_members(value, [&](const auto&... members) { (put(bytes, members), ...); });
    }
}

template <typename... Values>
std::string pack(const Values&... values) {
    std::string bytes;
    (put(bytes, values), ...);
    return bytes;
}

/// Takes values off the front of `bytes`, in the order that they were packed.
template <typename Value>
Value take(std::string_view& bytes) {
    Value value{};
    if constexpr (std::is_trivially_copyable_v<Value>) {
        if (bytes.size() < sizeof value) {
            throw std::logic_error("a message of the coach's ends too early");
        }
        bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
        bytes.remove_prefix(sizeof value);
    } else if constexpr (Sequence<Value>) {
        value.resize(take<std::size_t>(bytes));
        for (auto& item : value) {
            item = take<typename Value::value_type>(bytes);
        }
    } else if constexpr (std::is_same_v<Value, Game>) {
        value = read_record(take<std::string>(bytes));
    } else {
        visit_members(value, [&]<typename... Members>(Members&... members) {
            ((members = take<Members>(bytes)), ...);
        });
    }
    return value;
}

}  // namespace cube2048::web::wire
