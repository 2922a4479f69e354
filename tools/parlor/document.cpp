#include "document.hpp"

#include "assets/aseprite/file.hpp"
#include "core/bytes.hpp"
#include "engine/replay/blocks.hpp"
#include "file_kinds.hpp"
#include "files/names.hpp"
#include "parlor/image/image_format.hpp"

namespace parlor::command {
namespace {

namespace fs = std::filesystem;

/// All of the disk that a file is on, which has been read already. Messages count from the folder as it was given.
class DiskAround final : public FileSystem {
public:
    DiskAround(const fs::path& file, std::vector<std::uint8_t> content)
        : given_folder_(file.parent_path()),
          folder_(fs::canonical(given_folder_.empty() ? "." : given_folder_)),
          disk_(open_folder(folder_.root_path())),
          path_(clean_path(to_utf8(folder_.relative_path() / file.filename()))),
          content_(std::move(content)) {}

    const std::string& path() const { return path_; }

    std::string describe(std::string_view path) const override {
        const fs::path from_file = (folder_.root_path() / path_of(path)).lexically_relative(folder_);
        return to_utf8((given_folder_ / from_file).lexically_normal());
    }

private:
    std::uint64_t stamp_of(const std::string& path) const override { return path == path_ ? 1 : disk_->stamp(path); }
    std::vector<std::string> names_in(const std::string& folder) const override { return disk_->list(folder); }
    std::vector<std::uint8_t> content_of(const std::string& path, std::size_t max_size) const override {
        if (path == path_) return content_;
        return disk_->read(path, max_size);
    }

    fs::path given_folder_;
    fs::path folder_;
    SharedFiles disk_;
    std::string path_;
    std::vector<std::uint8_t> content_;
};

FileKind kind_of(std::span<const std::uint8_t> bytes, const std::string& name) {
    if (replay::has_signature(as_text(bytes))) return FileKind::replay;
    if (aseprite::has_signature(bytes)) return FileKind::sprite;
    if (as_text(bytes).starts_with("PK\3\4")) return FileKind::pack;
    if (starts_like_data(bytes)) return FileKind::levels;
    return image_format(bytes).empty() ? kind_by_name(name) : FileKind::image;
}

}  // namespace

Document open_document(const fs::path& path, const ImportOptions& options) {
    std::vector<std::uint8_t> bytes = read_file(path, Image::max_file_size);
    const std::string name = to_utf8(path);
    switch (kind_of(bytes, name)) {
    case FileKind::replay: return replay::Replay::parse(as_text(bytes), name);
    case FileKind::sprite: return aseprite::decode(bytes, name, options);
    case FileKind::pack: return PackDocument{open_pack(std::move(bytes), name)};
    case FileKind::levels:
    case FileKind::data: {
        const DiskAround disk(path, std::move(bytes));
        return import_levels(disk, disk.path(), options);
    }
    default: return ImageDocument{image_format(bytes), Image::from_bytes(bytes, name)};
    }
}

}  // namespace parlor::command
