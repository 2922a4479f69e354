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
                // With one, every band is searched for hidden pixels; with more, only the more crowded.
                rasterizers.emplace_back(RasterizerOptions{kernel, threads, 0, (threads - 1) * 4});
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

void check_scenes(int scenes, int most_calls, float oddness, bool is_smooth = false) {
    Contenders contenders;
    const bool held = rc::check([&] {
        const auto seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
        const int calls = *rc::gen::resize(100, rc::gen::inRange(1, most_calls));
        for (int i = 0; i < scenes; ++i) {
            RandomScene scene(std::uint64_t{seed} * scenes + i, calls, oddness, is_smooth);
            const std::string fault = contenders.fault_in(scene);
            if (!fault.empty()) RC_FAIL(fault);
        }
    });
    EXPECT_TRUE(held);
}

TEST(Oracle, EveryKernelMatchesOnSparseScenes) { check_scenes(8, 12, 0.003f); }
TEST(Oracle, EveryKernelMatchesOnCrowdedScenes) { check_scenes(2, 300, 0.003f); }
TEST(Oracle, EveryKernelMatchesWithExtremeNumbers) { check_scenes(3, 60, 0.1f); }
TEST(Oracle, EveryKernelMatchesOnSmoothScenes) { check_scenes(2, 25, 0.003f, true); }
TEST(Oracle, EveryKernelMatchesOnSmoothScenesWithExtremeNumbers) { check_scenes(1, 20, 0.1f, true); }

TEST(Oracle, EveryKernelLeavesOutOnlyTheTransparentPartsOfASprite) {
    Contenders contenders;
    std::size_t hulls = 0;
    for (int seed = 0; seed < 400; ++seed) {
        RandomScene scene(seed, 1 + seed % 30, RandomScene::SpritesWithClearBorders{});
        ASSERT_EQ(contenders.fault_in(scene), "") << seed;
        hulls += scene.list().hulls.size();
    }
    EXPECT_GT(hulls, 1000U);
}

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

TEST(Oracle, EveryKernelTintsEachValueByEachTintToTheNearest) {
    Image ramp(256, 1);
    for (int x = 0; x < 256; ++x) ramp.set(x, 0, {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(x), 0});
    TextureStore store;
    const Texture texture = store.add(ramp, {});
    Recorder recorder(store);
    recorder.start({256, 256}, Color::black);
    recorder.record({256, 256}, [&](Renderer& r) {
        for (int y = 0; y < 256; ++y)
            r.draw(texture, Vec2i{0, y}, {.tint = {static_cast<std::uint8_t>(y), static_cast<std::uint8_t>(y), 0}});
    });
    recorder.list.finish();
    for (const Kernel& kernel : supported_kernels()) {
        Surface actual({256, 256});
        Rasterizer({.kernel = kernel}).execute(recorder.list, actual);
        for (int i = 0; i < 256 * 256; ++i) {
            const int value = i % 256;
            const int tint = i / 256;
            ASSERT_EQ(actual.row(tint)[value] & 0xffff, std::lround(value * tint / 255.0) * 0x101) << kernel.name << i;
        }
    }
}

/// The first draw of a texture, and the first rectangle of a list, are placed by other code than those that follow.
TEST(Recording, TheShortWayPlacesThingsAsTheLongWayDoes) {
    TextureStore store;
    const Texture texture = store.add(Image(19, 13, Color::white), {});
    Random random(1);
    const auto number = [&] {
        constexpr std::array odd{NAN, INFINITY, -INFINITY, 3e6f, -2097152.0f, 2097152.0f, 1e-40f, -0.5f};
        if (random.chance(0.03f)) return random.pick(odd);
        return random.chance(0.5f) ? random.integer(-80, 200) / 4.0f : random.between(-20, 50);
    };
    int drawn = 0;
    for (int i = 0; i < 20000; ++i) {
        const Vec2 at{number(), number()};
        const Rect rect{number(), number(), number(), number()};
        const Sprite sprite(texture, {2, 3, 15, 8}, i % 3 == 0 ? Origin{number(), number()} : Origin{});
        const DrawOptions options{
            .tint = {9, 99, 200, 128}, .flip_x = random.chance(0.5f), .flip_y = random.chance(0.5f)};
        Camera2D camera({40, 40}, random.chance(0.5f) ? YAxis::up : YAxis::down);
        camera.set_position({random.between(10, 30), random.between(10, 30)});
        camera.set_pixel_snap(random.chance(0.5f));
        const bool is_rect = i % 2 == 0;
        if (is_rect) camera.set_zoom(random.between(0.5f, 2));

        Recorder recorder(store);
        recorder.start({40, 40}, Color::black);
        recorder.record({40, 40}, [&](Renderer& r) {
            r.with_clip({3, 2, 30, 35}, [&] {
                r.with_camera(camera, [&] {
                    for (int turn = 0; turn < 2; ++turn)
                        is_rect ? r.fill_rect(rect, options.tint) : r.draw(sprite, at, options);
                });
            });
        });
        const auto& commands = recorder.list.commands;
        if (commands.empty()) continue;
        ++drawn;
        ASSERT_EQ(commands.size(), 2u) << i;
        using Bytes = std::array<std::uint8_t, sizeof(Command)>;
        ASSERT_EQ(std::bit_cast<Bytes>(commands[0]), std::bit_cast<Bytes>(commands[1])) << i;
    }
    EXPECT_GT(drawn, 4000);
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

TEST(Oracle, EveryKernelMatchesOnPicturesThatAreScaledButUpright) {
    Contenders contenders;
    for (int seed = 0; seed < 400; ++seed) {
        RandomScene scene(seed, 1 + seed % 20, RandomScene::UprightSprites{});
        ASSERT_EQ(contenders.fault_in(scene), "") << seed;
    }
}

TEST(Oracle, EveryKernelImportsARowAsTheReferenceDoes) {
    constexpr std::array<std::uint8_t, 4> alphas{0, 1, 130, 255};
    Random random(1);
    for (int width = 1; width < 70; ++width) {
        std::vector<Color> source(width);
        std::vector<RowBits> words(2 * static_cast<std::size_t>(width));
        for (Color& color : source) color = std::bit_cast<Color>(random.next()).with_alpha(random.pick(alphas));
        for (RowBits& word : words) word = random.next();
        const auto imported = [&](ImportRow import) {
            std::vector<Pixel> pixels(width);
            std::vector<RowBits> bits = words;
            const AlphaCounts grown = import(
                {&source[0].r, width % 5 != 0, width, pixels.data(), bits.data(), bits.data() + width, width % 32});
            return std::tuple(pixels, bits, grown.solid, grown.visible);
        };
        for (const Kernel& kernel : supported_kernels())
            EXPECT_EQ(imported(kernel.import_row), imported(import_reference_row)) << kernel.name << width;
    }
}

}  // namespace
}  // namespace parlor::test
