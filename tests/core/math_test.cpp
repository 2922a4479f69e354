#include <bit>
#include <climits>
#include <cmath>

#include "support/support.hpp"

namespace parlor::test {
namespace {

void expect_within_one_ulp(float got, double exact) {
    const auto nearest = static_cast<float>(exact);
    ASSERT_TRUE(got == nearest || std::nextafter(got, nearest) == nearest) << got << " should be " << exact;
}

TEST(Math, AgreesWithTheCLibraryInDoublePrecision) {
    Random random(7);
    for (int i = 0; i < 20000; ++i) {
        const float reach = i % 2 == 0 ? 7.0f : 900000.0f;
        const float x = random.between(-reach, reach);
        const float y = random.between(-20, 20);
        const float positive = random.between(0, 50);
        expect_within_one_ulp(math::sin(x), std::sin(double{x}));
        expect_within_one_ulp(math::cos(x), std::cos(double{x}));
        expect_within_one_ulp(math::tan(x), std::tan(double{x}));
        expect_within_one_ulp(math::atan2(y, x), std::atan2(double{y}, double{x}));
        expect_within_one_ulp(math::exp(y * 4), std::exp(double{y * 4}));
        expect_within_one_ulp(math::log(std::abs(x)), std::log(double{std::abs(x)}));
        expect_within_one_ulp(math::pow(positive, y), std::pow(double{positive}, double{y}));
    }
}

// Replays depend on every bit, so changing any of these changes how old ones play.
TEST(Math, GivesThePinnedBitsOnEveryPlatform) {
    const auto hash_of = [](const std::function<float(float, float, Random&)>& function) {
        Random random(2026);
        std::uint64_t hash = 14695981039346656037u;
        for (int i = 0; i < 20000; ++i) {
            const float reach = i % 4 == 0 ? 5000.0f : 9.0f;
            const float x = random.between(-reach, reach);
            const float y = random.between(-9, 9);
            hash = (hash ^ std::bit_cast<std::uint32_t>(function(x, y, random))) * 1099511628211u;
        }
        return hash;
    };
    EXPECT_EQ(hash_of([](float x, float, Random&) { return math::sin(x); }), 0x5e30398fdc838664u);
    EXPECT_EQ(hash_of([](float x, float, Random&) { return math::cos(x); }), 0x8de6be0d3e0d6fb7u);
    EXPECT_EQ(hash_of([](float x, float, Random&) { return math::tan(x); }), 0x9db824959c9974d6u);
    EXPECT_EQ(hash_of([](float x, float y, Random&) { return math::atan2(y, x); }), 0x6c8608f54cbe31d6u);
    EXPECT_EQ(hash_of([](float, float y, Random&) { return math::exp(9 * y); }), 0xfab3046bca98d2fdu);
    EXPECT_EQ(hash_of([](float x, float, Random&) { return math::log(math::abs(x)); }), 0xf2177fd2e0b7525fu);
    EXPECT_EQ(hash_of([](float x, float y, Random&) { return math::pow(math::abs(x), y); }), 0xaa247d295045dbffu);
    EXPECT_EQ(hash_of([](float x, float y, Random&) { return Vec2{x, y}.normalized().rotated(y).x * x + y; }),
              0xdab1978905dbbbb6u);
    EXPECT_EQ(hash_of([](float x, float y, Random& random) { return random.normal(x, math::abs(y)); }),
              0x917995522da455bbu);
    EXPECT_EQ(hash_of([](float x, float y, Random& random) { return random.point_in_circle({x, y}, 3).y; }),
              0xf087afd50116d1f8u);
}

TEST(Math, SpecialValues) {
    EXPECT_EQ(math::sin(0), 0);
    EXPECT_EQ(math::cos(0), 1);
    EXPECT_LE(std::abs(math::sin(1e30f)), 1);
    EXPECT_TRUE(std::isnan(math::cos(INFINITY)));
    EXPECT_EQ(math::atan2(0, 0), 0);
    EXPECT_EQ(math::atan2(0, -1), math::pi);
    EXPECT_EQ(math::atan2(INFINITY, INFINITY), math::pi / 4);
    EXPECT_EQ(math::exp(0), 1);
    EXPECT_EQ(math::exp(1000), INFINITY);
    EXPECT_EQ(math::exp(-INFINITY), 0);
    EXPECT_EQ(math::log(1), 0);
    EXPECT_EQ(math::log(0), -INFINITY);
    EXPECT_TRUE(std::isnan(math::log(-1)));
    EXPECT_EQ(math::pow(2, 10), 1024);
    EXPECT_EQ(math::pow(-2, 3), -8);
    EXPECT_EQ(math::pow(0, 2), 0);
    EXPECT_EQ(math::pow(0, 0), 1);
    EXPECT_TRUE(std::isnan(math::pow(-2, 0.5f)));
}

TEST(Math, RoundsHalvesUpAndSaturates) {
    EXPECT_EQ(math::round_to_int(-2.5f), -2);
    EXPECT_EQ(math::round_to_int(2.5f), 3);
    EXPECT_EQ(math::round(0.49999997f), 0);
    EXPECT_EQ(math::floor_to_int(-0.1f), -1);
    EXPECT_EQ(math::floor_to_int(1e20f), INT_MAX);
    EXPECT_EQ(math::floor_to_int(-INFINITY), INT_MIN);
    EXPECT_EQ(math::floor_to_int(NAN), 0);
}

TEST(Math, WrapStaysBelowItsUpperBound) {
    EXPECT_EQ(math::wrap(330, 0, 320), 10);
    EXPECT_EQ(math::wrap(-10, 0, 320), 310);
    EXPECT_EQ(math::wrap(320, 0, 320), 0);
    EXPECT_EQ(math::wrap(-1e-10f, 0, 320), 0);
    EXPECT_EQ(math::wrap(5, 2, 2), 2);
}

TEST(Math, ApproachDoesNotOvershoot) {
    EXPECT_EQ(math::approach(0, 10, 3), 3);
    EXPECT_EQ(math::approach(9, 10, 3), 10);
    EXPECT_EQ(math::approach(0, -10, 3), -3);
}

TEST(WholeNumbers, AreClampedAndWrappedAsSuch) {
    static_assert(std::is_same_v<decltype(math::clamp(5, 0, 3)), int> &&
                  std::is_same_v<decltype(math::clamp(0.5f, 0, 1)), float>);
    EXPECT_EQ(math::clamp(16777217, 0, 1 << 30), 16777217);
    EXPECT_EQ(math::abs(-3), 3);
    EXPECT_EQ(math::wrap(-1, 0, 20), 19);
    EXPECT_EQ(math::wrap(23, 3, 23), 3);
    EXPECT_EQ(math::wrap(7, 2, 2), 2);
    EXPECT_EQ(math::wrap(2147483647, -2147483647, 2147483647), -2147483647);
}

TEST(Approach, MovesAPointStraightAndArrivesExactly) {
    EXPECT_EQ(approach(Vec2{1, 1}, Vec2{7, 9}, 5), (Vec2{4, 5}));
    EXPECT_EQ(approach(Vec2{1e4f, 1}, Vec2{0.1f, 0.3f}, 1e5f), (Vec2{0.1f, 0.3f}));
}

}  // namespace
}  // namespace parlor::test
