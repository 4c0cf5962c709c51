#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace cube2048 {

/// Makes "ó" of "´" and "o" on X11, by the player's Compose table. That is an input method's job,
/// but the game bypasses those. Other window systems compose for GLFW, and there this does nothing.
class DeadKeys {
public:
    struct Stroke {
        int scancode = 0;
        bool shift = false;
        bool caps_lock = false;
        bool alt_gr = false;
    };

    DeadKeys();
    ~DeadKeys();
    DeadKeys(const DeadKeys&) = delete;
    DeadKeys& operator=(const DeadKeys&) = delete;

    /// Call it for each press. Returns what a sequence that ends here has typed.
    std::u32string press(Stroke stroke);
    /// Whether the character that GLFW made of the last press is part of a sequence, and not text.
    bool takes(char32_t character);
    /// Drops an unfinished sequence.
    void forget();

private:
    class Composer;
    /// Of a sequence.
    enum class Part : std::uint8_t { Outside, Middle, End };

    /// Made for the first dead key, because reading the table takes time and memory.
    std::unique_ptr<Composer> composer_;
    Part last_press_ = Part::Outside;
    /// The accents of an unfinished sequence, which are typed as they are if it comes to nothing.
    std::u32string held_;
};

}  // namespace cube2048
