#pragma once

#include <algorithm>
#include <string>

#include "app/play/perform.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"
#include "cube2048/record.hpp"

namespace cube2048::test {

inline Token token(std::string_view word, Shape shape = {}) {
    return std::get<Word>(parse_word(word, shape)).token;
}

/// A position with these tiles, and no new ones.
inline Game set_position(Shape shape, std::initializer_list<std::pair<Place, Rank>> tiles) {
    Rules rules;
    rules.shape = shape;
    rules.spawn = Spawn::None;
    rules.start.resize(shape.cell_count());
    for (const auto& [place, rank] : tiles) {
        rules.start[shape.cell(place).index] = rank;
    }
    return Game(rules);
}

/// Where a seen cell is on screen at rest.
inline glm::vec2 cell_pixel(const Stage& stage, const Layout& layout, Place seen) {
    return face_patch(stage.resting_camera(layout), seen.face)
        .moved(cell_offset(stage.shape(), stage.shape().cell(seen)))
        .pixel();
}

/// A game on a stage, with nothing else.
struct Table {
    explicit Table(Game first = Game(), Viewport viewport = {})
        : game(std::move(first)), layout(lay_out(viewport, game.rules().shape, {})) {
        stage.show(game.rules(), game.position());
    }

    Outcome play(std::string_view word) { return perform(game, stage, token(word, stage.shape())); }

    void hold(Hold target) {
        for (const Move turn : game.position().hold.turns_to(target)) {
            perform(game, stage, turn);
        }
        settle();
    }

    /// Returns how long it took, in seconds.
    float settle() {
        constexpr float frame = 1.F / 120;
        int frames = 0;
        for (; stage.is_moving(); ++frames) {
            stage.advance(frame);
        }
        return static_cast<float>(frames) * frame;
    }

    glm::vec2 pixel_of(Place seen) const { return cell_pixel(stage, layout, seen); }

    Game game;
    Stage stage;
    Layout layout;
};

}  // namespace cube2048::test
