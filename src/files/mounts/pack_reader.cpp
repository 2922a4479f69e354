#include <algorithm>
#include <array>
#include <mutex>

#include "core/fail.hpp"
#include "core/ownership/simulation_references.hpp"
#include "files/large_files.hpp"
#include "files/mounts/listed_files.hpp"
#include "files/mounts/shared_mount.hpp"
#include "files/mounts/zip.hpp"
#include "files/names.hpp"
#include "files/os/os.hpp"

namespace parlor {
namespace {

/// Memory is filled as the bytes arrive, since a declared size may be a lie.
constexpr std::size_t pack_read_step = std::size_t{1} << 20;
/// Deflate makes nothing smaller than this part of its size.
constexpr zip_uint64_t best_pack_ratio = 1032;

/// A file that is stored can go straight to any place. One that is deflated must be read up to there.
class PackedReader final : public FileReader {
public:
    PackedReader(zip_t* archive, std::mutex& mutex, std::size_t number, std::string name)
        : archive_(archive), mutex_(mutex), number_(number), name_(std::move(name)) {
        const std::scoped_lock lock(mutex_);
        zip_stat_index(archive_, number_, 0, &status_);
        if (status_.size > max_size) refuse_size(name_, max_size);
    }
    PackedReader(const PackedReader&) = delete;
    PackedReader& operator=(const PackedReader&) = delete;

    ~PackedReader() override {
        const std::scoped_lock lock(mutex_);
        file_.reset();
    }

    std::uint64_t size() const override { return status_.size; }

    std::size_t read(std::uint64_t offset, std::span<std::uint8_t> bytes) override {
        if (offset >= size()) return 0;
        if (!file_ || offset != offset_) go_toward(offset);
        while (offset_ < offset) take(skipped_, offset - offset_);
        return take(bytes, size() - offset_);
    }

private:
    static constexpr std::size_t max_size = std::size_t{2} << 30;

    void go_toward(std::uint64_t offset) {
        const std::scoped_lock lock(mutex_);
        const bool is_stored = status_.comp_method == ZIP_CM_STORE;
        if (!file_ || (!is_stored && offset < offset_)) {
            file_.reset(zip_fopen_index(archive_, number_, 0));
            if (!file_) fail("{}: cannot be read from the pack: {}", name_, zip_strerror(archive_));
            offset_ = 0;
        }
        if (is_stored && zip_fseek(file_.get(), static_cast<zip_int64_t>(offset), SEEK_SET) == 0) offset_ = offset;
    }

    std::size_t take(std::span<std::uint8_t> bytes, std::uint64_t most) {
        const std::scoped_lock lock(mutex_);
        const auto count = static_cast<std::size_t>(std::min<std::uint64_t>(bytes.size(), most));
        if (zip_fread(file_.get(), bytes.data(), count) != static_cast<zip_int64_t>(count))
            fail("{}: the pack is damaged, at byte {} of this file", name_, offset_);
        offset_ += count;
        return count;
    }

    zip_t* archive_;
    std::mutex& mutex_;
    std::size_t number_;
    std::string name_;
    zip_stat_t status_{};
    zip::File file_;
    std::uint64_t offset_ = 0;
    std::array<std::uint8_t, 1 << 14> skipped_{};
};

class Pack final : public ListedFiles {
public:
    explicit Pack(const std::filesystem::path& path) : ListedFiles(to_utf8(path)) {
        std::error_code error;
        if (std::filesystem::is_directory(path, error)) error = std::make_error_code(std::errc::is_a_directory);
        os::File file = error ? nullptr : os::open(path, "rb");
        if (!file) fail("{}: cannot be read: {}", describe(""), os::describe(error ? error : os::last_error()));
        zip::Fault fault;
        open_archive(zip::Source(zip_source_filep_create(file.release(), 0, -1, &fault)));
    }

    Pack(std::vector<std::uint8_t> bytes, std::string_view name) : ListedFiles(name), bytes_(std::move(bytes)) {
        zip::Fault fault;
        open_archive(zip::Source(zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, &fault)));
    }

private:
    void open_archive(zip::Source source) {
        zip::Fault fault;
        if (source) archive_.reset(zip_open_from_source(source.get(), ZIP_RDONLY, &fault));
        if (archive_) std::ignore = source.release();
        const zip_int64_t count = archive_ ? zip_get_num_entries(archive_.get(), 0) : 0;
        if (count <= 0) fail("{}: the pack is empty, cut short, or not a ZIP file", describe(""));
        for (std::size_t number = 0; number < static_cast<std::size_t>(count); ++number) {
            const char* name = zip_get_name(archive_.get(), number, ZIP_FL_ENC_GUESS);
            const std::string_view path = name != nullptr ? name : "/";
            if (!path.ends_with('/') && !path.ends_with('\\')) add(path, number);
        }
    }

    std::vector<std::uint8_t> content_at(std::size_t number, const std::string& name,
                                         std::size_t max_size) const override {
        const std::scoped_lock lock(mutex_);
        zip_stat_t status{};
        zip_stat_index(archive_.get(), number, 0, &status);
        if (status.size > max_size) refuse_size(name, max_size);
        const zip::File file(zip_fopen_index(archive_.get(), number, 0));
        if (!file) fail("{}: cannot be read from the pack: {}", name, zip_strerror(archive_.get()));

        std::vector<std::uint8_t> bytes;
        try {
            // Growing would need room for a large file up to three times over.
            bytes.reserve(static_cast<std::size_t>(std::min(status.size, status.comp_size * best_pack_ratio)) + 1);
        } catch (const std::bad_alloc&) {
            refuse_memory(name);
        }
        for (zip_int64_t count = 1; count > 0;) {
            const std::size_t size = bytes.size();
            const auto room = static_cast<std::size_t>(std::min<zip_uint64_t>(pack_read_step, status.size - size + 1));
            bytes.resize(size + room);
            count = zip_fread(file.get(), bytes.data() + size, room);
            if (count < 0) fail("{}: the pack is damaged: {}", name, zip_file_strerror(file.get()));
            bytes.resize(size + static_cast<std::size_t>(count));
            if (bytes.size() > status.size) fail("{}: it inflates past its declared {} bytes", name, status.size);
        }
        if (bytes.size() < status.size) fail("{}: it has {} of its declared {} bytes", name, bytes.size(), status.size);
        return bytes;
    }

    std::unique_ptr<FileReader> reader_at(std::size_t number, const std::string& name) const override {
        return std::make_unique<PackedReader>(archive_.get(), mutex_, number, name);
    }

    std::vector<std::uint8_t> bytes_;
    mutable std::mutex mutex_;  ///< An archive has one place that it reads at.
    zip::Archive archive_;
};

}  // namespace

SharedFiles open_pack(const std::filesystem::path& file) {
    return detail::share_mount([&] { return std::make_shared<Pack>(file); });
}

SharedFiles open_pack(std::vector<std::uint8_t> bytes, std::string_view name) {
    if (!detail::is_allocating_for_snapshots()) return std::make_shared<Pack>(std::move(bytes), name);
    return detail::share_mount([&] { return std::make_shared<Pack>(bytes, name); });
}

}  // namespace parlor
