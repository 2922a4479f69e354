// Files on the disk and bytes in memory, read a piece at a time.
#include "files/file_reader.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "core/ownership/sides.hpp"
#include "core/ownership/snapshot_obstacle.hpp"
#include "files/os/os.hpp"

namespace parlor {
namespace {

class DiskReader final : public FileReader {
public:
    DiskReader(std::string_view name, const std::filesystem::path& path) : name_(name) {
        std::error_code error;
        size_ = std::filesystem::file_size(path, error);
        if (!error) file_ = os::open(path, "rb");
        if (!file_) refuse(error ? error : os::last_error());
        obstacle_.raise(detail::current_simulation(), "the game holds an open FileReader");
    }

    std::uint64_t size() const override { return size_; }

    std::size_t read(std::uint64_t offset, std::span<std::uint8_t> bytes) override {
        if (offset >= size_) return 0;
        if (offset != offset_ && !os::seek(file_.get(), offset)) refuse(os::last_error());
        const std::size_t count = std::fread(bytes.data(), 1, bytes.size(), file_.get());
        if (std::ferror(file_.get()) != 0) refuse(os::last_error());
        offset_ = offset + count;
        return count;
    }

private:
    [[noreturn]] void refuse(std::error_code error) const {
        fail("{}: cannot be read: {}", name_, os::describe(error));
    }

    std::string name_;
    os::File file_;
    std::uint64_t size_ = 0;
    std::uint64_t offset_ = 0;
    detail::SnapshotObstacle obstacle_;
};

class MemoryReader final : public FileReader {
public:
    explicit MemoryReader(std::span<const std::uint8_t> view) : view_(view) {}
    explicit MemoryReader(std::vector<std::uint8_t> own) : own_(std::move(own)), view_(own_) {}

    std::uint64_t size() const override { return view_.size(); }

    std::size_t read(std::uint64_t offset, std::span<std::uint8_t> bytes) override {
        const auto rest = view_.subspan(static_cast<std::size_t>(std::min(offset, size())));
        const std::size_t count = std::min(rest.size(), bytes.size());
        std::copy_n(rest.begin(), count, bytes.begin());
        return count;
    }

private:
    std::vector<std::uint8_t> own_;
    std::span<const std::uint8_t> view_;
};

}  // namespace

std::unique_ptr<FileReader> open_file(const std::filesystem::path& path) {
    if (path.empty()) fail("cannot read a file whose name is empty");
    return open_file_as(to_utf8(path), path);
}

std::unique_ptr<FileReader> open_file_as(std::string_view name, const std::filesystem::path& path) {
    return std::make_unique<DiskReader>(name, path);
}

std::unique_ptr<FileReader> open_bytes(std::vector<std::uint8_t> bytes) {
    return std::make_unique<MemoryReader>(std::move(bytes));
}
std::unique_ptr<FileReader> open_view(std::span<const std::uint8_t> bytes) {
    return std::make_unique<MemoryReader>(bytes);
}

}  // namespace parlor
