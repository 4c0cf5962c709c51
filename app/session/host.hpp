#pragma once

#include <optional>
#include <string>

#include "app/play/input/key.hpp"
#include "app/play/sound.hpp"

namespace cube2048 {

/// What the game asks of the machine that it runs on.
class Host {
public:
    virtual ~Host() = default;

    /// Asks for a frame. The only method that other threads call.
    virtual void wake() = 0;
    virtual void quit() = 0;
    virtual void set_fullscreen(bool fullscreen) = 0;

    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    /// What the player's layout prints on a key, if it prints anything.
    virtual std::optional<std::string> key_legend(Key key) = 0;

    virtual void play_sound(audio::Effect effect, Rank rank) = 0;
    virtual void set_mix(audio::Mix mix) = 0;
};

}  // namespace cube2048
