#pragma once

#include <optional>

#include "parlor/files/file_system.hpp"

namespace parlor::command {

/// All of the disk that a file is on. The file may be a pipe. Messages count from the folder as it was given.
class DiskAround final : public FileSystem {
public:
    explicit DiskAround(const std::filesystem::path& file);

    /// That file's.
    const std::string& path() const { return path_; }
    std::string describe(std::string_view path) const override;

private:
    std::uint64_t stamp_of(const std::string& path) const override { return path == path_ ? 1 : disk_->stamp(path); }
    std::vector<std::string> names_in(const std::string& folder) const override { return disk_->list(folder); }
    std::vector<std::uint8_t> content_of(const std::string& path, std::size_t max_size) const override;
    std::unique_ptr<FileReader> reader_of(const std::string& path) const override;

    std::filesystem::path file_;
    std::optional<std::vector<std::uint8_t>> piped_;  ///< All of a pipe, which can be read only once.
    std::filesystem::path folder_;
    SharedFiles disk_;
    std::string path_;
};

}  // namespace parlor::command
