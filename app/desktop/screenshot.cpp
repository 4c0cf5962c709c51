#include "app/desktop/screenshot.hpp"

#include "app/desktop/fonts/system_fonts.hpp"
#include "app/desktop/offscreen.hpp"
#include "app/platform/platform.hpp"
#include "app/session/headless_host.hpp"
#include "app/shell/application.hpp"
#include "app/store/memory_storage.hpp"
#include "app/tasks/inline_tasks.hpp"

namespace cube2048 {
namespace {

/// A picture has one frame, so it waits for the system's fonts.
class PictureHost : public HeadlessHost {
public:
    Task<lang::Glyphs> draw_glyphs(const std::vector<lang::GlyphRequest>& requests,
                                   const lang::Language& language) override {
        return Task<lang::Glyphs>::now([&] { return draw_system_glyphs(requests, language); });
    }
};

}  // namespace

Image take_screenshot(Game game, glm::ivec2 size, std::optional<std::string> theme) {
    const Offscreen canvas(size);
    PictureHost host;
    host.system.languages = platform::preferred_languages();
    store::MemoryStorage storage;
    InlineTasks tasks;
    LocalCoach coach(tasks);
    Application application({host, storage, tasks, coach},
                            {.first = std::move(game), .theme = std::move(theme)});
    const Game& shown = application.session().game();
    application.stage().show(shown.rules(), shown.position());
    application.update(0, {size});
    application.draw();
    return Image::capture(size);
}

}  // namespace cube2048
