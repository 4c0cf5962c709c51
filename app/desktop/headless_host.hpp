#pragma once

#include "app/session/host.hpp"

namespace cube2048 {

/// A host with no window, keyboard or sound, and a clipboard of its own.
class HeadlessHost : public Host {
public:
    void wake() override {}
    void quit() override {}
    void set_fullscreen(bool /*fullscreen*/) override {}
    std::string clipboard() override { return clipboard_; }
    void set_clipboard(const std::string& text) override { clipboard_ = text; }
    std::optional<std::string> key_legend(Key /*key*/) override { return std::nullopt; }
    void play_sound(audio::Effect /*effect*/, Rank /*rank*/) override {}
    void set_mix(audio::Mix /*mix*/) override {}

private:
    std::string clipboard_;
};

}  // namespace cube2048
