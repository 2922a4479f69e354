#pragma once

#include <optional>

#include "audio/playback.hpp"

namespace parlor::detail::audio {

/// A bus's low-pass or high-pass filter, with a second-order Butterworth response. It is a state-variable filter with
/// trapezoidal integrators, which stays stable and smooth however fast its cutoff moves.
class BusFilter {
public:
    enum class Kind { low_pass, high_pass };

    static constexpr float lowest_cutoff = 20;
    static constexpr float highest_cutoff = 20'000;

    /// Returns how far a cutoff lies from the end at which the filter is open, as the logarithm of their ratio. Fades
    /// are straight lines in this depth, and at 0 the filter is off.
    static float depth_of(Kind kind, std::optional<float> hertz);

    explicit BusFilter(Kind kind) : kind_(kind) {}

    /// Starts a fade to that depth. One of no frames is a jump, for when nothing sounds.
    void aim(float depth, std::int64_t frames);
    /// Whether `process` would leave the samples exactly as they are.
    bool is_off() const { return is_open() && wet_.has_reached(0); }
    /// Filters the first `count` frames in place.
    void process(StereoBlock& block, int count);

private:
    struct Integrators {
        float band = 0;
        float low = 0;
    };

    bool is_open() const { return depth_.to == 0 && depth_.value() == 0; }
    /// The integrators' gain at the present cutoff.
    float gain() const;

    Kind kind_;
    Ramp depth_;
    Ramp wet_;  ///< The filter's share of the output, so that it comes and goes with no click.
    std::array<Integrators, 2> sides_{};
};

}  // namespace parlor::detail::audio
