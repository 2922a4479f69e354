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

/// Which pixels touch: those that share a side, or those that share a corner too.
enum class Neighbors { four, eight };

/// A picture in memory, with straight alpha: a plain value, to copy and compare. Pixel (0, 0) is at the top left.
/// All drawing is clipped to the image. `blend` and `draw` mix with what is there; the rest replace it, alpha
/// included, so that a transparent shape cuts a hole.
class Image {
public:
    static constexpr int max_side = 16384;
    /// In bytes: room for the largest image without compression.
    static constexpr std::size_t max_file_size = std::size_t{3} << 29;

    using Painter = std::function<Color(int x, int y)>;

    /// An empty image, 0x0. So is one that was moved from.
    Image() = default;
    /// Throws if a side is negative or over `max_side`.
    Image(int width, int height, Color fill = Color::transparent);
    Image(const Image&) = default;
    Image(Image&& other) noexcept;
    Image& operator=(Image other) noexcept;

    /// Calls `painter` for each pixel, row by row.
    static Image generate(int width, int height, const Painter& painter);
    /// One letter a pixel. A dot is transparent, unless the palette says otherwise.
    /// Throws on rows of unequal length, and on a letter that the palette lacks.
    static Image from_ascii(std::initializer_list<std::string_view> rows, const AsciiPalette& palette);
    static Image from_ascii(const std::vector<std::string>& rows, const AsciiPalette& palette);
    /// One row a line, as in a raw string literal. Indentation and blank lines at either end do not count.
    static Image from_ascii(std::string_view text, const AsciiPalette& palette);

    /// Reads PNG, JPEG, GIF, WebP, BMP or TGA, whatever the file is named. Of an animation, it reads the first frame.
    /// Throws if the file is cut short, damaged or too large.
    static Image load(const std::filesystem::path& path);
    static Image load(const FileSystem& files, std::string_view path);
    /// The same, from a file's bytes. Errors start with `name`.
    static Image from_bytes(std::span<const std::uint8_t> bytes, std::string_view name = "image in memory");
    /// Writes a PNG file, and so refuses a name such as "a.jpg". On failure an older file of that name stays whole.
    void save(const std::filesystem::path& path) const;
    std::vector<std::uint8_t> to_png() const;

    int width() const { return size_.w; }
    int height() const { return size_.h; }
    Size size() const { return size_; }
    bool empty() const { return size_.w == 0 || size_.h == 0; }
    bool contains(int x, int y) const { return x >= 0 && x < size_.w && y >= 0 && y < size_.h; }
    /// RGBA, row by row from the top, with no padding.
    std::span<Color> pixels();
    std::span<const Color> pixels() const;
    /// Throws outside the image.
    Color get(int x, int y) const;
    /// The smallest block that holds every pixel whose alpha is not 0. Empty if there is none.
    Recti opaque_bounds() const;

    // Drawing.

    void set(int x, int y, Color color);
    void blend(int x, int y, Color color);
    void clear(Color color = Color::transparent);
    void clear_rect(Recti area) { fill_rect(area, Color::transparent); }
    /// Both ends are included.
    void line(Vec2i from, Vec2i to, Color color);
    void fill_rect(Recti area, Color color);
    /// Each stroke is the outermost pixels of the filled shape.
    void stroke_rect(Recti area, Color color);
    /// 2 * radius + 1 pixels across. For an even width, give an ellipse its box.
    void fill_circle(Vec2i center, int radius, Color color) { fill_ellipse(center, {radius, radius}, color); }
    void stroke_circle(Vec2i center, int radius, Color color) { stroke_ellipse(center, {radius, radius}, color); }
    void fill_ellipse(Vec2i center, Vec2i radii, Color color);
    void stroke_ellipse(Vec2i center, Vec2i radii, Color color);
    void fill_ellipse(Recti box, Color color);
    void stroke_ellipse(Recti box, Color color);
    /// Sets each pixel, row by row, to what `painter` gives for the pixel's place in the image.
    void paint(const Painter& painter) { paint(Recti::of(size_), painter); }
    void paint(Recti area, const Painter& painter);
    /// Lays `other` over this, with its top-left corner at `position`.
    void draw(const Image& other, Vec2i position = {});
    /// The same, but its pixels replace these, transparent ones too.
    void paste(const Image& other, Vec2i position = {});

    // Changing.

    /// All colours whose alpha is 0 count as the same one.
    void swap_color(Color from, Color to);
    void map(const std::function<Color(Color color)>& change);
    void map(const std::function<Color(int x, int y, Color color)>& change);
    /// Colours each transparent pixel that touches one that is not. `outlined` also makes room for it.
    void add_outline(Color color, Neighbors neighbors = Neighbors::four);

    // Deriving a new image.

    /// Of `area`'s size; any part outside this image is transparent.
    [[nodiscard]] Image cropped(Recti area) const;
    /// With `margin` transparent pixels more on each side.
    [[nodiscard]] Image padded(int margin) const;
    /// One pixel larger on each side.
    [[nodiscard]] Image outlined(Color color, Neighbors neighbors = Neighbors::four) const;
    /// The same shape in one colour. The two alphas multiply.
    [[nodiscard]] Image silhouette(Color color = Color::white) const;
    /// Left and right change places.
    [[nodiscard]] Image flipped_x() const;
    /// Top and bottom change places.
    [[nodiscard]] Image flipped_y() const;
    /// By whole quarter turns clockwise, or the other way if negative. No pixel is lost.
    [[nodiscard]] Image turned(int quarters = 1) const;
    /// By `angle` radians clockwise about `pivot`, or the middle; the top-left pixel's centre is (0.5, 0.5).
    /// No colours mix. The size stays, so pad the image first if its corners matter.
    [[nodiscard]] Image rotated(float angle, Vec2 pivot) const;
    [[nodiscard]] Image rotated(float angle) const { return rotated(angle, size_.center()); }
    /// Each pixel becomes a square of `factor` pixels a side.
    [[nodiscard]] Image enlarged(int factor) const;
    /// Twice the size, with diagonals smoothed and no new colours.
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
