#include <algorithm>
#include <array>

#include "assets/models/import.hpp"

namespace parlor::detail {
namespace {

MeshVertex vertex_between(const MeshVertex& from, const MeshVertex& to, float share) {
    const auto mixed = [share](auto a, auto b) { return a + (b - a) * share; };
    const auto level = [&](float a, float b) { return to_level(mixed(a, b) / 255); };
    return {mixed(from.position, to.position),
            mixed(from.normal, to.normal),
            {level(from.color.r, to.color.r), level(from.color.g, to.color.g), level(from.color.b, to.color.b)},
            mixed(from.uv, to.uv)};
}

}  // namespace

void clip_mesh(MeshData& mesh, std::span<const double> values, double least) {
    std::vector<std::uint32_t> indices;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        std::array<std::uint32_t, 4> kept{};
        std::size_t count = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            std::uint32_t inner = mesh.indices[first + corner], outer = mesh.indices[first + (corner + 1) % 3];
            const bool is_inside = values[inner] >= least;
            if (is_inside) kept[count++] = inner;
            if (is_inside == (values[outer] >= least)) continue;
            // Both triangles of an edge cut it from the same end, so that they meet exactly.
            if (!is_inside) std::swap(inner, outer);
            const double share = (values[inner] - least) / (values[inner] - values[outer]);
            kept[count++] = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(
                vertex_between(mesh.vertices[inner], mesh.vertices[outer], share > 0 ? static_cast<float>(share) : 0));
        }
        for (std::size_t i = 2; i < count; ++i) indices.insert(indices.end(), {kept[0], kept[i - 1], kept[i]});
    }
    mesh.indices = std::move(indices);
}

}  // namespace parlor::detail
