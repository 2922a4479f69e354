// Each function sums a series in double precision, using only operations that IEEE 754 defines exactly, and rounds
// once to float.
#include "parlor/core/math.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <limits>
#include <numbers>

static_assert(std::numeric_limits<double>::is_iec559 && FLT_EVAL_METHOD == 0,
              "Parlor needs strict IEEE 754 arithmetic");

namespace parlor::math {
namespace {

constexpr double half_pi = std::numbers::pi / 2;
constexpr double ln2 = std::numbers::ln2;
constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

/// 1/n! for n = first, first + step, ...
template <std::size_t Count>
constexpr std::array<double, Count> inverse_factorials(int first, int step) {
    std::array<double, Count> terms{};
    for (std::size_t i = 0; i < Count; ++i) {
        double factorial = 1;
        for (int n = 2; n <= first + step * static_cast<int>(i); ++n) factorial *= n;
        terms[i] = 1 / factorial;
    }
    return terms;
}

constexpr auto sine_terms = inverse_factorials<6>(1, 2);
constexpr auto cosine_terms = inverse_factorials<7>(0, 2);
constexpr auto exp_terms = inverse_factorials<12>(0, 1);
constexpr std::array inverse_odds{1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,  1.0 / 11,
                                  1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21, 1.0 / 23};

template <std::size_t Count>
double polynomial(const std::array<double, Count>& terms, double x) {
    double sum = terms.back();
    for (std::size_t i = Count - 1; i-- > 0;) sum = sum * x + terms[i];
    return sum;
}

/// The sine of `angle` plus a number of quarter turns.
double shifted_sine(double angle, int quarters) {
    // Pi/2 in two parts, the first so short that its product with the count of quarters is exact.
    constexpr double half_pi_head = 0x1.921fb544p+0;
    constexpr double half_pi_tail = 0x1.0b4611a626331p-34;
    if (!std::isfinite(angle)) return not_a_number;
    if (std::abs(angle) > 1e6) angle = std::fmod(angle, 4 * half_pi);
    const int nearest = static_cast<int>(angle * (1 / half_pi) + (angle < 0 ? -0.5 : 0.5));
    const double rest = angle - nearest * half_pi_head - nearest * half_pi_tail;
    const int quadrant = (nearest + quarters) & 3;
    const double value =
        quadrant % 2 == 0 ? rest * polynomial(sine_terms, -rest * rest) : polynomial(cosine_terms, -rest * rest);
    return quadrant < 2 ? value : -value;
}

/// For 0..1.
double arctangent(double ratio) {
    const bool folded = ratio > std::numbers::sqrt2 - 1;
    const double t = folded ? (ratio - 1) / (ratio + 1) : ratio;
    return (folded ? half_pi / 2 : 0) + t * polynomial(inverse_odds, -t * t);
}

float exponential(double x) {
    if (std::isnan(x)) return not_a_number;
    x = std::clamp(x, -200.0, 200.0);
    const double doublings = std::floor(x / ln2 + 0.5);
    const double value = std::ldexp(polynomial(exp_terms, x - doublings * ln2), static_cast<int>(doublings));
    return value > std::numeric_limits<float>::max() ? infinity : static_cast<float>(value);
}

double logarithm(double x) {
    if (!(x >= 0)) return not_a_number;
    if (x == 0) return -infinity;
    if (std::isinf(x)) return x;
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    const double t = (mantissa - 1) / (mantissa + 1);
    return exponent * ln2 + 2 * t * polynomial(inverse_odds, t * t);
}

int saturate(double whole) {
    using Limits = std::numeric_limits<int>;
    return std::isnan(whole) ? 0 : static_cast<int>(std::clamp<double>(whole, Limits::min(), Limits::max()));
}

}  // namespace

float sin(float angle) { return static_cast<float>(shifted_sine(angle, 0)); }
float cos(float angle) { return static_cast<float>(shifted_sine(angle, 1)); }
float tan(float angle) { return static_cast<float>(shifted_sine(angle, 0) / shifted_sine(angle, 1)); }

float atan2(float y, float x) {
    if (std::isnan(x) || std::isnan(y)) return not_a_number;
    if (x == 0 && y == 0) return 0;
    const double across = std::abs(x);
    const double along = std::abs(y);
    double angle = half_pi / 2;
    if (along < across) angle = arctangent(along / across);
    if (along > across) angle = half_pi - arctangent(across / along);
    if (x < 0) angle = 2 * half_pi - angle;
    return static_cast<float>(y < 0 ? -angle : angle);
}

float exp(float x) { return exponential(x); }
float log(float x) { return static_cast<float>(logarithm(x)); }

float pow(float base, float exponent) {
    if (exponent == 0 || base == 1) return 1;
    if (base < 0 && std::floor(exponent) != exponent) return not_a_number;
    const float magnitude = exponential(exponent * logarithm(std::abs(base)));
    return base < 0 && std::abs(std::fmod(exponent, 2.0f)) == 1 ? -magnitude : magnitude;
}

float sqrt(float x) { return std::sqrt(x); }
float floor(float x) { return std::floor(x); }
float ceil(float x) { return std::ceil(x); }
float round(float x) { return static_cast<float>(std::floor(x + 0.5)); }
int floor_to_int(float x) { return saturate(std::floor(x)); }
int round_to_int(float x) { return saturate(std::floor(x + 0.5)); }

float wrap(float x, float low, float high) {
    if (x >= low && x < high) return x;
    if (!(high > low)) return low;
    const double lap = static_cast<double>(high) - low;
    const double rest = std::fmod(static_cast<double>(x) - low, lap);
    const auto wrapped = static_cast<float>(low + (rest < 0 ? rest + lap : rest));
    return wrapped >= high ? low : wrapped;
}

}  // namespace parlor::math
