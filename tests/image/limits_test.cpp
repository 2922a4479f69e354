#include "support/limits.hpp"

#include "image/codecs/hdr.hpp"
#include "parlor/image.hpp"

namespace parlor::test {
namespace {

TEST(Limits, AnImagesSide) {
    const TempDir dir;
    for (const bool is_wide : {true, false}) {
        expect_limit(16384, "16384", [&](int side) {
            const Image image(is_wide ? side : 1, is_wide ? 1 : side, Color::white);
            image.save(dir / "a.png");
            EXPECT_TRUE(Image::load(dir / "a.png") == image);
        });
    }
}

TEST(SlowLimits, TheLargestImageAndFile) {
    const TempDir dir;
    Image(16384, 16384, Color::white).save(dir / "a.png");
    EXPECT_EQ(Image::load(dir / "a.png").get(16383, 16383), Color::white);

    Image(1, 1).save(dir / "b.png");
    expect_limit(1536 * mebibyte, "b.png: the file is too large", [&](int size) {
        std::filesystem::resize_file(dir / "b.png", size);
        EXPECT_EQ(Image::load(dir / "b.png").width(), 1);
    });
}

TEST(SlowLimits, APanoramasPixels) {
    // A row of 16,384 is 256 runs of 64 in each channel.
    const std::string row = std::string("\2\2\x40\0", 4) + times(4 * 256, "\xc0\x80");
    expect_limit(8192, "the limit is 134217728 pixels", [&](int height) {
        const std::string file =
            "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + std::to_string(height) + " +X 16384\n" + times(height, row);
        EXPECT_EQ(codecs::decode_hdr(std::vector<std::uint8_t>(file.begin(), file.end()), "sky").size.h, height);
    });
}

}  // namespace
}  // namespace parlor::test
