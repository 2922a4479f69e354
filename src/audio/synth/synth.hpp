#pragma once

#include <span>

#include "parlor/audio/synth.hpp"

namespace parlor::detail::audio {

inline constexpr float max_tone_seconds = 60;

/// Its errors name the field.
void check_tone(const Tone& tone);
/// With its release.
std::size_t frames_of(const Tone& tone);
/// Adds it to the track from that frame on, and round to the start if it runs past the end.
void add_tone(const Tone& tone, std::span<float> track, std::size_t first);
/// The factor by which so many semitones raise a frequency.
float ratio_of(float semitones);

}  // namespace parlor::detail::audio
