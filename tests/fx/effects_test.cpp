#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "fx/tick.hpp"
#include "gfx/canvas.hpp"
#include "parlor/fx.hpp"

namespace parlor::test {
namespace {

Camera2D random_camera(Size view, Random& random) {
    Camera2D camera(view, random.chance(0.5f) ? YAxis::up : YAxis::down);
    camera.center_on(random.point_in({-300, -300, 600, 600}));
    if (random.chance(0.7f)) camera.set_zoom(random.between(0.6f, 3));
    if (random.chance(0.5f)) camera.set_rotation(random.angle());
    camera.set_pixel_snap(random.chance(0.5f));
    camera.shake(random.unit());
    return camera;
}

using Parallax = Canvas;

TEST_F(Parallax, ScrollsAtAFractionInBothConventions) {
    const Texture strip = texture_of({"rg.b"});
    for (const YAxis axis : {YAxis::down, YAxis::up}) {
        Camera2D camera({7, 3}, axis);
        const auto expect = [&](const ParallaxOptions& options, const Rows& rows) {
            const ParallaxLayer layer(strip, options);
            expect_picture(rows, [&](Renderer& r) { layer.draw(r, camera); });
            expect_picture(rows, [&](Renderer& r) { r.with_camera(camera, [&] { layer.draw(r, camera); }); });
        };
        expect({.position = {0, 1}}, {".......", "rg.brg.", "......."});
        // To the right, and up the screen.
        camera.center_on(camera.center() + Vec2{2, axis == YAxis::up ? 4.0f : -4.0f});
        expect({.position = {0, 1}}, {".......", "g.brg.b", "......."});
        expect({.factor = {1, 0.5f}, .position = {4, 0}, .repeat_x = false}, {".......", ".......", "..rg.b."});
        expect({.factor = {}, .height = 2, .tint = red}, {"rr.....", "rr.....", "......."});
        expect({.factor = {-1, 1}, .repeat_y = true}, {".brg.br", ".brg.br", ".brg.br"});
        camera.set_zoom(3);
        camera.set_rotation(1);
        expect({.factor = {}, .zoom_and_turn = false}, {"rg.brg.", ".......", "......."});
    }
}

TEST_F(Parallax, DriftsInUpdateAlone) {
    const Camera2D camera({4, 1});
    ParallaxLayer layer(texture_of({"rg.b"}), {.drift = {120, 0}});
    for (int tick = 0; tick < 60 * 3600 + 1; ++tick) layer.update(dt);
    expect_picture({".brg"}, [&](Renderer& r) { layer.draw(r, camera); });
    expect_picture({"brg."}, [&](Renderer& r) { layer.draw(r, camera, 0.5f); });
    expect_picture({"...."}, [&](Renderer& r) { ParallaxLayer().draw(r, camera); });
    EXPECT_THAT(error_of([&] { layer.set_options({.drift = {NAN, 0}}); }), HasSubstr("drift is (nan, 0)"));
}

TEST_F(Parallax, AtFactorOneItIsPartOfTheWorldAndLeavesNoSeams) {
    const ParallaxLayer layer(texture_of({"rg", "b#"}), {.factor = {1, 1}, .height = 20, .repeat_y = true});
    Random random(1);
    for (int round = 0; round < 40; ++round) {
        const Camera2D camera = random_camera({61, 40}, random);
        const Image image = draw({61, 40}, [&](Renderer& r) { layer.draw(r, camera); });
        ASSERT_EQ(count_of(image, Color::black), 0) << round;
        for (int probe = 0; probe < 200; ++probe) {
            const Vec2i pixel = Vec2i::floor(random.point_in({0, 0, 61, 40}));
            Vec2 at = camera.screen_to_world(Vec2(pixel) + Vec2{0.5f, 0.5f});
            if (camera.y_axis() == YAxis::up) at.y = 40 - at.y;
            if (std::abs(std::remainder(at.x, 10)) < 1.5 || std::abs(std::remainder(at.y, 10)) < 1.5) continue;
            const Vec2i texel = Vec2i::floor(at / 10);
            const Color colors[2][2]{{red, green}, {blue, Color::white}};
            ASSERT_EQ(image.get(pixel.x, pixel.y), colors[texel.y & 1][texel.x & 1]) << round;
        }
    }
}

using Sparks = Canvas;

TEST_F(Sparks, StartWithinTheirRangesAndRepeatBySeed) {
    const ParticleSpec spec{
        .scatter = 2, .area = {40, 0}, .direction = {0.5f, 1}, .speed = {10, 20}, .lifetime = {1, 3}};
    Particles pool;
    EXPECT_EQ(pool.emit({5, 7}, spec, 500, {100, 0}), 500);
    EXPECT_EQ(pool.emit({5, 7}, spec, 500, {100, 0}), 12);
    float mean_speed = 0;
    float widest = 0;
    for (const Particle& each : pool.all()) {
        const Vec2 own = each.velocity - Vec2{100, 0};
        EXPECT_NEAR(own.angle(), 0.75, 0.2501);
        EXPECT_NEAR(own.length(), 15, 5.001);
        EXPECT_NEAR(each.lifetime, 2, 1);
        EXPECT_NEAR(each.position.y, 7, 2);
        mean_speed += own.length() / 512;
        widest = std::max(widest, std::abs(each.position.x - 5));
    }
    EXPECT_NEAR(mean_speed, 15, 0.5);
    EXPECT_NEAR(widest, 21, 1);

    for (const std::uint64_t seed : {1, 2}) {
        Particles other({.seed = seed});
        other.emit({5, 7}, spec, 1, {100, 0});
        EXPECT_EQ(other.all()[0].velocity == pool.all()[0].velocity, seed == 1);
    }
}

TEST_F(Sparks, FallSlowAndDieOnTime) {
    Particles pool;
    pool.emit({}, {.speed = 0, .lifetime = 2, .gravity = {0, 60}});
    pool.emit({}, {.lifetime = 0.1f});
    pool.emit({}, {.direction = 0, .speed = 100, .lifetime = 2, .drag = 2});
    for (int tick = 1; tick <= 60; ++tick) {
        pool.update(dt);
        ASSERT_EQ(pool.size(), tick < 6 ? 3 : 2);
    }
    EXPECT_NEAR(pool.all()[0].position.y, 30.5, 1e-3);  // (1 + 2 + ... + 60) / 60
    EXPECT_NEAR(pool.all()[1].velocity.x, 100 * std::exp(-2), 1e-3);
}

TEST_F(Sparks, ChangeOverTheirLivesAndBetweenTicks) {
    Particles pool;
    pool.emit({0.5f, 1.5f}, {.direction = 0, .speed = 4, .lifetime = 2, .size = {1, 5}, .color = {red, blue}});
    pool.update(1);
    expect_picture({"r......"}, [&](Renderer& r) { r.with_transform({{0, -1}}, [&] { pool.draw(r, 0); }); });
    const Image now = draw({8, 3}, [&](Renderer& r) { pool.draw(r); });
    EXPECT_EQ(drawn_bounds(now), (Recti{3, 0, 3, 3}));
    EXPECT_EQ(now.get(4, 1), (Color{128, 0, 128}));
    const Image between = draw({8, 3}, [&](Renderer& r) { pool.draw(r, 0.5f); });
    EXPECT_EQ(count_of(between, {191, 0, 64}), 4);
    EXPECT_NE(between.get(2, 1), Color::black);
}

TEST_F(Sparks, TakeEachLookInBothConventions) {
    Particles pool;
    pool.emit({2, 2}, {.speed = 0, .shape = ParticleShape::round, .size = 4, .color = Color{255, 255, 0}});
    pool.emit({2, 2}, {.speed = 0, .size = 2, .color = blue, .additive = true});
    pool.emit({2, 2}, {.speed = 0, .size = 2, .color = Color::transparent});
    pool.emit({6, 2}, {.speed = 0, .sprite = texture_of({"r#", "gb"}), .size = 2});
    for (const YAxis axis : {YAxis::down, YAxis::up}) {
        const Camera2D camera({8, 4}, axis);
        const Image image = draw({8, 4}, [&](Renderer& r) { r.with_camera(camera, [&] { pool.draw(r); }); });
        EXPECT_EQ(rows_of(image), (Rows{".??.rr##", "?##?rr##", "?##?ggbb", ".??.ggbb"}));
    }
}

TEST_F(Sparks, AnEmitterKeepsItsRate) {
    Emitter emitter({.speed = 0, .lifetime = 100}, {.rate = 7});
    for (int tick = 1; tick <= 600; ++tick) {
        emitter.set_position(Vec2i{tick, 0}, {0, 3});
        emitter.update(dt);
        ASSERT_EQ(emitter.particles().size(), tick * 7 / 60);
    }
    EXPECT_FLOAT_EQ(emitter.particles().all().front().position.x, 60.0f / 7)
        << "where it was after a seventh of a second";
    EXPECT_EQ(emitter.particles().all().back().velocity, (Vec2{0, 3}));
    emitter.set_rate(1e30f);
    emitter.update(dt);
    EXPECT_EQ(emitter.particles().size(), 512);
    emitter.set_rate(0);
    emitter.update(100);
    EXPECT_TRUE(emitter.particles().empty());
}

TEST_F(Sparks, BadInputIsNamed) {
    Particles pool;
    EXPECT_THAT(error_of([&] { pool.emit({NAN, 1}, {}); }), HasSubstr("position is (nan, 1)"));
    EXPECT_THAT(error_of([&] { pool.emit({}, {.speed = {5, 1}}); }), HasSubstr("speed is 5 to 1"));
    EXPECT_THAT(error_of([&] { pool.emit({}, {.size = {1, INFINITY}}); }), HasSubstr("size at death is inf"));
    EXPECT_THAT(error_of([&] { pool.emit({}, {}, -1); }), HasSubstr("-1 particles"));
    EXPECT_THAT(error_of([] { Particles({.capacity = -1}); }), HasSubstr("0 to 4194304"));
    EXPECT_THAT(error_of([] { Emitter({.lifetime = -1}); }), HasSubstr("lifetime is -1"));
    EXPECT_TRUE(pool.empty());
}

using Lights = Canvas;

/// The documented formula at the centre of the cell that holds a point, in steps of a level, before rounding.
double expected_steps(const LightMap& map, Vec2 point) {
    const double cell = map.options().cell_size;
    const double x = (std::floor(point.x / cell) + 0.5) * cell;
    const double y = (std::floor(point.y / cell) + 0.5) * cell;
    double sum = 1.0 - map.options().darkness;
    for (const Light& light : map.lights()) {
        const double t = std::max(0.0, 1 - std::hypot(x - light.position.x, y - light.position.y) / light.radius);
        sum += light.brightness * (3 * t * t - 2 * t * t * t);
    }
    return std::clamp(sum, 0.0, 1.0) * (map.options().levels - 1);
}

TEST_F(Lights, EveryPixelFollowsTheFormulaUnderAnyCamera) {
    Random random(2);
    int checked = 0;
    for (int round = 0; round < 30; ++round) {
        const Camera2D camera = random_camera({80, 45}, random);
        const float cell = round % 2 == 0 ? 4 : random.between(2, 9);
        const int levels = random.integer(2, 12);
        LightMap map({.darkness = random.between(0.5f, 1), .cell_size = cell, .levels = levels, .shade = {0, 55, 255}});
        for (int i = 0; i < 4; ++i) {
            map.add({random.point_in(camera.view_rect()), random.between(5, 40), random.between(-0.3f, 1.2f)});
        }
        const Image image = draw({80, 45}, [&](Renderer& r) { map.draw(r, camera); }, Color::white);
        for (int i = 0; i < 80 * 45; ++i) {
            const Vec2i pixel{i % 80, i / 80};
            const Vec2 at = camera.screen_to_world(Vec2(pixel) + Vec2{0.5f, 0.5f});
            const double steps = expected_steps(map, at);
            const float to_edge = std::min(std::abs(std::remainder(at.x, cell)), std::abs(std::remainder(at.y, cell)));
            if (to_edge < 0.02f || std::abs(std::remainder(steps, 1)) > 0.499) continue;
            const double brightness = std::round(steps) / (levels - 1);
            const Color color = image.get(pixel.x, pixel.y);
            ASSERT_NEAR(map.brightness_at(at), brightness, 1e-6) << round;
            ASSERT_NEAR(color.r, 255 * brightness, 0.51) << round;
            ASSERT_NEAR(color.g, 55 + 200 * brightness, 0.51);
            ASSERT_EQ(color.b, 255);
            ++checked;
        }
    }
    EXPECT_GT(checked, 90'000);
}

TEST_F(Lights, DarknessHasNoCracksAtAnyAngleOrZoom) {
    LightMap map({.darkness = 0.9f, .levels = 0});
    Random random(3);
    for (int round = 0; round < 30; ++round) {
        Camera2D camera = random_camera({160, 90}, random);
        if (round == 0) camera.set_zoom(0.001f);
        map.clear();
        map.add({.position = camera.center(), .brightness = 0.5f});
        const Image image = draw({160, 90}, [&](Renderer& r) { map.draw(r, camera); }, Color::white);
        ASSERT_TRUE(std::ranges::all_of(image.pixels(), [](Color c) { return c.r >= 25 && c.r <= 153; })) << round;
    }
}

TEST_F(Lights, DrawIntoAnAreaAndGlow) {
    LightMap map({.darkness = 1, .cell_size = 2, .levels = 2});
    map.add({.position = {5, 1}, .radius = 2});
    const auto in_area = [&](Renderer& r) {
        r.clear(green);
        map.draw(r, Rect{1, 0, 9, 2});
    };
    expect_picture({"g...gg....g", "g...gg....g", "ggggggggggg"}, in_area);
    map.add({.position = {5, 1}, .radius = 0, .glow = {.intensity = 1, .radius = 3, .sprite = texture_of({"###"})}});
    expect_picture({"g.######..g", "g.######..g", "ggggggggggg"}, in_area);

    map.clear();
    map.add({.position = {20, 20}, .radius = 20, .brightness = 0, .glow = {.intensity = 0.5f, .color = red}});
    const Image image = draw({40, 40}, [&](Renderer& r) { map.draw(r, Camera2D({40, 40}, YAxis::up)); }, blue);
    EXPECT_NEAR(image.get(30, 20).r, 127.5 * (1 - 10.5 / 20), 3);
    EXPECT_EQ(image.get(0, 0), Color::black);
    EXPECT_EQ(map.brightness_at({20, 20}), 0);
}

struct Walls : ShadowGrid {
    Rows rows;
    Rect first{-30, 20, 10, 6};

    Rect first_cell() const override { return first; }
    bool stops_light(Vec2i cell) const override {
        return Recti::of({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}).contains(cell) &&
               rows[cell.y][cell.x] == '#';
    }
    Vec2 point(Vec2 cell) const { return first.position() + Vec2{cell.x * first.w, cell.y * first.h}; }
};

TEST_F(Lights, WallsCastShadowsAndTheirFacesAreLit) {
    Walls walls;
    walls.rows = {"########", "#.....#.", "#.....#.", "########", "########"};
    LightMap map({.darkness = 1, .cell_size = 1, .levels = 2});
    map.set_shadows(&walls);
    map.add({.position = walls.point({1.5f, 2.9f}), .radius = 1000});
    Rows lit(5);
    for (int y = 0; y < 5; ++y) {
        for (int x = 0; x < 8; ++x) {
            lit[y] += map.brightness_at(walls.point(Vec2(Vec2i{x, y}) + Vec2{0.5f, 0.5f})) == 1 ? 'o' : '.';
        }
    }
    EXPECT_EQ(lit, (Rows{"ooooooo.", "ooooooo.", "ooooooo.", "ooooooo.", "........"}));
    map.add({.position = walls.point({1.5f, 2.5f}), .radius = 1000, .casts_shadows = false});
    EXPECT_EQ(map.brightness_at(walls.point({7.5f, 2.5f})), 1);

    walls.rows = {".#", "#."};
    walls.first = {0, 0, 1, 1};
    map.clear();
    map.add({.position = {0.5f, 0.5f}});
    EXPECT_EQ(map.brightness_at({1.5f, 1.5f}), 0);
    map.add({.position = {1.5f, 0.5f}});
    EXPECT_EQ(map.brightness_at({1.5f, 1.5f}), 1);
}

/// Whether the segment meets the box, by slabs.
bool crosses(Vec2 from, Vec2 to, Rect box) {
    const auto slab = [](float start, float end, float low, float high) -> std::pair<float, float> {
        return std::minmax({(low - start) / (end - start), (high - start) / (end - start)});
    };
    const auto [in_x, out_x] = slab(from.x, to.x, box.x, box.end().x);
    const auto [in_y, out_y] = slab(from.y, to.y, box.y, box.end().y);
    return std::max({0.0f, in_x, in_y}) < std::min({1.0f, out_x, out_y});
}

TEST_F(Lights, ShadowsAgreeWithBruteForce) {
    Random random(4);
    int hidden_count = 0;
    for (int round = 0; round < 40; ++round) {
        Walls walls;
        walls.rows.assign(8, std::string(8, '.'));
        const Vec2 light = walls.point(random.point_in({-1, -1, 10, 10}));
        std::vector<Rect> boxes;
        for (int i = 0; i < 9; ++i) {
            const Vec2i cell = Vec2i::floor(random.point_in({0, 0, 8, 8}));
            const Rect box = walls.first.moved(walls.point(cell) - walls.first.position());
            if (box.contains(light)) continue;
            walls.rows[cell.y][cell.x] = '#';
            boxes.push_back(box);
        }
        LightMap map({.darkness = 1, .cell_size = 1, .levels = 2});
        map.set_shadows(&walls);
        map.add({.position = light, .radius = 1000});
        for (int probe = 0; probe < 100; ++probe) {
            const Vec2 at = Vec2(Vec2i::floor(walls.point(random.point_in({-1, -1, 10, 10})))) + Vec2{0.5f, 0.5f};
            if (std::ranges::any_of(boxes, [&](Rect box) { return box.contains(at); })) continue;
            const bool hidden = std::ranges::any_of(boxes, [&](Rect box) { return crosses(light, at, box); });
            ASSERT_EQ(map.brightness_at(at), hidden ? 0 : 1) << round;
            hidden_count += hidden ? 1 : 0;
        }
    }
    EXPECT_GT(hidden_count, 500);
}

TEST_F(Lights, BadInputIsNamedAndHugeInputIsQuick) {
    LightMap map;
    EXPECT_THAT(error_of([&] { map.add({.position = {0, INFINITY}}); }), HasSubstr("Light::position is (0, inf)"));
    EXPECT_THAT(error_of([&] { map.add({.radius = -1}); }), HasSubstr("Light::radius is -1"));
    EXPECT_THAT(error_of([&] { map.set_options({.cell_size = 0}); }), HasSubstr("cell_size is 0"));
    EXPECT_THAT(error_of([&] { map.set_options({.levels = 1}); }), HasSubstr("levels is 1"));
    EXPECT_THAT(error_of([&] { map.brightness_at({NAN, 0}); }), HasSubstr("brightness_at is (nan, 0)"));
    Walls walls;
    walls.rows = {"."};
    map.set_shadows(&walls);
    map.add({.position = {1e15f, 1e15f}, .radius = 1e30f});
    EXPECT_EQ(map.brightness_at({}), 1);
    expect_picture({".."}, [&](Renderer& r) { map.draw(r, Rect{-1e30f, -1e30f, 3e30f, NAN}); });
    walls.first.w = 0;
    EXPECT_THAT(error_of([&] { map.brightness_at({}); }), HasSubstr("shadow grid's cells is 0"));
}

TEST_F(Lights, WhatIsDrawnIsWhatARayToEachCellGives) {
    for (int seed = 0; seed < 150; ++seed) {
        Random random(seed);
        // On a lattice, many rays graze corners, and lights lie on the walls' outlines.
        const bool is_on_lattice = seed % 2 == 0;
        Walls walls;
        walls.first =
            is_on_lattice ? Rect{-8, -4, 4, 4} : Rect{-7.3f, -5.1f, random.between(1, 12), random.between(1, 12)};
        const float density = random.between(0.02f, 0.6f);
        walls.rows.assign(20, "");
        for (std::string& row : walls.rows) {
            while (row.size() < 24) row += random.chance(density) ? '#' : '.';
        }
        LightMap map({.darkness = 1, .cell_size = static_cast<float>(random.integer(1, 3)), .levels = 0});
        map.set_shadows(&walls);
        for (int lights = random.integer(1, 3); lights > 0; --lights) {
            const Vec2 place = random.point_in({-10, -10, 80, 68});
            map.add({is_on_lattice ? Vec2(Vec2i::floor(place * 2)) / (seed % 4 == 0 ? 2 : 1) : place,
                     random.between(5, 90), 0.6f});
        }
        const Image image = draw({60, 48}, [&](Renderer& r) { map.draw(r, Rect{0, 0, 60, 48}); }, Color::white);
        const Image expected = Image::generate(60, 48, [&](int x, int y) {
            return lerp(Color::black, Color::white, map.brightness_at(Vec2(Vec2i{x, y}) + Vec2{0.5f, 0.5f}));
        });
        ASSERT_EQ(image, expected) << seed;
    }
}

TEST_F(Lights, BrightnessIsTheSumOfAllLightsHoweverManyAndWhereverTheyAre) {
    Random random(3);
    LightMap map({.darkness = 1, .levels = 0});
    for (const float cell_size : {4.0f, 0.25f, 30.0f}) {
        map.clear();
        for (int i = 0; i < 300; ++i) {
            const Vec2 place = random.point_in({-9000, -300, 18000, 600});
            map.add({place, i % 50 == 0 ? 20000 : random.between(0, 400), 0.02f});
            if (i == 100) map.set_options({.darkness = 1, .cell_size = cell_size, .levels = 0});
        }
        for (int i = 0; i < 300; ++i) {
            const Vec2 center =
                (Vec2(Vec2i::floor(random.point_in({-9000, -300, 18000, 600}) / cell_size)) + Vec2{0.5f, 0.5f}) *
                cell_size;
            float sum = 0;
            for (const Light& light : map.lights())
                sum += light.brightness * math::smoothstep(1 - distance(center, light.position) / light.radius);
            ASSERT_EQ(map.brightness_at(center), sum);
        }
    }
}

}  // namespace
}  // namespace parlor::test
