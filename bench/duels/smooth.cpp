// Smooth art at 1920x1080 on one thread, beside Cairo's image back end. Both clear the frame, and then draw.
#include <cairo.h>
#include <fmt/format.h>

#include <cstdlib>
#include <memory>
#include <parlor/gfx.hpp>
#include <parlor/image.hpp>

#include "duel.hpp"
#include "scenes/scenes.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr Size full_hd{1920, 1080};

/// One shape or sprite. Each scene uses the fields that it needs.
struct Figure {
    Vec2 position{};
    float size = 0;
    float angle = 0;
    Color color{};
    std::vector<Vec2> points{};
    std::size_t picture = 0;
};

struct SmoothScene {
    std::vector<Figure> figures{};
    std::vector<Image> pictures{};
    void (*draw)(Renderer& r, const Figure& figure, std::span<const Texture> textures) = nullptr;
    void (*draw_with_cairo)(cairo_t* cairo, const Figure& figure, std::span<cairo_pattern_t* const> patterns) = nullptr;
};

std::vector<Figure> scatter(int count, float least_size, float most_size) {
    Random random(26);
    std::vector<Figure> figures(count);
    for (Figure& figure : figures) {
        figure.position = random.point_in(Rect::of(full_hd));
        figure.size = random.between(least_size, most_size);
        figure.angle = random.angle();
        figure.color = std::bit_cast<Color>(random.next());
        figure.color.a = static_cast<std::uint8_t>(random.integer(60, 230));
    }
    return figures;
}

void set_color(cairo_t* cairo, Color c) {
    cairo_set_source_rgba(cairo, c.r / 255.0, c.g / 255.0, c.b / 255.0, c.a / 255.0);
}

void trace(cairo_t* cairo, const Figure& figure) {
    set_color(cairo, figure.color);
    for (const Vec2 point : figure.points) cairo_line_to(cairo, point.x, point.y);
}

Color ripples(int x, int y) {
    const auto wave = [](float at) { return static_cast<std::uint8_t>(128 + 120 * math::sin(at)); };
    const Vec2 at = Vec2i{x, y};
    return {wave(at.x / 9), wave(at.y / 7), wave(at.length() / 5)};
}

SmoothScene backdrop() {
    return {{Figure{}},
            {Image::generate(1010, 990, ripples)},
            [](Renderer& r, const Figure&, std::span<const Texture> textures) {
                r.draw_stretched(textures[0], Rect::of(full_hd));
            },
            [](cairo_t* cairo, const Figure&, std::span<cairo_pattern_t* const> patterns) {
                cairo_scale(cairo, full_hd.w / 1010.0, full_hd.h / 990.0);
                cairo_pattern_set_extend(patterns[0], CAIRO_EXTEND_PAD);
                cairo_set_source(cairo, patterns[0]);
                cairo_paint(cairo);
                cairo_identity_matrix(cairo);
            }};
}

SmoothScene swarm() {
    constexpr int least_side = 58;
    SmoothScene scene{scatter(2000, 0.8f, 1.3f)};
    for (int side = least_side; side < least_side + 13; ++side) {
        scene.pictures.push_back(Image::generate(side, side, [side](int x, int y) {
            const float radius = static_cast<float>(side) / 2;
            const float depth = radius - 1 - (Vec2(Vec2i{x, y}) - Vec2{radius - 0.5f, radius - 0.5f}).length();
            return ripples(x + 7 * side, y).faded(depth / 6);
        }));
    }
    for (std::size_t i = 0; i < scene.figures.size(); ++i) scene.figures[i].picture = i % scene.pictures.size();
    scene.draw = [](Renderer& r, const Figure& figure, std::span<const Texture> textures) {
        const Texture& texture = textures[figure.picture];
        r.draw(texture, figure.position,
               {.rotation = figure.angle, .scale = figure.size, .origin = texture.size().center()});
    };
    scene.draw_with_cairo = [](cairo_t* cairo, const Figure& figure, std::span<cairo_pattern_t* const> patterns) {
        const double half = static_cast<double>(least_side + figure.picture) / 2;
        cairo_translate(cairo, figure.position.x, figure.position.y);
        cairo_rotate(cairo, figure.angle);
        cairo_scale(cairo, figure.size, figure.size);
        cairo_translate(cairo, -half, -half);
        cairo_set_source(cairo, patterns[figure.picture]);
        cairo_paint(cairo);
        cairo_identity_matrix(cairo);
    };
    return scene;
}

SmoothScene circles() {
    return {scatter(5000, 7, 37),
            {},
            [](Renderer& r, const Figure& figure, std::span<const Texture>) {
                r.fill_circle(figure.position, figure.size, figure.color);
            },
            [](cairo_t* cairo, const Figure& figure, std::span<cairo_pattern_t* const>) {
                set_color(cairo, figure.color);
                cairo_arc(cairo, figure.position.x, figure.position.y, figure.size, 0, math::tau);
                cairo_fill(cairo);
            }};
}

