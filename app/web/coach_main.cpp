// The worker's program: the coach, and nothing that draws or saves.
#include <emscripten/bind.h>

#include "app/session/coach_service.hpp"
#include "app/tasks/inline_tasks.hpp"
#include "app/web/coach_wire.hpp"
#include "app/web/page.hpp"

namespace cube2048::web {
namespace {

std::string answer_of(std::string_view question, const Js& report_percent) {
    std::function<float()> progress;
    InlineTasks tasks([&] { report_percent(100 * progress()); });
    // The work waits until its task exists, which is where its progress is read.
    tasks.hold(true);
    const auto finish = [&](auto task) {
        progress = [&] { return task.progress(); };
        tasks.run_waiting();
        return task.take().value();
    };

    LocalCoach coach(tasks);
    const auto kind = wire::take<wire::Question>(question);
    const auto game = wire::take<Game>(question);
    if (kind == wire::Question::Review) {
        return wire::pack(finish(coach.review(game)));
    }
    if (kind == wire::Question::Par) {
        return wire::pack(finish(coach.par(game.rules())));
    }
    const auto position = wire::take<Position>(question);
    return wire::pack(finish(coach.advise(game.rules(), position, wire::take<int>(question))));
}

/// Bytes, or a string that says what went wrong.
Js answer(const std::string& question, const Js& report_percent) {
    try {
        return lend_bytes(answer_of(question, report_percent)).call<Js>("slice");
    } catch (const std::exception& error) {
        return Js(std::string(error.what()));
    }
}

}  // namespace

EMSCRIPTEN_BINDINGS(coach) { emscripten::function("answer", &answer); }

}  // namespace cube2048::web
