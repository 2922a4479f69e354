#include <algorithm>
#include <array>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"
#include "files/mounts/zip.hpp"
#include "files/names.hpp"
#include "files/paths.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor {
namespace {

constexpr std::size_t max_pack_content = std::size_t{2} << 30;
constexpr zip_uint16_t first_dos_date = 1 << 5 | 1;  // 1 January 1980.
constexpr zip_uint32_t plain_file_mode = 0100644U << 16;
constexpr zip_uint32_t deflate_level = 9;

bool is_compressed_already(std::string_view path) {
    constexpr auto kinds =
        std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".ogg", ".opus", ".mp3", ".flac", ".zip"});
    return std::ranges::count(kinds, extension_of(path)) > 0;
}

void require(bool success, zip_t* archive) {
    if (!success) fail("the pack cannot be made: {}", zip_strerror(archive));
}

/// The content must last until the archive closes.
void add_to_pack(zip_t* archive, const std::string& path, std::span<const std::uint8_t> content) {
    zip::Source source(zip_source_buffer(archive, content.data(), content.size(), 0));
    const zip_int64_t added = zip_file_add(archive, composed(path).c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    require(added >= 0, archive);
    std::ignore = source.release();

    const auto index = static_cast<zip_uint64_t>(added);
    const zip_int32_t method = is_compressed_already(path) ? ZIP_CM_STORE : ZIP_CM_DEFLATE;
    require(zip_set_file_compression(archive, index, method, deflate_level) == 0 &&
                zip_file_set_dostime(archive, index, 0, first_dos_date, 0) == 0 &&
                zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, plain_file_mode) == 0,
            archive);
}

std::vector<std::uint8_t> bytes_in(zip_source_t* buffer) {
    zip_stat_t status{};
    if (zip_source_stat(buffer, &status) != 0 || zip_source_open(buffer) != 0) throw std::bad_alloc();
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(status.size));
    zip_source_read(buffer, bytes.data(), bytes.size());
    zip_source_close(buffer);
    return bytes;
}

/// Refuses too much before any of it is in memory.
void check_pack_size(const FileSystem& files, const std::vector<std::string>& paths) {
    std::uint64_t total = 0;
    for (const std::string& path : paths) {
        if (!is_utf8(path) || !is_clean_path(path)) {
            fail("{}: a name in a pack must be UTF-8, with no backslash", printable(files.describe(path)));
        }
        const std::uint64_t size = files.open(path)->size();
        if (size > default_max_file_size) refuse_size(printable(files.describe(path)), default_max_file_size);
        total += size;
        if (total > max_pack_content) fail("{}: a pack holds at most 2 GiB; make several", files.describe(""));
    }
}

}  // namespace

std::vector<std::uint8_t> make_pack(const FileSystem& files) {
    std::vector<std::string> paths = files.walk();
    if (paths.empty()) fail("{}: there are no files to pack", files.describe(""));
    std::ranges::sort(paths, {}, composed);
    check_pack_size(files, paths);

    zip::Fault fault;
    const zip::Source buffer(zip_source_buffer_create(nullptr, 0, 0, &fault));
    zip::Archive archive(buffer ? zip_open_from_source(buffer.get(), ZIP_TRUNCATE, &fault) : nullptr);
    if (!archive) throw std::bad_alloc();
    zip_source_keep(buffer.get());

    std::vector<std::vector<std::uint8_t>> contents;
    contents.reserve(paths.size());
    for (const std::string& path : paths) add_to_pack(archive.get(), path, contents.emplace_back(files.read(path)));
    require(zip_close(archive.get()) == 0, archive.get());
    std::ignore = archive.release();
    contents.clear();
    return bytes_in(buffer.get());
}

}  // namespace parlor
