#include "app/play/stage/stage.hpp"

#include <algorithm>

#include "app/play/stage/easing.hpp"
#include "app/play/stage/space.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

constexpr float nudge_seconds = 0.24F;
constexpr float shatter_seconds = 2.3F;
constexpr float glide_seconds = 0.3F;
constexpr float demonstration_seconds = 1.7F;
constexpr float demonstration_repeats = 6;
constexpr float wait_for_turn_seconds = 0.14F;
/// How far an aimed slide's tiles lean, in cells.
constexpr float aim_lean = 0.2F;
/// Threes go on to here, where a tile that is about to be merged into still shows.
constexpr float step_lean = 0.68F;

}  // namespace

void Stage::show(const Rules& rules, const Position& position) {
    if (rules.shape != shape()) {
        attention.hovered.reset();
        framing_.reset();
        glide_.reset();
    }
    rules_ = rules;
    position_ = position;
    orientation_.snap_to(position.hold);
    tiles_.snap_to(shape(), position);
    attention.aim.reset();
    forget_marks();
    newest_tiles_.clear();
    moments_ = {};
    shatter_.reset();
}

void Stage::introduce(const Rules& rules, const Position& position) {
    show(rules, position);
    if (is_scramble(rules) && position.moves == 0) {
        tiles_.snap_to(shape(), {});
        shatter_ = {shatter(rules)};
    } else {
        deal_all_but({});
    }
}

void Stage::deal_all_but(const std::vector<Tile>& present) {
    std::vector<Tile> tiles;
    for (int i = 0; i < shape().cell_count(); ++i) {
        if (std::ranges::find(present, Cell(i), &Tile::cell) == present.end()) {
            tiles.push_back({Cell(i), position_.board[Cell(i)]});
        }
    }
    tiles_.deal(tiles);
}

void Stage::finish_shatter() {
    if (shatter_) {
        tiles_.snap_to(shape(), position_);
        deal_all_but(shatter_->subject.pieces);
        shatter_.reset();
    }
}

void Stage::hurry() {
    finish_shatter();
    moments_.hurry();
}

void Stage::hold_triumph(bool holds) {
    if (!std::exchange(moments_.holds_triumph, holds) && holds && !moments_.triumph) {
        const auto top = std::ranges::max_element(position_.board.ranks);
        moments_.triumph = {
            Tile{Cell(static_cast<int>(top - position_.board.ranks.begin())), *top}};
    }
}

float Stage::turn_to(Hold hold) {
    finish_shatter();
    orientation_.turn_to(hold);
    // After quick keys that turn and then slide, the tiles should move where they are seen.
    return orientation_.has_just_set_off() ? wait_for_turn_seconds : 0;
}

void Stage::follow(const Position& after, const Events& events) {
    const float wait = turn_to(after.hold);
    if (after.moves != position_.moves) {
        const bool goes_on = rules_.tiles == Tiles::Threes && wait == 0;
        tiles_.play(events, after, wait, goes_on ? std::max(lean(), released_lean_) : 0);
        moments_.begin(rules_.goal, position_, after, events, wait + TileAnimator::slide_seconds);
        newest_tiles_ = events.new_tiles;
        forget_marks();
        attention.hovered.reset();
    }
    position_ = after;
}

void Stage::follow_back(const Position& before, const Events& events) {
    tiles_.take_back(events, before, turn_to(before.hold));
    newest_tiles_.clear();
    forget_marks();
    moments_ = {};
    position_ = before;
}

void Stage::forget_marks() {
    attention.chosen.reset();
    attention.cursor.reset();
    blamed_bolts_.clear();
}

void Stage::nudge(Move refused, Hold made_in) {
    Position held = position_;
    held.hold = made_in;
    blamed_bolts_ = refused.is_twist() && !held.fittings.empty() && shape().is_cube()
                        ? bolts_holding(shape(), held, refused)
                        : std::vector<Cell>();
    if (!blamed_bolts_.empty()) {
        tiles_.strain(Geometry::of(shape()).to_body(made_in, refused));
    } else if (refused.is_slide()) {
        nudge_ = {Nudge{heading_of(refused.direction()), made_in.to_body(Face::Front)}};
    } else {
        nudge_ = {Nudge{heading_of(refused.axis() == Axis::Y ? Direction::Left : Direction::Up)}};
    }
}

glm::vec2 Stage::shake() const {
    return nudge_->subject.heading * std::sin(nudge_->time * 6 * quarter_turn) * (1 - nudge_->time);
}

glm::vec2 Stage::shake_of(Face body) const {
    return nudge_ && nudge_->subject.face == body ? shake() * 0.1F : glm::vec2(0);
}

