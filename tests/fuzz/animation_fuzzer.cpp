#include <cstdlib>

#include "image/codecs/image_file.hpp"
#include "parlor/core/error.hpp"

// Any bytes either give frames of one size, each with a time, or throw an Error.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    const codecs::Bytes bytes(data, size);
    if (!codecs::has_text(bytes, 0, "GIF8") && !codecs::has_text(bytes, 8, "WEBP")) return 0;
    try {
        const codecs::Animation animation = codecs::decode_animation(bytes, "a", 1 << 20);
        if (animation.frames.empty() || animation.frames.size() != animation.seconds.size()) std::abort();
        for (const Image& frame : animation.frames) {
            if (frame.empty() || frame.size() != animation.frames.front().size()) std::abort();
        }
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with("a: ")) std::abort();
    }
    return 0;
}
