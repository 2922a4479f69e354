// The cross builds run this too.
#include <gtest/gtest.h>

#include "gfx/random_scene.hpp"

namespace parlor::test {
namespace {

/// Of what a kernel paints for many scenes, some with extreme numbers.
std::uint64_t hash_of_scenes(const detail::Kernel& kernel, bool is_smooth) {
    detail::Rasterizer rasterizer({.kernel = kernel, .threads = 3, .least_shared_work = 0});
    std::uint64_t hash = 14695981039346656037u;
    for (std::uint64_t seed = 1; seed <= (is_smooth ? 60 : 300); ++seed) {
        const RandomScene scene(seed, 30, seed % 5 == 0 ? 0.1f : 0.003f, is_smooth);
        const Size size = scene.expected().size();
        detail::Surface picture(size);
        rasterizer.execute(scene.list(), picture);
        for (int y = 0; y < size.h; ++y) {
            for (int x = 0; x < size.w; ++x) hash = (hash ^ picture.row(y)[x]) * 1099511628211u;
        }
    }
    return hash;
}

// The oracle's tests say that these pixels are right. This says that every platform has the same.
TEST(Kernels, GiveThePinnedPixelsOnEveryPlatform) {
    for (const detail::Kernel& kernel : detail::supported_kernels()) {
        EXPECT_EQ(hash_of_scenes(kernel, false), 0x6636c46f1a3144d7u) << kernel.name;
        EXPECT_EQ(hash_of_scenes(kernel, true), 0x3b00dd94d1b4601eu) << kernel.name;
    }
}

#ifdef __aarch64__
TEST(Kernels, TheBestOnArmIsNeon) { EXPECT_EQ(detail::supported_kernels().front().name, "NEON"); }
#endif

}  // namespace
}  // namespace parlor::test
