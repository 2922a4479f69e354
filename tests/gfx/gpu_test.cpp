// The GPU back end beside the software one, which the other tests hold to known answers.
#include "gfx/canvas.hpp"
#include "gfx/random_scene.hpp"

namespace parlor::test {
namespace {

constexpr Size stage{200, 120};

/// Mesa then offers too old a desktop OpenGL, so that OpenGL ES is taken.
class OnGpu : public testing::TestWithParam<bool> {
protected:
    static std::shared_ptr<Gpu> open() {
        if (GetParam()) setenv("MESA_GL_VERSION_OVERRIDE", "3.0", 1);
        std::shared_ptr<Gpu> opened = open_gpu();
        unsetenv("MESA_GL_VERSION_OVERRIDE");
        return opened;
    }

    /// The scene on each back end, software first. It gets a sprite of noise with that filter.
    std::pair<Image, Image> both(const std::function<void(Renderer&, Sprite, Random&)>& scene, Filter filter = {}) {
        const auto on = [&](Graphics& graphics) {
            Random random(7);
            const Texture noise =
                graphics.texture(Image::generate(40, 30, [&](int, int) { return any_color(random); }), {filter});
            graphics.render(stage, {10, 20, 30}, [&](Renderer& r) { scene(r, {noise, {3, 2, 21, 16}}, random); });
            return graphics.screenshot();
        };
        return {on(software), on(gpu)};
    }

    static Color any_color(Random& random) { return std::bit_cast<Color>(random.next() | 0xff000000); }
    static Vec2 anywhere(Random& random) { return random.point_in({-20, -20, 240, 160}); }

    std::shared_ptr<Gpu> device = open();
    Graphics gpu{{.gpu = device}};
    Graphics software;
};
INSTANTIATE_TEST_SUITE_P(, OnGpu, testing::Bool(), [](const auto& test) { return test.param ? "es" : "core"; });

TEST_P(OnGpu, SaysWhatItRunsOn) {
    EXPECT_EQ(gpu.backend(), Backend::gpu);
    if (gpu.driver().find("Mesa") == std::string::npos) GTEST_SKIP() << "only Mesa can be made to take OpenGL ES";
    EXPECT_EQ(gpu.driver().find("OpenGL ES") != std::string::npos, GetParam()) << gpu.driver();
}

TEST_P(OnGpu, PlainSpritesAndRectanglesMatchExactlyInsideClips) {
    for (const Filter filter : {Filter::nearest, Filter::linear}) {
        const auto [expected, actual] = both(
            [](Renderer& r, Sprite sprite, Random& random) {
                for (int i = 0; i < 150; ++i) {
                    const Vec2 corner = anywhere(random);
                    r.with_clip(i % 2 == 0 ? Rect{corner.x + 3.5f, corner.y + 2, 9, 7} : Rect::of(stage), [&] {
                        r.draw(sprite, corner, {.flip_x = i % 3 == 0, .flip_y = i % 5 == 0});
                        r.fill_rect({corner.x + 4.5f, corner.y - 2.25f, 3, 9}, any_color(random));
                    });
                }
            },
            filter);
        EXPECT_TRUE(expected == actual);
    }
}

TEST_P(OnGpu, LinesPointsAndCurvesMatchExactly) {
    const auto [expected, actual] = both([](Renderer& r, Sprite, Random& random) {
        for (int i = 0; i < 60; ++i) {
            const Vec2 from = i % 2 == 0 ? anywhere(random) : Vec2(Vec2i::floor(anywhere(random)));
            const Vec2 to = anywhere(random);
            const Color color = any_color(random);
            r.line(from, to, color, static_cast<float>(i % 4));
            r.line(from, from + Vec2{8, 4}, color);
            r.line(to, to, Color::white);
            r.fill_rect({from.y, from.x, 1, 1}, Color::white);
            r.stroke_circle(to, static_cast<float>(i), color);
            if (i % 20 == 0) r.fill_polygon({from, to, anywhere(random), anywhere(random), anywhere(random)}, color);
        }
    });
    EXPECT_TRUE(expected == actual);
}

TEST_P(OnGpu, ScaledAndTurnedSpritesLookTheSameAndStayInTheirRegions) {
    for (const Filter filter : {Filter::nearest, Filter::linear}) {
        for (const float scale : {0.5f, 1.0f, 1.5f, 2.0f, -0.5f, 3.7f}) {
            for (const float turn : {0.0f, math::pi / 2, 0.3f, 14 * 0.7853982f}) {
                const auto [expected, actual] = both(
                    [&](Renderer& r, Sprite sprite, Random& random) {
                        r.with_clip({10, 0, 170, 120}, [&] {
                            for (int i = 0; i < 100; ++i)
                                r.draw(sprite, Vec2i::floor(anywhere(random)) * 1.5f,
                                       {.rotation = turn, .scale = scale});
                        });
                    },
                    filter);
                EXPECT_GE(likeness(expected, actual), 0.99) << scale << " " << turn << " " << static_cast<int>(filter);
            }
        }
    }
}

TEST_P(OnGpu, AMeshHasNoCracksOrOverlapsThoughSomeOfItIsCutIntoBoxes) {
    const auto [expected, actual] = both([](Renderer& r, Sprite, Random&) {
        const auto corner = [](int x, int y) {
            return Vertex{{9.5f + 8 * x, 9.5f + 8 * y},
                          {static_cast<std::uint8_t>((x + y) % 4 == 0 ? 104 : 100), 0, 0}};
        };
        r.with_blend(Blend::add, [&] {
            for (int cell = 0; cell < 100; ++cell) {
                const auto [y, x] = std::div(cell, 10);
                r.fill_triangles({corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y), corner(x, y + 1),
                                  corner(x + 1, y + 1)});
                r.fill_triangles({corner(x + 11, y), corner(x + 12, y), corner(x + 11, y + 1), corner(x + 12, y),
                                  corner(x + 11, y + 1), corner(x + 12, y + 1)});
            }
        });
    });
    EXPECT_EQ(likeness(expected, actual), 1);
}

TEST_P(OnGpu, AllOfPostProcessingLooksTheSame) {
    const auto [expected, actual] = both([](Renderer& r, Sprite sprite, Random& random) {
        r.set_post({1.2f, {2.5f, 0.6f, 20}, 1.3f, 0.9f, {0.7f}, {}, {}, {0.3f}});
        for (int i = 0; i < 30; ++i) r.draw(sprite, anywhere(random));
    });
    EXPECT_GE(likeness(expected, actual), 0.99);
}

TEST_P(OnGpu, RandomListsLookTheSame) {
    const std::unique_ptr<detail::Painter> painter = detail::make_gl_painter(device);
    double near = 0;
    double all = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const RandomScene scene(seed, 40, seed % 10 == 0 ? 0.1f : 0.003f);
        const auto [width, height] = scene.list().size;
        detail::TextureData target(Size{width, height}, {});
        painter->execute(scene.list(), target);
        const auto image_of = [&](const detail::Surface& surface) {
            return Image::generate(width, height,
                                   [&](int x, int y) { return std::bit_cast<Color>(surface.row(y)[x]); });
        };
        const double share = likeness(image_of(scene.expected()), image_of(target.current_pixels()));
        EXPECT_GE(share, 0.99) << seed;
        near += share * width * height;
        all += width * height;
    }
    EXPECT_GE(near / all, 0.999);
}

