#include <stb_image.h>

#include <cstring>
#include <limits>
#include <memory>

#include "image/codecs/codecs.hpp"

namespace parlor::codecs {

Image decode_with_stb(Bytes bytes) {
    constexpr int max_bytes = std::numeric_limits<int>::max();
    if (bytes.size() > max_bytes) fail("is too large: the limit is {} bytes", max_bytes);

    Size size;
    int channels = 0;
    const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.w, &size.h, &channels, 4),
        stbi_image_free);
    if (!pixels) {
        const char* reason = stbi_failure_reason();
        fail("is damaged, or of a kind that is not supported: {}", reason != nullptr ? reason : "bad data");
    }
    Image image(size.w, size.h);
    std::memcpy(image.pixels().data(), pixels.get(), image.pixels().size_bytes());
    return image;
}

}  // namespace parlor::codecs
