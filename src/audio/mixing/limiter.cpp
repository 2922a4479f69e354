#include "audio/mixing/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlor::detail::audio {
namespace {

/// 30 ms: longer than half a cycle of the deepest note, which would otherwise be bent.
constexpr int hold_pieces = 45;
/// It then recovers by 6 dB in about 0.15 s.
constexpr float recovery = 1.003f;

}  // namespace

void Limiter::process(std::span<float> stereo) {
    for (std::size_t frame = 0; frame < stereo.size(); frame += 2) {
        const float gain = from_ + (to_ - from_) * (static_cast<float>(at_ % piece_frames) / piece_frames);
        for (const int side : {0, 1}) {
            float& sample = stereo[frame + side];
            peak_ = std::max(peak_, std::abs(sample));
            sample = std::exchange(delayed_[2 * at_ + side], sample) * gain;
        }
        at_ = (at_ + 1) % delay_frames;
        if (at_ % piece_frames == 0) plan_next_piece();
    }
}

/// Both ends of a piece's gain are within what that piece allows, so all between is too.
void Limiter::plan_next_piece() {
    const float incoming = ceiling / std::max(std::exchange(peak_, 0.0f), ceiling);
    const float most = std::min(std::exchange(allowed_, incoming), incoming);
    from_ = to_;
    held_pieces_ = most <= from_ * recovery && most < 1 ? hold_pieces : std::max(held_pieces_ - 1, 0);
    to_ = std::min(most, held_pieces_ > 0 ? from_ : from_ * recovery);
}

}  // namespace parlor::detail::audio
