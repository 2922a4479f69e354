#include "core/fail.hpp"
#include "space/space_view.hpp"

namespace parlor {

using namespace detail;

namespace {

constexpr int most_cells_a_side = 1024;

void check_lengths(const char* shape, std::initializer_list<float> lengths) {
    for (const float length : lengths) {
        if (!(length > 0 && std::isfinite(length)))
            fail("a {} cannot measure {}; use a finite size above 0", shape, length);
    }
}

/// Adds a sheet, whose vertex at each uv `vertex_at` gives. Its front is the side from which its texture reads rightly.
template <typename VertexAt>
void add_sheet(MeshData& mesh, Size cells, const VertexAt& vertex_at) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (int y = 0; y <= cells.h; ++y) {
        for (int x = 0; x <= cells.w; ++x) {
            const Vec2 uv{static_cast<float>(x) / cells.to_vec2().x, static_cast<float>(y) / cells.to_vec2().y};
            mesh.vertices.emplace_back(vertex_at(uv)).uv = uv;
            if (x == cells.w || y == cells.h) continue;
            const std::uint32_t above = first + y * (cells.w + 1) + x;
            const std::uint32_t below = above + cells.w + 1;
            mesh.indices.insert(mesh.indices.end(), {above, below, below + 1, above, below + 1, above + 1});
        }
    }
}

}  // namespace

MeshData MeshData::box(Vec3 size) {
    check_lengths("box", {size.x, size.y, size.z});
    MeshData mesh{.y_is_north = true};
    for (const Vec3 normal :
         {Vec3{0, -1, 0}, Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
        const Vec3 up = normal.z == 0 ? Vec3{0, 0, 1} : Vec3{0, 1, 0};
        add_sheet(mesh, {1, 1}, [&](Vec2 uv) {
            const Vec3 at = normal / 2 + cross(up, normal) * (uv.x - 0.5f) + up * (0.5f - uv.y);
            return MeshVertex{{at.x * size.x, at.y * size.y, at.z * size.z}, normal};
        });
    }
    return mesh;
}

MeshData MeshData::sphere(float radius, int segments) {
    check_lengths("sphere", {radius});
    if (segments < 3 || segments > most_cells_a_side)
        fail("a sphere cannot have {} segments; use 3 to {}", segments, most_cells_a_side);
    MeshData mesh{.y_is_north = true};
    add_sheet(mesh, {segments, (segments + 1) / 2}, [&](Vec2 uv) {
        // The middle of the texture faces south.
        const Point round = turn_of(uv.x * math::tau);
        const Point down = turn_of(uv.y * math::pi);
        const Vec3 normal = to_vec3({-round.y * down.y, round.x * down.y, down.x});
        return MeshVertex{normal * radius, normal};
    });
    return mesh;
}

MeshData MeshData::plane(Vec2 size, Size cells) {
    check_lengths("plane", {size.x, size.y});
    if (std::min(cells.w, cells.h) < 1 || std::max(cells.w, cells.h) > most_cells_a_side)
        fail("a plane cannot have {}x{} cells; use 1 to {} each way", cells.w, cells.h, most_cells_a_side);
    MeshData mesh{.y_is_north = true};
    // It has no normals, so that it is lit rightly when its vertices are raised.
    add_sheet(mesh, cells, [&](Vec2 uv) { return MeshVertex{{(uv.x - 0.5f) * size.x, (0.5f - uv.y) * size.y, 0}}; });
    return mesh;
}

}  // namespace parlor
