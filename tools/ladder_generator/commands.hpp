#pragma once

namespace cube2048::tools {

/// Prints app/progress/ladder_table.hpp.
void choose_levels();

/// Prints the medals that simulated players earn, in games that had no part in setting the limits.
void check_medals();

}  // namespace cube2048::tools
