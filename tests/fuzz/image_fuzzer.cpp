#include <cstdlib>

#include "parlor/core/error.hpp"
#include "parlor/image/image.hpp"

// Any bytes either load as a picture or throw an Error.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        if (parlor::Image::from_bytes({data, size}).empty()) std::abort();
    } catch (const parlor::Error& error) {
        if (!std::string_view(error.what()).starts_with("image in memory: ")) std::abort();
    }
    return 0;
}
