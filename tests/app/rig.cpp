#include "tests/app/rig.hpp"

#include <cmath>
#include <stdexcept>
#include <thread>

#include "app/play/paint/tile_look.hpp"
#include "app/session/session.hpp"
#include "app/tasks/thread_tasks.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048::test {

namespace {

std::unique_ptr<Tasks> make_tasks(Threads threads) {
    if (threads == Threads::One) {
        return std::make_unique<InlineTasks>();
    }
    return std::make_unique<ThreadTasks>();
}

}  // namespace

Task<lang::Glyphs> RecordingHost::draw_glyphs(const std::vector<lang::GlyphRequest>& requests,
                                              const lang::Language& /*language*/) {
    lang::Glyphs glyphs(requests.size());
    for (std::size_t i = 0; has_system_fonts && i < requests.size(); ++i) {
        const auto side = static_cast<int>(requests[i].em);
        lang::Glyph& square =
            glyphs[i].emplace(lang::Glyph{.advance = requests[i].em,
                                          .top = -static_cast<float>(side),
                                          .columns = side * requests[i].oversampling,
                                          .rows = side,
                                          .coloured = true});
        for (int pixel = 0; pixel < square.columns * square.rows; ++pixel) {
            square.pixels.insert(square.pixels.end(), {0, 255, 0, 255});
        }
    }
    return Task<lang::Glyphs>::now([&] { return glyphs; });
}

Rig::Rig(std::optional<Game> first, Viewport viewport, Threads threads)
    : tasks_(make_tasks(threads)), viewport_(viewport), canvas_(viewport.size) {
    launch({.first = std::move(first)});
}

void Rig::launch(Startup startup) {
    startup.clock = [this] { return epoch + progress::Duration(std::llround(now_ * 1000)); };
    startup.zone = [this](progress::Time) { return utc_offset; };
    application_.reset();
    application_ = std::make_unique<Application>(Services{host, storage, *tasks_, coach_, voice},
                                                 std::move(startup));
    settle();
}

std::string Rig::notice() {
    const Message* showing = session().messages().current_notice();
    return showing == nullptr ? "" : showing->text;
}

Game Rig::saved_game() {
    session().save_now();
    settle();
    return read_record(storage.entries().at("current.cube2048"));
}

void Rig::follow_lesson() {
    const Suggestion gesture = tutorial()->gesture().value();
    for (const Move turn : gesture.turns) {
        session().activity().take(turn);
    }
    if (gesture.move) {
        session().activity().take(*gesture.move);
    }
    if (!tutorial()->is_passed()) {
        throw std::runtime_error("the gesture that was shown does not pass the lesson");
    }
    frame(10);
}

void Rig::play_well() {
    const Coach coach(game().rules());
    while (!game().is_won() && !game().is_over()) {
        const Advice advice = coach.advise(game().position(), Level::Strong).value();
        session().activity().take_in(advice.move, advice.hold);
        frame(1);
    }
    settle();
}

std::string Rig::words() {
    std::string text = app().overlay().outline().title();
    for (const access::Node& node : app().overlay().outline().nodes()) {
        text += "\n" + access::words_of(node);
    }
    return text;
}

std::string Rig::status() { return session().status().value_or(Message()).text; }

void Rig::restart() { launch({}); }

void Rig::resize(Viewport viewport) {
    viewport_ = viewport;
    canvas_.resize(glm::max(viewport.size, 1.F));
}

bool Rig::frame(double seconds) { return app().update(now_ += seconds, viewport_); }

void Rig::run_until(const std::function<bool()>& done) {
    const auto give_up_at = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    for (frame(); !done(); frame(0.05)) {
        if (std::chrono::steady_clock::now() > give_up_at) {
            throw std::runtime_error("the game never got there");
        }
        if (!session().stage().is_moving()) {
            std::this_thread::sleep_for(std::chrono::microseconds(500));
        }
    }
}

void Rig::settle() {
    run_until([&] {
        return !session().stage().is_moving() && !session().showpiece().is_moving() &&
               !app().overlay().is_moving() && !session().is_waiting();
    });
}

Image Rig::picture() {
    app().draw();
    return Image::capture(viewport_.size);
}

