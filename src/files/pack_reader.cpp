#include <mutex>

#include "core/fail.hpp"
#include "files/catalog.hpp"
#include "files/names.hpp"
#include "files/os.hpp"
#include "files/zip.hpp"

namespace parlor {
namespace {

/// Memory is taken as the bytes arrive, since a declared size may be a lie.
constexpr std::size_t pack_read_step = std::size_t{1} << 20;

class Pack final : public Catalog {
public:
    explicit Pack(const std::filesystem::path& path) : Catalog(to_utf8(path)) {
        std::error_code error;
        if (std::filesystem::is_directory(path, error)) error = std::make_error_code(std::errc::is_a_directory);
        os::File file = error ? nullptr : os::open(path, "rb");
        if (!file) fail("{}: cannot be read: {}", describe(""), os::describe(error ? error : os::last_error()));
        zip::Fault fault;
        open(zip::Source(zip_source_filep_create(file.release(), 0, -1, &fault)));
    }

    Pack(std::vector<std::uint8_t> bytes, std::string_view name) : Catalog(name), bytes_(std::move(bytes)) {
        zip::Fault fault;
        open(zip::Source(zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, &fault)));
    }

private:
    void open(zip::Source source) {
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

    std::vector<std::uint8_t> bytes_;
    mutable std::mutex mutex_;  ///< An archive has one place that it reads at.
    zip::Archive archive_;
};

}  // namespace

SharedFiles open_pack(const std::filesystem::path& file) { return std::make_shared<Pack>(file); }

SharedFiles open_pack(std::vector<std::uint8_t> bytes, std::string_view name) {
    return std::make_shared<Pack>(std::move(bytes), name);
}

}  // namespace parlor
