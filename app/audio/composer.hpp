#pragma once

#include <array>
#include <chrono>
#include <compare>
#include <random>
#include <vector>

#include "render/landscape.hpp"

namespace cube2048::audio {

struct Instrument {
    /// In seconds.
    float attack = 0;
    float length = 0;
    float brightness = 0;
    /// The pitch of a second, softer tone, as a multiple. A hair above 1 warms a string.
    float partner = 1;
};

/// A landscape's music. All keep to the effects' scale, each from a home note of its own.
struct Style {
    std::chrono::milliseconds beat_length;
    /// In each beat of a bar, the chance in ten of a note.
    std::array<unsigned, 8> rhythm;
    /// The lower step of each bar's chord.
    std::array<int, 4> roots;
    /// The tune keeps to the seven steps from here up.
    int lowest;
    int widest_leap;
    Instrument instrument;
};

const Style& style_of(Landscape landscape);

struct Note {
    Landscape landscape = Landscape::Hills;
    int step = 0;

    friend auto operator<=>(Note, Note) = default;
};

/// Makes up endless quiet music: a wandering tune over slow chords.
class Composer {
public:
    explicit Composer(unsigned seed) : random_(seed) {}

    /// The notes that begin on the next beat. There may be none.
    std::vector<Note> next_beat(Landscape landscape);

private:
    std::minstd_rand random_;
    unsigned beat_ = 0;
    /// Above the style's lowest step.
    int tune_ = 3;
};

}  // namespace cube2048::audio