void Rig::post_key(std::string_view name, Press press) {
    const Chord chord = parse_chord(name).value();
    app().post(KeyEvent{chord.key, press, chord.modifiers});
}

void Rig::post_tap(std::string_view name) {
    post_key(name, Press::Down);
    post_key(name, Press::Up);
}

void Rig::post_pointer(glm::vec2 pixel) { app().post(PointerEvent{pixel, now_}); }

void Rig::post_button(bool down, Button button) { app().post(ButtonEvent{button, down, now_}); }

void Rig::post_click(glm::vec2 pixel) {
    post_pointer(pixel);
    post_button(true);
    post_button(false);
}

void Rig::post_touch(TouchEvent::Phase phase, glm::vec2 pixel, int finger) {
    app().post(TouchEvent{finger, phase, pixel, now_});
}

void Rig::keys(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        post_tap(name);
    }
    settle();
}

void Rig::type(std::string_view text) {
    for (const char character : text) {
        app().post(TextEvent{static_cast<unsigned char>(character)});
    }
    settle();
}

void Rig::click(std::string_view label) {
    post_click(control(label).centre());
    settle();
}

void Rig::tab_to(std::string_view label, std::string_view key) {
    const Focus& focus = app().overlay().focus();
    for (std::size_t tabs = 0; focus.focused() == nullptr || focus.focused()->label != label;
         ++tabs) {
        if (tabs > focus.controls().size()) {
            throw std::runtime_error("Tab never reaches " + std::string(label));
        }
        keys({"Tab"});
    }
    keys({key});
}

const Control* Rig::find_control(std::string_view label) {
    for (const auto* controls :
         {&app().overlay().focus().controls(), &app().overlay().footprint().pointer_controls}) {
        if (const auto found = std::ranges::find(*controls, label, &Control::label);
            found != controls->end()) {
            return &*found;
        }
    }
    return nullptr;
}

bool Rig::has_control(std::string_view label) { return find_control(label) != nullptr; }

Rect Rig::control(std::string_view label) {
    if (const Control* found = find_control(label)) {
        return found->rect;
    }
    throw std::runtime_error("no control is called " + std::string(label));
}

std::string misdrawn_cells(const std::function<Colour(glm::ivec2)>& pixel_at, const Game& game,
                           const Layout& layout, const Theme& theme) {
    const Shape shape = game.rules().shape;
    const Board seen = Geometry::of(shape).to_seen(game.position().hold, game.position().board);
    Stage stage;
    stage.show(game.rules(), {});
    const Pieces pieces = pieces_of(game.rules(), game.position().board);
    const auto nearest_rank = [&](const Patch& face, Cell cell) {
        // Below the number, and clear of the bevel, the slide buttons and the newest tile's dot.
        const glm::vec2 spot =
            cell_offset(shape, cell) + glm::vec2(-0.52F, 0.48F) / static_cast<float>(shape.size);
        const Colour drawn = pixel_at(face.moved(spot).pixel());
        const auto distance = [&](Colour to) {
            return std::abs(drawn.r - to.r) + std::abs(drawn.g - to.g) + std::abs(drawn.b - to.b);
        };
        int nearest = 0;
        float least = 0.1F;
        for (int rank = 1; rank <= Theme::tile_count; ++rank) {
            const Colour fill =
                colours_of(theme, game.rules().tiles, rank, look_of(game.rules(), pieces, rank))
                    .fill;
            if (distance(fill) < least) {
                least = distance(fill);
                nearest = rank;
            }
        }
        return nearest;
    };
    std::string wrong;
    for (int i = 0; i < shape.cell_count(); ++i) {
        const Cell cell(i);
        const Face face = shape.place(cell).face;
        const bool in_sight = face == Face::Front || face == Face::Up || face == Face::Right;
        if (in_sight && nearest_rank(face_patch(stage.camera(layout), face), cell) != seen[cell]) {
            wrong += " board:" + std::to_string(i);
        }
        if (!layout.net.is_empty() &&
            nearest_rank(net_face_patch(stage, layout, face), cell) != seen[cell]) {
            wrong += " net:" + std::to_string(i);
        }
    }
    return wrong;
}

}  // namespace cube2048::test
