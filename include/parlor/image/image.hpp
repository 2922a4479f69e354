#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/color.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/core/vec2.hpp"
#include "parlor/image/ascii_palette.hpp"

namespace parlor {

class FileSystem;

/// Which pixels count as adjacent: the four that share a side, or the eight that share a side or a corner.
enum class Neighbors { four, eight };

/// A picture in memory, with straight alpha. It is a plain value, which can be copied and compared. Pixel (0, 0) is at
/// the top left. All drawing is clipped to the image. `blend` and `draw` mix with the existing pixels. The other calls
/// replace them, alpha included, so a transparent shape cuts a hole.
class Image {
public:
    /// The largest width or height, in pixels.
    static constexpr int max_side = 16384;
    /// The largest image file, in bytes. It has room for the largest image without compression.
    static constexpr std::size_t max_file_size = std::size_t{3} << 29;

    /// A function that returns the colour of the pixel at (x, y).
    using Painter = std::function<Color(int x, int y)>;

    /// Makes an empty image, of 0x0 pixels. An image that has been moved from is empty too.
    Image() = default;
    /// Makes an image of one colour. Throws if a side is negative or over `max_side`.
    Image(int width, int height, Color fill = Color::transparent);
    Image(const Image&) = default;
    Image(Image&& other) noexcept;
    Image& operator=(Image other) noexcept;

    /// Makes an image by calling `painter` for each pixel, row by row.
    static Image generate(int width, int height, const Painter& painter);
    /// Makes an image from rows of text, with one character for each pixel. A dot is transparent, unless the palette
    /// says otherwise. Throws if the rows differ in length, or the palette lacks a character.
    static Image from_ascii(std::initializer_list<std::string_view> rows, const AsciiPalette& palette);
    /// Makes an image from a vector of rows, with one character for each pixel. Throws if the rows differ in length, or
    /// the palette lacks a character.
    static Image from_ascii(const std::vector<std::string>& rows, const AsciiPalette& palette);
    /// Makes an image from text with one row on each line, as in a raw string literal. Indentation, and blank lines at
    /// either end, are ignored.
    static Image from_ascii(std::string_view text, const AsciiPalette& palette);

    /// Reads a PNG, JPEG, GIF, WebP, BMP or TGA file, recognised by its content. An animation gives its first frame.
    /// Throws if the file is truncated, damaged or too large.
    static Image load(const std::filesystem::path& path);
    /// Reads an image file from a file system. Throws if the file is missing, truncated, damaged or too large.
    static Image load(const FileSystem& files, std::string_view path);
    /// Decodes the bytes of an image file. Throws if they are invalid, with a message that starts with `name`.
    static Image from_bytes(std::span<const std::uint8_t> bytes, std::string_view name = "image in memory");
    /// Writes a PNG file. A name with another picture format's extension, such as "a.jpg", throws. On failure, an older
    /// file of that name stays intact.
    void save(const std::filesystem::path& path) const;
    /// Returns the image as the bytes of a PNG file.
    std::vector<std::uint8_t> to_png() const;

    int width() const { return size_.w; }
    int height() const { return size_.h; }
    Size size() const { return size_; }
    bool empty() const { return size_.w == 0 || size_.h == 0; }
    /// Returns whether that pixel is inside the image.
    bool contains(int x, int y) const { return x >= 0 && x < size_.w && y >= 0 && y < size_.h; }
    /// Returns the RGBA pixels to read or change, row by row from the top, with no padding.
    std::span<Color> pixels();
    /// Returns the RGBA pixels, row by row from the top, with no padding.
    std::span<const Color> pixels() const;
    /// Returns one pixel. Throws if it is outside the image.
    Color get(int x, int y) const;
    /// Returns the bounding box of the pixels whose alpha is not 0. It is empty if there are none.
    Recti opaque_bounds() const;

    // Drawing.

