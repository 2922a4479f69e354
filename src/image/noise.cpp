#include "parlor/image/noise.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/fail.hpp"
#include "parlor/core/math.hpp"

namespace parlor {
namespace {

constexpr int max_octaves = 16;

/// The finaliser of MurmurHash3: each bit in changes half of the bits out.
std::uint32_t mix(std::uint32_t bits) {
    bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
    return bits ^ (bits >> 16);
}

/// Where a coordinate lies between two whole ones.
struct Between {
    int low;
    int high;
    float weight;

    explicit Between(float at)
        : low(std::min(math::floor_to_int(at), std::numeric_limits<int>::max() - 1)), high(low + 1) {
        const float fraction = at - math::floor(at);
        weight = fraction > 0 ? math::smoothstep(fraction) : 0;
    }
};

}  // namespace

std::uint32_t coordinate_hash(int x, int y, std::uint32_t seed) {
    constexpr std::uint32_t golden_ratio = 0x9e3779b9U;
    const std::uint32_t row = mix(mix(seed + golden_ratio) + static_cast<std::uint32_t>(y) * golden_ratio);
    return mix(row ^ (static_cast<std::uint32_t>(x) * golden_ratio));
}

float white_noise(int x, int y, std::uint32_t seed) {
    return static_cast<float>(coordinate_hash(x, y, seed) >> 8) * 0x1p-24f;
}

float value_noise(float x, float y, std::uint32_t seed) {
    const Between across(x);
    const Between down(y);
    const auto row = [&](int at) {
        return math::lerp(white_noise(across.low, at, seed), white_noise(across.high, at, seed), across.weight);
    };
    return std::min(math::lerp(row(down.low), row(down.high), down.weight), 1.0f);
}

float fractal_noise(float x, float y, int octaves, std::uint32_t seed) {
    if (octaves < 1 || octaves > max_octaves) fail("noise cannot have {} octaves; use 1 to {}", octaves, max_octaves);
    float sum = 0;
    float total_weight = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const auto fineness = static_cast<float>(1 << octave);
        sum += value_noise(x * fineness, y * fineness, seed ^ mix(octave)) / fineness;
        total_weight += 1 / fineness;
    }
    return sum / total_weight;
}

float bayer(int x, int y) {
    static constexpr std::array<float, 16> order{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return (order[(y & 3) * 4 + (x & 3)] + 0.5f) / 16;
}

bool dither(int x, int y, float amount) { return amount > bayer(x, y); }

Color dither(int x, int y, float t, std::span<const Color> ramp) {
    if (ramp.empty()) fail("cannot dither along a ramp that has no colours");
    const float place = math::clamp(t, 0, 1) * static_cast<float>(ramp.size() - 1);
    const int lower = math::floor_to_int(place);
    const std::size_t index = lower + (dither(x, y, place - static_cast<float>(lower)) ? 1 : 0);
    return ramp[std::min(index, ramp.size() - 1)];
}

Color dither(int x, int y, float t, std::initializer_list<Color> ramp) {
    return dither(x, y, t, std::span(ramp.begin(), ramp.size()));
}

}  // namespace parlor