void Stage::preview(std::optional<Move> move) {
    released_lean_ = lean();
    attention.aim.reset();
    tiles_.let_go();
    if (move && move->is_slide()) {
        attention.aim = Aim{{hold(), move->direction()}};
    } else if (move) {
        tiles_.try_out(Geometry::of(shape()).to_body(hold(), *move));
    }
}

void Stage::zoom_by(float steps) { scale_zoom(std::pow(1.06F, steps)); }

void Stage::scale_zoom(float factor) { zoom_ = std::clamp(zoom_ * factor, 0.6F, 1.2F); }

void Stage::settle_into(const Layout& layout) {
    const Framing wanted{layout.size, layout.board_centre, layout.board_unit};
    if (framing_ && *framing_ != wanted) {
        // A board that lagged behind a window being resized would look loose.
        const bool glides = framing_->window == wanted.window && !motion.reduced;
        glide_ = glides ? std::optional(Effect<Framing>{glided(*framing_)}) : std::nullopt;
    }
    framing_ = wanted;
}

void Stage::advance(float seconds) {
    released_lean_ = 0;
    seconds = motion.scaled(seconds);
    if (shatter_) {
        shatter_->time += seconds / shatter_seconds;
        if (shatter_->time >= 1) {
            finish_shatter();
        }
    }
    orientation_.advance(seconds);
    tiles_.advance(seconds);
    moments_.advance(seconds);
    demonstration_rounds_ =
        std::min(demonstration_rounds_ + seconds / demonstration_seconds, demonstration_repeats);
    run_effect(nudge_, seconds / nudge_seconds);
    run_effect(glide_, seconds / glide_seconds);
}

bool Stage::is_moving() const {
    return orientation_.is_moving() || tiles_.is_moving() || moments_.is_playing() || nudge_ ||
           shatter_ || glide_;
}

bool Stage::is_demonstrating() const {
    return attention.demonstration && demonstration_rounds_ < demonstration_repeats;
}

float Stage::lean() const {
    if (!attention.aim) {
        return 0;
    }
    const float further = rules_.tiles == Tiles::Threes ? attention.aim->reach : 0;
    return std::lerp(aim_lean * attention.aim->pull, step_lean, further);
}

void Stage::forecast(BoardPose& pose, const Aim& aim) const {
    Position facing = position_;
    facing.hold = aim.slide.hold;
    for (const Cell cell : entry_cells(shape(), facing, aim.slide.direction)) {
        // First, so that the tile which is leaving the cell passes over it.
        pose.sprites.insert(pose.sprites.begin(), {.from = cell,
                                                   .to = cell,
                                                   .rank = position_.deck.next,
                                                   .scale = 0.7F * lean(),
                                                   .is_forecast = true});
    }
}

BoardPose Stage::pose() const {
    BoardPose pose = tiles_.pose();
    if (!attention.aim || pose.layer || !has_same_contents(pose.before, position_)) {
        return pose;
    }
    for (const Events::Glide& glide : try_slide(rules_, position_, attention.aim->slide).glides) {
        const auto sprite = std::ranges::find(pose.sprites, glide.from, &TileSprite::from);
        if (glide.from != glide.to && sprite->from == sprite->to) {
            const Place from = shape().place(glide.from);
            const Place to = shape().place(glide.to);
            const int cells = std::abs(to.row - from.row) + std::abs(to.column - from.column);
            sprite->to = glide.to;
            sprite->travel = lean() / static_cast<float>(cells);
        }
    }
    if (position_.deck.next != no_tile && attention.aim->pull == 1) {
        forecast(pose, *attention.aim);
    }
    return pose;
}

Framing Stage::glided(Framing goal) const {
    if (glide_) {
        const float done = ease_out(glide_->time);
        goal.centre = glm::mix(glide_->subject.centre, goal.centre, done);
        goal.unit = std::lerp(glide_->subject.unit, goal.unit, done);
    }
    return goal;
}

Camera Stage::resting_camera(const Layout& layout) const {
    const Framing frame = framing(layout);
    glm::vec2 centre = frame.centre;
    // Zoomed in, the board would reach under a result card.
    const float zoom = layout.card.is_empty() ? zoom_ : std::min(zoom_, 1.F);
    const float unit = frame.unit * zoom * (1 + moments_.kick());
    const Face front = hold().to_body(Face::Front);
    if (nudge_ && nudge_->subject.face.value_or(front) == front) {
        centre += shake() * frame.unit * 0.045F;
    }
    return {centre, unit, shape().is_cube() ? resting_tilt() : glm::quat(1, 0, 0, 0)};
}

Camera Stage::camera(const Layout& layout) const {
    const float spin = shape().is_cube() ? -4 * quarter_turn * moments_.pirouette() : 0;
    return resting_camera(layout).turned(glm::angleAxis(spin, glm::vec3(0, 1, 0)) *
                                         orientation_.rotation());
}

}  // namespace cube2048
