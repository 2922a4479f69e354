#pragma once

#include <mutex>
#include <set>

#include "parlor/files/file_system.hpp"

namespace parlor::detail {

/// Other files, with a hash kept of each that is read, so that a replay can tell when they differ.
class HashedFiles final : public FileSystem {
public:
    using Hashes = std::set<std::pair<std::string, std::uint64_t>>;

    explicit HashedFiles(SharedFiles files);

    /// The paths and hashes that are new since the last call.
    Hashes take_new() const;
    /// For a file that is not read whole.
    void note(const std::string& path, std::uint64_t hash) const;
    std::string describe(std::string_view path) const override { return files_->describe(path); }

private:
    std::uint64_t stamp_of(const std::string& path) const override { return files_->stamp(path); }
    std::vector<std::string> names_in(const std::string& folder) const override { return files_->list(folder); }
    std::vector<std::uint8_t> content_of(const std::string& path, std::size_t max_size) const override;
    std::unique_ptr<FileReader> reader_of(const std::string& path) const override { return files_->open(path); }

    SharedFiles files_;
    mutable std::mutex mutex_;
    mutable Hashes known_;
    mutable Hashes new_;
};

}  // namespace parlor::detail
