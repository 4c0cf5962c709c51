#pragma once

#include <cstdint>

namespace cube2048::progress {

/// In rising order.
enum class Medal : std::uint8_t { None, Bronze, Silver, Gold, BeatPar };

/// A Scramble's par, and the most moves that earn each medal.
struct MedalLimits {
    std::uint32_t par = 0;
    std::uint32_t gold = 0;
    std::uint32_t silver = 0;

    /// For a Scramble put together in this many moves, without help.
    constexpr Medal medal_for(std::uint32_t moves) const {
        if (moves < par) {
            return Medal::BeatPar;
        }
        if (moves <= gold) {
            return Medal::Gold;
        }
        return moves <= silver ? Medal::Silver : Medal::Bronze;
    }

    friend bool operator==(MedalLimits, MedalLimits) = default;
};

}  // namespace cube2048::progress
