#include "parlor/gfx/graphics.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <numeric>

#include "core/fail.hpp"
#include "core/ownership/sides.hpp"
#include "core/ownership/snapshot_obstacle.hpp"
#include "gfx/compositor.hpp"
#include "gfx/gl/textures.hpp"
#include "gfx/resources/resource_history.hpp"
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

/// Returns an image that belongs to the calling side. `find` runs on the device side.
Image image_of(Size size, FunctionRef<TextureData&()> find) {
    const Surface& surface = [&]() -> const Surface& {
        const DeviceScope device;
        return find().current_pixels();
    }();
    Image image(size.w, size.h);
    Color* out = image.pixels().data();
    for (int y = 0; y < size.h; ++y, out += size.w) {
        const Pixel* const row = surface.row(y);
        if (is_opaque(std::accumulate(row, row + size.w, white_pixel, std::bit_and()))) {
            std::memcpy(static_cast<void*>(out), row, size.w * sizeof(Pixel));
        } else {
            std::transform(row, row + size.w, out, unpremultiply);
        }
    }
    return image;
}

}  // namespace

struct Graphics::Parts : Compositor {
    explicit Parts(const GraphicsOptions& options) : Compositor(make_painter(options)) {
        if (options.smooth) make_smooth();
    }

    /// Tells the history of a new resource, and returns its handle.
    template <typename Resource>
    Resource made(const DeviceScope& call, const Resource& handle) {
        if (history) history->note_made(call, handle);
        return handle;
    }

    /// Each of these two throws unless the handle is current, and then tells the history that a change is coming.
    void before_change(const DeviceScope& call, const Texture& texture) {
        textures.data_of(texture);
        if (history) history->note_change(call, texture);
    }
    void before_change(const DeviceScope& call, const Shader& shader) {
        shaders.data_of(shader);
        if (history) history->note_change(call, shader);
    }

    Resources::Table resources{Resources::Table::Listed{}};
    std::unique_ptr<ResourceHistory> history;  ///< Null unless the game can have snapshots.
    SnapshotObstacle obstacle;
    std::int64_t evictions = 0;
};

Graphics::Graphics(const GraphicsOptions& options) {
    const DeviceScope device;
    parts_ = std::make_unique<Parts>(options);
    parts_->obstacle.raise(device.caller(), "the game holds a Graphics of its own");
}

Graphics::~Graphics() {
    const DeviceScope device;
    // These go while there are still textures for them to destroy.
    std::exchange(parts_->history, nullptr);
    for (std::uint32_t index = 0; index < parts_->resources.size(); ++index) parts_->resources.remove(index);
    parts_ = {};
}

Resources::Table& Resources::table_of(Graphics& gfx) { return gfx.parts_->resources; }

void Resources::note_made(const DeviceScope& call, Graphics& gfx, const Handle<GraphicsResource>& handle) {
    gfx.parts_->made(call, handle);
}

void Resources::release(Graphics& gfx, const Handle<GraphicsResource>& handle) {
    const DeviceScope device;
    Graphics::Parts& parts = *gfx.parts_;
    if (parts.resources.contains(handle) && !(parts.history && parts.history->take_out(device, handle)))
        parts.resources.remove(handle);
}

ResourceHistory& Resources::start_history(Graphics& gfx, const SimulationReferences& simulation) {
    return *(gfx.parts_->history = std::make_unique<ResourceHistory>(*gfx.parts_, gfx.parts_->resources, simulation));
}

std::int64_t& Resources::cache_evictions(Graphics& gfx) { return gfx.parts_->evictions; }
std::optional<std::int64_t> Resources::frame_in_progress(const Graphics& gfx) { return gfx.parts_->job_in_progress(); }
DrawDigest*& Resources::digest(Graphics& gfx) { return gfx.parts_->digest; }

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
    return parts_->made(device, parts_->textures.add(image, options));
}

void Graphics::update(Texture texture, const Image& image, Vec2i at) {
    const DeviceScope device;
    if (parts_->textures.data_of(texture).is_target) parts_->notice_loss();
    parts_->before_change(device, texture);
    parts_->release_from_lists(texture);
    parts_->textures.update(texture, image, at);
}

Texture Graphics::replace(Texture texture, const Image& image) {
    const DeviceScope device;
    parts_->before_change(device, texture);
    return parts_->textures.replace(texture, image);
}
void Graphics::destroy(Texture texture) {
    const DeviceScope device;
    if (!(alive(texture) && parts_->history && parts_->history->take_out(device, texture)))
        parts_->textures.remove(texture);
}
bool Graphics::alive(Texture texture) const { return parts_->textures.alive(texture); }

Image Graphics::read(Texture texture) {
    return image_of(texture.size(), [&]() -> TextureData& {
        parts_->notice_loss();
        return parts_->textures.data_of(texture);
    });
}

RenderTarget Graphics::target(Size size, const TextureOptions& options) {
    const DeviceScope device;
    return parts_->made(device, parts_->textures.add_target(size, options));
}
void Graphics::draw_to(RenderTarget target, FunctionRef<void(Renderer&)> draw) {
    draw_to(target, default_post(), draw);
}
void Graphics::draw_to(RenderTarget target, const PostSettings& post, FunctionRef<void(Renderer&)> draw) {
    const DeviceScope device;
    parts_->before_change(device, target);
    parts_->draw_to(target, post, draw);
}

Shader Graphics::shader(const ShaderSource& source) {
    const DeviceScope device;
    return parts_->made(device, parts_->shaders.add(source));
}
void Graphics::replace(const Shader& shader, const ShaderSource& source) {
    const DeviceScope device;
    parts_->before_change(device, shader);
    parts_->shaders.replace(shader, source);
}
void Graphics::destroy(const Shader& shader) {
    const DeviceScope device;
    if (!(alive(shader) && parts_->history && parts_->history->take_out(device, shader)))
        parts_->shaders.remove(shader);
}
bool Graphics::alive(const Shader& shader) const { return parts_->shaders.alive(shader); }

void Graphics::store_uniforms(const Shader& shader, const UniformLayout& layout, const void* values) {
    const DeviceScope device;
    parts_->before_change(device, shader);
    parts_->shaders.set_uniforms(shader, layout, values);
}

void Graphics::set_textures(const Shader& shader, std::initializer_list<Sprite> textures) {
    const DeviceScope device;
    parts_->before_change(device, shader);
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
    parts_->configure_post([&](PostSettings& post) {
        const SimulationScope calling_side(device.caller());
        edit(post);
    });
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

void Graphics::finish() {
    const DeviceScope device;
    parts_->painter->finish();
}

int Graphics::draw_count() const { return parts_->draw_count; }
int Graphics::draw_calls() const { return parts_->draw_calls; }

Frame Graphics::frame() const {
    const DeviceScope device;
    TextureData* frame = parts_->frame();
    if (frame == nullptr) return {};
    const Surface& surface = frame->current_pixels();
    return {surface.row(0), surface.size(), surface.stride()};
}

Image Graphics::screenshot() const {
    TextureData* frame = parts_->frame();
    if (frame == nullptr) fail("there is no screenshot, because no frame has been drawn yet");
    return image_of(frame->pixels.size(), [frame]() -> TextureData& { return *frame; });
}

Backend Graphics::backend() const { return parts_->painter->backend(); }
std::string_view Graphics::driver() const { return parts_->painter->driver(); }

void Graphics::lose_device() {
    const DeviceScope device;
    parts_->painter->lose_device();
}

bool Graphics::recover() {
    const DeviceScope device;
    return parts_->take_loss();
}

}  // namespace parlor
