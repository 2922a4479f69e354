#include "space/environment.hpp"

#include <limits>

#include "core/fail.hpp"
#include "gfx/recording/path.hpp"
#include "space/space_view.hpp"

namespace parlor {
namespace detail {
namespace {

/// The sky is a globe round the eye, of so many flat pieces from pole to pole, and twice as many round.
constexpr int sky_rows = 24;
/// In near depths.
constexpr double sky_radius = 1024;

struct SkyCorner {
    Point3 seen;
    Point texel;
};

void add_sky_triangle(Recorder& recorder, const Sprite& sky, std::uint32_t texture, const SkyCorner& a,
                      const SkyCorner& b, const SkyCorner& c) {
    const std::optional<Projection> plane = Projection::of(b.seen - a.seen, c.seen - a.seen, a.seen);
    if (!plane) return;
    const std::array corners{a.seen, b.seen, c.seen};
    Path path(recorder);
    path.add_projected(
        recorder.clipper.cut(corners, recorder.state.perspective->near_depth, HUGE_VAL, recorder.state.clip));
    if (path.fill_flat(white_pixel) == nullptr) return;
    make_facet(recorder, *plane, 0).mode = {.view = recorder.state.perspective->view};
    texture_facet(recorder, *plane, texture, sky.source, {b.texel - a.texel, c.texel - a.texel, a.texel});
}

}  // namespace

EnvironmentData::~EnvironmentData() {
    if (owner.alive(sky)) owner.destroy(sky);
}

Environment EnvironmentData::make(Graphics& gfx, const Panorama& panorama) {
    const DeviceScope device;
    auto data = std::make_unique<EnvironmentData>(gfx);
    data->load(panorama);
    return Resources::keep<Environment>(device, gfx, std::move(data));
}

EnvironmentData* EnvironmentData::of(const Environment& environment) {
    EnvironmentData* data = find(environment);
    if (data == nullptr && environment != Environment())
        fail("this environment was destroyed, and cannot be used again");
    return data;
}

void EnvironmentData::load(const Panorama& panorama) {
    const Texture old = std::exchange(sky, owner.texture(panorama.sky, {Filter::linear}));
    if (owner.alive(old)) owner.destroy(old);
    std::ranges::copy(panorama.ambient, ambient.begin());
}

void EnvironmentData::draw_sky(Renderer& r, Recorder& recorder, const SpaceView& view) const {
    if (Resources::identity(owner) != recorder.compositor)
        fail("this environment belongs to another Graphics, such as another window's; make it again with this one");
    constexpr int columns = 2 * sky_rows;
    std::array<Point, columns + 1> turns{};
    for (int i = 0; i <= columns; ++i) turns[i] = turn_of(static_cast<float>(i % columns) * math::tau / columns);
    const auto corner = [&](int column, int row) {
        // The first column is south, and the first row straight up.
        const Point3 way{-turns[column].y * turns[row].y, -turns[column].x * turns[row].y * north_of(view.y_axis),
                         turns[row].x};
        return SkyCorner{view.to_screen.direction(way * (sky_radius * view.near_depth)),
                         {1.0 * column * sky.width() / columns, 1.0 * row * sky.height() / sky_rows}};
    };
    r.with_layer(std::numeric_limits<int>::min(), [&] {
        const std::uint32_t texture = recorder.use(sky);
        for (int row = 0; row < sky_rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const SkyCorner first = corner(column, row);
                const SkyCorner last = corner(column + 1, row + 1);
                add_sky_triangle(recorder, sky, texture, first, corner(column + 1, row), last);
                add_sky_triangle(recorder, sky, texture, first, last, corner(column, row + 1));
            }
        }
    });
}

}  // namespace detail

using detail::EnvironmentData;

Environment Graphics::environment(const Panorama& panorama) { return EnvironmentData::make(*this, panorama); }

bool Graphics::alive(const Environment& environment) const {
    const EnvironmentData* data = EnvironmentData::find(environment);
    return data != nullptr && &data->owner == this;
}

void Graphics::destroy(const Environment& environment) {
    if (!alive(environment)) fail("this environment is empty, was destroyed, or belongs to another Graphics");
    detail::Resources::release(*this, environment);
}

}  // namespace parlor
