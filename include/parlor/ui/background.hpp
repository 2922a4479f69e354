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

/// Distances in from the sides of a box, as they are on the screen. `{}` leaves them to the default.
struct Insets {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
    bool is_set = false;

    constexpr Insets() = default;
    constexpr Insets(float all) : Insets(all, all) {}
    constexpr Insets(float x, float y) : Insets(x, y, x, y) {}
    constexpr Insets(float l, float t, float r, float b) : left(l), top(t), right(r), bottom(b), is_set(true) {}
};

/// A picture of which only some columns and rows stretch, as plain data.
struct NinePatch {
    static constexpr int max_runs = 64;

    /// From `begin` up to, but not including, `end`.
    struct Run {
        int begin = 0;
        int end = 0;
    };

    /// Reads the marks in the one-pixel border of a `.9.png`, and discards it. Errors start with `name`.
    static NinePatch from_image(const Image& marked, std::string_view name = "nine-patch in memory");
    /// Whether a file's name ends in `.9.png`, in any letter case.
    static bool is_named(std::string_view path);

    Image image{};
    std::vector<Run> stretch_x{};  ///< In order. They share the spare room in proportion to their lengths.
    std::vector<Run> stretch_y{};
    Insets padding{};  ///< Round the content.
};

/// What lies behind a widget: a cheap value. `ctx.assets().background(path)` loads one.
class Background {
public:
    /// Unset. It draws nothing.
    Background() = default;
    Background(Color flat);
    Background(const PanelOptions& bordered);
    /// These two are stretched whole.
    Background(const Sprite& picture);
    Background(const Texture& picture) : Background(Sprite(picture)) {}
    /// A nine-patch from a picture with no border. The corners' sizes, in pixels, are its padding too.
    Background(const Sprite& picture, Insets corners);
    /// It makes a texture, so keep the result.
    Background(Graphics& gfx, const NinePatch& patch, const TextureOptions& options = {});

    /// With each pixel of a nine-patch so many units wide: 0.5 suits art for a `ui_scale` of 2.
    [[nodiscard]] Background scaled(float factor) const;
    [[nodiscard]] Background tinted(Color tint) const;

    bool is_set() const { return is_set_; }
    /// Set only for a nine-patch.
    Insets padding() const;
    /// A nine-patch's corners keep their size, unless `area` is smaller than they are.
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
