#include <parlor/files.hpp>
#include <parlor/image.hpp>

#include "../check.hpp"

namespace compat {

const AsciiPalette letters{"r=#ff0000", std::string("g=00ff00"), {'b', blue}};

Image art(std::initializer_list<std::string_view> rows) { return Image::from_ascii(rows, letters); }

/// What `draw` makes of a transparent 3x3 image.
Image drawn(FunctionRef<void(Image&)> draw) {
    Image image(3, 3);
    draw(image);
    return image;
}

CASE(images_and_their_files) {
    Image image = art({"rg", "b."});
    CHECK(image == Image::from_ascii(Names{"rg", "b."}, letters) && image == Image::from_ascii(" rg\n b.", letters));
    CHECK(image.width() == 2 && image.height() == 2 && image.size() == Size{2, 2} && Image().empty());
    CHECK(image.get(1, 0) == green && image.pixels()[2] == blue && std::as_const(image).pixels().size() == 4);
    CHECK(!image.contains(2, 0) && art({"..", ".r"}).opaque_bounds() == Recti{1, 1, 1, 1});
    const Image::Painter stripes = [](int x, int) { return x == 0 ? red : green; };
    CHECK(Image::generate(2, 1, stripes) == art({"rg"}) && Image(1, 1, red) == art({"r"}));
    CHECK(PaletteEntry(std::string_view("x=0000ff")).letter == "x" && letters[0].color == red);
    THROWS(image.get(2, 0));
    static_assert(Image::max_side >= 16384 && Image::max_file_size >= 1 << 30);

    image.save("a.png");
    CHECK(Image::load("a.png") == image && Image::load(*open_folder("."), "a.png") == image);
    CHECK(Image::from_bytes(image.to_png(), "mine") == image && image_format(image.to_png()) == "PNG");
    GifWriter gif("a.gif");
    gif.add(image, 0.1);
    gif.finish();
    CHECK(image_format(read_file("a.gif")) == "GIF");
}

CASE(drawing_on_images) {
    const Image ring = art({"rrr", "r.r", "rrr"}), plus = art({".r.", "rrr", ".r."});
    CHECK(drawn([](Image& i) { i.line({0, 0}, {2, 2}, red); }) == art({"r..", ".r.", "..r"}));
    CHECK(drawn([](Image& i) { i.stroke_rect({0, 0, 3, 3}, red); }) == ring);
    CHECK(drawn([](Image& i) { i.clear(red), i.clear_rect({1, 1, 1, 1}); }) == ring);
    CHECK(drawn([](Image& i) { i.fill_rect({1, 0, 1, 3}, red), i.fill_rect({0, 1, 3, 1}, red); }) == plus);
    CHECK(drawn([](Image& i) { i.set(1, 1, red), i.add_outline(red, Neighbors::four); }) == plus);
    const Image disc = drawn([](Image& i) { i.fill_circle({1, 1}, 1, red); });
    const Image hoop = drawn([](Image& i) { i.stroke_circle({1, 1}, 1, red); });
    CHECK(disc.get(1, 1) == red && disc.get(1, 0) == red && hoop.get(1, 1).a == 0 && hoop.get(0, 1) == red);
    CHECK(drawn([](Image& i) { i.fill_ellipse({1, 1}, {1, 1}, red); }) == disc);
    CHECK(drawn([](Image& i) { i.fill_ellipse(Recti{0, 0, 3, 3}, red); }) == disc);
    CHECK(drawn([](Image& i) { i.stroke_ellipse({1, 1}, {1, 1}, red); }) == hoop);
    CHECK(drawn([](Image& i) { i.stroke_ellipse(Recti{0, 0, 3, 3}, red); }) == hoop);

    Image row(3, 1);
    row.paint([](int, int) { return red; });
    row.paint({1, 0, 1, 1}, [](int, int) { return green; });
    row.draw(art({".b"}), {1, 0});
    CHECK(row == art({"rgb"}));
    row.paste(art({"."}));
    row.swap_color(green, red);
    row.map([](Color c) { return Color{c.b, c.g, c.r, c.a}; });
    row.map([](int x, int, Color c) { return x == 0 ? green : c; });
    CHECK(row == art({"gbr"}));
    row.blend(0, 0, red.with_alpha(51));
    CHECK(row.get(0, 0) == Color{51, 204, 0});
}

CASE(derived_images) {
    const Image image = art({"rg", "b."});
    CHECK(image.padded(1).cropped({1, 1, 2, 2}) == image && image.silhouette(red) == art({"rr", "r."}));
    CHECK(art({"r"}).outlined(blue, Neighbors::eight) == art({"bbb", "brb", "bbb"}));
    CHECK(image.flipped_x() == art({"gr", ".b"}) && image.flipped_y() == art({"b.", "rg"}));
    CHECK(image.turned() == art({"br", ".g"}) && image.rotated(math::pi / 2) == image.turned(1));
    CHECK(image.rotated(math::pi, {1, 1}) == image.turned(2) && art({"r"}).enlarged(2) == art({"r"}).scale2x());
}

CASE(noise) {
    CHECK(coordinate_hash(1, 2, 3) != coordinate_hash(2, 1, 3) && value_noise(1, 2, 3) == white_noise(1, 2, 3));
    CHECK(about(fractal_noise(0.3f, 2, 1, 3), 0.5, 0.5) && bayer(0, 0) == bayer(4, 4));
    int lit = 0;
    for (int i = 0; i < 16; ++i) lit += dither(i % 4, i / 4, 0.25f) ? 1 : 0;
    CHECK(lit == 4 && dither(0, 0, 1, {red, blue}) == blue && dither(0, 0, 0, std::array{red, blue}) == red);
}

CASE(packing) {
    AtlasBuilder builder(AtlasOptions{.max_page_size = 64});
    builder.add("dot", art({"r"}), Origin(1, 2));
    builder.add_frames("walk", {art({"g"})}, Vec2{1, 2});
    builder.add_grid("run", art({"rbg"}), {1, 1}, Vec2i{1, 2}, 2);
    const PackedAtlas packed = builder.pack();
    const PackedSprite& last = packed.sprites.at(3);
    CHECK(packed.sprites.size() == 4 && last.name == "run1" && last.origin.point == Vec2{1, 2} && !Origin().is_set);
    CHECK(packed.pages.at(last.page).cropped(last.source) == art({"b"}));
}

}  // namespace compat
