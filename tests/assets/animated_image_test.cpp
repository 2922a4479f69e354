#include "assets/levels.hpp"
#include "image/animations.hpp"

namespace parlor::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::StartsWith;

class AnimatedImage : public Canvas {
protected:
    static SpriteData read(const std::string& file, const ImportOptions& options = {}) {
        return import_animation(*memory_files({{"a", file}}), "a", options);
    }

    static std::vector<Rows> frames_of(const std::string& file) {
        std::vector<Rows> frames;
        for (const Image& frame : read(file).frames) frames.push_back(rows_of(frame));
        return frames;
    }

    static Image still(const std::string& file) { return Image::load(*memory_files({{"a", file}}), "a"); }
    static std::string refusal(const std::string& file) {
        return error_of([&] { read(file); });
    }
};

TEST_F(AnimatedImage, AGifIsItsFirstFrameAsAnImage) {
    const std::string file = gif_file({4, 2}, {{{"r.g"}, {1, 1}}, {{"bbbb"}}});
    EXPECT_EQ(rows_of(still(file)), (Rows{"    ", " r g"}));
    EXPECT_EQ(rows_of(still(gif_file({2, 1}, {{.rows = {"rg"}, .has_palette = true}}))), Rows{"bg"});
    // The passes hold rows 0, then 4, then 2, then 1 and 3.
    EXPECT_EQ(rows_of(still(gif_file({1, 5}, {{.rows = {"r", "g", "b", ".", "r"}, .interlaced = true}}))),
              (Rows{"r", " ", "b", "r", "g"}));
}

TEST_F(AnimatedImage, EachDisposalModeOfAGifLeavesWhatItShould) {
    const auto after = [&](int disposal) {
        return frames_of(gif_file({4, 1}, {{{"rrr"}}, {{"g."}, {1, 0}, disposal}, {{"b"}, {3, 0}}}));
    };
    for (const int kept : {0, 1}) EXPECT_THAT(after(kept), ElementsAre(Rows{"rrr "}, Rows{"rgr "}, Rows{"rgrb"}));
    EXPECT_THAT(after(2), ElementsAre(Rows{"rrr "}, Rows{"rgr "}, Rows{"r  b"}));
    EXPECT_THAT(after(3), ElementsAre(Rows{"rrr "}, Rows{"rgr "}, Rows{"rrrb"}));
}

TEST_F(AnimatedImage, AGifsFirstFrameMayEnlargeItsScreenAndLaterOnesAreClipped) {
    EXPECT_THAT(frames_of(gif_file({0, 0}, {{{"rr"}}, {{"gg", "gg"}, {1, 0}}, {{"b"}, {9, 9}}})),
                ElementsAre(Rows{"rr"}, Rows{"rg"}, Rows{"rg"}));
}

TEST_F(AnimatedImage, AGifPlaysWithItsDelaysAndItsLoopCount) {
    const std::vector<GifFrame> frames{{.rows = {"r"}, .centiseconds = 5}, {.rows = {"g"}, .centiseconds = 1}};
    EXPECT_THAT(read(gif_file({1, 1}, frames)).info.frame_times, ElementsAre(0.05f, 0.1f));

    Assets assets(gfx, memory_files({{"ever.gif", gif_file({1, 1}, frames)},
                                     {"once.gif", gif_file({1, 1}, frames, -1)},
                                     {"thrice.gif", gif_file({1, 1}, frames, 2)}}));
    Animator animator = assets.animator("ever.gif");
    std::string shown;
    for (int tick = 0; tick < 12; ++tick, animator.update(1.0f / 60))
        shown += rows_of(draw({1, 1}, [&](Renderer& r) { r.draw(animator.sprite(), {}); }))[0];
    EXPECT_EQ(shown, "rrrggggggrrr");
    EXPECT_TRUE(animator.clip().repeats());
    EXPECT_TRUE(assets.animator("once.gif").clip().finished_at(0.15));
    EXPECT_FALSE(assets.animator("thrice.gif").clip().finished_at(0.44));
    EXPECT_TRUE(assets.animator("thrice.gif").clip().finished_at(0.45));
}

