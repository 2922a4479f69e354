#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace parlor::detail::audio {

/// A windowed sinc, tabled at many offsets between two frames.
class Kernel {
public:
    /// Of the widest, each way from a frame.
    static constexpr int max_reach = 192;

    struct Channel {
        const float* source;  ///< At the first frame that is read.
        float* out;
    };

    /// It passes 1/`stretch` of what the source can hold.
    explicit Kernel(float stretch, bool may_use_avx2 = true);

    /// It reads from `reach() - 1` frames before a position to `reach()` after.
    int reach() const { return taps_ / 2; }
    /// Writes `count` of each channel, rounded up to four. Positions are as in Playback.
    void resample(std::span<const Channel> channels, std::uint32_t fraction, std::uint64_t step, int count) const;

private:
    int taps_;
    int phase_bits_;
    bool uses_avx2_;
    std::vector<float> table_;
};

/// A source that is played faster than the mixer's rate needs a duller kernel, or its top would fold down as noise.
class Kernels {
public:
    /// Makes all those that steps up to this one need. A mixer must be told of such a step only afterwards.
    void prepare(double step);
    const Kernel& for_step(std::uint64_t step) const;

private:
    std::array<std::unique_ptr<Kernel>, 17> kernels_;  ///< Four to the octave.
};

}  // namespace parlor::detail::audio
