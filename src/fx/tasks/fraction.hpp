#pragma once

#include <cmath>
#include <utility>

namespace parlor {

/// The simple fraction that a float stands for, such as 1/60 for 0.016666668f, to a double's precision.
/// Summing the float itself would gain a frame every few hours, and cross frames' edges a tick early or late.
inline double intended_value(float value) {
    constexpr int max_terms = 16;
    struct Fraction {
        double above, below;
    };

    // The convergents of a continued fraction come simplest first.
    Fraction before{0, 1};
    Fraction best{1, 0};
    double rest = value;
    for (int term = 0; term < max_terms; ++term) {
        const double whole = std::floor(rest);
        before = std::exchange(best, {whole * best.above + before.above, whole * best.below + before.below});
        if (static_cast<float>(best.above / best.below) == value) return best.above / best.below;
        if (rest == whole) break;
        rest = 1 / (rest - whole);
    }
    return value;
}

}  // namespace parlor
