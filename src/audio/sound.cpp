#include "parlor/audio/sound.hpp"

#include <algorithm>
#include <cmath>

#include "audio/source.hpp"
#include "core/fail.hpp"

namespace parlor {

void detail::audio::check_within(std::string_view what, float value, float low, float high) {
    if (!(value >= low && value <= high)) fail("{} is {}; it must be from {} to {}", what, value, low, high);
}

int Playable::sample_rate() const { return source_ ? source_->sample_rate : mix_rate; }
int Playable::channels() const { return source_ ? source_->channels : 1; }
std::int64_t Playable::frames() const { return source_ ? source_->frames : 0; }
std::int64_t Playable::loop_start() const { return source_ ? source_->loop.within(frames()).start : 0; }
std::int64_t Playable::loop_end() const { return source_ ? source_->loop.within(frames()).end : 0; }
float Playable::seconds() const { return static_cast<float>(static_cast<double>(frames()) / sample_rate()); }

Sound::Sound(std::span<const float> samples, int channels, int sample_rate) {
    constexpr int max_channels = 1024;
    if (channels < 1 || channels > max_channels)
        fail("a Sound cannot have {} channels; it takes 1 to {}", channels, max_channels);
    if (sample_rate < 1 || sample_rate > max_sample_rate)
        fail("a Sound cannot have a rate of {}; it takes 1 to {}", sample_rate, max_sample_rate);
    if (samples.size() % channels != 0)
        fail("{} samples are not whole frames of {} channels", samples.size(), channels);
    if (std::ssize(samples) > max_samples)
        fail("a Sound holds at most {} samples, not {}", max_samples, samples.size());
    const auto bad = std::ranges::find_if(samples, [](float sample) { return !std::isfinite(sample); });
    if (bad != samples.end()) fail("sample {} of a Sound is {}; it must be finite", bad - samples.begin(), *bad);

    detail::audio::Source source{sample_rate, std::min(channels, 2), std::ssize(samples) / channels};
    for (int channel = 0; channel < source.channels; ++channel)
        source.planes[channel].resize(samples.size() / channels);
    detail::audio::downmix(samples, channels, false, source.planes[0].data(), source.planes[1].data());
    *this = std::move(source).share<Sound>();
}

std::span<const float> Sound::samples(int channel) const {
    if (channel < 0 || channel >= channels()) fail("there is no channel {} in a Sound with {}", channel, channels());
    const auto& source = detail::audio::Source::of(*this);
    return source ? std::span<const float>(source->planes[channel]) : std::span<const float>();
}

}  // namespace parlor