TEST_P(OnGpu, TwentyThousandSpritesOfAnySortTakeAHandfulOfCalls) {
    const Texture page = gpu.texture(Image(1024, 1024, red), {Filter::linear});
    std::vector<Texture> loose;
    for (int i = 1; i <= 40; ++i) loose.push_back(gpu.texture(Image(i, 41 - i, green)));
    const auto calls_for = [&](const std::function<Sprite(int)>& sprite) {
        Random random(1);
        gpu.render(stage, blue, [&](Renderer& r) {
            for (int i = 0; i < 20'000; ++i) {
                const Vec2 at = random.point_in(Rect::of(stage));
                r.draw(sprite(i), at,
                       {.tint = any_color(random), .rotation = i % 3 * 0.5f, .scale = 1 - i % 2 * 0.75f});
                if (i % 100 == 0) r.fill_circle(at, 3, blue);
            }
        });
        return gpu.draw_calls();
    };
    EXPECT_EQ(calls_for([&](int i) { return Sprite(page, {i % 1000, 0, 8, 8}); }), 2);
    EXPECT_EQ(calls_for([&](int i) { return loose[i % loose.size()]; }), 2);
}

TEST_P(OnGpu, TexturesThatSharePagesComeAndGoWithoutTouchingEachOther) {
    Random random(3);
    std::vector<std::pair<Texture, Image>> kept;
    for (int i = 0; i < 400; ++i) {
        const Size size{random.integer(1, 280), random.integer(1, 280)};
        const Image image(size.w, size.h, any_color(random));
        kept.emplace_back(gpu.texture(image), image);
        gpu.render({1, 1}, blue, [&](Renderer& r) { r.draw(kept.back().first, {}); });
        if (random.chance(0.5f)) continue;
        const auto gone = kept.begin() + random.integer(0, static_cast<int>(kept.size()) - 1);
        gpu.destroy(gone->first);
        kept.erase(gone);
    }
    for (const auto& [texture, image] : kept) {
        gpu.render(image.size(), blue, [&](Renderer& r) { r.draw(texture, {}); });
        ASSERT_TRUE(gpu.screenshot() == image);
    }
}

}  // namespace
}  // namespace parlor::test
