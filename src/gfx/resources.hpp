#pragma once

#include <memory>

#include "gfx/gl/gpu.hpp"
#include "parlor/gfx/graphics.hpp"

namespace parlor::detail {

class Compositor;

/// Something of a later module that lives in a Graphics, such as a font. Its handles are weak pointers to it.
class GraphicsResource {
public:
    GraphicsResource() = default;
    GraphicsResource(const GraphicsResource&) = delete;
    GraphicsResource& operator=(const GraphicsResource&) = delete;
    /// Its textures are still there to destroy.
    virtual ~GraphicsResource() = default;
};

/// What those modules need of a Graphics.
struct Resources {
    static void keep(Graphics& gfx, std::shared_ptr<GraphicsResource> resource);
    static void release(Graphics& gfx, const GraphicsResource& resource);
    /// As `update`, for a part that nothing has drawn from. So the texture need not be copied for earlier draws.
    static void fill_unused(Graphics& gfx, const Texture& texture, const Image& image, Vec2i at);
    /// A hash of all its textures but the targets, by which a replay notices other art.
    static std::uint64_t fingerprint(const Graphics& gfx);
    /// Tells one Graphics from another.
    static const Compositor* identity(const Graphics& gfx);
    /// The last frame, where the GPU drew it.
    static GpuFrame gpu_frame(Graphics& gfx);
};

}  // namespace parlor::detail
