#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "parlor/audio/sound.hpp"

namespace parlor {

/// The waveform of a Tone.
enum class Wave : std::uint8_t { square, triangle, saw, sine, noise };

/// An ADSR envelope, which shapes a note's volume over time.
struct Envelope {
    float attack = 0.002f;  ///< The seconds in which the level rises to 1.
    float decay = 0;        ///< The seconds in which the level then falls to `sustain`.
    float sustain = 1;      ///< The level while the note is held.
    float release = 0.05f;  ///< The seconds in which the level falls to 0 once the note is released.
};

/// One note of the synthesiser. Pitches move in semitones, twelve to the octave.
struct Tone {
    Wave wave = Wave::square;
    float frequency = 440;  ///< In hertz. Noise takes a new value 16 times in each cycle.
    float seconds = 0.2f;   ///< How long the note is held. Together with its release, it is at most 60.
    float volume = 0.5f;
    Envelope envelope{};
    float duty = 0.5f;              ///< The fraction of a square wave's cycle that is high.
    float slide = 0;                ///< The change in pitch, in semitones a second.
    float vibrato = 0;              ///< The vibrato's depth, in semitones each way.
    float vibrato_rate = 6;         ///< In hertz.
    std::vector<float> arpeggio{};  ///< Semitones that are added to the pitch in turn, repeatedly.
    float arpeggio_step = 0.06f;    ///< The seconds for each note of the arpeggio.
    float low_pass = 0;             ///< The cutoff of a low-pass filter, in hertz. 0 turns it off.
    float low_pass_slide = 0;       ///< The change in that filter's cutoff, in semitones a second.
    std::uint64_t seed = 1;         ///< The seed of the noise waveform.
};

/// Makes a mono sound at `mix_rate` from a tone, with the same samples on every machine. Throws, and names the field,
/// if one is out of range.
Sound synthesize(const Tone& tone);

/// Presets for common sound effects. Each seed gives a different variation, as in `synthesize(tones::coin(3))`.
namespace tones {
/// Returns a tone for a menu blip. Each seed gives a different variation.
Tone blip(std::uint64_t seed = 1);
/// Returns a tone for collecting a coin. Each seed gives a different variation.
Tone coin(std::uint64_t seed = 1);
/// Returns a tone for an explosion. Each seed gives a different variation.
Tone explosion(std::uint64_t seed = 1);
/// Returns a tone for a hit. Each seed gives a different variation.
Tone hit(std::uint64_t seed = 1);
/// Returns a tone for a jump. Each seed gives a different variation.
Tone jump(std::uint64_t seed = 1);
/// Returns a tone for a laser shot. Each seed gives a different variation.
Tone laser(std::uint64_t seed = 1);
/// Returns a tone for a power-up. Each seed gives a different variation.
Tone power_up(std::uint64_t seed = 1);
}  // namespace tones

/// Makes a sound from a tune in text notation, such as "C4 E4 G4 - . C5". A mistake throws, with a message that starts
/// with `name` and the line.
Sound compose(std::string_view text, std::string_view name = "tune");

}  // namespace parlor
