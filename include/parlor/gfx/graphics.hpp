#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string_view>

#include "parlor/core/color.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/core/lifetime.hpp"
#include "parlor/core/owned.hpp"
#include "parlor/gfx/texture.hpp"
#include "parlor/gfx/uniforms.hpp"

namespace parlor {

class Atlas;
class AtlasBuilder;
class Environment;
class Font;
class Gpu;
class Image;
class Mesh;
class Renderer;
class Shader;
struct Material;
struct MeshData;
struct ModelData;
struct Panorama;
struct PostSettings;
struct ShaderSource;

namespace detail {
struct Resources;
}

/// Which renderer draws a game's frames.
enum class Backend {
    software,    ///< The CPU, which gives the same pixels on every machine.
    gpu,         ///< OpenGL 3.3 or OpenGL ES 3.0. It is an error if neither is available.
    prefer_gpu,  ///< The GPU if it is available, and otherwise software.
};

/// Which code the software back end paints with. Both kinds give the same pixels.
enum class Simd {
    best,    ///< The widest vectors that the processor has.
    scalar,  ///< The plain reference rasteriser, which is many times slower.
};

/// The settings of a Graphics.
struct GraphicsOptions {
    /// The largest value of `threads`.
    static constexpr int max_threads = 256;

    /// The number of threads that draw, including the caller's. 0 means one for each core, up to 8. Small frames use
    /// only the caller's thread.
    int threads = 0;
    Simd simd = Simd::best;
    std::shared_ptr<Gpu> gpu{};  ///< A device from `open_gpu()`, to draw with instead of software.
    /// Starts each drawing inside `Renderer::with_smoothing(true)`, and makes `Filter::mipmap` the default.
    bool smooth = false;
};

/// A view of a finished frame's pixels. They are premultiplied, with their bytes in the order R, G, B, A, and stay
/// valid until the next frame is drawn.
struct Frame {
    const std::uint32_t* pixels = nullptr;
    Size size{};
    int stride = 0;  ///< Pixels from the start of one row to the start of the next.
};

/// Owns textures, shaders, meshes and fonts, and turns drawing calls into frames. `ctx.gfx()` is a game's own. It needs
/// no window. Use it from one thread at a time.
class Graphics : public detail::Watchable {
public:
    explicit Graphics(const GraphicsOptions& options = {});
    Graphics(const Graphics&) = delete;
    Graphics& operator=(const Graphics&) = delete;
    ~Graphics();

    /// Copies an image, which must not be empty, into a new texture. The texture lasts until `destroy`, or as long as
    /// this object.
    Texture texture(const Image& image, const TextureOptions& options = {});
    /// Packs the builder's images into textures.
    Atlas atlas(const AtlasBuilder& builder, const TextureOptions& options = {});
    /// Overwrites the part of a texture at `at` with an image, which must fit. Earlier draws keep the old pixels.
    void update(Texture texture, const Image& image, Vec2i at = {});
    /// Overwrites all of a texture with an image of any size, and returns a handle of that size. Older handles stay
    /// valid, and show an area of their old size from the top-left corner.
    Texture replace(Texture texture, const Image& image);

    /// Returns a copy of the pixels of a texture or a render target.
    Image read(Texture texture);

    /// Makes a transparent texture that can be drawn to. It lasts until `destroy`, or as long as this object.
    RenderTarget target(Size size, const TextureOptions& options = {});
    /// Draws over what a render target holds, immediately. Earlier draws of the target keep the old pixels. Drawing the
    /// target onto itself throws. If `draw` throws, the target stays as it was.
    void draw_to(RenderTarget target, FunctionRef<void(Renderer&)> draw);
    /// Draws over what a render target holds, immediately, and then applies `post` to all of its content.
    void draw_to(RenderTarget target, const PostSettings& post, FunctionRef<void(Renderer&)> draw);

    /// Copies triangles into a new mesh with the default material. Throws if an index is out of range, or a number is
    /// not finite.
    Mesh mesh(const MeshData& data);
    /// Copies triangles into a new mesh with that material. Throws if an index is out of range, or a number is not
    /// finite.
    Mesh mesh(const MeshData& data, const Material& material);
    /// Copies all of a model's parts into one new mesh. Throws if an index is out of range, or a number is not finite.
    Mesh model(const ModelData& data);
    /// Copies a panorama into a new environment, which is the sky and ambient light of an Atmosphere.
    Environment environment(const Panorama& panorama);

