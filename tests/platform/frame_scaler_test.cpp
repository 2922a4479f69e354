#include "platform/frame_scaler.hpp"

#include "support/support.hpp"

namespace parlor::test {
namespace {

using Pixels = std::vector<std::uint32_t>;

Pixels scaled(const Pixels& pixels, Size from, Size to, Sampling sampling) {
    Pixels result(static_cast<std::size_t>(to.w) * to.h);
    FrameScaler().scale({pixels.data(), from, from.w}, sampling, {result.data(), to, to.w});
    return result;
}

TEST(FrameScaler, RepeatsPixelsAtAWholeScaleAndSwapsRedWithBlue) {
    EXPECT_EQ(scaled({0x010203, 0x040506}, {2, 1}, {2, 1}, {}), (Pixels{0x030201, 0x060504}));
    EXPECT_EQ(scaled({0x100, 0x200, 0x300, 0x400}, {2, 2}, {4, 4}, {}),
              (Pixels{0x100, 0x100, 0x200, 0x200, 0x100, 0x100, 0x200, 0x200, 0x300, 0x300, 0x400, 0x400, 0x300, 0x300,
                      0x400, 0x400}));
}

TEST(FrameScaler, FiltersBetweenThePixelsCentresAlongEitherAxis) {
    const Pixels ramp{0, 0x3200, 0x9600, 0xc800};
    EXPECT_EQ(scaled({0, 0xc800}, {2, 1}, {4, 1}, {.is_filtered = true}), ramp);
    EXPECT_EQ(scaled({0, 0xc800}, {1, 2}, {1, 4}, {.is_filtered = true}), ramp);
    EXPECT_EQ(scaled(ramp, {4, 1}, {2, 1}, {.is_filtered = true}), (Pixels{0x1900, 0xaf00}));
}

TEST(FrameScaler, BlendsOnlyThePixelThatTwoShareWhenItMagnifiesFirst) {
    const Pixels crisp{0, 0, 0x6400, 0xc800, 0xc800};
    EXPECT_EQ(scaled({0, 0xc800}, {2, 1}, {5, 1}, {true, {3, 1}}), crisp);
    EXPECT_EQ(scaled({0, 0xc800}, {1, 2}, {1, 5}, {true, {1, 3}}), crisp);
}

}  // namespace
}  // namespace parlor::test
