#include "app/web/worker_coach.hpp"

#include "app/web/coach_wire.hpp"

namespace cube2048::web {
namespace {

template <typename Value>
Value unpack_answer(const Js& answer) {
    const auto bytes = answer.as<std::string>();
    std::string_view rest = bytes;
    return wire::take<Value>(rest);
}

}  // namespace

Task<std::vector<Advice>> WorkerCoach::advise(const Rules& rules, const Position& position,
                                              int moves) {
    return page_.request<std::vector<Advice>>(
        "advise", unpack_answer<std::vector<Advice>>,
        lend_bytes(wire::pack(wire::Question::Advise, Game(rules), position, moves)));
}

Task<Review> WorkerCoach::review(const Game& game) {
    return page_.request<Review>("review", unpack_answer<Review>,
                                 lend_bytes(wire::pack(wire::Question::Review, game)));
}

Task<Par> WorkerCoach::par(const Rules& rules) {
    return page_.request<Par>("par", unpack_answer<Par>,
                              lend_bytes(wire::pack(wire::Question::Par, Game(rules))));
}

}  // namespace cube2048::web
