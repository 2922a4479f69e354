#include <array>
#include <climits>
#include <map>

#include "support/support.hpp"

namespace parlor::test {
namespace {

TEST(Random, GivesThePublishedPcg32Sequence) {
    Random random(42, 54);
    for (const std::uint32_t expected : {0xa15c02b7u, 0x7b47f409u, 0xba1d3330u, 0x83d2f293u, 0xbfa4784bu}) {
        EXPECT_EQ(random.next(), expected);
    }
}

TEST(Random, IntegersIncludeBothBoundsEvenly) {
    Random random;
    std::map<int, int> counts;
    for (int i = 0; i < 50000; ++i) ++counts[random.integer(-2, 2)];
    ASSERT_EQ(counts.size(), 5u);
    for (int value = -2; value <= 2; ++value) EXPECT_NEAR(counts[value], 10000, 400);
    const int first = random.integer(INT_MIN, INT_MAX);
    EXPECT_NE(first, random.integer(INT_MIN, INT_MAX));
}

TEST(Random, FloatsExcludeTheUpperBound) {
    Random random;
    for (int i = 0; i < 1000; ++i) ASSERT_LT(random.between(16777214, 16777216), 16777216);
    EXPECT_EQ(random.between(3, 3), 3);
}

TEST(Random, NormalHasItsMeanAndDeviation) {
    Random random;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < 40000; ++i) {
        const double offset = random.normal(10, 2) - 10;
        sum += offset;
        squares += offset * offset;
    }
    EXPECT_NEAR(sum / 40000, 0, 0.05);
    EXPECT_NEAR(squares / 40000, 4, 0.15);
}

TEST(Random, PointsFillACircleEvenly) {
    Random random;
    int inner = 0;
    for (int i = 0; i < 20000; ++i) {
        const float reach = distance(random.point_in_circle({5, 5}, 2), {5, 5});
        ASSERT_LE(reach, 2.0001f);
        inner += reach < 1 ? 1 : 0;
    }
    EXPECT_NEAR(inner, 5000, 250);
}

TEST(Random, ShuffleReachesEveryOrderEvenly) {
    Random random;
    std::map<std::array<int, 3>, int> counts;
    for (int i = 0; i < 12000; ++i) {
        std::array items{1, 2, 3};
        random.shuffle(items);
        ++counts[items];
    }
    ASSERT_EQ(counts.size(), 6u);
    for (const auto& [order, count] : counts) EXPECT_NEAR(count, 2000, 160);
}

TEST(Random, RefusesEmptyChoices) {
    Random random;
    const std::vector<int> nothing;
    EXPECT_THAT(error_of([&] { random.pick(nothing); }), HasSubstr("cannot pick one of 0 items"));
    EXPECT_THAT(error_of([&] { random.integer(3, 2); }), HasSubstr("lower bound must come first"));
}

}  // namespace
}  // namespace parlor::test
