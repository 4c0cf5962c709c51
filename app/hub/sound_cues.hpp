#pragma once

#include "app/hub/host.hpp"
#include "app/play/perform.hpp"

namespace cube2048 {

/// Plays what a move sounds like.
void sound_outcome(Host& host, const Outcome& outcome);

}  // namespace cube2048
