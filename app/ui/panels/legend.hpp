#pragma once

#include "app/ui/kit/ui.hpp"

namespace cube2048 {

/// What the marks on the board mean.
void draw_legend(Ui& ui);

}  // namespace cube2048
