// Anti-aliased shapes, beside Cairo's. Cairo samples 15 rows in each pixel, so an edge may be off by 17 levels there.
#include <cairo.h>

#include <memory>

#include "parlor/core.hpp"
#include "parlor/gfx.hpp"
#include "parlor/image.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

constexpr Size size{160, 120};
constexpr int cairos_error = 17;

struct Gap {
    int worst = 0;
    double area = 0;  ///< Ours less Cairo's, in pixels.
    double covered = 0;
};

/// Builds one path for both renderers.
class Shape {
public:
    Shape() {
        cairo_set_tolerance(cairo(), 0.01);
        cairo_set_miter_limit(cairo(), StrokeOptions{}.miter_limit);
    }

    void move_to(Vec2 p) { path_.move_to(p), cairo_move_to(cairo(), p.x, p.y); }
    void line_to(Vec2 p) { path_.line_to(p), cairo_line_to(cairo(), p.x, p.y); }
    void close() { path_.close(), cairo_close_path(cairo()); }
    void cubic_to(Vec2 a, Vec2 b, Vec2 p) {
        path_.cubic_to(a, b, p), cairo_curve_to(cairo(), a.x, a.y, b.x, b.y, p.x, p.y);
    }

    /// Adds an outline that goes once round a point, so that it never crosses itself.
    void add_star(Random& random, Vec2 center, float least_radius, float most_radius) {
        const int corners = random.integer(7, 15);
        for (int corner = 0; corner < corners; ++corner) {
            const Vec2 way = Vec2::from_angle((static_cast<float>(corner) + random.between(0, 0.6f)) * math::tau /
                                              static_cast<float>(corners));
            const Vec2 point = center + way * random.between(least_radius, most_radius);
            corner == 0 ? move_to(point) : line_to(point);
        }
        close();
    }

    Gap filled(FillRule rule) {
        cairo_set_fill_rule(cairo(), rule == FillRule::even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        cairo_fill(cairo());
        return gap_to([&](Renderer& r) { r.fill_path(path_, Color::white, rule); });
    }

    Gap stroked(const StrokeOptions& options) {
        const std::vector<double> dashes(options.dashes.begin(), options.dashes.end());
        cairo_set_dash(cairo(), dashes.data(), static_cast<int>(dashes.size()), options.dash_offset);
        cairo_set_line_width(cairo(), options.width);
        cairo_set_line_join(cairo(),
                            options.join == LineJoin::round
                                ? CAIRO_LINE_JOIN_ROUND
                                : (options.join == LineJoin::bevel ? CAIRO_LINE_JOIN_BEVEL : CAIRO_LINE_JOIN_MITER));
        cairo_set_line_cap(cairo(),
                           options.cap == LineCap::round
                               ? CAIRO_LINE_CAP_ROUND
                               : (options.cap == LineCap::square ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_BUTT));
        cairo_stroke(cairo());
        return gap_to([&](Renderer& r) { r.stroke_path(path_, Color::white, options); });
    }

    Gap disc(Vec2 center, float radius) {
        cairo_arc(cairo(), center.x, center.y, radius, 0, math::tau);
        cairo_fill(cairo());
        return gap_to([&](Renderer& r) { r.fill_circle(center, radius, Color::white); });
    }

private:
    cairo_t* cairo() const { return cairo_.get(); }

    Gap gap_to(FunctionRef<void(Renderer&)> draw) {
        Graphics gfx({.threads = 1, .smooth = true});
        gfx.render(size, Color::black, draw);
        cairo_surface_flush(surface_.get());
        const unsigned char* theirs = cairo_image_surface_get_data(surface_.get());
        const Image ours = gfx.screenshot();
        Gap gap;
        for (const Color pixel : ours.pixels()) {
            gap.worst = std::max(gap.worst, std::abs(pixel.r - *theirs));
            gap.area += (pixel.r - *theirs) / 255.0;
            gap.covered += *theirs++ / 255.0;
        }
        return gap;
    }

    VectorPath path_;
    std::shared_ptr<cairo_surface_t> surface_{cairo_image_surface_create(CAIRO_FORMAT_A8, size.w, size.h),
                                              cairo_surface_destroy};
    std::shared_ptr<cairo_t> cairo_{cairo_create(surface_.get()), cairo_destroy};
};

void expect_alike(const Gap& gap, int seed, int worst = cairos_error) {
    EXPECT_GT(gap.covered, 1) << seed;
    EXPECT_LE(gap.worst, worst) << seed;
    EXPECT_NEAR(gap.area, 0, 1.5 + gap.covered / 1000) << seed;
}

TEST(BesideCairo, PolygonsWithHolesAreAlikeUnderBothRules) {
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        Shape shape;
        const Vec2 center = random.point_in(Rect::of(size));
        shape.add_star(random, center, 40, 120);
        shape.add_star(random, center, 5, 25);
        expect_alike(shape.filled(seed % 2 == 0 ? FillRule::even_odd : FillRule::non_zero), seed);
    }
}

TEST(BesideCairo, PolygonsWithFarCornersAreAlike) {
    for (int seed = 0; seed < 20; ++seed) {
        Random random(seed);
        Shape shape;
        const Vec2 way = random.direction();
        shape.move_to(size.center() + way * 20000);
        shape.line_to(size.center() - way * 20000);
        shape.line_to(size.center() + way.perpendicular() * 9000);
        expect_alike(shape.filled(FillRule::non_zero), seed);
    }
}

TEST(BesideCairo, DiscsAreAlike) {
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const Vec2 center = random.point_in(Rect::of(size));
        expect_alike(Shape().disc(center, math::exp(random.between(0.2f, 4.3f))), seed);
    }
}

TEST(BesideCairo, StrokesOfCurvesAreAlikeWithEachCapAndWithDashes) {
    for (int seed = 0; seed < 36; ++seed) {
        Random random(seed);
        Shape shape;
        const auto at = [&](float x) { return Vec2{x, random.between(35, 85)}; };
        shape.move_to(at(15));
        const Vec2 first = at(60);
        const Vec2 second = at(100);
        shape.cubic_to(first, second, at(145));
        StrokeOptions options{.width = random.between(0.5f, 9), .cap = static_cast<LineCap>(seed % 3)};
        if (seed % 2 == 0) options.dashes = {14, 13};
        // The two measure a curve's length, and turn its ends, a little differently.
        expect_alike(shape.stroked(options), seed, 2 * cairos_error);
    }
}

TEST(BesideCairo, JoinsAreAlike) {
    for (int seed = 0; seed < 36; ++seed) {
        Random random(seed);
        Shape shape;
        shape.add_star(random, size.center(), 40, 52);
        expect_alike(shape.stroked({.width = random.between(1, 8), .join = static_cast<LineJoin>(seed % 3)}), seed);
    }
}

}  // namespace
}  // namespace parlor::test
