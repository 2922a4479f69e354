#include <parlor/gfx.hpp>

#include "canvas.hpp"

namespace compat {

CASE(shapes) {
    Graphics gfx;
    const Recti box{2, 4, 8, 6};
    CHECK(SHOT(r.clear(red)) == Image(16, 16, red) && INK(r.fill_rect(box, red)) == box);
    CHECK(INK(r.fill_circle({8, 8}, 4, red)) == Recti{4, 4, 8, 8} && INK(r.fill_ellipse({6, 7}, {4, 3}, red)) == box);
    CHECK(INK(r.stroke_circle({8, 8}, 4, red)) == Recti{4, 4, 8, 8});
    CHECK(INK(r.stroke_ellipse({6, 7}, {4, 3}, red, 2)) == box);
    const Image frame = SHOT(r.stroke_rect(box, red, 2));
    CHECK(ink(frame) == box && frame.get(3, 6) == red && frame.get(4, 6) == black);
    CHECK(frame == SHOT(r.panel(box, {.fill = black, .border = red, .border_width = 2, .corner_radius = 0})));

    const std::vector<Vec2> points{{0, 0}, {12, 0}, {0, 12}};
    const std::vector<Vertex> corners{{.position = {0, 0}, .color = red, .uv = {}}, {{12, 0}, red}, {{0, 12}, red}};
    const Image wedge = SHOT(r.fill_triangle({0, 0}, {12, 0}, {0, 12}, red));
    CHECK(wedge.get(5, 5) == red && wedge.get(6, 6) == black && wedge == SHOT(r.fill_polygon(points, red)));
    CHECK(wedge == SHOT(r.fill_polygon({{0, 0}, {12, 0}, {0, 12}}, red)) && wedge == SHOT(r.fill_triangles(corners)));
    CHECK(wedge == SHOT(r.fill_triangles({corners[0], corners[1], corners[2]})));
    const Texture dot = gfx.texture(Image(1, 1, white));
    CHECK(wedge == SHOT(r.draw_triangles(dot, corners)));
    CHECK(wedge == SHOT(r.draw_triangles(dot, {corners[0], corners[1], corners[2]})));
    CHECK(SHOT(r.stroke_polygon(points, red)).get(0, 6) == red && SHOT(r.polyline(points, red)).get(0, 6) == black);
    CHECK(INK(r.stroke_polygon({{1, 1}, {5, 1}, {5, 3}}, red, 1)) == Recti{1, 1, 5, 3});
    CHECK(INK(r.polyline({{1, 1}, {5, 1}}, red, 1)) == Recti{1, 1, 5, 1});
    CHECK(INK(r.line({1, 1}, {1, 5}, red)) == Recti{1, 1, 1, 5});

    const Rect all{0, 0, 16, 16};
    CHECK(about(SHOT(r.fill_gradient(all, black, red, GradientDirection::right)).get(7, 0), {120, 0, 0}, 2));
    CHECK(about(SHOT(r.fill_gradient(all, black, red, GradientDirection::down)).get(0, 7), {120, 0, 0}, 2));
    CHECK(about(SHOT(r.fill_radial_gradient({8.5f, 8.5f}, 8, red, blue)).get(8, 8), red, 4));
}

CASE(sprites) {
    Graphics gfx;
    const Texture texture = gfx.texture(quarters());
    CHECK(SHOT(r.draw(texture, {2.5f, 1.4f})).cropped({3, 1, 2, 2}) == quarters());
    const DrawOptions options{
        .tint = white, .rotation = math::pi / 2, .scale = 2, .origin = {1, 1}, .flip_x = true, .flip_y = false};
    CHECK(SHOT(r.draw(texture, {8, 8}, options)).cropped({6, 6, 4, 4}) == quarters().flipped_x().turned().enlarged(2));
    CHECK(SHOT(r.draw_stretched(texture, {0, 0, 16, 16}, {.tint = white, .flip_x = false, .flip_y = true})) ==
          quarters().flipped_y().enlarged(8));
    CHECK(INK(r.draw_outline(texture, {4, 4}, {.tint = red})) == Recti{3, 3, 4, 4});
    const Sprite part(texture, {1, 0, 1, 2}, {0, 2});
    CHECK(part.texture == texture && part.source.x == 1 && part.origin.point.y == 2 && part != Sprite());
    CHECK(part.width() == 1 && part.height() == 2 && part.size() == Size{1, 2});
    CHECK(SHOT(r.draw(part, {0, 2})).get(0, 0) == green);
}

CASE(blends) {
    Graphics gfx;
    const auto mixed = [&](const auto& blend) {
        return SHOT(r.clear({51, 102, 0}), r.with_blend(blend, [&] { r.fill_rect({0, 0, 1, 1}, {102, 51, 0}); }))
            .get(0, 0);
    };
    CHECK(mixed(Blend::alpha) == Color{102, 51, 0} && mixed(Blend::replace) == Color{102, 51, 0});
    CHECK(mixed(Blend::add) == Color{153, 153, 0} && mixed(Blend::multiply) == Color{20, 20, 0});
    CHECK(mixed(Blend::screen) == Color{133, 133, 0} && mixed(Blend::erase).a == 0);
    CHECK(mixed(Blend::lighten) == Color{102, 102, 0} && mixed(Blend::darken) == Color{51, 51, 0});

    using enum BlendFactor;
    const auto red_by = [&](BlendFactor source, BlendFactor destination, BlendEquation equation) {
        const BlendRule rule{.source = source, .destination = destination, .equation = equation};
        return mixed(CustomBlend{.color = rule, .alpha = {}}).r;
    };
    const std::pair<BlendFactor, int> products[]{{zero, 0},
                                                 {one, 102},
                                                 {source_color, 41},
                                                 {one_minus_source_color, 61},
                                                 {source_alpha, 102},
                                                 {one_minus_source_alpha, 0},
                                                 {destination_color, 20},
                                                 {one_minus_destination_color, 82},
                                                 {destination_alpha, 102},
                                                 {one_minus_destination_alpha, 0}};
    for (const auto& [factor, product] : products) CHECK(red_by(factor, zero, BlendEquation::add) == product);
    CHECK(red_by(one, one, BlendEquation::subtract) == 51 && red_by(one, one, BlendEquation::reverse_subtract) == 0);
    CHECK(red_by(one, one, BlendEquation::smaller) == 51 && red_by(one, one, BlendEquation::larger) == 102);
}

CASE(color_matrices) {
    Graphics gfx;
    const auto of_red = [&](const ColorMatrix& matrix) {
        return SHOT(r.with_color_matrix(matrix, [&] { r.fill_rect({0, 0, 1, 1}, red); })).get(0, 0);
    };
    CHECK(of_red({.rows = {{0, 0, 0, 0}, {0, 0, 0, 0}, {1, 0, 0, 0}}}) == blue && ColorMatrix::max_weight >= 256);
    CHECK(of_red(ColorMatrix::saturation(0)).r == of_red(ColorMatrix::saturation(0)).b);
    CHECK(about(of_red(ColorMatrix::hue(1.0f / 3)), green) && of_red(ColorMatrix::brightness(0.2f)).r == 51);
    CHECK(about(of_red(ColorMatrix::contrast(0)), {128, 128, 128}) && of_red(ColorMatrix::sepia(0)) == red);
    CHECK(of_red(ColorMatrix::flash(blue, 1).then(ColorMatrix::invert())) == Color{255, 255, 0});
}

CASE(scopes) {
    Graphics gfx;
    const Rect box{0, 0, 4, 4};
    gfx.render({16, 8}, black, [](Renderer& r) {
        CHECK(r.size() == Size{16, 8} && r.y_axis() == YAxis::down && r.visible_rect() == Rect{0, 0, 16, 8});
        CHECK(r.view_center() == Vec2{8, 4} && r.pixel_scale() == 1);
    });
    CHECK(SHOT(r.with_layer(1, [&] { r.fill_rect(box, red); }), r.fill_rect(box, blue)).get(0, 0) == red);
    CHECK(INK(r.with_clip({2, 2, 9, 9}, [&] { r.fill_rect(box, red); })) == Recti{2, 2, 2, 2});
    CHECK(INK(r.with_mask([&] { r.fill_rect({3, 0, 9, 9}, white); }, [&] { r.fill_rect(box, red); })).x == 3);
    CHECK(INK(r.with_mask(
                  {.invert = true}, [&] { r.fill_rect({3, 0, 9, 9}, white); }, [&] { r.fill_rect(box, red); }))
              .w == 3);
    CHECK(INK(r.with_transform({.position = {1, 1}, .scale = 2}, [&] { r.fill_rect(box, red); })) == Recti{1, 1, 8, 8});
    CHECK(INK(r.with_density({1, 1}, 2, [&] { r.fill_rect(box, red); })) == Recti{1, 1, 2, 2});
    CHECK(INK(r.with_view({8, 8, 8, 8}, {16, 16}, [&] { r.fill_rect(box, red); })) == Recti{8, 8, 2, 2});
    const Camera2D camera({16, 16}, YAxis::up);
    CHECK(INK(r.with_camera(camera, [&] { r.fill_rect(box, red); })).y == 12);
    CHECK(INK(r.push_camera(camera), r.fill_rect(box, red), r.pop_camera()).y == 12);
    CHECK(INK(r.with_camera(camera, [&] { r.with_canvas([&] { r.fill_rect(box, red); }); })) == Recti{0, 0, 4, 4});
}

CASE(camera_2d) {
    Camera2D camera({100, 50});
    camera.set_view_size({100, 60});
    camera.set_position({10, 20});
    CHECK(camera.y_axis() == YAxis::down && camera.view_size() == Size{100, 60} && camera.center() == Vec2{60, 50});
    CHECK(camera.render_offset() == Vec2{-10, -20} && camera.view_rect() == Rect{10, 20, 100, 60});
    CHECK(!camera.is_visible({0, 20, 5, 5}) && camera.is_visible({0, 20, 5, 5}, 6) && camera.pixel_snap());
    camera.center_on({});
    camera.follow({30, 0}, 1, {.sharpness = 0, .dead_zone = {10, 10}});
    camera.set_pixel_snap(false);
    camera.set_zoom(2);
    CHECK(camera.zoom() == 2 && about(camera.world_to_screen({21, 0}), {52, 30}));
    camera.set_rotation(math::pi);
    CHECK(camera.rotation() == math::pi && about(camera.screen_to_world({52, 30}), {19, 0}));
    camera.set_rotation(0);
    camera.set_bounds({0, 0, 500, 500});
    CHECK(camera.position() == Vec2{});
    camera.clear_bounds();
    camera.set_shake_options({.max_offset = 4, .decay = 1});
    camera.shake(1);
    camera.update(0.5f);
    CHECK(about(camera.trauma(), 0.5) && camera.shake_offset().length() <= 1.001f);
}

}  // namespace compat
