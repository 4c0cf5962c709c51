#include "cube2048/game.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>

namespace cube2048 {
namespace {

constexpr std::uint32_t checkpoint_gap = 512;
/// More than one gap, so that stepping to and fro over a checkpoint replays nothing.
constexpr std::uint32_t recent_limit = 2 * checkpoint_gap;

Rules checked(Rules rules) {
    if (!rules.is_valid()) {
        throw std::invalid_argument("an option of these rules is out of range");
    }
    return rules;
}

}  // namespace

void replay(const Rules& rules, Position& position, Ply ply, Events* events) {
    position.hold = ply.hold;
    position.four_chance = ply.four_chance;
    [[maybe_unused]] const auto refusal = play(rules, position, ply.move, events);
    assert(!refusal);
}

Game::Game(Rules rules, Tags tags, Assists assists)
    : rules_(checked(std::move(rules))),
      tags_(std::move(tags)),
      assists_(assists),
      position_(opening(rules_)),
      checkpoints_{position_} {}

std::optional<Refusal> Game::play(const Token& token, Events* events) {
    if (const auto* move = std::get_if<Move>(&token)) {
        return play_move(*move, events);
    }
    if (events != nullptr) {
        *events = {};
    }
    if (const auto* odds = std::get_if<SetOdds>(&token)) {
        const auto chance = std::min<std::uint8_t>(odds->four_chance, 100);
        assists_.odds = assists_.odds || chance != position_.four_chance;
        position_.four_chance = chance;
        return std::nullopt;
    }
    switch (std::get<Command>(token)) {
        case Command::Undo: return undo(events);
        case Command::Redo: return redo(events);
        case Command::Hint: assists_.hint = true;
    }
    return std::nullopt;
}

std::optional<Refusal> Game::play_move(Move move, Events* events) {
    if (move.is_turn()) {
        return cube2048::play(rules_, position_, move, events);
    }
    Position next = position_;
    if (const auto refusal = cube2048::play(rules_, next, move, events)) {
        return refusal;
    }
    forget_undone();
    remember(position_);
    plies_.push_back({move, position_.hold, position_.four_chance});
    if (next.moves % checkpoint_gap == 0) {
        checkpoints_.push_back(next);
    }
    if (next.top > position_.top) {
        milestones_.push_back({next.top, next.moves});
    }
    position_ = next;
    return std::nullopt;
}

std::optional<Refusal> Game::undo(Events* events) {
    if (!can_undo()) {
        return Refusal::NothingToUndo;
    }
    if (recent_.empty()) {
        Position earlier = checkpoints_[(position_.moves - 1) / checkpoint_gap];
        while (earlier.moves < position_.moves) {
            recent_.push_back(earlier);
            replay(rules_, earlier, plies_[earlier.moves]);
        }
    }
    step_back_to(recent_.back());
    recent_.pop_back();
    if (events != nullptr) {
        Position again = position_;
        replay(rules_, again, plies_[again.moves], events);
    }
    return std::nullopt;
}

std::optional<Refusal> Game::redo(Events* events) {
    if (!can_redo()) {
        return Refusal::NothingToRedo;
    }
    remember(position_);
    replay(rules_, position_, plies_[position_.moves], events);
    return std::nullopt;
}

void Game::step_back_to(const Position& earlier) {
    const Ply next = plies_[earlier.moves];
    position_ = earlier;
    position_.hold = next.hold;
    position_.four_chance = next.four_chance;
    assists_.undo = true;
}

void Game::remember(const Position& before) {
    if (recent_.size() == recent_limit) {
        recent_.pop_front();
    }
    recent_.push_back(before);
}

void Game::forget_undone() {
    if (!can_redo()) {
        return;
    }
    plies_.resize(position_.moves);
    checkpoints_.resize(position_.moves / checkpoint_gap + 1);
    std::erase_if(milestones_, [&](Milestone stone) { return stone.moves > position_.moves; });
}

Position Game::position_after(std::uint32_t moves) const {
    if (moves > plies_.size()) {
        throw std::out_of_range("the game is not that long");
    }
    Position position = checkpoints_[moves / checkpoint_gap];
    while (position.moves < moves) {
        replay(rules_, position, plies_[position.moves]);
    }
    return position;
}

Game Game::branch(std::uint32_t moves) const {
    Game branched = *this;
    if (moves < position_.moves) {
        branched.step_back_to(position_after(moves));
    } else if (moves > position_.moves) {
        branched.position_ = position_after(moves);
    }
    branched.recent_.clear();
    branched.forget_undone();
    return branched;
}

}  // namespace cube2048
