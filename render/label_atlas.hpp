#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "render/label.hpp"

namespace cube2048 {

/// Every tile number as a distance field, one to a layer, so a tile needs one texture read.
class LabelAtlas {
public:
    static constexpr int width = 256;
    static constexpr int height = 72;

    struct Entry {
        int layer = 0;
        /// Texels for each half of the tile: the scale at which the number fits.
        float texels_per_unit = 1;
    };

    LabelAtlas();

    Entry entry(Label label) const {
        return label.count > 0 ? counts_[label.count] : entries_[series_of(label)][label.exponent];
    }
    int layers() const { return static_cast<int>(texels_.size()) / (width * height); }
    /// 128 on the outline, more inside.
    const std::vector<std::uint8_t>& texels() const { return texels_; }
    /// Frees them, once the driver has its copy. The entries stay.
    void drop_texels() { texels_ = std::vector<std::uint8_t>(); }

private:
    static int series_of(Label label) { return (label.brief ? 1 : 0) + (label.tripled ? 2 : 0); }

    std::array<std::array<Entry, Label::exponent_limit>, 4> entries_;
    std::array<Entry, Label::max_count + 1> counts_;
    std::vector<std::uint8_t> texels_;
};

}  // namespace cube2048
