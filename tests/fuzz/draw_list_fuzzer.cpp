#include <cstdio>
#include <cstdlib>

#include "gfx/random_scene.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor::detail;
    if (size < 2) return 0;
    std::uint64_t seed = 0;
    for (const std::uint8_t byte : std::span(data, size).subspan(2)) seed = seed * 257 + byte;
    parlor::test::RandomScene scene(seed, data[0] / 4, data[1] / 700.0f);
    for (const Kernel& kernel : supported_kernels()) {
        Rasterizer rasterizer({.kernel = kernel, .least_overdraw = size % 2 == 0 ? 0 : 4});
        const std::string fault = scene.fault_of(rasterizer);
        if (fault.empty()) continue;
        std::fprintf(stderr, "%s: %s\n", std::string(kernel.name).c_str(), fault.c_str());
        std::abort();
    }
    return 0;
}
