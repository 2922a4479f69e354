#include "parlor/core/easing.hpp"

#include <iterator>

#include "core/fail.hpp"
#include "parlor/core/math.hpp"

namespace parlor {
namespace {

/// From 0 to 1, doubling ten times on the way.
float expo(float t) { return (math::pow(2, 10 * t) - 1) / 1023; }

/// It backs off by a tenth of the way.
float back(float t) {
    constexpr float pull = 1.70158f;
    return t * t * ((pull + 1) * t - pull);
}

float elastic(float t) {
    constexpr float period = 0.3f;
    return expo(t) * math::cos((1 - t) * math::tau / period);
}

/// A falling ball that keeps half its speed at each of three bounces, played backward.
float bounce(float t) {
    float time = (1 - t) * 2.75f;
    float reach = 1;  // Half of the current arc's length. The time is counted from that arc's top.
    for (int arc = 0; arc < 3 && time > reach; ++arc) {
        time -= reach * 1.5f;
        reach /= 2;
    }
    return reach * reach - time * time;
}

/// The `in` curve of each family, in the order of Ease.
constexpr float (*families[])(float){
    [](float t) { return t * t; },
    [](float t) { return t * t * t; },
    [](float t) { return t * t * t * t; },
    [](float t) { return t * t * t * t * t; },
    [](float t) { return 1 - math::cos(t * math::pi / 2); },
    expo,
    [](float t) { return 1 - math::sqrt(1 - t * t); },
    back,
    elastic,
    bounce,
};

}  // namespace

float ease(Ease curve, float t) {
    const int number = static_cast<int>(curve);
    if (number < 0 || number > 3 * std::ssize(families)) fail("{} is not an Ease", number);
    if (t <= 0) return 0;
    if (t >= 1) return 1;
    if (curve == Ease::linear) return t;
    const auto in = families[(number - 1) / 3];
    switch ((number - 1) % 3) {
    case 0: return in(t);
    case 1: return 1 - in(1 - t);
    default: return t < 0.5f ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
    }
}

}  // namespace parlor
