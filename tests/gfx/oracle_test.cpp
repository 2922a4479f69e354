#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <deque>

#include "gfx/random_scene.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using namespace detail;

/// Each kernel with each of several thread counts. They last from scene to scene, as a game's do.
struct Contenders {
    Contenders() {
        for (const Kernel& kernel : supported_kernels()) {
            for (const int threads : {1, 2, 5}) {
                if (kernel.paint == paint_reference_band && threads != 2) continue;
                rasterizers.emplace_back(RasterizerOptions{kernel, threads, 0});
                names.push_back(std::string(kernel.name) + " on " + std::to_string(threads) + " threads: ");
            }
        }
    }

    std::string fault_in(RandomScene& scene) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            const std::string fault = scene.fault_of(rasterizers[i]);
            if (!fault.empty()) return names[i] + fault;
        }
        return {};
    }

    std::deque<Rasterizer> rasterizers;
    std::vector<std::string> names;
};

void check_scenes(int scenes, int most_calls, float oddness) {
    Contenders contenders;
    const bool held = rc::check([&] {
        const auto seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
        const int calls = *rc::gen::resize(100, rc::gen::inRange(1, most_calls));
        for (int i = 0; i < scenes; ++i) {
            RandomScene scene(std::uint64_t{seed} * scenes + i, calls, oddness);
            const std::string fault = contenders.fault_in(scene);
            if (!fault.empty()) RC_FAIL(fault);
        }
    });
    EXPECT_TRUE(held);
}

TEST(Oracle, EveryKernelMatchesOnSparseScenes) { check_scenes(8, 12, 0.003f); }
TEST(Oracle, EveryKernelMatchesOnCrowdedScenes) { check_scenes(2, 300, 0.003f); }
TEST(Oracle, EveryKernelMatchesWithExtremeNumbers) { check_scenes(3, 60, 0.1f); }

TEST(Oracle, ThereIsAVectorKernelToCompare) {
    const std::vector<Kernel> kernels = supported_kernels();
    EXPECT_GE(kernels.size(), 2u);
    EXPECT_EQ(kernels.back().name, "scalar");
}

TEST(Oracle, MatchesWhenTheStashOverflows) {
    // One solid pixel in a haze: each copy is stashed whole, and hides next to nothing.
    Image haze(40, 40, {200, 90, 10, 60});
    haze.set(0, 0, Color::white);
    TextureStore store;
    const Texture texture = store.add(haze, {});
    Recorder recorder(store);
    recorder.start({70, 50}, Color::black);
    recorder.record({70, 50}, [&](Renderer& r) {
        for (int i = 0; i < 200; ++i) r.draw(texture, {35, 25}, {.rotation = i * 0.1f, .origin = {20, 20}});
    });
    recorder.list.finish();
    Surface expected({70, 50});
    Surface actual({70, 50});
    paint_reference(recorder.list, expected);
    Rasterizer({.kernel = supported_kernels().front()}).execute(recorder.list, actual);
    for (int y = 0; y < 50; ++y) ASSERT_TRUE(std::equal(actual.row(y), actual.row(y) + 70, expected.row(y))) << y;
}

TEST(Pixel, PremultiplyingRoundsToNearest) {
    for (int alpha = 0; alpha < 256; ++alpha) {
        for (int value = 0; value < 256; ++value) {
            const auto byte = [](long v) { return static_cast<std::uint8_t>(v); };
            const auto scaled = [&](int v) { return byte(std::lround(v * alpha / 255.0)); };
            const Color color{byte(value), byte(255 - value), byte(value ^ 85), byte(alpha)};
            ASSERT_EQ(std::bit_cast<Color>(premultiply(color)),
                      (Color{scaled(color.r), scaled(color.g), scaled(color.b), color.a}));
        }
    }
}

}  // namespace
}  // namespace parlor::test
