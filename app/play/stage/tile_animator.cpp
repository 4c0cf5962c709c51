#include "app/play/stage/tile_animator.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/play/stage/easing.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

constexpr float twist_seconds = 0.25F;
constexpr float flourish_seconds = 0.17F;
constexpr float spring_back_seconds = 0.22F;
/// For a whole quarter turn.
constexpr float try_out_seconds = 0.4F;
constexpr float try_out_progress = 0.24F;
constexpr float strain_seconds = 0.42F;
/// How far a bolted layer gives.
constexpr float bolt_slack = 0.06F;
/// Past this many, a step would not last one frame.
constexpr std::size_t max_backlog = 6;

/// The net runs ahead of a dragged layer, to show where its tiles would land.
float preview_of(float progress) { return std::min(progress * 6, 1.F); }

bool lists(const std::vector<Tile>& tiles, Cell cell) {
    return std::ranges::find(tiles, cell, &Tile::cell) != tiles.end();
}

}  // namespace

float TileAnimator::Step::duration() const {
    return events.twist ? twist_seconds * (1 - 0.45F * head_start) : slide_seconds;
}

float TileAnimator::Step::progress() const {
    const float time = std::max(elapsed, 0.F) / duration();
    // A layer has weight: it swings past its notch, and drops back into it.
    const float eased = events.twist ? overshoot(time, 1 + head_start) : glide_out(time);
    return backwards ? 1 - eased : std::lerp(head_start, 1.F, eased);
}

void TileAnimator::snap_to(Shape shape, const Position& position) {
    *this = {};
    shape_ = shape;
    settled_ = position;
}

void TileAnimator::play(const Events& events, const Position& after, float wait, float lean) {
    const bool dragged = loose_layer_ && loose_layer_->twist == events.twist;
    enqueue({.events = events,
             .before = steps_.empty() ? settled_ : steps_.back().result,
             .result = after,
             .head_start = dragged        ? loose_layer_->progress
                           : events.twist ? 0
                                          : lean,
             .elapsed = -wait});
}

void TileAnimator::take_back(const Events& events, const Position& before, float wait) {
    enqueue({.events = events,
             .before = before,
             .result = before,
             .backwards = true,
             .elapsed = -wait});
}

void TileAnimator::deal(const std::vector<Tile>& tiles) {
    growing_ = tiles;
    flourish_time_ = 0;
}

void TileAnimator::enqueue(Step step) {
    loose_layer_.reset();
    strain_time_ = 1;
    steps_.push_back(std::move(step));
    if (steps_.size() > max_backlog) {
        finish_step();
    }
}

void TileAnimator::grip(Move twist, float progress) {
    while (!steps_.empty()) {
        finish_step();
    }
    strain_time_ = 1;
    loose_layer_ = {twist, progress, true, bolts_of(twist)};
    if (!loose_layer_->bolts.empty()) {
        loose_layer_->progress = bolt_slack * std::tanh(progress / (3 * bolt_slack));
    }
    grip_goal_ = loose_layer_->progress;
}

std::vector<Cell> TileAnimator::bolts_of(Move twist) const {
    return bolts_holding(shape_, {.board = settled_.board, .fittings = settled_.fittings}, twist);
}

void TileAnimator::strain(Move twist) {
    grip(twist, 0);
    loose_layer_.reset();
    strained_ = twist;
    strain_time_ = 0;
}

void TileAnimator::try_out(Move twist) {
    grip(twist, 0);
    grip_goal_ = loose_layer_->bolts.empty() ? try_out_progress : bolt_slack;
}

void TileAnimator::let_go() {
    if (loose_layer_) {
        loose_layer_->gripped = false;
    }
}

void TileAnimator::finish_step() {
    Step& step = steps_.front();
    settled_ = step.result;
    popping_ = std::move(step.events.merges);
    growing_ = std::move(step.events.new_tiles);
    flourish_time_ = step.backwards ? 1 : 0;
    steps_.pop_front();
}

