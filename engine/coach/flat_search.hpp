#pragma once

#include <memory>

#include "engine/coach/search.hpp"

namespace cube2048::coach {

std::unique_ptr<Search> make_flat_search(const Mover& mover);

}  // namespace cube2048::coach
