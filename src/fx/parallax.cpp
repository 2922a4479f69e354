#include "parlor/fx/parallax.hpp"

#include "fx/checks.hpp"
#include "fx/tasks/fraction.hpp"
#include "parlor/gfx/camera2d.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {

using namespace detail;

namespace {

/// More than this many tiles in view are smaller than pixels.
constexpr double max_tiles = 1 << 22;

/// The tiles in view along one axis.
struct Run {
    double start;  ///< Of the first, from the middle of the view.
    double count;
};

/// `reach` is how far the view extends to either side of its middle.
Run run_of(double start, double tile, double reach, bool repeats) {
    if (!repeats) return {start, 1};
    start -= std::ceil((start + reach) / tile) * tile;
    return {start, std::ceil((reach - start) / tile)};
}

}  // namespace

ParallaxLayer::ParallaxLayer(const Sprite& sprite, const ParallaxOptions& options) : sprite_(sprite) {
    set_options(options);
}

void ParallaxLayer::set_options(const ParallaxOptions& options) {
    guard_.check("ParallaxLayer::set_options");
    check_finite("ParallaxOptions::factor", options.factor);
    check_finite("ParallaxOptions::position", options.position);
    check_not_negative("ParallaxOptions::height", options.height);
    check_finite("ParallaxOptions::drift", options.drift);
    options_ = options;
}

void ParallaxLayer::update(float dt) {
    guard_.check("ParallaxLayer::update");
    check_not_negative("a parallax layer's time step", dt);
    const double seconds = intended_value(dt);
    drifted_x_ += options_.drift.x * seconds;
    drifted_y_ += options_.drift.y * seconds;
    last_step_ = options_.drift * dt;
}

void ParallaxLayer::draw(Renderer& r, const Camera2D& camera, float alpha) const {
    if (sprite_.source.empty()) return;
    const float downward = camera.y_axis() == YAxis::down ? 1 : -1;
    const float zoom = options_.zoom_and_turn ? camera.zoom() : 1;
    const float turn = options_.zoom_and_turn ? -camera.rotation() * downward : 0;
    const Vec2 middle = camera.view_size().center();

    // Its corner, from the middle of the view, in canvas pixels before the turn. Shake and snap are in `moved`.
    const Vec2 moved = camera.screen_to_world(middle) - middle;
    const Vec2 lag = last_step_ * (1 - alpha);
    const auto place = [&](float home, double drifted, double scroll, float half) {
        const double corner = (home + drifted - scroll - half) * zoom;
        return camera.pixel_snap() ? std::floor(corner + half + 0.5) - half : corner;
    };
    const double x = place(options_.position.x, drifted_x_ - lag.x, double{options_.factor.x} * moved.x, middle.x);
    const double y =
        place(options_.position.y, drifted_y_ - lag.y, double{options_.factor.y} * moved.y * downward, middle.y);

    const Vec2 size = sprite_.size().to_vec2();
    const float scale = zoom * (options_.height > 0 ? options_.height / size.y : 1);
    const Vec2 reach = turn == 0 ? middle : Vec2{1, 1} * middle.length();
    const Run across = run_of(x, double{size.x} * scale, reach.x, options_.repeat_x);
    const Run down = run_of(y, double{size.y} * scale, reach.y, options_.repeat_y);
    if (!(across.count >= 1 && down.count >= 1 && across.count * down.count <= max_tiles)) return;

    const Vec2 first{static_cast<float>(across.start), static_cast<float>(down.start)};
    const Sprite tile(sprite_.texture, sprite_.source);
    const auto draw_tiles = [&] {
        for (int row = 0; row < down.count; ++row) {
            for (int column = 0; column < across.count; ++column) {
                const Vec2 at{static_cast<float>(column) * size.x, static_cast<float>(row) * size.y};
                r.draw(tile, at, {.tint = options_.tint});
            }
        }
    };
    r.with_hard_edges(
        [&] { r.with_canvas([&] { r.with_transform({middle + first.rotated(turn), turn, scale}, draw_tiles); }); });
}

}  // namespace parlor