void TileAnimator::advance(float seconds) {
    if (loose_layer_ && !loose_layer_->gripped) {
        loose_layer_->progress -= seconds / spring_back_seconds;
        if (loose_layer_->progress <= 0) {
            loose_layer_.reset();
        }
    } else if (loose_layer_) {
        loose_layer_->progress =
            std::min(loose_layer_->progress + seconds / try_out_seconds, grip_goal_);
    }
    while (!steps_.empty()) {
        Step& step = steps_.front();
        const auto haste = std::pow(static_cast<float>(steps_.size()), 3.F);
        const float needed = (step.duration() - step.elapsed) / haste;
        if (seconds < needed) {
            step.elapsed += seconds * haste;
            break;
        }
        seconds -= needed;
        finish_step();
    }
    strain_time_ = std::min(strain_time_ + seconds / strain_seconds, 1.F);
    flourish_time_ = std::min(flourish_time_ + seconds / flourish_seconds, 1.F);
}

bool TileAnimator::is_moving() const {
    return !steps_.empty() || flourish_time_ < 1 || strain_time_ < 1 ||
           (loose_layer_ && (!loose_layer_->gripped || loose_layer_->progress < grip_goal_));
}

float TileAnimator::scale_of(Cell cell) const {
    if (flourish_time_ == 1) {
        return 1;
    }
    if (lists(growing_, cell)) {
        return std::lerp(0.2F, 1.F, ease_out(flourish_time_));
    }
    // Each further merge in the slide makes them all pop higher.
    const float height =
        0.1F + 0.07F * static_cast<float>(std::min<std::size_t>(popping_.size(), 3));
    return lists(popping_, cell) ? 1 + height * bump(glide_out(flourish_time_)) : 1;
}

BoardPose TileAnimator::pose() const {
    const Step* step = steps_.empty() || steps_.front().elapsed < 0 ? nullptr : &steps_.front();
    BoardPose pose{step == nullptr ? settled_ : step->before};
    for (int i = 0; i < shape_.cell_count(); ++i) {
        if (const Cell cell(i); is_filled(pose.before, cell)) {
            pose.sprites.push_back({cell, cell, 0, pose.before.board[cell], scale_of(cell),
                                    pose.before.fittings[cell]});
        }
    }
    if (step == nullptr) {
        if (loose_layer_) {
            pose_twist(pose, *loose_layer_,
                       loose_layer_->bolts.empty() ? loose_layer_->progress : 0);
        } else if (strain_time_ < 1) {
            const float tug = std::abs(std::cos(2.5F * std::numbers::pi_v<float> * strain_time_));
            pose_twist(
                pose,
                {strained_, bolt_slack * tug * (1 - strain_time_), false, bolts_of(strained_)}, 0);
        }
    } else if (step->events.twist) {
        pose_twist(pose, {*step->events.twist, step->progress()}, step->head_start);
    } else {
        for (const Events::Glide& glide : step->events.glides) {
            TileSprite& sprite = *std::ranges::find(pose.sprites, glide.from, &TileSprite::from);
            sprite.to = glide.to;
            sprite.travel = step->progress();
        }
    }
    // Tiles in motion pass over those at rest.
    std::ranges::stable_partition(pose.sprites, [](const TileSprite& sprite) {
        return sprite.from == sprite.to && sprite.scale <= 1;
    });
    return pose;
}

void TileAnimator::pose_twist(BoardPose& pose, const LayerPose& layer, float head_start) const {
    pose.layer = layer;
    for (const Carry carry : Geometry::of(shape_).carries(layer.twist)) {
        const auto sprite = std::ranges::find(pose.sprites, carry.from, &TileSprite::from);
        if (sprite != pose.sprites.end()) {
            sprite->to = carry.to;
            sprite->travel =
                layer.bolts.empty() ? std::clamp(layer.progress, preview_of(head_start), 1.F) : 0;
        }
    }
}

}  // namespace cube2048
