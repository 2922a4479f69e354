#pragma once

namespace bench {

/// How a row's ratio is taken.
enum class Ratio {
    speedup,  ///< The baseline's time over Parlor's: higher is better.
    cost,     ///< Parlor's time over the baseline's: lower is better.
};

/// What a row's ratio should be.
struct Target {
    Ratio ratio = Ratio::cost;
    double limit = 0;  ///< 0 if the baseline is only a floor, with no target.

    double ratio_of(double parlor, double baseline) const {
        return ratio == Ratio::speedup ? baseline / parlor : parlor / baseline;
    }
    /// Returns how many times as good a measured ratio must get to meet the target. 1 or less meets it.
    double shortfall(double measured) const { return ratio == Ratio::speedup ? limit / measured : measured / limit; }
};

/// Parlor should be at least so many times as fast as the baseline.
constexpr Target as_fast(double times) { return {Ratio::speedup, times}; }
/// Parlor should take at most so many times the baseline's time.
constexpr Target within(double times) { return {Ratio::cost, times}; }
/// The baseline is a floor, which Parlor cannot be expected to reach.
inline constexpr Target floor_only = within(0);

}  // namespace bench
