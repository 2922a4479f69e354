#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>

#include "image/art.hpp"

namespace parlor::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::StartsWith;

Image decode(const std::string& file) {
    return Image::from_bytes(std::vector<std::uint8_t>(file.begin(), file.end()), "f");
}
std::string refusal(const std::string& file) {
    return error_of([&] { decode(file); });
}

std::string bytes(std::initializer_list<int> values) { return {values.begin(), values.end()}; }

std::string little(std::int64_t value, int size = 4) {
    std::string text;
    for (int i = 0; i < size; ++i) text += static_cast<char>(value >> (8 * i));
    return text;
}

std::string big(std::int64_t value, int size = 4) {
    const std::string text = little(value, size);
    return {text.rbegin(), text.rend()};
}

void expect_every_cut_refused(const std::string& file) {
    for (std::size_t size = 1; size < file.size(); ++size) {
        ASSERT_THAT(refusal(file.substr(0, size)), AllOf(StartsWith("f: "), HasSubstr("cut short"))) << size;
    }
}

/// A file loads, also with bytes after its end, but not with any missing.
void expect_whole(const std::string& file, const Image& picture) {
    EXPECT_EQ(decode(file), picture);
    EXPECT_EQ(decode(file + "trailing bytes"), picture);
    expect_every_cut_refused(file);
}

std::string chunk(const std::string& type, const std::string& data) {
    std::uint32_t crc = ~0u;
    for (const unsigned char byte : type + data) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return big(data.size()) + type + data + big(~crc);
}

/// With `rows` in one stored deflate block, and `extra` chunks before them.
std::string png(std::int64_t w, int h, int depth, int type, const std::string& rows, const std::string& extra = "",
                int interlace = 0) {
    std::uint32_t low = 1, high = 0;
    for (const unsigned char byte : rows) high += low += byte;
    const std::string data =
        "\x78\x01\x01" + little(rows.size(), 2) + little(~rows.size(), 2) + rows + big(high % 65521, 2) + big(low, 2);
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR", big(w) + big(h) + bytes({depth, type, 0, 0, interlace})) + extra +
           chunk("IDAT", data) + chunk("IEND", "");
}

/// A file from `png` loads without its last 20 bytes, which are two checksums and IEND, but not with more missing.
void expect_all_pixels_needed(const std::string& file, const Image& picture) {
    EXPECT_EQ(decode(file + "trailing bytes"), picture);
    for (std::size_t missing = 0; missing <= 20; ++missing)
        EXPECT_EQ(decode(file.substr(0, file.size() - missing)), picture) << missing;
    expect_every_cut_refused(file.substr(0, file.size() - 20));
}

std::string bmp(int w, int h, int bits, int coding, const std::string& tables, const std::string& data,
                int header = 40) {
    return "BM" + little(0, 8) + little(54 + tables.size()) + little(header) + little(w) + little(h) + little(1, 2) +
           little(bits, 2) + little(coding) + std::string(20, 0) + tables + data;
}

std::string tga(int w, int h, int type, int bits, int descriptor, const std::string& data) {
    return bytes({2, 0, type}) + std::string(9, 0) + little(w, 2) + little(h, 2) + bytes({bits, descriptor}) + "id" +
           data;
}

/// Each is 32x16: red and green above, blue and white below.
std::string jpeg(const std::string& name) { return content_of(source_dir() / "tests/image/data" / (name + ".jpg")); }

std::string with_exif(const std::string& file, const std::string& tiff) {
    return file.substr(0, 2) + "\xff\xe1" + big(tiff.size() + 8, 2) + "Exif\0\0"s + tiff + file.substr(2);
}

/// The four corners of a decoded JPEG as letters, row by row.
std::string corners(const Image& image) {
    std::string letters;
    for (const int y : {0, image.height() - 1}) {
        for (const int x : {0, image.width() - 1}) {
            const Color c = image.get(x, y);
            const auto level = [](int channel) { return channel < 8 ? 0 : channel > 247 ? 1 : 8; };
            letters += "kbg?r??w?"[std::min(level(c.r) * 4 + level(c.g) * 2 + level(c.b), 8)];
        }
    }
    return letters;
}

const std::string bgr_red = little(0xff0000, 3), bgr_green = little(0xff00, 3), bgr_blue = little(0xff, 3);