SmoothScene strokes() {
    SmoothScene scene{scatter(2000, 2, 6)};
    for (Figure& figure : scene.figures) {
        const Vec2 half = Vec2::from_angle(figure.angle) * (100 + figure.color.r / 8.5f);
        figure.points = {figure.position - half, figure.position + half};
    }
    scene.draw = [](Renderer& r, const Figure& figure, std::span<const Texture>) {
        r.line(figure.points[0], figure.points[1], figure.color, figure.size);
    };
    scene.draw_with_cairo = [](cairo_t* cairo, const Figure& figure, std::span<cairo_pattern_t* const>) {
        trace(cairo, figure);
        cairo_set_line_width(cairo, figure.size);
        cairo_stroke(cairo);
    };
    return scene;
}

SmoothScene stars() {
    constexpr int corners = 14;
    SmoothScene scene{scatter(1000, 30, 90)};
    for (Figure& figure : scene.figures) {
        for (int corner = 0; corner < corners; ++corner) {
            const Vec2 way = Vec2::from_angle(figure.angle + static_cast<float>(corner) * math::tau / corners);
            figure.points.push_back(figure.position + way * figure.size * (corner % 2 == 0 ? 1 : 0.5f));
        }
    }
    scene.draw = [](Renderer& r, const Figure& figure, std::span<const Texture>) {
        r.fill_polygon(figure.points, figure.color);
    };
    scene.draw_with_cairo = [](cairo_t* cairo, const Figure& figure, std::span<cairo_pattern_t* const>) {
        trace(cairo, figure);
        cairo_fill(cairo);
    };
    return scene;
}

/// A scene, set up for both renderers.
class Match {
public:
    explicit Match(SmoothScene scene) : scene_(std::move(scene)) {
        for (const Image& picture : scene_.pictures) {
            textures_.push_back(gfx_.texture(picture));
            patterns_.push_back(pattern_of(picture));
        }
    }
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    ~Match() {
        for (cairo_pattern_t* pattern : patterns_) cairo_pattern_destroy(pattern);
        cairo_destroy(cairo_);
        cairo_surface_destroy(surface_);
    }

    void draw() {
        gfx_.render(full_hd, background, [this](Renderer& r) {
            for (const Figure& figure : scene_.figures) scene_.draw(r, figure, textures_);
        });
    }

    void draw_with_cairo() {
        // A backdrop hides the background, and Parlor sees that by itself.
        set_color(cairo_, background);
        if (scene_.figures.size() > 1) cairo_paint(cairo_);
        for (const Figure& figure : scene_.figures) scene_.draw_with_cairo(cairo_, figure, patterns_);
        cairo_surface_flush(surface_);
    }

    /// Returns how far apart the two pictures' green channels are, on average, in levels of 255.
    double mean_error() const {
        const Image ours = gfx_.screenshot();
        const unsigned char* theirs = cairo_image_surface_get_data(surface_) + 1;
        double sum = 0;
        for (const Color pixel : ours.pixels()) sum += std::abs(pixel.g - *std::exchange(theirs, theirs + 4));
        return sum / static_cast<double>(ours.pixels().size());
    }

private:
    static cairo_pattern_t* pattern_of(const Image& picture) {
        const bool is_opaque = std::ranges::all_of(picture.pixels(), [](Color c) { return c.a == 255; });
        cairo_surface_t* surface = cairo_image_surface_create(is_opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                                              picture.width(), picture.height());
        unsigned char* bytes = cairo_image_surface_get_data(surface);
        for (const Color straight : picture.pixels()) {
            const Color color = straight * Color{straight.a, straight.a, straight.a};
            for (const std::uint8_t level : {color.b, color.g, color.r, color.a}) *bytes++ = level;
        }
        cairo_surface_mark_dirty(surface);
        cairo_pattern_t* pattern = cairo_pattern_create_for_surface(surface);
        cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
        cairo_surface_destroy(surface);
        return pattern;
    }

    SmoothScene scene_;
    Graphics gfx_{{.threads = 1, .smooth = true}};
    std::vector<Texture> textures_;
    cairo_surface_t* surface_ = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, full_hd.w, full_hd.h);
    cairo_t* cairo_ = cairo_create(surface_);
    std::vector<cairo_pattern_t*> patterns_;
};

Duel smooth_duel(const std::string& name, SmoothScene (*make)(), double target) {
    const auto set_up = [=] {
        constexpr double most_error = 1.5;
        const auto match = std::make_shared<Match>(make());
        match->draw();
        match->draw_with_cairo();
        if (const double error = match->mean_error(); error > most_error)
            throw Error(
                fmt::format("{}: Parlor's picture and Cairo's differ by {:.2f} levels on average", name, error));
        const auto work = [match](void (Match::*draw)()) -> Work {
            return [match, draw] {
                (*match.*draw)();
                return 0;
            };
        };
        return Sides{work(&Match::draw), work(&Match::draw_with_cairo)};
    };
    return {name, "Cairo", as_fast(target), 3, set_up};
}

}  // namespace

std::vector<Duel> smooth_duels() {
    return {smooth_duel("backdrop", backdrop, 2), smooth_duel("swarm", swarm, 14), smooth_duel("circles", circles, 12),
            smooth_duel("strokes", strokes, 10), smooth_duel("stars", stars, 14)};
}

}  // namespace bench
