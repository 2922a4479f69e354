#include <map>

#include "core/fail.hpp"
#include "core/ownership/sides.hpp"
#include "parlor/image/image.hpp"
#include "space/mesh_parts.hpp"

namespace parlor {
namespace detail {

void check_mesh(const MeshData& mesh, std::string_view name) {
    if (mesh.vertices.size() > MeshData::max_size || mesh.indices.size() / 3 > MeshData::max_size)
        fail("{}: it has more than {} vertices or triangles", name, MeshData::max_size);
    if (mesh.indices.size() % 3 != 0)
        fail("{}: {} indices do not make whole triangles; give three for each", name, mesh.indices.size());
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        if (mesh.indices[i] < mesh.vertices.size()) continue;
        fail("{}: triangle {} has the index {}, but there are {} vertices", name, i / 3, mesh.indices[i],
             mesh.vertices.size());
    }
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const MeshVertex& vertex = mesh.vertices[i];
        for (const auto& [what, v] :
             {std::pair{"position", vertex.position}, {"normal", vertex.normal}, {"uv", at_height(vertex.uv)}}) {
            if (std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z)) continue;
            fail("{}: the {} of vertex {} is ({}, {}, {}); use finite numbers", name, what, i, v.x, v.y, v.z);
        }
    }
}

MeshParts::~MeshParts() {
    for (const Texture& texture : own_textures) {
        if (owner.alive(texture)) owner.destroy(texture);
    }
}

MeshParts& MeshParts::of(const Mesh& mesh) {
    MeshParts* parts = find(mesh);
    if (parts == nullptr) fail("this mesh is empty or was destroyed; make one with Graphics::mesh");
    return *parts;
}

void MeshParts::load(const ModelData& model) {
    MeshParts next(owner);
    std::map<std::pair<const Image*, Filter>, Texture> textures;
    for (const ModelData::Part& part : model.parts) {
        check_mesh(part.mesh, part.name.empty() ? "a model's part" : part.name);
        Material material = part.material;
        if (part.image) {
            Texture& texture = textures[{part.image.get(), part.filter}];
            if (!owner.alive(texture))
                texture = next.own_textures.emplace_back(owner.texture(*part.image, {part.filter}));
            material.texture = texture;
        }
        next.add(part.mesh, material);
    }
    parts.swap(next.parts);
    own_textures.swap(next.own_textures);
    low = next.low;
    high = next.high;
}

void MeshParts::add(const MeshData& data, const Material& material) {
    if (data.vertices.empty()) return;
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        Vec3& least = low[static_cast<std::size_t>(y_axis)];
        Vec3& most = high[static_cast<std::size_t>(y_axis)];
        for (const MeshVertex& vertex : data.vertices) {
            Vec3 at = vertex.position;
            if (data.y_is_north && y_axis == YAxis::down) at.y = 0 - at.y;
            if (parts.empty() && &vertex == data.vertices.data()) least = most = at;
            least = {std::min(least.x, at.x), std::min(least.y, at.y), std::min(least.z, at.z)};
            most = {std::max(most.x, at.x), std::max(most.y, at.y), std::max(most.z, at.z)};
        }
    }
    parts.push_back({data, material});
}

}  // namespace detail

using detail::MeshParts;

Vec3 Mesh::low(YAxis y_axis) const { return MeshParts::of(*this).low[static_cast<std::size_t>(y_axis)]; }
Vec3 Mesh::high(YAxis y_axis) const { return MeshParts::of(*this).high[static_cast<std::size_t>(y_axis)]; }

int Mesh::triangle_count() const {
    std::size_t indices = 0;
    for (const MeshParts::Part& part : MeshParts::of(*this).parts) indices += part.data.indices.size();
    return static_cast<int>(indices / 3);
}

Mesh Graphics::mesh(const MeshData& data) { return mesh(data, {}); }

Mesh Graphics::mesh(const MeshData& data, const Material& material) {
    const detail::DeviceScope device;
    detail::check_mesh(data, "Graphics::mesh");
    if (!material.texture.source.empty() && !alive(material.texture.texture))
        fail("Graphics::mesh: the material's texture was destroyed, or belongs to another Graphics");
    auto parts = std::make_unique<MeshParts>(*this);
    parts->add(data, material);
    return detail::Resources::keep<Mesh>(device, *this, std::move(parts));
}

Mesh Graphics::model(const ModelData& data) {
    const detail::DeviceScope device;
    auto parts = std::make_unique<MeshParts>(*this);
    parts->load(data);
    return detail::Resources::keep<Mesh>(device, *this, std::move(parts));
}

bool Graphics::alive(const Mesh& mesh) const {
    const MeshParts* parts = MeshParts::find(mesh);
    return parts != nullptr && &parts->owner == this;
}

void Graphics::destroy(const Mesh& mesh) {
    if (!alive(mesh)) fail("this mesh is empty, was destroyed, or belongs to another Graphics");
    detail::Resources::release(*this, mesh);
}

}  // namespace parlor
