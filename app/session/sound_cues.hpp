#pragma once

#include "app/play/perform.hpp"
#include "app/session/host.hpp"

namespace cube2048 {

/// Plays what a move sounds like.
void sound_outcome(Host& host, const Outcome& outcome);

}  // namespace cube2048
