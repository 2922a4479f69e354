#include <gif_lib.h>

#include "parlor/image.hpp"
#include "support/full_disk.hpp"

namespace parlor::test {
namespace {

struct Shown {
    Image picture;
    int delay;
};

/// What a viewer shows, frame by frame.
std::vector<Shown> play(const std::filesystem::path& file) {
    GifFileType* gif = DGifOpenFileName(file.c_str(), nullptr);
    if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw std::runtime_error("it is no GIF");
    std::vector<Shown> frames;
    Image screen(gif->SWidth, gif->SHeight);
    for (int i = 0; i < gif->ImageCount; ++i) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif, i, &control);
        const GifImageDesc& area = gif->SavedImages[i].ImageDesc;
        for (int at = 0; at < area.Width * area.Height; ++at) {
            const int index = gif->SavedImages[i].RasterBits[at];
            const GifColorType c = area.ColorMap->Colors[index];
            if (index == control.TransparentColor) continue;
            screen.set(area.Left + at % area.Width, area.Top + at / area.Width, {c.Red, c.Green, c.Blue});
        }
        frames.push_back({screen, control.DelayTime});
    }
    DGifCloseFile(gif, nullptr);
    return frames;
}

TEST(Gif, FramesOfFewColoursAreExactAndKeepTime) {
    const TempDir dir;
    Random random(3);
    std::vector<Image> frames{Image(40, 30, Color::hex("1d2b53"))};
    for (const int colors : {1, 2, 3, 4, 127, 128, 254, 255, 1}) {
        Image next = frames.back();
        const auto blue = static_cast<std::uint8_t>(frames.size());
        for (int i = 0; i < colors; ++i) next.set(random.integer(0, 3) + i % 9 * 4, i / 9, {std::uint8_t(i), 7, blue});
        frames.push_back(next);
    }
    GifWriter writer(dir / "a.gif");
    for (const Image& frame : frames) writer.add(frame, 1 / 30.0);
    for (int i = 0; i < 20; ++i) writer.add(frames.back(), 1 / 30.0);
    writer.finish();

    const std::vector<Shown> shown = play(dir / "a.gif");
    ASSERT_EQ(shown.size(), frames.size());
    int total = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        EXPECT_TRUE(shown[i].picture == frames[i]) << i;
        total += shown[i].delay;
    }
    EXPECT_EQ(total, 100);
}

TEST(Gif, AGradientStaysCloseAndASmallBrightThingSurvives) {
    const TempDir dir;
    Image frame =
        Image::generate(256, 64, [](int x, int y) { return Color{std::uint8_t(x / 2), std::uint8_t(y), 90}; });
    frame.set(5, 5, {255, 255, 0});
    GifWriter(dir / "a.gif").add(frame, 1);
    const Image shown = play(dir / "a.gif").at(0).picture;
    for (std::size_t i = 0; i < frame.pixels().size(); ++i) {
        ASSERT_NEAR(shown.pixels()[i].r, frame.pixels()[i].r, 5);
        ASSERT_NEAR(shown.pixels()[i].g, frame.pixels()[i].g, 5);
    }
}

TEST(Gif, FitsFramesOfOtherSizesAndSplitsLongDelays) {
    const TempDir dir;
    GifWriter writer(dir / "a.gif");
    writer.add(Image(8, 4, Color::white), 1000);
    writer.add(Image(2, 2, {255, 0, 0}), 0);
    writer.finish();
    const std::vector<Shown> shown = play(dir / "a.gif");
    ASSERT_EQ(shown.size(), 3u);
    EXPECT_EQ(shown[0].delay + shown[1].delay, 100000);
    EXPECT_TRUE(shown[1].picture == Image(8, 4, Color::white));
    EXPECT_TRUE(shown[2].picture ==
                Image::from_ascii("kkrrrrkk\nkkrrrrkk\nkkrrrrkk\nkkrrrrkk", {"k=#000000", "r=#ff0000"}));
}

TEST(Gif, AFullDiskOrAnExceptionLeavesTheOldFile) {
    const TempDir dir;
    const std::filesystem::path file = dir.write("a.gif", "old");
    const auto add_frames = [](GifWriter& writer) {
        for (std::uint8_t level = 0; level < 100; ++level) writer.add(Image(8, 8, {level, 0, 0}), 0.1);
    };
    for (const rlim_t room : {0, 100, 1000}) {
        const FullDisk full(room);
        GifWriter writer(file);
        EXPECT_THAT(error_of([&] { add_frames(writer); }), HasSubstr("a.gif: cannot be written"));
        EXPECT_THAT(error_of([&] { add_frames(writer); }), HasSubstr("a.gif: cannot be written"));
        EXPECT_THAT(error_of([&] { writer.finish(); }), HasSubstr("a.gif: cannot be written"));
    }
    error_of([&] {
        GifWriter writer(file);
        add_frames(writer);
        throw Error("oops");
    });
    EXPECT_EQ(content_of(file), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir.path()), {}), 1);
    EXPECT_THAT(errors_of([] { GifWriter("/dev/full").add(Image(4, 4), 1); }), HasSubstr("the disk is full"));
}

TEST(Gif, NamesTheFileThatItCannotWrite) {
    const TempDir dir;
    EXPECT_THAT(error_of([&] { GifWriter(dir / "no/a.gif").finish(); }), HasSubstr("a.gif: cannot be written"));
    EXPECT_THAT(error_of([&] { GifWriter(dir / "a.gif").finish(); }), HasSubstr("at least one frame"));
    GifWriter full("/dev/full");
    full.add(Image(4, 4), 1);
    EXPECT_THAT(error_of([&] { full.finish(); }), HasSubstr("the disk is full"));
}

}  // namespace
}  // namespace parlor::test
