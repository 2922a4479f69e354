#include "core/strings/numbers.hpp"

#include <cmath>

#include "support/support.hpp"

namespace parlor::test {
namespace {

using ::testing::Pair;

/// The value, which starts as 7, and how many characters were taken; or -1 for an error.
template <typename Number>
std::pair<Number, std::ptrdiff_t> parsed(std::string_view text) {
    Number value = 7;
    const auto [end, error] = number_from_chars(text.data(), text.data() + text.size(), value);
    return {value, error == std::errc() ? end - text.data() : -1};
}

TEST(Numbers, AreRoundedToNearestAndEndWhereTheirSyntaxDoes) {
    EXPECT_THAT(parsed<double>("0.30000000000000004"), Pair(0.1 + 0.2, 19));
    EXPECT_THAT(parsed<float>("16777217"), Pair(16777216.0f, 8));
    EXPECT_THAT(parsed<float>("-2.5e3"), Pair(-2500.0f, 6));
    EXPECT_THAT(parsed<float>(".5"), Pair(0.5f, 2));
    EXPECT_THAT(parsed<float>("5."), Pair(5.0f, 2));
    EXPECT_THAT(parsed<float>("0x10"), Pair(0.0f, 1));
    EXPECT_THAT(parsed<int>("-12.5"), Pair(-12, 3));
    for (const char* text : {"1e", "1e+", "1 2", "1,5"}) EXPECT_THAT(parsed<double>(text), Pair(1.0, 1)) << text;
    for (const char* text : {"", "+1", " 1", "-", "e5"}) EXPECT_THAT(parsed<double>(text), Pair(7.0, -1)) << text;
}

TEST(Numbers, BeyondTheirRangeAreInfinityOrZero) {
    EXPECT_THAT(parsed<float>("3.5e38"), Pair(INFINITY, 6));
    EXPECT_THAT(parsed<double>("-1e999"), Pair(-HUGE_VAL, 6));
    EXPECT_THAT(parsed<double>("1e-999"), Pair(0.0, 6));
}

}  // namespace
}  // namespace parlor::test
