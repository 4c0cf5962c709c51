#pragma once

#include "app/platform/file_storage.hpp"
#include "app/platform/player_files.hpp"
#include "app/tasks/thread_tasks.hpp"
#include "tests/store/scratch_folder.hpp"
#include "tests/store/window.hpp"

namespace cube2048::test {

struct Desktop {
    platform::FileStorage storage;
    ThreadTasks tasks;
};

/// A window on real files and threads.
class FileWindow : private Desktop, public Window {
public:
    explicit FileWindow(
        const std::filesystem::path& folder, std::function<void()> wake = [] {})
        : Desktop{platform::FileStorage(folder), ThreadTasks(std::move(wake))},
          Window(storage, tasks) {}
};

inline std::string fixture(const std::string& name) {
    return platform::read_player_file(CUBE2048_SOURCE_DIR "/tests/fixtures/" + name);
}

/// A data folder with one window open on it.
class StoreTest : public testing::Test {
protected:
    /// Closes the window, lets `meanwhile` at the folder, and opens it again.
    void restart(const std::function<void()>& meanwhile = [] {}) {
        window.reset();
        meanwhile();
        window.emplace(folder.path());
    }

    Game saved_game() {
        window->store.flush();
        return read_record(folder.read("current.cube2048"));
    }

    ScratchFolder folder;
    std::optional<FileWindow> window{std::in_place, folder.path()};
};

}  // namespace cube2048::test
