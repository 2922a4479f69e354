#include <algorithm>
#include <cstdlib>

#include "audio/codecs/loop_points.hpp"

// Any comments, one on each line, give a loop that lies within the sound.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    detail::audio::LoopTags tags;
    for (std::string_view rest(reinterpret_cast<const char*>(data), size); !rest.empty();) {
        const std::string_view comment = rest.substr(0, rest.find('\n'));
        tags.add(comment, INT32_MAX);
        rest.remove_prefix(std::min(comment.size() + 1, rest.size()));
    }
    const detail::audio::LoopPoints loop = tags.loop().within(1000);
    if (loop.start < 0 || loop.start >= loop.end || loop.end > 1000) std::abort();
    return 0;
}
