#include "app/desktop/screenshot.hpp"

#include "app/desktop/application.hpp"
#include "app/desktop/headless_host.hpp"
#include "app/desktop/offscreen.hpp"
#include "app/store/scratch_folder.hpp"

namespace cube2048 {

Image take_screenshot(Game game, glm::ivec2 size, std::optional<store::Theme> theme) {
    const Offscreen canvas(size);
    const store::ScratchFolder folder;
    HeadlessHost host;
    Application application(folder.path(), host, std::move(game));
    Hub& hub = application.hub();
    hub.preferences.theme_override = theme;
    hub.stage.show(hub.game().rules().shape, hub.game().position());
    application.update(0, {size});
    application.draw();
    return Image::capture(size);
}

}  // namespace cube2048
