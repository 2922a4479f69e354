#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "audio/loop_points.hpp"
#include "parlor/audio/sound.hpp"
#include "parlor/files/file.hpp"

namespace parlor::detail::audio {

/// No sample is beyond this, so no sum of them overflows.
inline constexpr float max_sample = 16;

/// The inside of a Sound or a Music.
struct Source {
    int sample_rate = mix_rate;
    int channels = 1;
    std::int64_t frames = 0;
    std::array<std::vector<float>, 2> planes{};           ///< A Sound's samples, by channel.
    std::function<std::unique_ptr<FileReader>()> open{};  ///< A Music's file. Safe on any thread.
    std::string name{};
    LoopPoints loop{};  ///< As its file states it.

    /// Null if it is empty.
    static std::shared_ptr<const Source> of(const Playable& playable) {
        return playable.empty() ? nullptr : playable.source_;
    }

    /// As a Sound or a Music.
    template <typename Kind>
    Kind share() && {
        Kind kind;
        kind.source_ = std::make_shared<const Source>(std::move(*this));
        return kind;
    }
};

/// A finite sample, within `max_sample`, and not so small that it is slow to multiply.
inline float tamed(float sample) {
    if (sample > -1e-20f && sample < 1e-20f) return 0;
    return sample < -max_sample ? -max_sample : (sample > max_sample ? max_sample : sample);
}

/// Takes whole frames of finite samples apart into two channels, or for mono into `left` alone.
/// Ogg files put the centre second, and the rest third.
void downmix(std::span<const float> samples, int channels, bool is_in_ogg_order, float* left, float* right);

/// Throws unless it is within the range, which a NaN never is.
void check_within(std::string_view what, float value, float low, float high);

}  // namespace parlor::detail::audio
