#include "audio/mixing/resampler.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "audio/playback.hpp"
#include "parlor/core/math.hpp"

namespace parlor::detail::audio {
namespace {

// Together these keep images 60 dB down for all below 0.41 of the source's rate.
constexpr int plain_taps = 24;
constexpr int plain_phase_bits = 10;
constexpr double kaiser_beta = 6.4;

using Four = float __attribute__((vector_size(16)));
using Eight = float __attribute__((vector_size(32)));

/// The modified Bessel function of order 0.
double bessel(double x) {
    double sum = 1;
    double term = 1;
    for (int k = 1; k < 20; ++k) sum += term *= x * x * (0.25 / (k * k));
    return sum;
}

constexpr double stretch_of(std::size_t index) {
    constexpr std::array quarters{1.0, 1.189207115, 1.414213562, 1.681792831};
    return quarters[index % 4] * (1 << index / 4);
}

/// The sum of each one's lanes.
[[gnu::always_inline]] inline Four sums_of(const std::array<Four, 4>& fours) {
    const auto [a, b, c, d] = fours;
    const Four ab = __builtin_shufflevector(a, b, 0, 4, 1, 5) + __builtin_shufflevector(a, b, 2, 6, 3, 7);
    const Four cd = __builtin_shufflevector(c, d, 0, 4, 1, 5) + __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return __builtin_shufflevector(ab, cd, 0, 1, 4, 5) + __builtin_shufflevector(ab, cd, 2, 3, 6, 7);
}

struct Job {
    const float* table;
    int taps;
    int phase_bits;
    std::array<Kernel::Channel, 2> channels;
    std::uint64_t at;
    std::uint64_t step;
    int count;
};

/// The products go into eight sums, whether a vector holds four or all of them, so both give the same samples.
template <typename Vector>
[[gnu::always_inline]] inline Four weigh(const float* samples, const float* weights, int taps) {
    constexpr int lanes = sizeof(Vector) / sizeof(float);
    std::array<Vector, 8 / lanes> sums{};
#pragma GCC unroll 3
    for (int tap = 0; tap < taps; tap += 8) {
#pragma GCC unroll 2
        for (int part = 0; part < 8 / lanes; ++part) {
            Vector some;
            Vector their_weights;
            std::memcpy(&some, samples + tap + part * lanes, sizeof some);
            std::memcpy(&their_weights, weights + tap + part * lanes, sizeof some);
            sums[part] = tap == 0 ? some * their_weights : sums[part] + some * their_weights;
        }
    }
    if constexpr (lanes == 4) {
        return sums[0] + sums[1];
    } else {
        return __builtin_shufflevector(sums[0], sums[0], 0, 1, 2, 3) +
               __builtin_shufflevector(sums[0], sums[0], 4, 5, 6, 7);
    }
}

/// A `Taps` of 0 is any number.
template <typename Vector, int Channels, int Taps>
[[gnu::always_inline]] inline void convolve(Job job) {
    const int taps = Taps > 0 ? Taps : job.taps;
    const int shift = 32 - (Taps > 0 ? plain_phase_bits : job.phase_bits);
    for (int frame = 0; frame < job.count; frame += 4) {
        std::array<std::array<Four, 4>, Channels> fours;
#pragma GCC unroll 4
        for (int lane = 0; lane < 4; ++lane, job.at += job.step) {
            const float* weights =
                job.table + ((job.at % whole_frame + (std::uint64_t{1} << (shift - 1))) >> shift) * taps;
#pragma GCC unroll 2
            for (int side = 0; side < Channels; ++side)
                fours[side][lane] = weigh<Vector>(job.channels[side].source + job.at / whole_frame, weights, taps);
        }
#pragma GCC unroll 2
        for (int side = 0; side < Channels; ++side) {
            const Four samples = sums_of(fours[side]);
            std::memcpy(job.channels[side].out + frame, &samples, sizeof samples);
        }
    }
}

template <typename Vector>
[[gnu::always_inline]] inline void run_job(const Job& job, bool is_stereo) {
    if (job.taps == plain_taps)
        return is_stereo ? convolve<Vector, 2, plain_taps>(job) : convolve<Vector, 1, plain_taps>(job);
    is_stereo ? convolve<Vector, 2, 0>(job) : convolve<Vector, 1, 0>(job);
}

#if defined(__x86_64__)
bool has_avx2() { return __builtin_cpu_supports("avx2"); }
[[gnu::target("avx2")]] void run_wide(const Job& job, bool is_stereo) { run_job<Eight>(job, is_stereo); }
#else
bool has_avx2() { return false; }
void run_wide(const Job& job, bool is_stereo) { run_job<Four>(job, is_stereo); }
#endif

}  // namespace

Kernel::Kernel(float stretch, bool may_use_avx2)
    : taps_(8 * math::round_to_int(math::ceil(stretch * plain_taps / 8))),
      phase_bits_(plain_phase_bits - std::ilogb(stretch)),
      uses_avx2_(may_use_avx2 && has_avx2()) {
    const int phases = 1 << phase_bits_;
    std::vector<double> row(taps_);
    // There is one more row than there are phases, for positions that round up to the next frame.
    for (int phase = 0; phase <= phases; ++phase) {
        double total = 0;
        for (int tap = 0; tap < taps_; ++tap) {
            const double distance = tap - (reach() - 1) - static_cast<double>(phase) / phases;
            const auto angle = static_cast<float>(distance / stretch) * math::pi;
            const double window = bessel(kaiser_beta * std::sqrt(1 - distance * distance / (reach() * reach())));
            total += row[tap] = window * (angle == 0 ? 1 : math::sin(angle) / angle);
        }
        for (const double weight : row) table_.push_back(static_cast<float>(weight / total));
    }
}

void Kernel::resample(std::span<const Channel> channels, std::uint32_t fraction, std::uint64_t step, int count) const {
    const Job job{table_.data(), taps_, phase_bits_, {channels.front(), channels.back()}, fraction, step, count};
    uses_avx2_ ? run_wide(job, channels.size() == 2) : run_job<Four>(job, channels.size() == 2);
}

void Kernels::prepare(double step) {
    for (std::size_t index = 0; index < kernels_.size(); ++index) {
        if (!kernels_[index]) kernels_[index] = std::make_unique<Kernel>(static_cast<float>(stretch_of(index)));
        if (stretch_of(index) >= step) return;
    }
}

const Kernel& Kernels::for_step(std::uint64_t step) const {
    // The margin covers the rounding of a glide, which could otherwise ask for one that was not prepared.
    const double wanted = 0.9999 * static_cast<double>(step) / whole_frame;
    std::size_t index = 0;
    while (index + 1 < kernels_.size() && stretch_of(index) < wanted) ++index;
    return *kernels_[index];
}

}  // namespace parlor::detail::audio
