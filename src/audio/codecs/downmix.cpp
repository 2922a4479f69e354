#include <algorithm>
#include <string_view>

#include "audio/source.hpp"

namespace parlor::detail::audio {
namespace {

// By the number of channels, from 3. L and R are in front, l and r beside or behind, c is either centre, and - the
// bass.
constexpr std::array<std::string_view, 6> wav_speakers{"LRc", "LRlr", "LRclr", "LRc-lr", "LRc-clr", "LRc-lrlr"};
constexpr std::array<std::string_view, 6> ogg_speakers{"LcR", "LRlr", "LcRlr", "LcRlr-", "LcRlrc-", "LcRlrlr-"};

std::array<float, 2> weights_of(char speaker) {
    constexpr float half_power = 0.70710678f;
    switch (speaker) {
    case 'L': return {1, 0};
    case 'R': return {0, 1};
    case 'l': return {half_power, 0};
    case 'r': return {0, half_power};
    case 'c': return {half_power, half_power};
    default: return {0, 0};
    }
}

}  // namespace

void downmix(std::span<const float> samples, int channels, bool is_in_ogg_order, float* left, float* right) {
    if (channels == 1) std::ranges::transform(samples, left, [](float sample) { return tamed(sample); });
    for (std::size_t frame = 0; channels == 2 && frame < samples.size() / 2; ++frame) {
        left[frame] = tamed(samples[2 * frame]);
        right[frame] = tamed(samples[2 * frame + 1]);
    }
    if (channels <= 2) return;

    const auto& layouts = is_in_ogg_order ? ogg_speakers : wav_speakers;
    const bool has_layout = channels < 3 + std::ssize(layouts);
    std::vector<std::array<float, 2>> weights(channels);
    float total = 0;
    for (int channel = 0; channel < channels; ++channel) {
        weights[channel] = weights_of(has_layout ? layouts[channels - 3][channel] : "LR"[channel % 2]);
        total += weights[channel][0];
    }
    // So that the sum cannot clip.
    for (std::array<float, 2>& each : weights) each = {each[0] / total, each[1] / total};

    for (std::size_t frame = 0; frame < samples.size() / channels; ++frame) {
        std::array<float, 2> sum{};
        for (int channel = 0; channel < channels; ++channel) {
            const float sample = tamed(samples[frame * channels + channel]);
            sum = {sum[0] + sample * weights[channel][0], sum[1] + sample * weights[channel][1]};
        }
        left[frame] = sum[0];
        right[frame] = sum[1];
    }
}

}  // namespace parlor::detail::audio
