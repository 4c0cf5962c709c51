#pragma once

#include "app/store/memory_storage.hpp"
#include "app/tasks/inline_tasks.hpp"
#include "tests/store/window.hpp"

namespace cube2048::test {

/// A storage in memory with one window open on it, and a clock that ticks whenever it is read.
struct Device {
    explicit Device(store::MemoryStorage::Entries entries = {}) : storage(std::move(entries)) {
        restart();
    }

    /// Closes the window, lets `meanwhile` at the entries, and opens it again.
    void restart(const std::function<void()>& meanwhile = [] {}) {
        window.reset();
        meanwhile();
        window.emplace(storage, tasks, [this] { return now += std::chrono::milliseconds(1); });
    }

    void erase_results() {
        std::erase_if(storage.entries(),
                      [](const auto& entry) { return entry.first.starts_with("results/"); });
    }

    progress::Time now = progress::Date(std::chrono::year(2027) / 3 / 1) + std::chrono::hours(12);
    store::MemoryStorage storage;
    InlineTasks tasks;
    std::optional<Window> window;
};

class MemoryTest : public testing::Test, protected Device {};

inline std::string backup_of(Device& device) {
    return device.window->wait(device.window->store.export_all());
}

/// As the game does it, so the game in progress catches up.
inline store::Imported import_into(Device& device, const std::string& backup) {
    Window& window = *device.window;
    store::Imported imported = window.wait(window.store.import_all(backup));
    if (imported.further_current) {
        window.game = window.store.catch_up(*imported.further_current, *window.game).value();
    }
    return imported;
}

}  // namespace cube2048::test
