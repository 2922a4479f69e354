#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "parlor/audio/sound.hpp"

namespace parlor {

enum class Wave : std::uint8_t { square, triangle, saw, sine, noise };

/// How a note's volume goes: up to 1, down to `sustain`, and once the note is let go, to 0. Times are seconds.
struct Envelope {
    float attack = 0.002f;
    float decay = 0;
    float sustain = 1;
    float release = 0.05f;
};

/// One note of the synthesiser. Pitches move in semitones, twelve to the octave.
struct Tone {
    Wave wave = Wave::square;
    float frequency = 440;  ///< In hertz. Noise takes a new value 16 times in each cycle.
    float seconds = 0.2f;   ///< Until it is let go; its release comes after. Up to 60 in all.
    float volume = 0.5f;
    Envelope envelope{};
    float duty = 0.5f;              ///< The share of a square's cycle that is high.
    float slide = 0;                ///< Semitones a second.
    float vibrato = 0;              ///< Semitones each way.
    float vibrato_rate = 6;         ///< In hertz.
    std::vector<float> arpeggio{};  ///< Semitones to add, one after another, and round again.
    float arpeggio_step = 0.06f;    ///< Seconds for each.
    float low_pass = 0;             ///< The hertz above which it is dulled; 0 is none.
    float low_pass_slide = 0;       ///< Semitones a second.
    std::uint64_t seed = 1;         ///< Of its noise.
};

/// Mono, at `mix_rate`, and the same samples on every machine. Throws for a field out of range, and names it.
Sound synthesize(const Tone& tone);

/// Each seed gives another of its kind, to use or to change: `synthesize(tones::coin(3))`.
namespace tones {
Tone blip(std::uint64_t seed = 1);
Tone coin(std::uint64_t seed = 1);
Tone explosion(std::uint64_t seed = 1);
Tone hit(std::uint64_t seed = 1);
Tone jump(std::uint64_t seed = 1);
Tone laser(std::uint64_t seed = 1);
Tone power_up(std::uint64_t seed = 1);
}  // namespace tones

/// A tune from its text, such as "C4 E4 G4 - . C5". Errors start with `name` and the line.
Sound compose(std::string_view text, std::string_view name = "tune");

}  // namespace parlor
