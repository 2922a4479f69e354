#pragma once

#include <memory>
#include <optional>

#include "core/ownership/sides.hpp"
#include "core/ownership/slot_table.hpp"
#include "gfx/gl/gpu.hpp"
#include "parlor/gfx/graphics.hpp"

namespace parlor::detail {

class Compositor;
class DrawDigest;
class ResourceHistory;

/// Something of a later module that lives in a Graphics, such as a font. Its handles come from the
/// Graphics' table of resources.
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
    using Table = SlotTable<GraphicsResource, std::shared_ptr<GraphicsResource>>;

    /// Gives a resource to a Graphics, and returns its handle. `call` is the scope of the call that has made it.
    template <typename Result>
    static Result keep(const DeviceScope& call, Graphics& gfx, std::unique_ptr<GraphicsResource> resource) {
        const Result handle = table_of(gfx).add<Result>(std::move(resource));
        note_made(call, gfx, handle);
        return handle;
    }
    /// The resource of a handle, which must be of that class. Null if the handle is empty or stale.
    template <typename Resource>
    static Resource* find(const Handle<GraphicsResource>& handle) {
        const std::shared_ptr<GraphicsResource>* found = Table::find(handle);
        return found != nullptr ? static_cast<Resource*>(found->get()) : nullptr;
    }
    /// Destroys the resource of a handle, unless that is stale.
    static void release(Graphics& gfx, const Handle<GraphicsResource>& handle);
    static Table& table_of(Graphics& gfx);
    /// As `update`, for a part that nothing has drawn from. So the texture need not be copied for earlier draws.
    static void fill_unused(Graphics& gfx, const Texture& texture, const Image& image, Vec2i at);
    /// Returns whether two sets of options would make the same texture.
    static bool are_alike(const Graphics& gfx, const TextureOptions& a, const TextureOptions& b);
    /// A hash of all its textures but the targets, by which a replay notices other art.
    static std::uint64_t fingerprint(const Graphics& gfx);
    /// Tells one Graphics from another.
    static const Compositor* identity(const Graphics& gfx);
    /// The last frame, where the GPU drew it.
    static GpuFrame gpu_frame(Graphics& gfx);
    /// Starts to follow what a simulation with snapshots does to a Graphics.
    static ResourceHistory& start_history(Graphics& gfx, const SimulationReferences& simulation);
    /// Returns the count of the times that a cache of glyphs has been emptied, after which glyphs lie elsewhere.
    static std::int64_t& cache_evictions(Graphics& gfx);
    /// Returns a number that goes up with each frame, if one is being drawn.
    static std::optional<std::int64_t> frame_in_progress(const Graphics& gfx);
    /// Returns `Compositor::digest`.
    static DrawDigest*& digest(Graphics& gfx);

private:
    static void note_made(const DeviceScope& call, Graphics& gfx, const Handle<GraphicsResource>& handle);
};

}  // namespace parlor::detail