RC_GTEST_PROP(Png, KeepsEveryPixel, (std::uint32_t seed)) {
    const int w = *rc::gen::inRange(1, 20);
    const int h = *rc::gen::inRange(1, 20);
    const Image image =
        Image::generate(w, h, [&](int x, int y) { return std::bit_cast<Color>(coordinate_hash(x, y, seed)); });
    RC_ASSERT(Image::from_bytes(image.to_png()) == image);
}

TEST(Png, LoadsEachColourType) {
    const auto pixels = [](const std::string& file) {
        const Image image = decode(file);
        return std::vector(image.pixels().begin(), image.pixels().end());
    };
    using testing::ElementsAre;
    EXPECT_THAT(pixels(png(2, 1, 2, 0, bytes({0, 0x70}))), ElementsAre(Color{85, 85, 85}, Color::white));
    EXPECT_THAT(pixels(png(1, 1, 16, 4, bytes({0, 9, 9, 7, 7}))), ElementsAre(Color{9, 9, 9, 7}));
    EXPECT_THAT(pixels(png(1, 1, 8, 2, bytes({0, 1, 2, 3}), chunk("tRNS", bytes({0, 1, 0, 2, 0, 3})))),
                ElementsAre(Color{1, 2, 3, 0}));
    const std::string palette = chunk("PLTE", bytes({0, 0, 0, 255, 0, 0})) + chunk("tRNS", bytes({0}));
    expect_all_pixels_needed(png(3, 1, 1, 3, bytes({0, 0xa0}), palette), art({"r.r"}));
    expect_all_pixels_needed(png(2, 2, 8, 3, bytes({0, 1, 0, 0, 0, 0, 1}), palette, 1), art({"r.", ".r"}));
}

TEST(Png, OpensWithADamagedTail) {
    const std::string file = png(1, 1, 8, 6, bytes({0, 255, 0, 0, 255}));
    const std::string body = file.substr(0, file.size() - 12);
    for (const std::string& tail : {big(0) + "IEND" + big(0), "junk, and not a chunk"s, std::string(40, 0),
                                    big(99) + "tEXtcut", chunk("IDAT", "more") + chunk("IEND", "x")}) {
        EXPECT_EQ(decode(body + tail), art({"r"})) << tail;
    }
}

TEST(Png, OnlyFaultsThatChangeThePictureCount) {
    const std::string row = bytes({0, 255, 0, 0, 255});
    const std::string bad_checksum = big(1) + "tEXtx" + big(0);
    EXPECT_EQ(decode(png(1, 1, 8, 6, row, bad_checksum + chunk("iCCP", "junk") + chunk("tRNS", "x"))), art({"r"}));

    std::string file = png(1, 1, 8, 6, row);
    file[file.size() - 22] ^= 1;
    EXPECT_THAT(refusal(file), HasSubstr("f: the PNG image is damaged"));
    EXPECT_THAT(refusal(png(1, 2, 8, 6, row)), HasSubstr("damaged"));
    EXPECT_THAT(refusal(file.erase(4, 1)), HasSubstr("line endings"));
}

TEST(Png, DamagedTransparencyIsRefused) {
    std::string transparency = chunk("tRNS", bytes({0, 7}));
    EXPECT_EQ(decode(png(1, 1, 8, 0, bytes({0, 7}), transparency)), Image(1, 1, {7, 7, 7, 0}));
    transparency[9] ^= 1;
    EXPECT_THAT(refusal(png(1, 1, 8, 0, bytes({0, 7}), transparency)), HasSubstr("damaged: tRNS"));
}

TEST(Png, KeepsTheHighByteAndIgnoresGammaAndLargeMetadata) {
    const std::string metadata = chunk("gAMA", big(100000)) + chunk("iTXt", std::string(9'000'000, 'x'));
    EXPECT_EQ(decode(png(1, 1, 16, 2, bytes({0, 1, 255, 128, 0, 254, 255}), metadata)), Image(1, 1, {1, 128, 254}));
}

TEST(Png, NeedsEveryRowButNotTheEndOfTheDeflateStream) {
    for (const int interlace : {0, 1}) {
        const std::string file = png(1, 2, 8, 0, bytes({0, 255, 0, 255}), "", interlace);
        const auto without = [&](std::size_t count) {
            return file.substr(0, 33) + chunk("IDAT", file.substr(41, file.size() - 57 - count)) + chunk("IEND", "");
        };
        EXPECT_EQ(decode(without(4)), Image(1, 2, Color::white));
        EXPECT_THAT(refusal(without(5)), HasSubstr("damaged"));
    }
}

