#include <climits>
#include <cmath>

#include "core/strings/suggest.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

TEST(Vec2, NormalisesZeroTinyAndHugeVectors) {
    EXPECT_EQ(Vec2{}.normalized(), Vec2{});
    EXPECT_EQ((Vec2{1e-30f, 0}.normalized()), (Vec2{1, 0}));
    EXPECT_EQ((Vec2{0, -1e30f}.normalized()), (Vec2{0, -1}));
    EXPECT_EQ((Vec2{3, 4}.normalized()), (Vec2{0.6f, 0.8f}));
}

TEST(Vec2, LimitedIsNeverTooLong) {
    Random random;
    for (int i = 0; i < 5000; ++i) {
        const float length = (random.direction() * 3).limited(1).length();
        ASSERT_LE(length, 1);
        ASSERT_GT(length, 0.99999f);
    }
    EXPECT_EQ((Vec2{0.3f, 0}.limited(1)), (Vec2{0.3f, 0}));
}

TEST(Vec2, AnglesGoFromXTowardY) {
    EXPECT_LT(distance(Vec2{2, 0}.rotated(math::pi / 2), {0, 2}), 1e-6f);
    EXPECT_FLOAT_EQ((Vec2{0, 5}.angle()), math::pi / 2);
    const Transform transform{.position = {10, 20}, .rotation = math::pi / 2, .scale = {2, 3}};
    EXPECT_LT(distance(transform.apply({1, 1}), {7, 22}), 1e-5f);
}

TEST(Vec2, CellsConvert) {
    EXPECT_EQ((Vec2{1, 1} + Vec2i{2, 3}), (Vec2{3, 4}));
    EXPECT_EQ((Vec2i{1, 3} * 0.5f), (Vec2{0.5f, 1.5f}));
    EXPECT_EQ(Vec2i::floor({-0.5f, 1.5f}), (Vec2i{-1, 1}));
}

TEST(Rect, ExcludesItsFarEdges) {
    const Rect rect{1, 2, 3, 4};
    EXPECT_TRUE(rect.contains({1, 2}));
    EXPECT_FALSE(rect.contains({4, 2}));
    EXPECT_FALSE(rect.overlaps({4, 2, 1, 1}));
    EXPECT_EQ(rect.intersection({3, 0, 9, 3}), (Rect{3, 2, 1, 1}));
}

TEST(Recti, IntersectsWithoutOverflow) {
    EXPECT_EQ((Recti{5, 5, INT_MAX, INT_MAX}.intersection({0, 0, 8, 9})), (Recti{5, 5, 3, 4}));
    EXPECT_TRUE((Recti{INT_MIN, 0, -1, 1}.intersection({0, 0, 8, 9}).empty()));
}

TEST(Color, ReadsHex) {
    static_assert(Color::hex("ff004d") == Color{255, 0, 77, 255});
    EXPECT_EQ(Color::hex("#0A0b0C80"), (Color{10, 11, 12, 128}));
    EXPECT_THAT(error_of([] { Color::hex("#12345"); }), HasSubstr("\"#12345\" is not a colour"));
    EXPECT_THAT(error_of([] { Color::hex("12345g"); }), HasSubstr("6 or 8 hex digits"));
    EXPECT_THAT(error_of([] { Color::hex(""); }), HasSubstr("not a colour"));
}

TEST(Color, DoublesTheDigitsOfShortHex) {
    static_assert(Color::hex("f04") == Color{0xff, 0x00, 0x44, 0xff});
    EXPECT_EQ(Color::hex("#1aB8"), (Color{0x11, 0xaa, 0xbb, 0x88}));
    for (const char* bad : {"f", "#ff", "red", "12 4", "1234567", "123456789"})
        EXPECT_THAT(error_of([&] { Color::hex(bad); }), HasSubstr("3, 4, 6 or 8 hex digits")) << bad;
}

TEST(Color, MixesAndFades) {
    EXPECT_EQ(lerp(Color::black, Color{200, 100, 50, 55}, 0.5f), (Color{100, 50, 25, 155}));
    EXPECT_EQ(Color::white.faded(0.5f).a, 128);
    EXPECT_EQ(Color::white.faded(7).a, 255);
    EXPECT_EQ(Color::hsv(0, 1, 1), (Color{255, 0, 0}));
    EXPECT_EQ(Color::hsv(-0.5f, 1, 1), (Color{0, 255, 255}));
    EXPECT_EQ(Color::hsv(0.3f, 0, 0.2f), (Color{51, 51, 51}));
}

TEST(Color, ProductsRoundToNearest) {
    for (int x = 0; x < 256; ++x) {
        for (int y = 0; y < 256; ++y) ASSERT_EQ(multiply_channels(x, y), std::lround(x * y / 255.0));
    }
}

TEST(Suggestions, NameOnlyCloseMatches) {
    const std::vector<std::string> names{"player_idle", "player_run", "up"};
    EXPECT_EQ(did_you_mean("plyer_run", names), "; did you mean \"player_run\"?");
    EXPECT_EQ(did_you_mean("pu", names), "; did you mean \"up\"?");
    EXPECT_EQ(did_you_mean("UP", names), "; did you mean \"up\"?");
    EXPECT_EQ(did_you_mean("dragon", names), "");
}

}  // namespace
}  // namespace parlor::test
