#include <algorithm>

#include "core/fail.hpp"
#include "files/large_files.hpp"
#include "files/names.hpp"
#include "files/os/os.hpp"
#include "parlor/files/file.hpp"

namespace parlor {
namespace {

constexpr std::size_t chunk_size = std::size_t{1} << 16;

[[noreturn]] void refuse(std::string_view name, std::error_code error) {
    fail("{}: cannot be read: {}", name, os::describe(error));
}

}  // namespace

void refuse_size(std::string_view name, std::size_t max_size) {
    fail("{}: the file is too large; the limit is {} bytes", name, max_size);
}

std::vector<std::uint8_t> read_file(const std::filesystem::path& path, std::size_t max_size) {
    if (path.empty()) fail("cannot read a file whose name is empty");
    return read_file_as(to_utf8(path), path, max_size);
}

std::vector<std::uint8_t> read_file_as(std::string_view name, const std::filesystem::path& path,
                                       std::size_t max_size) try {
    const os::File file = os::open(path, "rb");
    if (!file) refuse(name, os::last_error());

    // Pipes and devices have no size, so this only refuses early and saves copies.
    std::vector<std::uint8_t> bytes;
    std::error_code no_size;
    if (const std::uintmax_t size = std::filesystem::file_size(path, no_size); !no_size) {
        if (size > max_size) refuse_size(name, max_size);
        // A parser that works in place adds a terminator.
        bytes.reserve(static_cast<std::size_t>(size) + 1);
    }

    std::vector<std::uint8_t> chunk(chunk_size);
    while (std::feof(file.get()) == 0) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
        if (std::ferror(file.get()) != 0) refuse(name, os::last_error());
        if (count > max_size - bytes.size()) refuse_size(name, max_size);
        bytes.insert(bytes.end(), chunk.data(), chunk.data() + count);
    }
    return bytes;
} catch (const std::bad_alloc&) {
    refuse_memory(name);
}

}  // namespace parlor