TEST(Jpeg, LoadsEachKind) {
    for (const char* kind : {"baseline", "progressive", "cmyk"}) {
        const Image image = decode(jpeg(kind));
        EXPECT_EQ(image.size(), (Size{32, 16}));
        EXPECT_EQ(corners(image), "rgbw") << kind;
        expect_whole(jpeg(kind), image);
    }
    expect_whole(with_exif(jpeg("baseline"), jpeg("cmyk")), decode(jpeg("baseline")));
}

TEST(Jpeg, IgnoresStrayBytesBetweenSegments) {
    std::string file = jpeg("baseline");
    expect_whole(file.insert(file.find("\xff\xda"), "\0\0junk"s), decode(jpeg("baseline")));
}

TEST(Jpeg, RefusesToUseWhatItDoesNotDefine) {
    const auto fault_without = [](const std::string& kind, const std::string& marker) {
        std::string file = jpeg(kind);
        // The segment becomes a comment.
        file[file.find(marker) + 1] = '\xfe';
        return error_of([&] { decode(file); });
    };
    for (const char* kind : {"baseline", "progressive", "cmyk"}) {
        EXPECT_THAT(fault_without(kind, "\xff\xc4"), AllOf(HasSubstr("is damaged"), HasSubstr("Huffman"))) << kind;
        EXPECT_THAT(fault_without(kind, "\xff\xdb"), HasSubstr("Quantization table 0x00 was not defined")) << kind;
    }
    EXPECT_THAT(fault_without("progressive", "\xff\xda"), HasSubstr("Inconsistent progression sequence"));

    std::string file = jpeg("baseline");
    file.replace(file.find("\xff\xc4") + 19, 2, "\xff\xff");
    EXPECT_THAT(error_of([&] { decode(file); }), HasSubstr("Bogus Huffman table definition"));
}

/// An 8x8 progressive picture of level 128, with as many scans as there are `bands`, in which each coefficient is 0.
std::string flat_jpeg(int components, const std::vector<std::string>& bands) {
    const auto segment = [](int kind, const std::string& data) {
        return bytes({255, kind}) + big(data.size() + 2, 2) + data;
    };
    std::string frame = bytes({8, 0, 8, 0, 8, components});
    for (int id = 1; id <= components; ++id) frame += bytes({id, 0x11, 0});
    std::string file = "\xff\xd8" + segment(0xdb, '\0' + std::string(64, 1)) + segment(0xc2, frame);
    for (const int table : {0, 0x10}) file += segment(0xc4, bytes({table, 1}) + std::string(16, 0));
    for (const std::string& band : bands) file += segment(0xda, bytes({1, 1, 0}) + band) + "\x7f";
    return file + "\xff\xd9";
}

TEST(Jpeg, NeedsAScanOfEachComponentAndTakesAHundredAtMost) {
    std::vector<std::string> bands{bytes({0, 0, 0})};
    EXPECT_THAT(refusal(flat_jpeg(3, bands)), HasSubstr("no scan holds its component 2"));
    for (int i = 1; i <= 50; ++i) bands.insert(bands.end(), {bytes({i, i, 1}), bytes({i, i, 0x10})});
    EXPECT_EQ(refusal(flat_jpeg(1, bands)), "f: the JPEG image has more than 100 scans");
    bands.pop_back();
    EXPECT_EQ(decode(flat_jpeg(1, bands)), Image(8, 8, {128, 128, 128}));
}

TEST(Jpeg, RefusesAScanThatEndsEarly) {
    std::string file = jpeg("baseline");
    EXPECT_THAT(refusal(file.erase(file.size() - 10, 8)), HasSubstr("premature end of data segment"));
}

TEST(Jpeg, RefusesTheKindsThatOnlySomeBuildsRead) {
    const auto with = [](int offset, int value) {
        std::string file = jpeg("baseline");
        file[file.find("\xff\xc0") + offset] = static_cast<char>(value);
        return file;
    };
    EXPECT_THAT(refusal(with(1, 0xc9)), HasSubstr("lossless or arithmetic coding"));
    EXPECT_THAT(refusal(with(4, 12)), HasSubstr("has 12 bits a channel"));
    std::string lossless = with(1, 0xc3);
    lossless.replace(lossless.find("\xff\xda") + 11, 2, bytes({1, 0}));
    EXPECT_THAT(refusal(lossless), HasSubstr("lossless or arithmetic coding"));
}

