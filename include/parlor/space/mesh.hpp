#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "parlor/core/color.hpp"
#include "parlor/core/handle.hpp"
#include "parlor/core/vec3.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

class Image;

namespace detail {
class GraphicsResource;
}

struct MeshVertex {
    Vec3 position{};
    Vec3 normal{};  ///< Zero takes that of each triangle.
    Color color = Color::white;
    Vec2 uv{};  ///< From (0, 0) at the texture's top left to (1, 1).
};

/// Triangles in memory. The front of (a, b, c) is the side that `cross(b - a, c - a)` points to.
struct MeshData {
    static constexpr int max_size = 1 << 22;  ///< Of vertices, and of triangles.

    /// These are centred on the origin, and their textures are upright and unmirrored. Sizes must be above 0.
    static MeshData box(Vec3 size);
    static MeshData sphere(float radius, int segments = 24);
    /// Level, and facing up. Its vertices go row by row from the north-west.
    static MeshData plane(Vec2 size, Size cells = {1, 1});

    std::vector<MeshVertex> vertices{};
    std::vector<std::uint32_t> indices{};  ///< Three for each triangle.
    /// Its +y is north, so that it looks the same in both conventions. Otherwise its y is the world's.
    bool y_is_north = false;
};

struct Material {
    Color color = Color::white;
    Sprite texture{};
    bool repeats = true;  ///< Beyond 0..1; otherwise its edges go on.
    bool two_sided = false;
    bool unlit = false;
};

/// A model in memory, as `import_model` gives it.
struct ModelData {
    struct Part {
        std::string name{};
        MeshData mesh{};
        Material material{};                   ///< With no texture.
        std::shared_ptr<const Image> image{};  ///< Its texture, if it has one.
        Filter filter = Filter::linear;
    };

    std::string format{};  ///< "OBJ", "glTF" or "GLB".
    std::vector<Part> parts{};
    std::vector<std::string> warnings{};
};

/// A copyable handle to a mesh, or a whole model, that lives in a Graphics. Using an empty, destroyed or foreign one
/// throws.
class Mesh : public detail::Handle<detail::GraphicsResource> {
public:
    /// The corners of the box round it, in a world of that convention.
    Vec3 low(YAxis y_axis = YAxis::down) const;
    Vec3 high(YAxis y_axis = YAxis::down) const;
    int triangle_count() const;
};

}  // namespace parlor
