#include "parlor/gfx/graphics.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "core/ownership/sides.hpp"
#include "gfx/compositor.hpp"
#include "gfx/gl/textures.hpp"
#include "gfx/resources/resources.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/image/image.hpp"

namespace parlor {

using namespace detail;

namespace {

std::unique_ptr<Painter> make_painter(const GraphicsOptions& options) {
    if (options.threads < 0 || options.threads > GraphicsOptions::max_threads) {
        fail("cannot draw with {} threads; give 1 to {}, or 0 for automatic", options.threads,
             GraphicsOptions::max_threads);
    }
    return options.gpu ? make_gl_painter(options.gpu) : make_software_painter(options);
}

void check_frame_size(Size size) {
    if (size.w < 1 || size.h < 1 || size.w > Image::max_side || size.h > Image::max_side)
        fail("cannot draw a {}x{} frame; each side must be 1 to {}", size.w, size.h, Image::max_side);
}

Image image_of(const Surface& surface, Size size) {
    Image image(size.w, size.h);
    Color* out = image.pixels().data();
    for (int y = 0; y < size.h; ++y) out = std::transform(surface.row(y), surface.row(y) + size.w, out, unpremultiply);
    return image;
}

}  // namespace

struct Graphics::Parts : Compositor {
    explicit Parts(const GraphicsOptions& options) : Compositor(make_painter(options)) {
        if (options.smooth) make_smooth();
    }