    /// Replaces one pixel. Outside the image, it does nothing.
    void set(int x, int y, Color color);
    /// Alpha-blends a colour over one pixel. Outside the image, it does nothing.
    void blend(int x, int y, Color color);
    /// Sets every pixel to one colour.
    void clear(Color color = Color::transparent);
    /// Makes a rectangle transparent.
    void clear_rect(Recti area) { fill_rect(area, Color::transparent); }
    /// Draws a line that includes both of its ends.
    void line(Vec2i from, Vec2i to, Color color);
    void fill_rect(Recti area, Color color);
    /// Draws the outermost pixels of a rectangle.
    void stroke_rect(Recti area, Color color);
    /// Fills a circle that is 2 * radius + 1 pixels across. For an even width, give `fill_ellipse` a bounding box.
    void fill_circle(Vec2i center, int radius, Color color) { fill_ellipse(center, {radius, radius}, color); }
    /// Draws the outermost pixels of a circle that is 2 * radius + 1 pixels across.
    void stroke_circle(Vec2i center, int radius, Color color) { stroke_ellipse(center, {radius, radius}, color); }
    /// Fills an ellipse that is 2 * radius + 1 pixels across on each axis.
    void fill_ellipse(Vec2i center, Vec2i radii, Color color);
    /// Draws the outermost pixels of an ellipse that is 2 * radius + 1 pixels across on each axis.
    void stroke_ellipse(Vec2i center, Vec2i radii, Color color);
    /// Fills the ellipse that fits a bounding box.
    void fill_ellipse(Recti box, Color color);
    /// Draws the outermost pixels of the ellipse that fits a bounding box.
    void stroke_ellipse(Recti box, Color color);
    /// Sets each pixel to what `painter` returns for it, row by row.
    void paint(const Painter& painter) { paint(Recti::of(size_), painter); }
    /// Sets each pixel of an area to what `painter` returns for it. The coordinates are those of the whole image.
    void paint(Recti area, const Painter& painter);
    /// Alpha-blends another image over this one, with its top-left corner at `position`.
    void draw(const Image& other, Vec2i position = {});
    /// Copies another image into this one at `position`. Its pixels, even transparent ones, replace the existing ones.
    void paste(const Image& other, Vec2i position = {});

    // Changing.

    /// Replaces every pixel of one colour with another. All colours whose alpha is 0 count as the same colour.
    void swap_color(Color from, Color to);
    /// Replaces each pixel with what `change` returns for its colour.
    void map(const std::function<Color(Color color)>& change);
    /// Replaces each pixel with what `change` returns for its position and colour.
    void map(const std::function<Color(int x, int y, Color color)>& change);
    /// Colours each transparent pixel that is adjacent to a visible one. Unlike `outlined`, it does not enlarge the
    /// image.
    void add_outline(Color color, Neighbors neighbors = Neighbors::four);

    // Deriving a new image.

    /// Returns a part of the image, of `area`'s size. Anything outside this image is transparent.
    [[nodiscard]] Image cropped(Recti area) const;
    /// Returns a copy with `margin` more transparent pixels on each side.
    [[nodiscard]] Image padded(int margin) const;
    /// Returns a copy with an outline around its visible pixels. The copy is one pixel larger on each side.
    [[nodiscard]] Image outlined(Color color, Neighbors neighbors = Neighbors::four) const;
    /// Returns the same shape in one colour. Each pixel's alpha is multiplied by the colour's.
    [[nodiscard]] Image silhouette(Color color = Color::white) const;
    /// Returns a copy that is mirrored left to right.
    [[nodiscard]] Image flipped_x() const;
    /// Returns a copy that is mirrored top to bottom.
    [[nodiscard]] Image flipped_y() const;
    /// Returns a copy that is rotated clockwise by quarter turns, or anticlockwise if `quarters` is negative. No pixel
    /// is lost.
    [[nodiscard]] Image turned(int quarters = 1) const;
    /// Returns a copy that is rotated clockwise by `angle` radians about `pivot`, without mixing colours. The top-left
    /// pixel's centre is (0.5, 0.5). The size stays the same, so pad the image first if its corners matter.
    [[nodiscard]] Image rotated(float angle, Vec2 pivot) const;
    /// Returns a copy of the same size that is rotated clockwise by `angle` radians about its middle.
    [[nodiscard]] Image rotated(float angle) const { return rotated(angle, size_.center()); }
    /// Returns a copy in which each pixel is a square of `factor` pixels a side.
    [[nodiscard]] Image enlarged(int factor) const;
    /// Returns a copy of twice the size, with smoothed diagonals and no new colours.
    [[nodiscard]] Image scale2x() const;

    friend bool operator==(const Image& a, const Image& b);

private:
    Color& at(int x, int y) { return pixels_[y * size_.w + x]; }
    Color at(int x, int y) const { return pixels_[y * size_.w + x]; }
    Color at_or_clear(std::int64_t x, std::int64_t y) const;

    Size size_;
    std::vector<Color> pixels_;
};

}  // namespace parlor