TEST(Jpeg, NeedsEachRestartMarker) {
    for (const char* kind : {"restarts", "restarts_progressive"}) {
        const std::string file = jpeg(kind);
        EXPECT_EQ(corners(decode(file)), "rgbw") << kind;
        int markers = 0;
        for (std::size_t at = 0; at + 1 < file.size(); ++at) {
            if (file[at] != '\xff' || (file[at + 1] & 0xf8) != 0xd0) continue;
            ++markers;
            const std::string damaged = std::string(file).erase(at, 2);
            EXPECT_THAT(error_of([&] { decode(damaged); }), HasSubstr("instead of RST")) << kind << " at " << at;
        }
        EXPECT_GE(markers, 5);
    }
}

TEST(Jpeg, StandsUpright) {
    const std::vector<std::string> expected{"rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        for (const auto number : {little, big}) {
            const std::string tiff = (number == big ? "MM" : "II") + number(42, 2) + number(8, 4) + number(1, 2) +
                                     number(0x112, 2) + number(3, 2) + number(1, 4) + number(orientation, 2) +
                                     little(0, 6);
            const Image image = decode(with_exif(jpeg("baseline"), tiff));
            EXPECT_EQ(corners(image), expected[orientation - 1]);
            EXPECT_EQ(image.width(), orientation < 5 ? 32 : 16);
        }
    }
}

TEST(Bmp, LoadsEachKind) {
    const std::string rows = bgr_red + "." + bgr_blue + ".";
    expect_whole(bmp(1, 2, 24, 0, "", rows), art({"b", "r"}));
    expect_whole(bmp(1, -2, 24, 0, "a gap", rows), art({"r", "b"}));
    expect_whole(bmp(1, 1, 32, 0, "", little(0xff00)), art({"g"}));

    const std::string masks_565 = little(0xf800) + little(0x7e0) + little(0x1f);
    expect_whole(bmp(2, 1, 16, 3, masks_565, little(0x07e0f800)), art({"rg"}));
    // A channel's bits are repeated to fill a byte, or its first eight are kept.
    expect_whole(bmp(1, 1, 16, 0, "", little(16 << 10 | 3 << 5 | 31)), Image(1, 1, {132, 24, 255}));
    const std::string masks_10 = little(0x3ff00000) + little(0xffc00) + little(0x3ff);
    expect_whole(bmp(1, 1, 32, 3, masks_10, little(1023 << 20 | 512 << 10 | 7)), Image(1, 1, {255, 128, 1}));
    EXPECT_THAT(refusal(bmp(1, 1, 32, 3, little(0, 8) + little(255), little(0))), HasSubstr("a colour has no mask"));
    const std::string masks_rgba = little(0xff000000) + little(0xff0000) + little(0xff00) + little(0xff);
    for (const int header : {56, 108, 124}) {
        const std::string rest = masks_rgba + std::string(header - 56, 0);
        expect_whole(bmp(1, 1, 32, 3, rest, little(0x01020304), header), Image(1, 1, {1, 2, 3, 4}));
    }

    const std::string palette = little(0xff0000) + little(0xff00) + little(0xff);
    expect_whole(bmp(3, 1, 1, 0, palette, little(0x40)), art({"rgr"}));
    expect_whole(bmp(1, 1, 8, 0, palette, little(200)), Image(1, 1, Color::black));
    const std::string core = little(12) + bytes({2, 0, 1, 0, 1, 0, 1, 0}) + bgr_red + bgr_blue + little(0x80);
    expect_whole("BM" + little(0, 8) + little(32) + core, art({"br"}));

    expect_whole(bmp(4, 2, 8, 1, palette, bytes({0, 3, 2, 1, 2, 0, 1, 1, 0, 0, 0, 2, 1, 0, 3, 2, 0, 1})),
                 art({"rbbb", "bgbg"}));
    expect_whole(bmp(6, 1, 4, 2, palette, bytes({3, 0x12, 0, 3, 0x20, 0x10, 0, 1})), art({"gbgbrg"}));
}

