#include "audio/mixing/speakers.hpp"

#include <algorithm>

#include "core/log.hpp"

namespace parlor::detail::audio {
namespace {

/// To look for a device can cost a frame, so it is done ever less often, down to once in so many seconds.
constexpr int longest_retry = 3;

}  // namespace

void Speakers::follow(double now) {
    if (device_ && !device_->is_working()) device_.reset();
    if (!device_ && now >= next_try_.value_or(now)) {
        output_.emplace(ledger_, Output::Clock::device);
        output_->fixed_volumes = fixed_volumes;
        device_ = devices_.open_speakers(buffer_frames_,
                                         [&mixer = output_->mixer](std::span<float> stereo) { mixer.render(stereo); });
        failures_ = device_ ? 0 : std::min(failures_ + 1, longest_retry);
        if (failures_ == 1) warn("there is no sound device; the game is silent until there is one");
        next_try_ = now + std::max(failures_, 1);
    }
    if (device_) device_->is_on() ? output_->follow() : output_->hush();
}

}  // namespace parlor::detail::audio
