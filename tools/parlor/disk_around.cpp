#include "disk_around.hpp"

#include "files/file_reader.hpp"
#include "files/names.hpp"
#include "parlor/image/image.hpp"

namespace parlor::command {
namespace {

/// Nothing for an ordinary file, which can be read when it is known how much of it may be.
std::optional<std::vector<std::uint8_t>> drain(const std::filesystem::path& file) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(file, ignored)) return std::nullopt;
    return read_file(file, Image::max_file_size);
}

}  // namespace

DiskAround::DiskAround(const std::filesystem::path& file)
    : file_(file),
      piped_(drain(file)),
      folder_(std::filesystem::canonical(file.has_parent_path() ? file.parent_path() : ".")),
      disk_(open_folder(folder_.root_path())),
      path_(clean_path(to_utf8(folder_.relative_path() / file.filename()))) {}

std::string DiskAround::describe(std::string_view path) const {
    if (path == path_) return to_utf8(file_);
    const std::filesystem::path from_file = (folder_.root_path() / path_of(path)).lexically_relative(folder_);
    return to_utf8((file_.parent_path() / from_file).lexically_normal());
}

std::vector<std::uint8_t> DiskAround::content_of(const std::string& path, std::size_t max_size) const {
    if (path != path_) return disk_->read(path, max_size);
    if (piped_ && piped_->size() > max_size) refuse_size(describe(path), max_size);
    return piped_ ? *piped_ : read_file(file_, max_size);
}

std::unique_ptr<FileReader> DiskAround::reader_of(const std::string& path) const {
    if (path != path_) return disk_->open(path);
    return piped_ ? open_view(*piped_) : open_file(file_);
}

}  // namespace parlor::command
