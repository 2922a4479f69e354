#pragma once

#include <cstdint>
#include <memory>

#include "parlor/core/color.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

class Atlas;
class AtlasBuilder;
class Font;
class Image;
class Renderer;

namespace detail {
struct Resources;
}

enum class Backend { software };

/// Which code paints the pixels. Both give the same ones.
enum class Simd {
    best,    ///< The widest vectors that the processor has.
    scalar,  ///< The plain reference rasteriser, which is many times slower.
};

struct GraphicsOptions {
    static constexpr int max_threads = 256;

    int threads = 0;  ///< The caller's included; 0 is one for each core, up to 8. Small frames use only the caller's.
    Simd simd = Simd::best;
};

/// Finished pixels: premultiplied, with the bytes in the order R, G, B, A. Good until the next frame is drawn.
struct Frame {
    const std::uint32_t* pixels = nullptr;
    Size size{};
    int stride = 0;  ///< Pixels from the start of one row to the start of the next.
};

/// Owns textures and fonts, and turns drawing calls into frames. It needs no window. Use it from one thread at a time.
class Graphics {
public:
    explicit Graphics(const GraphicsOptions& options = {});
    Graphics(const Graphics&) = delete;
    Graphics& operator=(const Graphics&) = delete;
    ~Graphics();

    /// Copies an image, which must not be empty. The texture lasts until `destroy`, or as long as this object.
    Texture texture(const Image& image, const TextureOptions& options = {});
    /// Packs the builder's images into textures.
    Atlas atlas(const AtlasBuilder& builder, const TextureOptions& options = {});
    /// Overwrites the part of a texture at `at` with an image, which must fit. Earlier draws keep the old pixels.
    void update(Texture texture, const Image& image, Vec2i at = {});
    /// Overwrites all of a texture with an image of any size, and returns a handle of that size. Older handles stay
    /// good: they show as much as they did, from the top-left corner.
    Texture replace(Texture texture, const Image& image);

    /// Frees it early. Earlier draws still appear; any later use throws.
    void destroy(Texture texture);
    void destroy(const Atlas& atlas);
    /// Throws for `ctx.font()`, which the engine needs.
    void destroy(const Font& font);
    /// Whether it belongs here and has not been destroyed. Never throws.
    bool alive(Texture texture) const;
    bool alive(const Font& font) const;
    /// A hash of all its textures, by which a replay notices other art.
    std::uint64_t fingerprint() const;

    /// Draws a frame, and finishes all its pixels. If `draw` throws, the previous frame stays.
    /// An engine calls this for its game; tools and tests can call it themselves.
    void render(Size size, Color background, FunctionRef<void(Renderer&)> draw);
    /// The same, and then `above` draws over all its layers. That uses the same units, but the frame has `scale` times
    /// as many pixels each way, and what `draw` made is magnified to fit.
    void render(Size size, Color background, FunctionRef<void(Renderer&)> draw, int scale,
                FunctionRef<void(Renderer&)> above);
    /// How many sprites and shapes showed in the last frame.
    int draw_count() const;
    /// The last frame, whose size is 0x0 before the first.
    Frame frame() const;
    /// A copy of the last frame. Throws before the first.
    Image screenshot() const;

private:
    friend detail::Resources;
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace parlor
