#pragma once

#include <memory>

#include "app/cli/command.hpp"

namespace cube2048::cli {

std::unique_ptr<Command> make_replay();
std::unique_ptr<Command> make_play();
std::unique_ptr<Command> make_hint();
std::unique_ptr<Command> make_level();
std::unique_ptr<Command> make_review();
std::unique_ptr<Command> make_solve();
std::unique_ptr<Command> make_par();
std::unique_ptr<Command> make_selfplay();
std::unique_ptr<Command> make_bench();
std::unique_ptr<Command> make_stats();
std::unique_ptr<Command> make_export();
std::unique_ptr<Command> make_import();

}  // namespace cube2048::cli
