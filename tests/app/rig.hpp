#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/desktop/offscreen.hpp"
#include "app/session/activities/drilling.hpp"
#include "app/session/activities/tutoring.hpp"
#include "app/session/activities/watching.hpp"
#include "app/session/commands.hpp"
#include "app/session/headless_host.hpp"
#include "app/shell/application.hpp"
#include "app/store/memory_storage.hpp"
#include "app/tasks/inline_tasks.hpp"
#include "render/image.hpp"
#include "tests/play/table.hpp"

namespace cube2048::test {

class RecordingHost : public HeadlessHost {
public:
    void play_sound(audio::Cue cue) override { sounds.push_back(cue); }
    void vibrate(int milliseconds) override { buzzes.push_back(milliseconds); }
    void announce(const std::string& text) override { announcements.push_back(text); }
    void set_typing(bool wanted) override { typing = wanted; }
    void set_mix(audio::Mix wanted) override { mix = wanted; }
    void set_fullscreen(bool wanted) override { fullscreen = wanted; }
    std::optional<std::string> key_legend(Key key) override {
        return legends.contains(key) ? std::optional(legends.at(key)) : std::nullopt;
    }
    Task<lang::LanguageFiles> load_language(const lang::Language& language) override {
        return HeadlessHost::load_language(has_catalogues ? language : lang::english);
    }
    /// The system's glyphs, if it has any, are green squares.
    Task<lang::Glyphs> draw_glyphs(const std::vector<lang::GlyphRequest>& requests,
                                   const lang::Language& language) override;

    bool has_catalogues = true;
    bool has_system_fonts = false;
    std::vector<audio::Cue> sounds;
    std::vector<int> buzzes;
    std::vector<std::string> announcements;
    bool typing = false;
    audio::Mix mix;
    bool fullscreen = false;
    std::map<Key, std::string> legends;
};

enum class Threads : std::uint8_t { One, Many };

/// A small phone, upright.
inline Viewport phone() { return {.size = {320, 568}, .touch = true}; }

/// The real application, in English and on memory storage, with a clock and an input queue that
/// the test controls.
class Rig {
public:
    /// With no first game, it starts as for a newcomer.
    explicit Rig(std::optional<Game> first = Game(Rules::standard(1)), Viewport viewport = {},
                 Threads threads = Threads::One);

    Application& app() { return *application_; }
    Session& session() { return application_->session(); }
    const Game& game() { return session().game(); }
    std::optional<Screen> screen() { return session().screens().top(); }
    /// Each is null unless that is what has the stage.
    const Tutorial* tutorial() {
        const auto* tutoring = dynamic_cast<const Tutoring*>(&session().activity());
        return tutoring == nullptr ? nullptr : &tutoring->tutorial();
    }
    const Viewer* viewer() {
        const auto* watching = dynamic_cast<const Watching*>(&session().activity());
        return watching == nullptr ? nullptr : &watching->viewer();
    }
    const Drilling* drill() { return dynamic_cast<const Drilling*>(&session().activity()); }
    /// All the text of the screen that is on top, or of the game.
    std::string words();
    std::string status();
    /// The notice that is showing, or empty.
    std::string notice();
    /// The current game as the storage has it, once all writes are done.
    Game saved_game();
    /// With `Threads::One`.
    InlineTasks& tasks() { return dynamic_cast<InlineTasks&>(*tasks_); }
    double now() const { return now_; }

    /// Quits, and starts again on the same data folder.
    void restart();
    void resize(Viewport viewport);

    /// True if there was something to draw.
    bool frame(double seconds = 1.0 / 60);
    /// Runs until nothing moves and no task is outstanding.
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
    void post_touch(TouchEvent::Phase phase, glm::vec2 pixel, int finger = 0);

    // These settle afterwards.
    void keys(std::initializer_list<std::string_view> names);
    void type(std::string_view text);
    void click(std::string_view label);
    /// Reaches a control with Tab alone, and presses `key` on it.
    void tab_to(std::string_view label, std::string_view key = "Enter");

    /// Plays the coach's moves as the player's own, until the game is won or over.
    void play_well();

    /// Makes the gesture that the tutorial shows, and waits for the next lesson.
    void follow_lesson();

    bool has_control(std::string_view label);
    /// The first control with this label. Throws if there is none.
    Rect control(std::string_view label);
    glm::vec2 pixel_of(Place seen) { return cell_pixel(session().stage(), app().layout(), seen); }

    RecordingHost host;
    /// From the next `restart` on.
    Voice* voice = nullptr;
    store::MemoryStorage storage;
    /// The calendar's time when the rig's own clock read 0: a Wednesday noon.
    progress::Time epoch = *progress::parse_date("2026-03-04") + std::chrono::hours(12);
    std::chrono::minutes utc_offset{0};

private:
    void launch(Startup startup);
    const Control* find_control(std::string_view label);

    std::unique_ptr<Tasks> tasks_;
    LocalCoach coach_{*tasks_};
    double now_ = 0;
    Viewport viewport_;
    Offscreen canvas_;
    std::unique_ptr<Application> application_;
};

/// The seen cells of the cube and the net whose pixels are not their tile's colour, as text.
std::string misdrawn_cells(const std::function<Colour(glm::ivec2)>& pixel_at, const Game& game,
                           const Layout& layout, const Theme& theme);

}  // namespace cube2048::test
