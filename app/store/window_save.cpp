#include "app/store/window_save.hpp"

namespace cube2048::store {
namespace {

constexpr std::string_view later_window = "current-";

bool is_window_save(std::string_view name) {
    const std::size_t end = name.find_first_not_of("0123456789", later_window.size());
    return name == WindowSave::first_name ||
           (name.starts_with(later_window) && end > later_window.size() && end < name.size() &&
            name.substr(end) == record_extension);
}

}  // namespace

std::optional<WindowSave> WindowSave::claim(DataFolder& folder, const std::string& name) {
    auto claim = folder.claim(name.substr(0, name.size() - record_extension.size()));
    return claim ? std::optional(WindowSave(name, std::move(claim))) : std::nullopt;
}

WindowSave WindowSave::claim_free(DataFolder& folder) {
    std::optional<WindowSave> save = claim(folder, first_name);
    for (int number = 2; !save; ++number) {
        save = claim(
            folder,
            std::string(later_window).append(std::to_string(number)).append(record_extension));
    }
    return std::move(*save);
}

std::vector<std::string> WindowSave::names(DataFolder& folder) {
    std::vector<std::string> found = folder.list("");
    std::erase_if(found, [](const std::string& name) { return !is_window_save(name); });
    return found;
}

}  // namespace cube2048::store
