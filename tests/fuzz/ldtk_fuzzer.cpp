#include "fuzz/levels.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    parlor::test::play_levels(data, size);
    return 0;
}
