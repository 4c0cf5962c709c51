#pragma once

#include <memory>

#include "app/cli/command.hpp"

namespace cube2048::cli {

std::unique_ptr<Command> make_replay();
std::unique_ptr<Command> make_play();

}  // namespace cube2048::cli
