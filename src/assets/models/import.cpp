#include "assets/models/import.hpp"

#include <algorithm>

#include "files/large_files.hpp"
#include "files/paths.hpp"
#include "space/mesh_parts.hpp"

namespace parlor {
namespace detail {

std::string ModelImport::find(std::string_view reference, std::string_view referrer) const {
    for (const std::string_view way : {reference, reference.substr(reference.find_last_of("/\\") + 1)}) {
        std::string candidate;
        try {
            candidate = clean_path(join_paths(folder_of(referrer), way));
        } catch (const Error&) {
            continue;  // It leads outside the files.
        }
        if (files.exists(candidate)) return candidate;
    }
    return {};
}

std::string ModelImport::find_texture(std::string_view reference, std::string_view referrer) const {
    std::string found = find(reference, referrer);
    if (found.empty()) {
        fail("{}: the texture \"{}\" is missing; put it beside this file, in the same letter case",
             printable(files.describe(referrer)), printable(reference));
    }
    return found;
}

void ModelImport::make_room(std::size_t vertices, std::size_t triangles) const {
    if (vertices > MeshData::max_size - vertices_ || triangles > MeshData::max_size - triangles_)
        fail("{}: it has more than {} vertices or triangles", name, MeshData::max_size);
}

void ModelImport::add(ModelData::Part part) {
    MeshData& mesh = part.mesh;
    check_mesh(mesh, fmt::format("{}: mesh \"{}\"", name, printable(part.name)));
    if (mesh.indices.empty()) return;
    make_room(mesh.vertices.size(), mesh.indices.size() / 3);
    vertices_ += mesh.vertices.size();
    triangles_ += mesh.indices.size() / 3;
    for (MeshVertex& vertex : mesh.vertices) {
        for (Vec3* v : {&vertex.position, &vertex.normal}) *v = {v->x, 0 - v->z, v->y};
    }
    mesh.y_is_north = true;
    model.parts.push_back(std::move(part));
}

void ModelImport::warn(std::string_view what) {
    std::string warning = fmt::format("{}: {}", name, what);
    if (std::ranges::count(model.warnings, warning) == 0) model.warnings.push_back(std::move(warning));
}

ModelData import_model(const FileSystem& files, std::string_view path, ImportCache& cache) try {
    ModelImport import(files, path, cache);
    if (extension_of(import.path) == ".obj") {
        read_obj(import);
    } else {
        read_gltf(import);
    }
    if (import.model.parts.empty()) fail("{}: it has no triangles to draw", import.name);
    return std::move(import.model);
} catch (const std::bad_alloc&) {
    refuse_memory(printable(files.describe(path)));
}

}  // namespace detail

ModelData import_model(const FileSystem& files, std::string_view path) {
    detail::ImportCache cache;
    return detail::import_model(files, path, cache);
}

}  // namespace parlor