TEST(Tga, LoadsEachKind) {
    const std::string pixels = bgr_red + bgr_green + bgr_blue + bgr_blue;
    expect_whole(tga(2, 2, 2, 24, 0, pixels), art({"bb", "rg"}));
    expect_whole(tga(2, 2, 2, 24, 0x30, pixels), art({"gr", "bb"}));
    expect_whole(tga(2, 2, 10, 24, 0x20, "\x82" + bgr_red + "\0"s + bgr_blue), art({"rr", "rb"}));
    expect_whole(tga(1, 1, 2, 32, 8, little(0x04010203)), Image(1, 1, {1, 2, 3, 4}));
    expect_whole(tga(1, 1, 2, 32, 0, little(0xff00)), art({"g"}));
    expect_whole(tga(1, 1, 3, 8, 0, "\x07"), Image(1, 1, {7, 7, 7}));
    expect_whole(tga(2, 1, 1, 8, 0, bgr_red + bgr_blue + bytes({1, 0})).replace(1, 7, bytes({1, 1, 0, 0, 2, 0, 24})),
                 art({"br"}));
    expect_whole(tga(2, 1, 1, 8, 0, bgr_red + bgr_blue + bytes({6, 5})).replace(1, 7, bytes({1, 1, 5, 0, 2, 0, 24})),
                 art({"br"}));
    expect_whole(tga(1, 1, 2, 16, 1, little(16 << 10 | 3 << 5 | 31, 2)), Image(1, 1, {131, 24, 255}));
    expect_whole(tga(1, 1, 3, 16, 8, bytes({7, 9})), Image(1, 1, {7, 7, 7, 9}));
}

TEST(Loading, SizesAreRefusedFromTheHeader) {
    const auto files = [](int w, int h) {
        std::string photo = jpeg("baseline");
        photo.replace(photo.find("\xff\xc0") + 5, 4, big(h, 2) + big(w, 2));
        return std::vector{png(w, h, 1, 0, "row"), photo, bmp(w, h, 24, 0, "", "row"), tga(w, h, 10, 24, 0, "row"),
                           bmp(w, h, 8, 1, little(0), bytes({0, 1}))};
    };
    for (const auto& file : files(16385, 2))
        EXPECT_THAT(refusal(file), HasSubstr("too large: it is 16385x2, and the limit is 16384"));
    for (const auto& file : files(16384, 16384)) EXPECT_THAT(refusal(file), HasSubstr("cut short"));
    for (const auto& file : files(0, 2)) EXPECT_THAT(refusal(file), HasSubstr("its size as 0x2"));
    EXPECT_THAT(refusal(png(0xffffffff, 1, 8, 0, "")), HasSubstr("4294967295x1"));
    EXPECT_EQ(Image::from_bytes(Image(16384, 1).to_png()).width(), 16384);
}

TEST(Loading, OtherFilesAreNamed) {
    EXPECT_EQ(refusal(""), "f: the file is empty");
    EXPECT_EQ(refusal("qoif"), "f: QOI images are not supported; save it as PNG");
    EXPECT_THAT(refusal("<?xml version=\"1.0\"?>\n<svg>"), HasSubstr("SVG images"));
    EXPECT_THAT(refusal("version https://git-lfs.github.com/spec/v1"), HasSubstr("Git LFS pointer"));
    EXPECT_EQ(refusal("<html>404 Not Found</html>"), "f: the file is not a PNG, JPEG, GIF, WebP, BMP or TGA image");
}

TEST(Loading, FilesGoByContentAndAreSavedAsPng) {
    const TempDir dir;
    EXPECT_EQ(corners(Image::load(dir.write("photo.png", jpeg("baseline")))), "rgbw");
    EXPECT_THAT(error_of([&] { Image::load(dir / "gone.png"); }), HasSubstr("gone.png: cannot be read"));
    for (const char* name : {"a.png", "b.PNG", "c", "d.tmp"}) {
        art({"r.b"}).save(dir / name);
        EXPECT_EQ(Image::load(dir / name), art({"r.b"}));
    }
    EXPECT_THAT(error_of([&] { art({"r"}).save(dir / "a.JPG"); }),
                HasSubstr("a.JPG: images are saved as PNG, not JPEG"));
    EXPECT_THAT(error_of([&] { Image().save(dir / "a.png"); }), HasSubstr("a.png: cannot save a 0x0 image"));
}

}  // namespace
}  // namespace parlor::test
