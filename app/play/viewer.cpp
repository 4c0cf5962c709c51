#include "app/play/viewer.hpp"

#include <algorithm>

namespace cube2048 {

Viewer::Viewer(Game game, Stage& stage) : game_(std::move(game)), stage_(stage) { seek(0); }

void Viewer::seek(std::int64_t moves) {
    position_ = game_.position_after(
        static_cast<std::uint32_t>(std::clamp<std::int64_t>(moves, 0, length())));
    if (position_.moves < length()) {
        position_.hold = game_.plies()[position_.moves].hold;
    }
    stage_.show(game_.rules(), position_);
}

void Viewer::step_forward() {
    if (position_.moves < length()) {
        Events events;
        replay(game_.rules(), position_, game_.plies()[position_.moves], &events);
        stage_.follow(position_, events);
    }
}

void Viewer::step_back() {
    if (position_.moves == 0) {
        return;
    }
    const Ply ply = game_.plies()[position_.moves - 1];
    position_ = game_.position_after(position_.moves - 1);
    position_.hold = ply.hold;
    Position again = position_;
    Events events;
    replay(game_.rules(), again, ply, &events);
    stage_.follow_back(position_, events);
}

void Viewer::turn(Move turn) {
    position_.hold = position_.hold.after(turn);
    stage_.follow(position_, {});
}

void Viewer::play(double now, Pace pace) {
    if (position_.moves == length()) {
        seek(0);
    }
    next_move_at_ = now + 0.5 / pace.rate();
}

void Viewer::advance(double now, Pace pace) {
    if (!next_move_at_ || now < *next_move_at_) {
        return;
    }
    if (pace.is_watchable()) {
        step_forward();
        next_move_at_ = now + 1.0 / pace.rate();
    } else {
        const auto due = 1 + static_cast<std::int64_t>((now - *next_move_at_) * pace.rate());
        seek(position_.moves + due);
        *next_move_at_ += static_cast<double>(due) / pace.rate();
    }
    if (position_.moves == length()) {
        pause();
    }
}

}  // namespace cube2048
