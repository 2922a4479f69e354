#include <cstdlib>

#include "parlor/core/error.hpp"
#include "parlor/files/file_system.hpp"

// The input is tried as a pack, and its end as a path.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    const std::string_view path =
        std::string_view(reinterpret_cast<const char*>(data), size).substr(size - std::min<std::size_t>(size, 24));
    try {
        const std::string clean = path_beside("a/b/c", path);
        if (('/' + clean + '/').find("/../") != std::string::npos || clean.starts_with('/') ||
            clean.find('\\') != std::string::npos)
            std::abort();
    } catch (const Error& error) {
        if (*error.what() == '\0') std::abort();
    }
    try {
        const SharedFiles pack = open_pack({data, data + size}, "a.pak");
        pack->exists(path);
        for (const std::string& file : pack->walk()) pack->read(file, 1 << 20);
        pack->read(path, 1 << 20);
    } catch (const Error& error) {
        if (*error.what() == '\0') std::abort();
    }
    return 0;
}
