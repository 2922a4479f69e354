#pragma once

#include <span>

#include "assets/pixel_tally.hpp"
#include "parlor/space/mesh.hpp"

namespace parlor::detail {

/// What the importers of models share, for one file.
class ModelImport {
public:
    static constexpr std::size_t max_bytes = std::size_t{512} << 20;

    ModelImport(const FileSystem& source, std::string_view model_path, ImportCache& images);

    /// The path of a file that the model names; or if that is missing, of one with its name beside the model, since
    /// exporters often write the author's own folders. Empty if there is neither.
    std::string find(std::string_view reference, std::string_view referrer) const;
    /// The path of a texture. Throws if it is missing.
    std::string find_texture(std::string_view reference, std::string_view referrer) const;
    /// Throws if it is missing.
    std::shared_ptr<const Image> texture(std::string_view reference, std::string_view referrer);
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
    PixelTally tally;

private:
    ImportCache& cache_;
    std::size_t vertices_ = 0;
    std::size_t triangles_ = 0;
};

ModelData import_model(const FileSystem& files, std::string_view path, ImportCache& cache);
void read_obj(ModelImport& import);
void read_gltf(ModelImport& import);

}  // namespace parlor::detail
