#pragma once

#include "audio/decoder.hpp"
#include "parlor/audio/sound.hpp"

namespace parlor::detail::audio {

/// How long a sound is, and how loud once it is mono or stereo.
struct Survey {
    void add(std::span<const float> plane);
    double rms() const;

    std::int64_t frames = 0;
    float peak = 0;
    std::int64_t samples = 0;
    double energy = 0;
};

/// Reads it to its end, in constant memory.
Survey survey(Decoder& decoder);
Survey survey(const Sound& sound);
bool is_named_as_tune(std::string_view path);

}  // namespace parlor::detail::audio