    /// Makes a shader. The GPU back end compiles its GLSL at once, and throws any compile errors.
    Shader shader(const ShaderSource& source);
    /// Replaces a shader's code, and keeps its uniforms and textures. If this throws, the old code stays.
    void replace(const Shader& shader, const ShaderSource& source);
    /// Sets a shader's uniforms from a plain struct, whose fields must match the shader's by order and type. If they do
    /// not, this throws and the old values stay. Earlier draws keep the values that they had.
    template <typename Uniforms>
    void set_uniforms(const Shader& shader, const Uniforms& values) {
        store_uniforms(shader, detail::uniform_layout(values), &values);
    }
    /// Sets up to four sprites or textures for a shader to sample, with `extra(0, uv)` and so on.
    void set_textures(const Shader& shader, std::initializer_list<Sprite> textures);

    /// Returns the post-processing settings that apply to each frame.
    const PostSettings& post() const;
    /// Replaces the post-processing settings, for later frames and for one that is being drawn. Throws if the look-up
    /// table or the palette is invalid, and then keeps the old settings.
    void set_post(const PostSettings& post);
    /// Calls `edit` to change some of the post-processing settings, and keeps the others.
    void configure_post(FunctionRef<void(PostSettings&)> edit);

    /// Frees a texture or a render target early. Earlier draws still appear, and any later use throws.
    void destroy(Texture texture);
    /// Frees an atlas's textures early. Earlier draws still appear, and any later draw of its sprites throws.
    void destroy(const Atlas& atlas);
    /// Frees a shader early. Earlier draws still appear, and any later use throws.
    void destroy(const Shader& shader);
    /// Frees a mesh early. Earlier draws still appear, and any later use throws.
    void destroy(const Mesh& mesh);
    /// Frees an environment early. Earlier draws still appear, and any later use throws.
    void destroy(const Environment& environment);
    /// Frees a font early, after which any use of it throws. Destroying `ctx.font()` throws, because the engine needs
    /// it.
    void destroy(const Font& font);
    /// Returns whether the texture belongs to this object and has not been destroyed. Never throws.
    bool alive(Texture texture) const;
    /// Returns whether the shader belongs to this object and has not been destroyed. Never throws.
    bool alive(const Shader& shader) const;
    /// Returns whether the font belongs to this object and has not been destroyed. Never throws.
    bool alive(const Font& font) const;
    /// Returns whether the mesh belongs to this object and has not been destroyed. Never throws.
    bool alive(const Mesh& mesh) const;
    /// Returns whether the environment belongs to this object and has not been destroyed. Never throws.
    bool alive(const Environment& environment) const;
    /// Draws a frame of that size. If `draw` throws, the previous frame stays. An engine calls this for its game, and
    /// tools and tests can call it themselves.
    void render(Size size, Color background, FunctionRef<void(Renderer&)> draw);
    /// Draws a frame with `scale` times as many pixels each way as `size`. What `draw` makes is magnified to fit.
    /// `above` then draws over all its layers, in the same units but at the full resolution.
    void render(Size size, Color background, FunctionRef<void(Renderer&)> draw, int scale,
                FunctionRef<void(Renderer&)> above);
    /// Draws a frame of `resolution` pixels. First `draw` and then `above` draw in the units of `canvas`, which is
    /// scaled to fill the frame.
    void render(Size canvas, Size resolution, Color background, FunctionRef<void(Renderer&)> draw,
                FunctionRef<void(Renderer&)> above);
    /// Waits until the GPU has finished all its work. Reading pixels waits too.
    void finish();
    /// Returns how many sprites and shapes were visible in the last frame.
    int draw_count() const;
    /// Returns how many batches the GPU drew for the last frame, or 0 with the software back end.
    int draw_calls() const;
    /// Returns a view of the last frame, whose size is 0x0 before the first frame.
    Frame frame() const;
    /// Returns a copy of the last frame. Throws before the first frame.
    Image screenshot() const;

    /// Returns the back end that is in use: `software` or `gpu`.
    Backend backend() const;
    /// Returns the GPU driver's name and version, or the processor's instruction set, for bug reports.
    std::string_view driver() const;
    /// Destroys the GPU's context, as a driver reset does, so that a game can test its `recover`. With the software
    /// back end, it only empties the render targets.
    void lose_device();
    /// Returns whether the device was lost since the last call. If so, everything has been rebuilt and every handle is
    /// valid, but render targets are transparent. An engine calls this for its game.
    bool recover();

private:
    friend detail::Resources;
    void store_uniforms(const Shader& shader, const detail::UniformLayout& layout, const void* values);

    struct Parts;
    detail::Owned<Parts> parts_;
};

}  // namespace parlor
