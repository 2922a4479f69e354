#pragma once

#include <array>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "audio/codecs/loop_points.hpp"
#include "core/ownership/shared_count.hpp"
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

    /// The source of a Sound or a Music. It is null if that is empty.
    static const SharedData<const Source>& of(const Playable& playable) { return playable.source_; }

    /// Makes a Sound or a Music of the source, whose samples then belong to the device side.
    template <typename Kind>
    Kind share() && {
        const auto on_device_side = [this, is_of_simulation = current_simulation() != nullptr] {
            const DeviceScope device;
            return detail::share<const Source>(is_of_simulation ? Source(*this) : std::move(*this));
        };
        const SharedData<const Source> shared = on_device_side();
        Kind kind;
        kind.source_ = shared;
        return kind;
    }
};

/// A finite sample, within `max_sample`, and not so small that it is slow to multiply.
inline float tamed(float sample) {
    const float kept = std::abs(sample) < 1e-20f ? 0 : sample;
    return kept < -max_sample ? -max_sample : (kept > max_sample ? max_sample : kept);
}

/// Takes whole frames of finite samples apart into two channels, or for mono into `left` alone.
/// Ogg files put the centre second, and the rest third.
void downmix(std::span<const float> samples, int channels, bool is_in_ogg_order, float* left, float* right);

/// Throws unless it is within the range, which a NaN never is.
void check_within(std::string_view what, float value, float low, float high);

}  // namespace parlor::detail::audio
