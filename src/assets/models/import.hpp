#pragma once

#include <span>

#include "assets/pixel_tally.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "parlor/core/math.hpp"
#include "parlor/space/mesh.hpp"

namespace parlor::detail {

/// What the importers of models share, for one file.
class ModelImport {
public:
    static constexpr std::size_t max_bytes = std::size_t{512} << 20;

    ModelImport(const FileSystem& source, std::string_view model_path, ImportCache& images)
        : files(source), path(clean_path(model_path)), name(printable(source.describe(path))), cache(images) {}

    /// The path of a file that the model names; or if that is missing, of one with its name beside the model, since
    /// exporters often write the author's own folders. Empty if there is neither.
    std::string find(std::string_view reference, std::string_view referrer) const;
    /// The path of a texture. Throws if it is missing.
    std::string find_texture(std::string_view reference, std::string_view referrer) const;
    /// Checks it, and stands it up: +y becomes +z, and its front, +z, faces south.
    void add(ModelData::Part part);
    /// Throws if so many more would be too many.
    void make_room(std::size_t vertices, std::size_t triangles) const;
    /// Each only once.
    void warn(std::string_view what);

    const FileSystem& files;
    const std::string path;
    const std::string name;
    ModelData model;
    ImportCache& cache;
    PixelTally tally{files, cache};

private:
    std::size_t vertices_ = 0;
    std::size_t triangles_ = 0;
};

/// Turns 0..1 into 0..255.
inline std::uint8_t to_level(float share) {
    return static_cast<std::uint8_t>(math::round_to_int(math::clamp(share, 0, 1) * 255));
}

/// Cuts a polygon of three or more corners into triangles that wind as it does, and gives three places in `corners` for
/// each. It may be concave, and may reach a hole by an edge that goes there and back.
std::vector<std::size_t> triangulate(std::span<const Vec3> corners);

/// Keeps the parts of an opaque mesh's triangles where a value, given for each vertex, is at least `least`.
/// The indices must be in range.
void clip_mesh(MeshData& mesh, std::span<const double> values, double least);

ModelData import_model(const FileSystem& files, std::string_view path, ImportCache& cache);
void read_obj(ModelImport& import);
void read_gltf(ModelImport& import);

}  // namespace parlor::detail
