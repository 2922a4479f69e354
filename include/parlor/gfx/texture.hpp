#pragma once

#include <cstdint>

#include "parlor/core/rect.hpp"
#include "parlor/image/origin.hpp"

namespace parlor {

namespace detail {
class TextureStore;
}

/// How a texture is read when it is scaled or turned.
enum class Filter {
    nearest,  ///< Crisp pixels.
    linear,   ///< A mix of the four nearest pixels.
};

struct TextureOptions {
    Filter filter = Filter::nearest;
};

/// A copyable handle to pixels that live in a Graphics. Using an empty, destroyed or foreign one throws.
class Texture {
public:
    int width() const { return size_.w; }
    int height() const { return size_.h; }
    Size size() const { return size_; }

    friend bool operator==(const Texture&, const Texture&) = default;

private:
    friend detail::TextureStore;

    std::uint32_t owner_ = 0;
    std::uint32_t index_ = 0;
    std::uint32_t generation_ = 0;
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
