// The presets. Each draws its numbers one statement at a time, so that all compilers agree on their order.
#include <array>

#include "parlor/audio/synth.hpp"
#include "parlor/core/random.hpp"

namespace parlor::tones {
namespace {

constexpr std::array pulse_widths{0.5f, 0.25f, 0.125f};

/// A square that is held for a moment, and then dies away.
Tone pluck(Random& random, float low_hertz, float high_hertz, float hold, float release) {
    Tone tone{.volume = 0.3f};
    tone.frequency = random.between(low_hertz, high_hertz);
    tone.seconds = hold * random.between(0.8f, 1.25f);
    tone.envelope.release = release * random.between(0.8f, 1.25f);
    tone.duty = random.pick(pulse_widths);
    return tone;
}

}  // namespace

Tone blip(std::uint64_t seed) {
    Random random(seed, 1);
    return pluck(random, 500, 1100, 0.03f, 0.04f);
}

Tone coin(std::uint64_t seed) {
    constexpr std::array leaps{5.0f, 7.0f, 12.0f};
    Random random(seed, 2);
    Tone tone = pluck(random, 800, 1300, 0.1f, 0.22f);
    tone.arpeggio.assign(12, random.pick(leaps));
    tone.arpeggio.front() = 0;
    tone.arpeggio_step = random.between(0.05f, 0.08f);
    return tone;
}

Tone explosion(std::uint64_t seed) {
    Random random(seed, 3);
    Tone tone = pluck(random, 120, 320, 0.18f, 0.6f);
    tone.wave = Wave::noise;
    tone.volume = 0.75f;
    tone.envelope.decay = tone.seconds;
    tone.envelope.sustain = 0.55f;
    tone.slide = -random.between(14, 34);
    tone.low_pass = random.between(2500, 5000);
    tone.low_pass_slide = -random.between(35, 55);
    tone.seed = seed;
    return tone;
}

Tone hit(std::uint64_t seed) {
    Random random(seed, 4);
    Tone tone = pluck(random, 350, 700, 0.03f, 0.13f);
    tone.wave = Wave::noise;
    tone.volume = 0.55f;
    tone.slide = -random.between(160, 260);
    tone.low_pass = 7000;
    tone.seed = seed;
    return tone;
}

Tone jump(std::uint64_t seed) {
    Random random(seed, 5);
    Tone tone = pluck(random, 200, 340, 0.09f, 0.12f);
    tone.slide = random.between(60, 110);
    tone.low_pass = 5000;
    return tone;
}

Tone laser(std::uint64_t seed) {
    Random random(seed, 6);
    Tone tone = pluck(random, 1100, 2200, 0.05f, 0.13f);
    tone.wave = random.chance(0.5f) ? Wave::saw : Wave::square;
    tone.slide = -random.between(140, 230);
    tone.low_pass = 8000;
    return tone;
}

Tone power_up(std::uint64_t seed) {
    Random random(seed, 7);
    Tone tone = pluck(random, 300, 480, 0.3f, 0.2f);
    tone.arpeggio = {0, 4, 7, 12};
    tone.arpeggio_step = random.between(0.035f, 0.055f);
    tone.slide = random.between(14, 28);
    return tone;
}

}  // namespace parlor::tones
