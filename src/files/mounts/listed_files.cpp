#include "files/mounts/listed_files.hpp"

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/ownership/sides.hpp"
#include "core/ownership/snapshot_obstacle.hpp"
#include "files/paths.hpp"

namespace parlor {
namespace {

/// A reader that keeps alive the files that it reads from.
class OwningReader final : public FileReader {
public:
    OwningReader(SharedFiles files, std::unique_ptr<FileReader> reader)
        : files_(std::move(files)), reader_(std::move(reader)) {
        obstacle_.raise(detail::current_simulation(), "the game holds an open FileReader");
    }

    std::uint64_t size() const override { return reader_->size(); }
    std::size_t read(std::uint64_t offset, std::span<std::uint8_t> bytes) override {
        return reader_->read(offset, bytes);
    }

private:
    SharedFiles files_;
    std::unique_ptr<FileReader> reader_;
    detail::SnapshotObstacle obstacle_;
};

}  // namespace

std::string ListedFiles::describe(std::string_view path) const { return join_paths(name_, path); }

void ListedFiles::add(std::string_view path, std::size_t number) try {
    constexpr std::size_t longest_path = 4096;
    if (path.size() > longest_path) fail("the path \"{}\" is longer than {} bytes", printable(path), longest_path);
    numbers_[clean_path(path)] = number;
} catch (const Error& error) {
    fail("{}: {}", name_.empty() ? "files in memory" : name_, error.what());
}

std::vector<std::string> ListedFiles::names_in(const std::string& folder) const {
    const std::string prefix = folder.empty() ? "" : folder + '/';
    std::vector<std::string> names;
    for (auto file = numbers_.upper_bound(prefix); file != numbers_.end() && file->first.starts_with(prefix); ++file) {
        const std::string_view rest = std::string_view(file->first).substr(prefix.size());
        const std::string_view name = rest.substr(0, std::min(rest.find('/'), rest.size() - 1) + 1);
        if (names.empty() || names.back() != name) names.emplace_back(name);
    }
    return names;
}

std::vector<std::uint8_t> ListedFiles::content_of(const std::string& path, std::size_t max_size) const {
    return content_at(numbers_.at(path), printable(describe(path)), max_size);
}

std::unique_ptr<FileReader> ListedFiles::reader_of(const std::string& path) const {
    return std::make_unique<OwningReader>(shared_from_this(), reader_at(numbers_.at(path), printable(describe(path))));
}

}  // namespace parlor
