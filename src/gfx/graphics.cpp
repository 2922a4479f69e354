#include "parlor/gfx/graphics.hpp"

#include <algorithm>
#include <thread>

#include "core/fail.hpp"
#include "gfx/recorder.hpp"
#include "gfx/resources.hpp"
#include "gfx/soft/rasterizer.hpp"
#include "gfx/texture_store.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/image/image.hpp"

namespace parlor {

using namespace detail;

namespace {

constexpr unsigned most_automatic_threads = 8;

RasterizerOptions rasterizer_options(const GraphicsOptions& options) {
    if (options.threads < 0 || options.threads > GraphicsOptions::max_threads) {
        fail("cannot draw with {} threads; give 1 to {}, or 0 for automatic", options.threads,
             GraphicsOptions::max_threads);
    }
    const auto automatic =
        static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1u, most_automatic_threads));
    const std::vector<Kernel> kernels = supported_kernels();
    return {.kernel = options.simd == Simd::best ? kernels.front() : kernels.back(),
            .threads = options.threads == 0 ? automatic : options.threads};
}

}  // namespace

struct Graphics::Parts {
    explicit Parts(const GraphicsOptions& options) : rasterizer(rasterizer_options(options)) {}

    void paint(Surface& target) {
        if (target.size() != recorder.list.size) target = Surface(recorder.list.size);
        rasterizer.execute(recorder.list, target);
        draw_count += static_cast<int>(recorder.list.commands.size());
    }

    /// Makes `coarse` a texture, for a finer frame to show.
    const Texture& coarse_as_texture() {
        if (coarse_texture.size() != coarse.size()) {
            if (textures.alive(coarse_texture)) textures.remove(coarse_texture);
            coarse_texture = textures.add(Image(coarse.size().w, coarse.size().h), {});
        }
        recorder.list.textures.clear();
        textures.data_of(coarse_texture).write(coarse);
        return coarse_texture;
    }

    TextureStore textures;
    Recorder recorder{textures};
    Rasterizer rasterizer;
    Surface frame;
    Surface coarse;
    Texture coarse_texture;
    std::vector<std::shared_ptr<Resource>> resources;
    int draw_count = 0;
    bool is_rendering = false;
};

Graphics::Graphics(const GraphicsOptions& options) : parts_(std::make_unique<Parts>(options)) {}
Graphics::~Graphics() { parts_->resources.clear(); }

void Resources::keep(Graphics& gfx, std::shared_ptr<Resource> resource) {
    gfx.parts_->resources.push_back(std::move(resource));
}

void Resources::release(Graphics& gfx, const Resource& resource) {
    std::erase_if(gfx.parts_->resources,
                  [&](const std::shared_ptr<Resource>& each) { return each.get() == &resource; });
}

void Resources::fill_unused(Graphics& gfx, const Texture& texture, const Image& image, Vec2i at) {
    gfx.parts_->textures.data_of(texture).write(image, at);
}

Texture Graphics::texture(const Image& image, const TextureOptions& options) {
    return parts_->textures.add(image, options);
}

void Graphics::update(Texture texture, const Image& image, Vec2i at) { parts_->textures.update(texture, image, at); }
Texture Graphics::replace(Texture texture, const Image& image) { return parts_->textures.replace(texture, image); }
void Graphics::destroy(Texture texture) { parts_->textures.remove(texture); }
bool Graphics::alive(Texture texture) const { return parts_->textures.alive(texture); }

std::uint64_t Graphics::fingerprint() const { return parts_->textures.fingerprint(); }

void Graphics::render(Size size, Color background, FunctionRef<void(Renderer&)> draw) {
    render(size, background, draw, 1, [](Renderer&) {});
}

void Graphics::render(Size size, Color background, FunctionRef<void(Renderer&)> draw, int scale,
                      FunctionRef<void(Renderer&)> above) {
    if (parts_->is_rendering) fail("cannot start a frame while another is being drawn");
    if (size.w < 1 || size.h < 1 || size.w > Image::max_side || size.h > Image::max_side) {
        fail("cannot draw a {}x{} frame; each side must be 1 to {}", size.w, size.h, Image::max_side);
    }
    if (scale < 1 || scale > Image::max_side / std::max(size.w, size.h)) {
        fail("cannot draw a {}x{} frame {} times as fine; each side must be 1 to {}", size.w, size.h, scale,
             Image::max_side);
    }
    struct FrameEnd {
        Parts& parts;
        ~FrameEnd() {
            parts.is_rendering = false;
            parts.recorder.list.textures.clear();
        }
    } const frame_end{*parts_};
    parts_->is_rendering = true;

    parts_->draw_count = 0;
    Recorder& recorder = parts_->recorder;
    recorder.start(size, background);
    recorder.record(size, draw);
    if (scale > 1) {
        recorder.list.finish();
        parts_->paint(parts_->coarse);
        const Texture& world = parts_->coarse_as_texture();
        recorder.start({size.w * scale, size.h * scale}, Color::transparent);
        recorder.record(size, [&](Renderer& r) { r.draw(world, {}); });
    }
    recorder.record_above(size, above);
    recorder.list.finish();
    parts_->paint(parts_->frame);
}

int Graphics::draw_count() const { return parts_->draw_count; }

Frame Graphics::frame() const {
    const Surface& surface = parts_->frame;
    return surface.size() == Size{} ? Frame{} : Frame{surface.row(0), surface.size(), surface.stride()};
}

Image Graphics::screenshot() const {
    const Surface& surface = parts_->frame;
    const auto [width, height] = surface.size();
    if (width == 0) fail("there is no screenshot, because no frame has been drawn yet");
    Image image(width, height);
    Color* out = image.pixels().data();
    for (int y = 0; y < height; ++y) out = std::transform(surface.row(y), surface.row(y) + width, out, unpremultiply);
    return image;
}

}  // namespace parlor
