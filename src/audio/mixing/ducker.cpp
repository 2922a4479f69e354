#include "audio/mixing/ducker.hpp"

#include <algorithm>
#include <utility>

namespace parlor::detail::audio {
namespace {

/// 50 ms: a whole cycle of the deepest note, whose troughs must not start the release.
constexpr int duck_hold_frames = mix_rate / 20;

}  // namespace

void Ducker::set(const std::optional<Ducking>& ducking) {
    is_on_ = ducking.has_value();
    if (ducking) ducking_ = *ducking;
}

void Ducker::advance(int count) {
    const DuckOptions& options = ducking_.options;
    held_frames_ =
        std::exchange(level_, 0.0f) > options.threshold ? duck_hold_frames : std::max(held_frames_ - count, 0);
    const bool is_down = is_on_ && held_frames_ > 0;
    if (const float target = is_down ? options.volume : 1; gain_.to != target)
        gain_.aim(target, std::max(frames_in(is_down ? options.attack : options.release), declick_frames));
    gain_.advance(count);
}

}  // namespace parlor::detail::audio
