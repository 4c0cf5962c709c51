#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "app/tasks/tasks.hpp"
#include "app/wording/translator.hpp"

namespace cube2048 {

/// Gives GLFW the player's own mapping for each pad that is plugged in, and speaks up when they
/// press a button on a pad that has none. Use it on the main thread, while GLFW runs.
class PadMapper {
public:
    PadMapper(Executor& tasks, const std::filesystem::path& data_folder)
        : tasks_(tasks), file_(data_folder / "gamecontrollerdb.txt") {}

    /// Call it for every frame. Returns what to tell the player.
    std::vector<std::string> advance(const Translator& tr);
    /// Whether it waits for a button, which sends no event.
    bool is_watching() const;

private:
    struct Slot {
        /// Empty while nothing is plugged in.
        std::string guid;
        Task<std::string> search;
        /// How the buttons of a pad with no mapping stood at first. Empty once that has been told.
        std::vector<unsigned char> buttons;
    };

    Task<std::string> search_for(const std::string& guid);
    void finish_search(int joystick, const Translator& tr, std::vector<std::string>& notices);

    Executor& tasks_;
    std::filesystem::path file_;
    std::array<Slot, 16> slots_;
};

}  // namespace cube2048
