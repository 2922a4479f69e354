#pragma once

#include "parlor/core/handle.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/image/origin.hpp"

namespace parlor {

/// How a texture is sampled when it is scaled or rotated.
enum class Filter {
    nearest,  ///< Nearest-neighbour sampling, which keeps pixels crisp.
    linear,   ///< Bilinear filtering: a mix of the four nearest pixels.
    mipmap,   ///< Bilinear filtering, from a smaller copy if the sprite is shrunk, so that it does not shimmer.
};

/// A Filter that records whether it was set. An unset one converts to `nearest`, but means `mipmap` in a smooth game.
struct FilterChoice {
    constexpr FilterChoice() = default;
    constexpr FilterChoice(Filter chosen) : value(chosen), is_set(true) {}
    constexpr operator Filter() const { return value; }

    Filter value = Filter::nearest;
    bool is_set = false;
};

/// How a new texture is sampled.
struct TextureOptions {
    FilterChoice filter{};  ///< The default is `nearest`, or `mipmap` in a smooth game.
    /// Whether a sprite of the texture repeats where `draw_triangles` or a Brush reaches beyond it. Otherwise its edge
    /// pixels are extended.
    bool repeat = false;
};

/// A copyable handle to pixels that a Graphics owns. Using a handle that is empty, has been destroyed or belongs to
/// another Graphics throws.
class Texture : public detail::Handle<Texture> {
public:
    /// Makes an empty handle, to assign to later.
    Texture() = default;
    /// For the engine. A game gets its textures from a Graphics.
    Texture(const Handle& handle, Size size) : Handle(handle), size_(size) {}

    int width() const { return size_.w; }
    int height() const { return size_.h; }
    Size size() const { return size_; }

    friend bool operator==(const Texture&, const Texture&) = default;

private:
    Size size_{};
};

/// A texture that can be drawn to. `Graphics::target` makes one.
class RenderTarget : public Texture {};

/// A region of a texture. A texture converts to the sprite that is all of it.
struct Sprite {
    Texture texture;
    Recti source;   ///< The region, in pixels. Drawing throws unless it lies inside the texture.
    Origin origin;  ///< The point that is put at the drawing position, from the region's top-left corner.

    Sprite() = default;
    /// Makes a sprite of a whole texture, with no origin.
    Sprite(Texture whole) : texture(whole), source(Recti::of(whole.size())) {}
    /// Makes a sprite of a region of a sprite sheet, with `pivot` as its origin.
    Sprite(Texture sheet, Recti region, Origin pivot = {}) : texture(sheet), source(region), origin(pivot) {}

    int width() const { return source.w; }
    int height() const { return source.h; }
    Size size() const { return source.size(); }

    friend bool operator==(const Sprite&, const Sprite&) = default;
};

}  // namespace parlor
