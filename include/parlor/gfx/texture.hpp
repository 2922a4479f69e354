#pragma once

#include "parlor/core/handle.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/image/origin.hpp"

namespace parlor {

/// How a texture is read when it is scaled or rotated.
enum class Filter {
    nearest,  ///< Crisp pixels.
    linear,   ///< A mix of the four nearest pixels.
    mipmap,   ///< As `linear`, but a sprite that is shrunk is read from a smaller copy, so that it does not shimmer.
};

/// A Filter that knows whether it was chosen. One that was not reads as `nearest`, and gives `mipmap` in a smooth game.
struct FilterChoice {
    constexpr FilterChoice() = default;
    constexpr FilterChoice(Filter chosen) : value(chosen), is_set(true) {}
    constexpr operator Filter() const { return value; }

    Filter value = Filter::nearest;
    bool is_set = false;
};

struct TextureOptions {
    FilterChoice filter{};
    /// Whether a sprite of the texture repeats where `draw_triangles` or a Brush reaches beyond it. Otherwise its edge
    /// pixels go on.
    bool repeat = false;
};

/// A copyable handle to pixels that live in a Graphics. Using an empty, destroyed or foreign one throws.
class Texture : public detail::Handle<Texture> {
public:
    /// An empty handle, to assign to later.
    Texture() = default;
    /// Only a Graphics has a handle to give.
    Texture(const Handle& handle, Size size) : Handle(handle), size_(size) {}

    int width() const { return size_.w; }
    int height() const { return size_.h; }
    Size size() const { return size_; }

    friend bool operator==(const Texture&, const Texture&) = default;

private:
    Size size_{};
};

/// A texture that can be drawn to.
class RenderTarget : public Texture {};

/// A region of a texture. A texture converts to the sprite that is all of it.
struct Sprite {
    Texture texture;
    Recti source;   ///< Drawing throws unless it lies inside the texture.
    Origin origin;  ///< The point that is put at the drawing position, from the region's top-left corner.

    Sprite() = default;
    Sprite(Texture whole) : texture(whole), source(Recti::of(whole.size())) {}
    Sprite(Texture sheet, Recti region, Origin pivot = {}) : texture(sheet), source(region), origin(pivot) {}

    int width() const { return source.w; }
    int height() const { return source.h; }
    Size size() const { return source.size(); }

    friend bool operator==(const Sprite&, const Sprite&) = default;
};

}  // namespace parlor