    Resources::Table resources{Resources::Table::Listed{}};
};

Graphics::Graphics(const GraphicsOptions& options) : parts_(std::make_unique<Parts>(options)) {}
Graphics::~Graphics() {
    // While there are still textures for them to destroy.
    for (std::uint32_t index = 0; index < parts_->resources.size(); ++index) parts_->resources.remove(index);
}

Resources::Table& Resources::table_of(Graphics& gfx) { return gfx.parts_->resources; }

void Resources::release(const Handle<GraphicsResource>& handle) {
    const DeviceScope device;
    if (Table::find(handle) != nullptr) Table::of(handle)->remove(handle);
}

void Resources::fill_unused(Graphics& gfx, const Texture& texture, const Image& image, Vec2i at) {
    gfx.parts_->textures.data_of(texture).write(image, at);
}

bool Resources::are_alike(const Graphics& gfx, const TextureOptions& a, const TextureOptions& b) {
    const TextureStore& textures = gfx.parts_->textures;
    return textures.settled(a).filter == textures.settled(b).filter && a.repeat == b.repeat;
}

const Compositor* Resources::identity(const Graphics& gfx) { return &*gfx.parts_; }

GpuFrame Resources::gpu_frame(Graphics& gfx) {
    const TextureData* frame = gfx.parts_->frame();
    return frame != nullptr ? GpuFrame{gl::Textures::name_of(*frame), frame->pixels.size()} : GpuFrame{};
}

Texture Graphics::texture(const Image& image, const TextureOptions& options) {
    const DeviceScope device;
    return parts_->textures.add(image, options);
}

void Graphics::update(Texture texture, const Image& image, Vec2i at) {
    const DeviceScope device;
    if (parts_->textures.data_of(texture).is_target) parts_->notice_loss();
    parts_->textures.update(texture, image, at);
}

Texture Graphics::replace(Texture texture, const Image& image) {
    const DeviceScope device;
    return parts_->textures.replace(texture, image);
}
void Graphics::destroy(Texture texture) {
    const DeviceScope device;
    parts_->textures.remove(texture);
}
bool Graphics::alive(Texture texture) const { return parts_->textures.alive(texture); }

Image Graphics::read(Texture texture) {
    parts_->notice_loss();
    return image_of(parts_->textures.data_of(texture).current_pixels(), texture.size());
}

RenderTarget Graphics::target(Size size, const TextureOptions& options) {
    const DeviceScope device;
    return parts_->textures.add_target(size, options);
}
void Graphics::draw_to(RenderTarget target, FunctionRef<void(Renderer&)> draw) {
    draw_to(target, default_post(), draw);
}
void Graphics::draw_to(RenderTarget target, const PostSettings& post, FunctionRef<void(Renderer&)> draw) {
    const DeviceScope device;
    parts_->draw_to(target, post, draw);
}

Shader Graphics::shader(const ShaderSource& source) {
    const DeviceScope device;
    return parts_->shaders.add(source);
}
void Graphics::replace(const Shader& shader, const ShaderSource& source) {
    const DeviceScope device;
    parts_->shaders.replace(shader, source);
}
void Graphics::destroy(const Shader& shader) {
    const DeviceScope device;
    parts_->shaders.remove(shader);
}
bool Graphics::alive(const Shader& shader) const { return parts_->shaders.alive(shader); }

void Graphics::store_uniforms(const Shader& shader, const UniformLayout& layout, const void* values) {
    const DeviceScope device;
    parts_->shaders.set_uniforms(shader, layout, values);
}

void Graphics::set_textures(const Shader& shader, std::initializer_list<Sprite> textures) {
    ShaderData& data = *parts_->shaders.data_of(shader);
    if (textures.size() > data.extras.size()) {
        fail("{}: a shader can read {} extra textures, not {}", data.code->name, data.extras.size(), textures.size());
    }
    for (const Sprite& sprite : textures) parts_->textures.data_of(sprite.texture);
    data.extras = {};
    std::ranges::copy(textures, data.extras.begin());
}

const PostSettings& Graphics::post() const { return parts_->post(); }
void Graphics::set_post(const PostSettings& post) {
    const DeviceScope device;
    parts_->set_post(post);
}

void Graphics::configure_post(FunctionRef<void(PostSettings&)> edit) {
    const DeviceScope device;
    parts_->configure_post(edit);
}

std::uint64_t detail::Resources::fingerprint(const Graphics& gfx) { return gfx.parts_->textures.fingerprint(); }

void Graphics::render(Size size, Color background, FunctionRef<void(Renderer&)> draw) {
    render(size, background, draw, 1, [](Renderer&) {});
}

void Graphics::render(Size size, Color background, FunctionRef<void(Renderer&)> draw, int scale,
                      FunctionRef<void(Renderer&)> above) {
    const DeviceScope device;
    check_frame_size(size);
    if (scale < 1 || scale > Image::max_side / std::max(size.w, size.h)) {
        fail("cannot draw a {}x{} frame {} times as fine; each side must be 1 to {}", size.w, size.h, scale,
             Image::max_side);
    }
    parts_->render({size, size, {size.w * scale, size.h * scale}}, background, draw, above);
}

void Graphics::render(Size canvas, Size resolution, Color background, FunctionRef<void(Renderer&)> draw,
                      FunctionRef<void(Renderer&)> above) {
    const DeviceScope device;
    check_frame_size(canvas);
    check_frame_size(resolution);
    parts_->render({canvas, resolution, resolution}, background, draw, above);
}

void Graphics::finish() { parts_->painter->finish(); }
int Graphics::draw_count() const { return parts_->draw_count; }
int Graphics::draw_calls() const { return parts_->draw_calls; }

Frame Graphics::frame() const {
    TextureData* frame = parts_->frame();
    if (frame == nullptr) return {};
    const Surface& surface = frame->current_pixels();
    return {surface.row(0), surface.size(), surface.stride()};
}

Image Graphics::screenshot() const {
    TextureData* frame = parts_->frame();
    if (frame == nullptr) fail("there is no screenshot, because no frame has been drawn yet");
    return image_of(frame->current_pixels(), frame->pixels.size());
}

Backend Graphics::backend() const { return parts_->painter->backend(); }
std::string_view Graphics::driver() const { return parts_->painter->driver(); }
void Graphics::lose_device() { parts_->painter->lose_device(); }
bool Graphics::recover() { return parts_->take_loss(); }

}  // namespace parlor
