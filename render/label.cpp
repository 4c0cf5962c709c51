#include "render/label.hpp"

#include <cassert>

namespace cube2048 {

std::string label_text(Label label) {
    assert(label.exponent < Label::exponent_limit && label.count <= Label::max_count);
    if (label.count > 0) {
        return std::to_string(label.count);
    }
    if (label.exponent == 0 && !label.tripled) {
        return "";
    }
    const int factor = label.tripled ? 3 : 1;
    if (label.exponent <= (label.brief ? 9 : label.tripled ? 15 : 16)) {
        return std::to_string(factor << label.exponent);
    }
    return std::to_string(factor << label.exponent % 10) + "KMGT"[label.exponent / 10 - 1];
}

}  // namespace cube2048
