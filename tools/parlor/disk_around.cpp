#include "disk_around.hpp"

#include <utility>

#include "files/names.hpp"

namespace parlor::command {

DiskAround::DiskAround(const std::filesystem::path& file, std::vector<std::uint8_t> content)
    : given_folder_(file.parent_path()),
      folder_(std::filesystem::canonical(given_folder_.empty() ? "." : given_folder_)),
      disk_(open_folder(folder_.root_path())),
      path_(clean_path(to_utf8(folder_.relative_path() / file.filename()))),
      content_(std::move(content)) {}

std::string DiskAround::describe(std::string_view path) const {
    const std::filesystem::path from_file = (folder_.root_path() / path_of(path)).lexically_relative(folder_);
    return to_utf8((given_folder_ / from_file).lexically_normal());
}

std::vector<std::uint8_t> DiskAround::content_of(const std::string& path, std::size_t max_size) const {
    return path == path_ && content_ ? *std::exchange(content_, std::nullopt) : disk_->read(path, max_size);
}

}  // namespace parlor::command
