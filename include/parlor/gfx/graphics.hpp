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

enum class Backend {
    software,    ///< The same pixels on every machine.
    gpu,         ///< OpenGL 3.3 or OpenGL ES 3.0. It is an error if neither can be had.
    prefer_gpu,  ///< The GPU if it can be had, and otherwise software.
};

/// Which code paints the pixels. Both give the same ones.
enum class Simd {
    best,    ///< The widest vectors that the processor has.
    scalar,  ///< The plain reference rasteriser, which is many times slower.
};

struct GraphicsOptions {
    static constexpr int max_threads = 256;

    int threads = 0;  ///< The caller's included; 0 is one for each core, up to 8. Small frames use only the caller's.
    Simd simd = Simd::best;
    std::shared_ptr<Gpu> gpu{};  ///< From `open_gpu()`, to draw with that in place of software.
    /// Starts each drawing inside `Renderer::with_smoothing(true)`, and makes `Filter::mipmap` the default.
    bool smooth = false;
};

/// Finished pixels: premultiplied, with the bytes in the order R, G, B, A. Good until the next frame is drawn.
struct Frame {
    const std::uint32_t* pixels = nullptr;
    Size size{};
    int stride = 0;  ///< Pixels from the start of one row to the start of the next.
};

/// Owns textures, shaders, meshes and fonts, and turns drawing calls into frames. It needs no window. Use it from one
/// thread at a time.
class Graphics : public detail::Watchable {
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

    /// A copy of the pixels of a texture or a target.
    Image read(Texture texture);

    /// A transparent texture that can be drawn to. It lasts as other textures do.
    RenderTarget target(Size size, const TextureOptions& options = {});
    /// Draws over what a target holds, at once. Earlier draws of it keep the old pixels. If `draw` throws, or draws the
    /// target itself, which throws, the target stays as it was.
    void draw_to(RenderTarget target, FunctionRef<void(Renderer&)> draw);
    /// The same, and then `post` is done to all that it holds.
    void draw_to(RenderTarget target, const PostSettings& post, FunctionRef<void(Renderer&)> draw);

    /// These copy their data. They throw for an index that is out of range, or a number that is not finite.
    Mesh mesh(const MeshData& data);
    Mesh mesh(const MeshData& data, const Material& material);
    Mesh model(const ModelData& data);
    Environment environment(const Panorama& panorama);

    /// On the GPU it compiles the GLSL, and throws the errors.
    Shader shader(const ShaderSource& source);
    /// Gives a shader other code, and keeps its uniforms and textures. If it throws, the old code stays.
    void replace(const Shader& shader, const ShaderSource& source);
    /// Takes a plain struct whose fields match the shader's by order and type; if they do not, it throws and the old
    /// values stay. Earlier draws keep theirs.
    template <typename Uniforms>
    void set_uniforms(const Shader& shader, const Uniforms& values) {
        store_uniforms(shader, detail::uniform_layout(values), &values);
    }
    /// What the shader reads with `extra(0, uv)` and so on: up to four.
    void set_textures(const Shader& shader, std::initializer_list<Sprite> textures);

    /// What is done to each frame from now on, and to one that is being drawn.
    const PostSettings& post() const;
    /// Throws if its look-up table or palette is unfit, and the old settings stay.
    void set_post(const PostSettings& post);
    /// Edits the settings, and leaves the rest.
    void configure_post(FunctionRef<void(PostSettings&)> edit);

    /// Frees it early. Earlier draws still appear; any later use throws.
    void destroy(Texture texture);
    void destroy(const Atlas& atlas);
    void destroy(const Shader& shader);
    void destroy(const Mesh& mesh);
    void destroy(const Environment& environment);
    /// Throws for `ctx.font()`, which the engine needs.
    void destroy(const Font& font);
    /// Whether it belongs here and has not been destroyed. Never throws.
    bool alive(Texture texture) const;
    bool alive(const Shader& shader) const;
    bool alive(const Font& font) const;
    bool alive(const Mesh& mesh) const;
    bool alive(const Environment& environment) const;
    /// Draws a frame. If `draw` throws, the previous frame stays.
    /// An engine calls this for its game; tools and tests can call it themselves.
    void render(Size size, Color background, FunctionRef<void(Renderer&)> draw);
    /// The same, and then `above` draws over all its layers. That uses the same units, but the frame has `scale` times
    /// as many pixels each way, and what `draw` made is magnified to fit.
    void render(Size size, Color background, FunctionRef<void(Renderer&)> draw, int scale,
                FunctionRef<void(Renderer&)> above);
    /// Draws a frame of `resolution` pixels. `draw`, and then `above`, both draw on a canvas of that size which fills
    /// it.
    void render(Size canvas, Size resolution, Color background, FunctionRef<void(Renderer&)> draw,
                FunctionRef<void(Renderer&)> above);
    /// Waits until the GPU has done all that it was given. Reading pixels does so too.
    void finish();
    /// How many sprites and shapes showed in the last frame.
    int draw_count() const;
    /// How many batches the GPU drew for it; 0 with software.
    int draw_calls() const;
    /// The last frame, whose size is 0x0 before the first.
    Frame frame() const;
    /// A copy of the last frame. Throws before the first.
    Image screenshot() const;

    /// `software` or `gpu`.
    Backend backend() const;
    /// For bug reports: the driver's name and version, or the processor's instructions.
    std::string_view driver() const;
    /// Destroys the GPU's context, as a driver's reset does, so that a game can test its `recover`. With software it
    /// only empties the targets.
    void lose_device();
    /// Whether the device was lost since the last call. If so, all is rebuilt and every handle is good, but the targets
    /// are transparent. An engine asks this for its game.
    bool recover();

private:
    friend detail::Resources;
    void store_uniforms(const Shader& shader, const detail::UniformLayout& layout, const void* values);

    struct Parts;
    detail::Owned<Parts> parts_;
};

}  // namespace parlor
