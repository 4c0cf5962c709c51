#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "render/label.hpp"

namespace cube2048 {

/// Every tile number and cutout as a distance field, one to a layer, so a plate needs one texture
/// read.
class LabelAtlas {
public:
    static constexpr int width = 256;
    static constexpr int height = 72;
    /// How many texels a field reaches past its outline.
    static constexpr int spread = 9;

    struct Entry {
        int layer = 0;
        /// Texels for each half of the tile: the scale at which the number fits.
        float texels_per_unit = 1;
    };

    LabelAtlas();

    Entry entry(Label label) const {
        if (label.cutout != Cutout::None) {
            return cutouts_[static_cast<int>(label.cutout)];
        }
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
    std::array<Entry, cutout_count> cutouts_;
    std::vector<std::uint8_t> texels_;
};

}  // namespace cube2048
