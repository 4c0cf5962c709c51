#include "app/web/page.hpp"

#include <stdexcept>

namespace cube2048::web {

void Page::resolve(int ticket, const Js& answer) {
    if (const auto request = requests_.extract(ticket)) {
        request.mapped().settle([&] { return answer; });
    }
}

void Page::reject(int ticket, const std::string& cause) {
    if (const auto request = requests_.extract(ticket)) {
        request.mapped().settle([&]() -> Js { throw std::runtime_error(cause); });
    }
}

void Page::report(int ticket, int percent) {
    if (const auto found = requests_.find(ticket); found != requests_.end()) {
        found->second.control->report(percent, 100);
    }
}

}  // namespace cube2048::web
