#include "app/desktop/screenshot.hpp"

#include "app/desktop/headless_host.hpp"
#include "app/desktop/offscreen.hpp"
#include "app/shell/application.hpp"
#include "app/store/scratch_folder.hpp"

namespace cube2048 {

Image take_screenshot(Game game, glm::ivec2 size, std::optional<store::Theme> theme) {
    const Offscreen canvas(size);
    const store::ScratchFolder folder;
    HeadlessHost host;
    Application application(folder.path(), host, std::move(game));
    Session& session = application.session();
    session.preferences.theme_override = theme;
    session.stage.show(session.game().rules().shape, session.game().position());
    application.update(0, {size});
    application.draw();
    return Image::capture(size);
}

}  // namespace cube2048
