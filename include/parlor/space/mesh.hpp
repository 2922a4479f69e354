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

/// One vertex of a mesh.
struct MeshVertex {
    Vec3 position{};
    Vec3 normal{};  ///< Zero means the normal of each triangle that uses the vertex.
    Color color = Color::white;
    Vec2 uv{};  ///< The texture coordinate, from (0, 0) at the texture's top left to (1, 1).
};

/// Triangles in memory. The front of (a, b, c) is the side that `cross(b - a, c - a)` points to.
struct MeshData {
    static constexpr int max_size = 1 << 22;  ///< The most vertices, and the most triangles, in a mesh.

    /// Makes a box that is centred on the origin, with its texture upright and unmirrored. The size must be above 0.
    static MeshData box(Vec3 size);
    /// Makes a sphere that is centred on the origin, with its texture upright and unmirrored. The radius must be above
    /// 0.
    static MeshData sphere(float radius, int segments = 24);
    /// Makes a horizontal grid that faces up and is centred on the origin. The size must be above 0. Its vertices go
    /// row by row from the north-west.
    static MeshData plane(Vec2 size, Size cells = {1, 1});

    std::vector<MeshVertex> vertices{};
    std::vector<std::uint32_t> indices{};  ///< Indices into `vertices`, three for each triangle.
    /// Whether the mesh's +y is north, so that it looks the same in both y conventions. Otherwise its y is the world's.
    bool y_is_north = false;
};

/// How a mesh's surface looks.
struct Material {
    Color color = Color::white;
    Sprite texture{};
    bool repeats = true;     ///< Whether the texture repeats beyond a `uv` of 0..1. Otherwise its edges are extended.
    bool two_sided = false;  ///< Draws the backs of triangles too.
    bool unlit = false;      ///< Ignores the lights, even in `DrawMode::solid`.
};

/// A model in memory, as `import_model` gives it.
struct ModelData {
    /// One mesh of a model, with its material.
    struct Part {
        std::string name{};
        MeshData mesh{};
        Material material{};                   ///< Its `texture` is unset. The picture is in `image`.
        std::shared_ptr<const Image> image{};  ///< The part's texture, or null if it has none.
        Filter filter = Filter::linear;
    };

    std::string format{};  ///< "OBJ", "glTF" or "GLB".
    std::vector<Part> parts{};
    std::vector<std::string> warnings{};  ///< What the importer left out.
};

/// A copyable handle to a mesh, or a whole model, that a Graphics owns. Using a handle that is empty, has been
/// destroyed or belongs to another Graphics throws.
class Mesh : public detail::Handle<detail::GraphicsResource> {
public:
    /// Returns the minimum corner of the mesh's bounding box (AABB), in a world of that y convention.
    Vec3 low(YAxis y_axis = YAxis::down) const;
    /// Returns the maximum corner of the mesh's bounding box (AABB), in a world of that y convention.
    Vec3 high(YAxis y_axis = YAxis::down) const;
    int triangle_count() const;
};

}  // namespace parlor
