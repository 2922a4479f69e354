#include "parlor/core/random.hpp"

#include <bit>
#include <limits>

#include "core/fail.hpp"
#include "parlor/core/math.hpp"

namespace parlor {

Random::Random(std::uint64_t seed, std::uint64_t stream) : increment_(stream << 1 | 1) {
    next();
    state_ += seed;
    next();
}

std::uint32_t Random::next() {
    guard_.check("A function of ctx.random()");
    const std::uint64_t old = state_;
    state_ = old * 6364136223846793005 + increment_;
    return std::rotr(static_cast<std::uint32_t>((old >> 18 ^ old) >> 27), static_cast<int>(old >> 59));
}

float Random::unit() { return static_cast<float>(next() >> 8) * 0x1p-24f; }

float Random::between(float low, float high) {
    if (!(low <= high)) fail("Random::between({}, {}): the lower bound must come first", low, high);
    const auto value = static_cast<float>(low + (static_cast<double>(high) - low) * unit());
    return value < high ? value : low;
}

int Random::integer(int low, int high) {
    if (low > high) fail("Random::integer({}, {}): the lower bound must come first", low, high);
    const std::uint32_t count = static_cast<std::uint32_t>(high) - static_cast<std::uint32_t>(low) + 1;
    const bool whole_range = count == 0;
    return static_cast<int>(static_cast<std::uint32_t>(low) + (whole_range ? next() : below(count)));
}

bool Random::chance(float probability) { return unit() < probability; }

float Random::normal(float mean, float deviation) {
    const float radius = math::sqrt(-2 * math::log(1 - unit()));
    return mean + deviation * radius * math::cos(angle());
}

float Random::angle() { return between(0, math::tau); }
Vec2 Random::direction() { return Vec2::from_angle(angle()); }

Vec2 Random::point_in(Rect area) {
    const float x = between(area.x, area.x + area.w);
    return {x, between(area.y, area.y + area.h)};
}

Vec2 Random::point_in_circle(Vec2 center, float radius) {
    const float reach = radius * math::sqrt(unit());
    return center + direction() * reach;
}

Random Random::fork() {
    const std::uint64_t high = next();
    const std::uint64_t seed = high << 32 | next();
    return Random(seed, next());
}

std::uint32_t Random::below(std::uint32_t bound) {
    // Numbers under this would make the small results more likely.
    const std::uint32_t surplus = (0 - bound) % bound;
    std::uint32_t bits = next();
    while (bits < surplus) bits = next();
    return bits % bound;
}

std::size_t Random::index(std::size_t count) {
    if (count == 0 || count > std::numeric_limits<std::uint32_t>::max()) fail("cannot pick one of {} items", count);
    return below(static_cast<std::uint32_t>(count));
}

}  // namespace parlor
