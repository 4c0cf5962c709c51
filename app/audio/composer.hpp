#pragma once

#include <chrono>
#include <random>
#include <vector>

namespace cube2048::audio {

/// Makes up endless quiet music: a wandering tune over slow chords.
class Composer {
public:
    static constexpr std::chrono::milliseconds beat_length{750};

    explicit Composer(unsigned seed) : random_(seed) {}

    /// The steps of the scale that begin on the next beat. There may be none.
    std::vector<int> next_beat();

private:
    std::minstd_rand random_;
    unsigned beat_ = 0;
    int tune_ = 5;
};

}  // namespace cube2048::audio
