#include <parlor/core.hpp>

#include "../check.hpp"

namespace compat {

CASE(vectors) {
    Vec2 v{.x = 3, .y = 4};
    CHECK(v.length() == 5 && v.length_squared() == 25 && about(v.normalized(), {0.6f, 0.8f}));
    CHECK(Vec2{}.normalized() == Vec2{} && about(v.limited(2.5f), {1.5f, 2}) && v.perpendicular() == Vec2{-4, 3});
    CHECK(about(Vec2::from_angle(math::pi / 2), {0, 1}) && about(Vec2{0, 2}.angle(), math::pi / 2));
    CHECK(about(v.rotated(math::pi), -v) && v + v - v * 2 == Vec2{} && 2 * v / 2 == v);
    CHECK(dot(v, {1, 2}) == 11 && cross(v, {1, 2}) == 2 && distance(v, {}) == 5);
    CHECK(lerp(Vec2{}, v, 0.5f) == Vec2{1.5f, 2} && approach(Vec2{}, v, 9) == v);
    CHECK(((((v += {1, 0}) -= {0, 2}) *= 3) /= 2) == Vec2{6, 3});

    Vec2i cell{.x = 1, .y = 2};
    CHECK(Vec2i::floor({-0.5f, 1.5f}) == Vec2i{-1, 1} && -cell + cell * 3 - cell == cell);
    CHECK(cell * 0.5f == Vec2{0.5f, 1} && ((cell += {2, 2}) -= {1, 0}) == Vec2i{2, 4} && Vec2(cell).y == 4);
    CHECK(Size{.w = 4, .h = 2}.to_vec2() == Vec2{4, 2} && Size{4, 2}.center() == Vec2{2, 1});

    Vec3 w{.x = 2, .y = 3, .z = 6};
    CHECK(w.length() == 7 && w.xy() == Vec2{2, 3} && about(w.normalized() * 7, w) && -w + w - w / 1 == -w);
    CHECK(dot(w, w) == 49 && cross(Vec3{1, 0, 0}, Vec3{0, 1, 0}) == Vec3{0, 0, 1} && lerp(Vec3{}, w, 1) == w);
    CHECK(((w += {1, 1, 1}) -= {0, 0, 7}) == at_height({3, 4}) && at_height({}, 2).z == 2);
}

CASE(rectangles) {
    const Rect box{.x = 1, .y = 2, .w = 4, .h = 6};
    CHECK(Rect::centered({3, 5}, {4, 6}) == box && Rect::of({4, 6}).moved({1, 2}) == box);
    CHECK(box.position() == Vec2{1, 2} && box.size() == Vec2{4, 6} && box.end() == Vec2{5, 8});
    CHECK(box.center() == Vec2{3, 5} && box.contains({1, 2}) && !box.contains({5, 2}) && Rect{}.empty());
    CHECK(!box.overlaps({5, 2, 1, 1}) && box.intersection({4, 0, 9, 3}) == Rect{4, 2, 1, 1});
    CHECK(box.grown(1) == Rect{0, 1, 6, 8});
    const Recti cells{.x = 1, .y = 2, .w = 4, .h = 6};
    CHECK(Rect(cells) == box && cells.position() == Vec2i{1, 2} && cells.size() == Size{4, 6} && !cells.empty());
    CHECK(cells.contains({4, 7}) && cells.intersection(Recti::of({2, 3})) == Recti{1, 2, 1, 1});

    CHECK(Scale(2) == Scale(2, 2) && Scale(Vec2{2, 3}).y == 3 && Scale().x == 1);
    CHECK(about(Transform{.position = {1, 1}, .rotation = math::pi / 2, .scale = 2}.apply({1, 0}), {1, 3}));
    int place = 0;
    for (const Anchor each : {anchor::top_left, anchor::top, anchor::top_right, anchor::left, anchor::center,
                              anchor::right, anchor::bottom_left, anchor::bottom, anchor::bottom_right}) {
        CHECK(each.is_set && each.fraction == Vec2i{place % 3, place / 3} * 0.5f);
        ++place;
    }
    CHECK(!Anchor().is_set && Anchor(0.25f, 1).fraction.x == 0.25f);
}

CASE(colors) {
    static_assert(Color::hex("#01020304") == Color{.r = 1, .g = 2, .b = 3, .a = 4});
    CHECK(Color::hex("FF0000") == red && Color::hsv(1.0f / 3, 1, 1) == green);
    CHECK(Color::white == white && Color::black == black && Color::transparent == black.with_alpha(0));
    CHECK(red.faded(0.2f).a == 51 && lerp(black, white, 0.2f) == Color{51, 51, 51});
    CHECK(multiply_channels(128, 128) == 64 && Color{128, 9, 9} * red == Color{128, 0, 0});
    THROWS(Color::hex("red"));
    CHECK(std::string(static_cast<const std::runtime_error&>(Error("mine")).what()) == "mine");
}

CASE(maths) {
    CHECK(about(math::sin(1), std::sin(1.0), 1e-6) && about(math::cos(1), std::cos(1.0), 1e-6));
    CHECK(about(math::tan(1), std::tan(1.0), 1e-6) && about(math::atan2(1, 2), std::atan2(1.0, 2.0), 1e-6));
    CHECK(about(math::exp(1), 2.71828) && about(math::log(10), 2.30259) && about(math::pow(2, 10), 1024));
    CHECK(math::sqrt(9) == 3 && math::floor(-0.5f) == -1 && math::ceil(0.5f) == 1 && math::round(-1.5f) == -1);
    CHECK(math::floor_to_int(1e30f) == 2147483647 && math::round_to_int(2.5f) == 3);
    CHECK(math::wrap(-0.5f, 0, 2) == 1.5f && math::abs(-0.5f) == 0.5f && math::clamp(2.5f, 0, 1) == 1);
    CHECK(math::wrap(-1, 0, 4) == 3 && math::abs(-3) == 3 && math::clamp(9, 1, 5) == 5);
    CHECK(math::lerp(2, 4, 0.5f) == 3 && about(math::radians(360), math::tau) && math::approach(0, 9, 2) == 2);
    CHECK(math::smoothstep(0.25f) == 0.15625f);
    CHECK([](FunctionRef<int(int)> twice) { return twice(4); }([](int n) { return 2 * n; }) == 8);
}

CASE(easing) {
    using enum Ease;
    struct Family {
        Ease in, out, in_out;
        double at_half;  // Of `in`, by Penner's equations.
    };
    for (const Family& family : {Family{linear, linear, linear, 0.5},
                                 {in_quad, out_quad, in_out_quad, 0.25},
                                 {in_cubic, out_cubic, in_out_cubic, 0.125},
                                 {in_quart, out_quart, in_out_quart, 0.0625},
                                 {in_quint, out_quint, in_out_quint, 0.03125},
                                 {in_sine, out_sine, in_out_sine, 0.29289},
                                 {in_expo, out_expo, in_out_expo, 0.03125},
                                 {in_circ, out_circ, in_out_circ, 0.13397},
                                 {in_back, out_back, in_out_back, -0.0877},
                                 {in_elastic, out_elastic, in_out_elastic, -0.015625},
                                 {in_bounce, out_bounce, in_out_bounce, 0.234375}}) {
        CHECK(about(ease(family.in, 0.5f), family.at_half) && about(ease(family.out, 0.5f), 1 - family.at_half));
        CHECK(ease(family.in_out, 0) == 0 && about(ease(family.in_out, 0.5f), 0.5) && ease(family.in_out, 1) == 1);
    }
}

CASE(random_numbers) {
    // The first numbers of PCG32's reference program.
    Random random(42, 54);
    for (const std::uint32_t known : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U}) CHECK(random.next() == known);

    CHECK(Random() == Random(1, 0) && !(random.fork() == random));
    CHECK(about(random.unit(), 0.5, 0.5) && random.between(2, 2) == 2 && random.integer(7, 7) == 7);
    CHECK(random.chance(1) && !random.chance(0) && random.normal(3, 0) == 3);
    CHECK(about(random.angle(), math::pi, math::pi) && about(random.direction().length(), 1));
    CHECK(Rect{5, 5, 1, 1}.contains(random.point_in({5, 5, 1, 1})));
    CHECK(distance(random.point_in_circle({9, 9}, 2), {9, 9}) <= 2);
    std::vector<int> items{1, 2, 3};
    random.shuffle(items);
    CHECK(items[0] * items[1] * items[2] == 6 && about(random.pick(items), 2, 1));
    THROWS(random.integer(2, 1));
}

}  // namespace compat
