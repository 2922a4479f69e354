#pragma once

#include <string_view>
#include <vector>

#include "parlor/core/shared_data.hpp"
#include "parlor/gfx/draw_options.hpp"
#include "parlor/gfx/texture.hpp"
#include "parlor/image/image.hpp"

namespace parlor {

class Graphics;
class Renderer;

namespace detail {
struct NinePatchSprite;
}

/// Distances inward from the sides of a box, as they appear on the screen. `{}` is unset, which means the default.
struct Insets {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
    bool is_set = false;

    constexpr Insets() = default;
    /// Makes the same inset on all four sides.
    constexpr Insets(float all) : Insets(all, all) {}
    /// Makes insets of `x` on the left and right, and `y` on the top and bottom.
    constexpr Insets(float x, float y) : Insets(x, y, x, y) {}
    /// Makes insets for the left, top, right and bottom.
    constexpr Insets(float l, float t, float r, float b) : left(l), top(t), right(r), bottom(b), is_set(true) {}
};

/// A nine-patch (nine-slice) picture, in which only some columns and rows stretch, as plain data.
struct NinePatch {
    /// The most runs that can stretch along one axis.
    static constexpr int max_runs = 64;

    /// A range of columns or rows that stretches, from `begin` up to but not including `end`.
    struct Run {
        int begin = 0;
        int end = 0;
    };

    /// Reads the marks in the one-pixel border of a `.9.png` image, and removes the border. Error messages start with
    /// `name`.
    static NinePatch from_image(const Image& marked, std::string_view name = "nine-patch in memory");
    /// Returns whether a file's name ends in `.9.png`, in any letter case.
    static bool is_named(std::string_view path);

    Image image{};
    /// The runs of columns that stretch, in order. They share the spare width in proportion to their lengths.
    std::vector<Run> stretch_x{};
    /// The runs of rows that stretch, in order. They share the spare height in proportion to their lengths.
    std::vector<Run> stretch_y{};
    Insets padding{};  ///< The space around the content.
};

/// What is drawn behind a widget. It is a value that is cheap to copy. `ctx.assets().background(path)` loads one.
class Background {
public:
    /// Makes an unset background, which draws nothing.
    Background() = default;
    /// Makes a background of one flat colour.
    Background(Color flat);
    /// Makes a flat background with a border and optional rounded corners.
    Background(const PanelOptions& bordered);
    /// Makes a background that stretches a whole sprite.
    Background(const Sprite& picture);
    /// Makes a background that stretches a whole texture.
    Background(const Texture& picture) : Background(Sprite(picture)) {}
    /// Makes a nine-patch from a picture that has no marked border. `corners` gives the corners' sizes in pixels, and
    /// is the padding too.
    Background(const Sprite& picture, Insets corners);
    /// Makes a nine-patch background. This creates a texture, so store the result.
    Background(Graphics& gfx, const NinePatch& patch, const TextureOptions& options = {});

    /// Returns a copy in which each pixel of a nine-patch is `factor` units wide. 0.5 suits art for a `ui_scale` of 2.
    [[nodiscard]] Background scaled(float factor) const;
    /// Returns a copy whose colours are multiplied by a tint.
    [[nodiscard]] Background tinted(Color tint) const;

    bool is_set() const { return is_set_; }
    /// Returns a nine-patch's padding. For other backgrounds, the result is unset.
    Insets padding() const;
    /// Draws the background over an area. A nine-patch's corners keep their size, unless `area` is smaller than they
    /// are.
    void draw(Renderer& renderer, Rect area) const;

private:
    friend detail::NinePatchSprite;

    detail::SharedData<detail::NinePatchSprite> picture_;
    PanelOptions flat_;
    Color tint_ = Color::white;
    float scale_ = 1;
    bool is_set_ = false;
};

}  // namespace parlor
