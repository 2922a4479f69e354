#pragma once

#include <vector>

#include "gfx/recording/perspective.hpp"
#include "gfx/resources/resources.hpp"
#include "parlor/space/mesh.hpp"

namespace parlor::detail {

/// Throws, after `name`, unless a Graphics can take it.
void check_mesh(const MeshData& mesh, std::string_view name);

/// What a Mesh stands for.
struct MeshParts final : GraphicsResource {
    struct Part {
        MeshData data;
        Material material;
    };

    explicit MeshParts(Graphics& gfx) : owner(gfx) {}
    ~MeshParts() override;

    /// Throws for an empty or a destroyed one.
    static MeshParts& of(const Mesh& mesh);
    static MeshParts* find(const Mesh& mesh) { return Resources::find<MeshParts>(mesh); }

    /// In place of what it has. Changes nothing if it throws.
    void load(const ModelData& model);
    void add(const MeshData& data, const Material& material);

    Graphics& owner;
    std::vector<Part> parts;
    std::vector<Texture> own_textures;
    /// By YAxis.
    std::array<Vec3, 2> low{};
    std::array<Vec3, 2> high{};

    // For each vertex of the part that is being drawn.
    std::vector<Point3> seen;
    std::vector<Pixel> colors;
};

}  // namespace parlor::detail