TEST_F(AnimatedImage, AGifNeedsItsFramesWholeButNotItsTrailer) {
    const std::string file = gif_file({2, 1}, {{{"rg"}}});
    const std::string body = file.substr(0, file.size() - 1);
    for (const std::string& opens : {body, body + "junk", file + "junk"})
        EXPECT_THAT(frames_of(opens), ElementsAre(Rows{"rg"}));
    for (std::size_t size = 4; size < body.size(); ++size)
        EXPECT_THAT(refusal(file.substr(0, size)), StartsWith("a: the GIF image is cut short")) << size;
    EXPECT_THAT(refusal(gif_file({2, 1}, {})), HasSubstr("it has no picture"));
    EXPECT_THAT(refusal(std::string(file).replace(file.size() - 4, 2, "\xff\xff")), HasSubstr("is damaged"));
}

TEST_F(AnimatedImage, AWebpHasItsColoursAndItsAlpha) {
    const std::string file = webp_file(flat_webp_chunk({3, 2}, {10, 20, 30, 40}));
    EXPECT_EQ(still(file), Image(3, 2, {10, 20, 30, 40}));
    EXPECT_THAT(read(file).frames, ElementsAre(still(file)));
    for (std::size_t size = 12; size < 30; ++size)
        EXPECT_THAT(refusal(file.substr(0, size)), StartsWith("a: the WebP image is cut short")) << size;
    EXPECT_THAT(refusal(std::string(file).replace(20, 1, "x")), HasSubstr("the WebP image is damaged"));
}

TEST_F(AnimatedImage, ALossyWebpIsCloseToThePictureThatItWasMadeFrom) {
    // It is 32x16: red and green above, blue and white below.
    const Image image = Image::load(source_dir() / "tests/image/data/lossy.webp");
    ASSERT_EQ(image.size(), (Size{32, 16}));
    EXPECT_LE(level_gap(image.get(0, 0), red), 8);
    EXPECT_LE(level_gap(image.get(31, 0), green), 8);
    EXPECT_LE(level_gap(image.get(0, 15), blue), 8);
    EXPECT_LE(level_gap(image.get(31, 15), Color::white), 8);
}

TEST_F(AnimatedImage, AnAnimatedWebpLaysEachFrameOverWhatIsLeft) {
    const std::string file = animated_webp_file(
        {4, 1}, {{{0, 0, 3, 1}, red, 40}, {{2, 0, 2, 1}, green, 250, true}, {{0, 0, 1, 1}, blue, 0}}, 2);
    EXPECT_THAT(frames_of(file), ElementsAre(Rows{"rrr "}, Rows{"rrgg"}, Rows{"br  "}));
    EXPECT_THAT(read(file).info.frame_times, ElementsAre(0.04f, 0.25f, 0.1f));
    EXPECT_EQ(read(file).info.tags[0].repeats, 2);
    EXPECT_EQ(rows_of(still(file)), Rows{"rrr "});
}

TEST_F(AnimatedImage, LimitsAreCheckedBeforeAnyFrameIsDecoded) {
    const std::vector<GifFrame> two(2, {{"r"}});
    const std::vector<WebpFrame> pair(2, {{0, 0, 1, 1}, red});
    for (const std::string& file : {gif_file({3, 2}, two), animated_webp_file({3, 2}, pair)}) {
        EXPECT_EQ(read(file, {.max_pixels = 12}).frames.size(), 2U);
        EXPECT_THAT(error_of([&] { read(file, {.max_pixels = 11}); }), HasSubstr("more than 11 pixels"));
    }
    EXPECT_THAT(refusal(gif_file({16384, 16384}, two)), HasSubstr("more than 268435456 pixels"));
    EXPECT_THAT(refusal(animated_webp_file({16384, 16384}, pair)), HasSubstr("more than 268435456 pixels"));
    EXPECT_THAT(refusal(gif_file({16385, 1}, two)), AllOf(HasSubstr("16385x1"), HasSubstr("16384")));
    EXPECT_EQ(read(gif_file({1, 1}, std::vector<GifFrame>(65535, {{"r"}}))).frames.size(), 65535U);
    EXPECT_THAT(refusal(gif_file({1, 1}, std::vector<GifFrame>(65536, {{"r"}}))), HasSubstr("more than 65535 frames"));
}

}  // namespace
}  // namespace parlor::test
