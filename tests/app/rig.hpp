#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/desktop/headless_host.hpp"
#include "app/desktop/offscreen.hpp"
#include "app/shell/application.hpp"
#include "app/store/scratch_folder.hpp"
#include "render/image.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {

class RecordingHost : public HeadlessHost {
public:
    void play_sound(audio::Effect effect, Rank rank) override { sounds.push_back({effect, rank}); }
    void set_mix(audio::Mix wanted) override { mix = wanted; }
    void set_fullscreen(bool wanted) override { fullscreen = wanted; }
    std::optional<std::string> key_legend(Key key) override {
        return legends.contains(key) ? std::optional(legends.at(key)) : std::nullopt;
    }

    std::vector<audio::Cue> sounds;
    audio::Mix mix;
    bool fullscreen = false;
    std::map<Key, std::string> legends;
};

/// The real application, in English, with a clock and an input queue that the test controls.
/// It makes its own folder the home, so that nothing it exports lands in a real one.
class Rig {
public:
    explicit Rig(std::optional<Game> first = Game(Rules::standard(1)), Viewport viewport = {});

    Application& app() { return *application_; }
    Session& session() { return application_->session(); }
    const Game& game() { return session().game(); }
    std::optional<Screen> screen() { return session().screens.top(); }
    std::string status();
    std::filesystem::path home() const { return folder_.path(); }
    std::filesystem::path data_folder() const { return folder_.path() / "data"; }
    double now() const { return now_; }

    /// Quits, and starts again on the same data folder.
    void restart();
    void resize(Viewport viewport);

    /// True if there was something to draw.
    bool frame(double seconds = 1.0 / 60);
    /// Runs until nothing moves and no hint or review is being worked out.
    void settle();
    /// Runs until `done` holds, giving background work real time. Throws if it never does.
    void run_until(const std::function<bool()>& done);
    Image picture();

    // These only queue input, which the next frame applies.
    void post_key(std::string_view name, Press press);
    void post_tap(std::string_view name);
    void post_pointer(glm::vec2 pixel);
    void post_button(bool down, Button button = Button::Left);
    void post_click(glm::vec2 pixel);

    // These settle afterwards.
    void keys(std::initializer_list<std::string_view> names);
    void type(std::string_view text);
    void click(std::string_view label);
    /// Reaches a control with Tab alone, and presses `key` on it.
    void tab_to(std::string_view label, std::string_view key = "Enter");

    /// The first control with this label. Throws if there is none.
    Rect control(std::string_view label);
    glm::vec2 pixel_of(Place seen) { return cell_pixel(session().stage, app().layout(), seen); }

    RecordingHost host;

private:
    store::ScratchFolder folder_;
    Viewport viewport_;
    Offscreen canvas_;
    std::unique_ptr<Application> application_;
    double now_ = 0;
};

/// The seen cells of the cube and the net whose pixels are not their tile's colour, as text.
std::string misdrawn_cells(const std::function<Colour(glm::ivec2)>& pixel_at, const Game& game,
                           const Layout& layout, const Theme& theme);

}  // namespace cube2048::test
