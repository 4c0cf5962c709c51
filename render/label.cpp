#include "render/label.hpp"

#include <cassert>

namespace cube2048 {

std::string label_text(Label label) {
    assert(label.exponent < Label::exponent_limit && label.count <= Label::max_count);
    if (label.count > 0) {
        return std::to_string(label.count);
    }
    if (label.exponent == 0) {
        return "";
    }
    if (label.exponent <= (label.brief ? 9 : 16)) {
        return std::to_string(1 << label.exponent);
    }
    return std::to_string(1 << label.exponent % 10) + "KMGT"[label.exponent / 10 - 1];
}

}  // namespace cube2048
