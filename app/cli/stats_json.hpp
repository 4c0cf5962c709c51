#pragma once

#include "app/cli/state_json.hpp"
#include "app/store/windowless.hpp"

namespace cube2048::cli {

/// All that the Scores and Progress screens show.
Json stats_json(const store::Survey& survey, progress::LocalTime now);

}  // namespace cube2048::cli
