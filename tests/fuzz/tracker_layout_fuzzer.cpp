#include <cstdint>
#include <cstdlib>
#include <string>

#include "audio/codecs/tracker_layout.hpp"

// Any bytes with a module's signature are recognised, and measured with no read outside them.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor::detail::audio;
    for (const auto& [offset, signature] :
         {std::pair<std::size_t, std::string>{0, "Extended Module: "}, {0, "IMPM"}, {44, "SCRM"}, {1080, "12CH"}}) {
        std::string bytes(reinterpret_cast<const char*>(data), size);
        if (bytes.size() < offset) bytes.resize(offset);
        bytes.insert(offset, signature);
        if (!has_tracker_signature(bytes)) std::abort();
        is_module_cut_short(bytes);
    }
    return 0;
}
