#pragma once

#include <optional>

#include "app/progress/result.hpp"

namespace cube2048::progress {

/// The best medal that a Scramble can still earn.
struct Prospect {
    Medal medal = Medal::None;
    /// The most moves that earn it. Nothing if any number will do, or if it is earned already.
    std::optional<std::uint32_t> within;

    friend bool operator==(const Prospect&, const Prospect&) = default;
};

/// Gold is as high as it looks: beating par is a surprise for the end.
inline Prospect prospect_of(const GameResult& result) {
    if (result.win) {
        return {result.earned().medal};
    }
    if (result.credit() != Credit::Unaided || result.repeat || result.over) {
        return {};
    }
    if (!result.limits || result.limits->par == 0) {
        return {Medal::Gold};
    }
    if (result.moves < result.limits->gold) {
        return {Medal::Gold, result.limits->gold};
    }
    return result.moves < result.limits->silver ? Prospect{Medal::Silver, result.limits->silver}
                                                : Prospect{Medal::Bronze};
}

}  // namespace cube2048::progress
