#include "app/audio/sounds.hpp"

#include <algorithm>
#include <initializer_list>

namespace cube2048::audio {
namespace {

/// A step up the scale for each doubling, from a 4 until it would turn shrill.
int step_of(Rank rank) { return std::clamp(rank - 2, 0, 18); }

void add_arpeggio(Wave& wave, std::initializer_list<int> steps, float gap, Envelope envelope) {
    for (const int step : steps) {
        add_tone(wave, pentatonic_hertz(step), 0.2F, envelope);
        envelope.start += gap;
    }
}

/// A note for each merge, rising from the tile's own, over a bass that swells with their number.
void add_merges(Wave& wave, int step, int count) {
    for (int i = 0; i < count; ++i) {
        const int note = std::min(step, 20 - 2 * count) + 2 * i;
        // High notes seem louder, so they are played softer.
        add_tone(wave, pentatonic_hertz(note), 0.3F,
                 {.start = 0.04F + 0.075F * static_cast<float>(i),
                  .length = 0.45F + 0.1F * static_cast<float>(i),
                  .level = 2.4F / static_cast<float>(note + 10)});
    }
    if (count > 1) {
        add_tone(wave, pentatonic_hertz(step % 5 - 5), 0.2F,
                 {.start = 0.04F,
                  .attack = 0.04F,
                  .length = 0.7F,
                  .level = 0.03F * static_cast<float>(count)});
    }
}

}  // namespace

Wave effect_wave(Cue cue) {
    Wave wave;
    const int step = step_of(cue.rank);
    switch (cue.effect) {
        case Effect::Slide:
            add_breath(wave, 700, {.attack = 0.03F, .length = 0.14F, .level = 0.5F});
            add_tone(wave, pentatonic_hertz(-2), 0,
                     {.start = 0.05F, .length = 0.07F, .level = 0.05F});
            break;
        case Effect::Twist:
            // The layer leaves its notch, and drops into the next.
            add_breath(wave, 1800, {.attack = 0.001F, .length = 0.025F, .level = 0.25F});
            add_breath(wave, 1300,
                       {.start = 0.12F, .attack = 0.001F, .length = 0.03F, .level = 0.35F});
            add_tone(wave, pentatonic_hertz(3), 0.5F,
                     {.start = 0.12F, .attack = 0.002F, .length = 0.05F, .level = 0.13F});
            break;
        case Effect::Merge: add_merges(wave, step, 1); break;
        case Effect::DoubleMerge: add_merges(wave, step, 2); break;
        case Effect::TripleMerge: add_merges(wave, step, 3); break;
        case Effect::Shatter:
            // A crack, and then the pieces tinkle down.
            add_breath(wave, 3200,
                       {.start = 0.4F, .attack = 0.001F, .length = 0.12F, .level = 0.22F});
            add_arpeggio(wave, {15, 13, 14, 12, 10, 11, 8, 5}, 0.09F,
                         {.start = 0.4F, .attack = 0.002F, .length = 0.5F, .level = 0.07F});
            break;
        case Effect::IceCracks:
            add_breath(wave, 1500,
                       {.start = 0.12F, .attack = 0.001F, .length = 0.1F, .level = 0.2F});
            add_arpeggio(wave, {14, 11, 13, 9}, 0.05F,
                         {.start = 0.25F, .attack = 0.002F, .length = 0.25F, .level = 0.05F});
            break;
        case Effect::BoltSprings:
            add_arpeggio(wave, {0, 3, 5, 8, 13}, 0.03F,
                         {.start = 0.12F, .attack = 0.002F, .length = 0.12F, .level = 0.09F});
            break;
        case Effect::Stars:
            for (int star = 0; star < cue.rank; ++star) {
                add_tone(wave, pentatonic_hertz(10 + 2 * star), 0.4F,
                         {.start = star_lands_at(star), .length = 0.8F, .level = 0.13F});
            }
            break;
        case Effect::Refusal:
            add_tone(wave, pentatonic_hertz(-2), 0.3F, {.length = 0.1F, .level = 0.16F});
            add_tone(wave, pentatonic_hertz(-4), 0.3F,
                     {.start = 0.08F, .length = 0.14F, .level = 0.16F});
            break;
        case Effect::NewTop: {
            const int root = std::min(step, 9);
            add_arpeggio(wave, {root + 2, root + 3, root + 5}, 0.07F,
                         {.start = 0.12F, .length = 0.7F, .level = 0.09F});
            break;
        }
        case Effect::Win:
            // The run ends as the two halves meet.
            add_arpeggio(wave, {0, 2, 3, 5, 7, 8, 10}, 0.06F,
                         {.start = 0.13F, .length = 1.4F, .level = 0.1F});
            add_arpeggio(wave, {-5, -2}, 0,
                         {.start = 0.15F, .attack = 0.3F, .length = 2.4F, .level = 0.1F});
            break;
        case Effect::End:
            add_arpeggio(wave, {4, 2, 0, -1}, 0.24F,
                         {.start = 0.15F, .attack = 0.02F, .length = 1.5F, .level = 0.13F});
            break;
    }
    return wave;
}

Wave music_wave(Note note) {
    const Instrument& instrument = style_of(note.landscape).instrument;
    const Envelope envelope =
        note.step < 0
            ? Envelope{.attack = 1.2F, .length = 7, .level = 0.16F}
            : Envelope{.attack = instrument.attack, .length = instrument.length, .level = 0.08F};
    const float hertz = pentatonic_hertz(note.step);
    Wave wave;
    add_tone(wave, hertz, instrument.brightness, envelope);
    add_tone(wave, hertz * (note.step < 0 ? 1.002F : instrument.partner), 0.1F,
             {.attack = envelope.attack, .length = envelope.length, .level = envelope.level / 2});
    return wave;
}

}  // namespace cube2048::audio
