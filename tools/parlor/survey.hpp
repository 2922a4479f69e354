#pragma once

#include <algorithm>
#include <cmath>

#include "audio/codecs/decoder.hpp"
#include "core/log.hpp"
#include "parlor/audio/sound.hpp"

namespace parlor::command {

/// How long a sound is, where it loops, and how loud it is once it is mono or stereo.
struct Survey {
    /// Reads the file to its end, in constant memory.
    explicit Survey(detail::audio::Decoder& decoder)
        : loop(decoder.loop()),
          frames(decoder.read_rest([this](int /*channel*/, std::span<const float> plane) { add(plane); })) {}

    explicit Survey(const Sound& sound) : frames(sound.frames()) {
        for (int channel = 0; channel < sound.channels(); ++channel) add(sound.samples(channel));
    }

    void add(std::span<const float> plane) {
        samples += std::ssize(plane);
        for (const float sample : plane) {
            peak = std::max(peak, std::abs(sample));
            energy += double{sample} * sample;
        }
    }

    void warn_of_loop(std::string_view name) const {
        if (!loop.fits(frames))
            warn("{}: its loop holds none of its {} frames, so the whole sound loops", name, frames);
    }

    double rms() const { return std::sqrt(energy / static_cast<double>(std::max<std::int64_t>(samples, 1))); }

    float peak = 0;
    std::int64_t samples = 0;
    double energy = 0;
    detail::audio::LoopPoints loop;  ///< As its file states it.
    std::int64_t frames;             ///< Last, because its initialiser adds to the others.
};

}  // namespace parlor::command
