#include "audio/mixing/bus_filter.hpp"

#include "parlor/audio/sound.hpp"
#include "parlor/core/math.hpp"

namespace parlor::detail::audio {
namespace {

/// The cutoffs at which the filters are open. Both are out of hearing.
constexpr float open_low_pass = 22'000;
constexpr float open_high_pass = 10;
constexpr float butterworth_damping = 1.41421356f;

/// A tail must end before it reaches the denormal numbers, which are slow, and which some threads flush to zero. The
/// band's integrator feeds the other, so it has to go last.
constexpr float least_low = 1e-15f;
constexpr float least_band = 1e-25f;

float flushed(float value, float least) { return math::abs(value) < least ? 0 : value; }

}  // namespace

float BusFilter::depth_of(Kind kind, std::optional<float> hertz) {
    if (!hertz) return 0;
    return math::log(kind == Kind::low_pass ? open_low_pass / *hertz : *hertz / open_high_pass);
}

void BusFilter::aim(float depth, std::int64_t frames) {
    if (is_off()) sides_ = {};
    depth_.aim(depth, frames);
    if (frames == 0) wet_ = Ramp::at(is_open() ? 0 : 1);
}

float BusFilter::gain() const {
    const float ratio = math::exp(depth_.value());
    const float hertz = kind_ == Kind::low_pass ? open_low_pass / ratio : open_high_pass * ratio;
    return math::tan(math::pi * hertz / mix_rate);
}

void BusFilter::process(StereoBlock& block, int count) {
    if (is_off()) return;
    if (const float share = is_open() ? 0 : 1; wet_.to != share) wet_.aim(share, declick_frames);
    const float first_gain = gain();
    depth_.advance(count);
    const float slope = (gain() - first_gain) / static_cast<float>(count);

    for (int frame = 0; frame < count; ++frame) {
        const float g = first_gain + slope * static_cast<float>(frame);
        const float scale = 1 / (1 + g * (g + butterworth_damping));
        const float wet = wet_.value();
        wet_.advance(1);
        for (const int side : {0, 1}) {
            Integrators& state = sides_[side];
            float& sample = block[side][frame];
            const float high = (sample - (butterworth_damping + g) * state.band - state.low) * scale;
            const float band = g * high + state.band;
            const float low = g * band + state.low;
            state = {flushed(g * high + band, least_band), flushed(g * band + low, least_low)};
            sample = math::lerp(sample, kind_ == Kind::low_pass ? low : high, wet);
        }
    }
}

}  // namespace parlor::detail::audio
