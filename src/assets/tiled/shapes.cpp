#include "assets/tiled/shapes.hpp"

#include <algorithm>
#include <cmath>

#include "core/log.hpp"
#include "parlor/core/math.hpp"

namespace parlor::tiled {
namespace {

constexpr int points_per_quarter = 8;

std::vector<Vec2> read_points(const Field& shape) {
    std::vector<Vec2> points;
    if (!shape.is_xml()) {
        for (const Field& point : shape.items()) points.push_back({point["x"].number_or(0), point["y"].number_or(0)});
        return points;
    }
    for (std::string_view rest = shape["points"].text_or(); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find_first_of(" \t\n"));
        rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
        if (pair.empty()) continue;
        // With decimal commas there are three, and the middle one parts x from y.
        std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        const std::ptrdiff_t commas = std::ranges::count(pair, ',');
        if (commas == 3) comma = pair.find(',', comma + 1);
        const std::optional<double> x = detail::parse_number(pair.substr(0, comma));
        const std::optional<double> y = detail::parse_number(pair.substr(comma + 1));
        if ((commas != 1 && commas != 3) || !x || !y || std::max(std::abs(*x), std::abs(*y)) > Field::big) {
            shape.refuse("the point \"{}\" must be two numbers, as in \"1.5,-2\"", printable(pair));
        }
        points.push_back({static_cast<float>(*x), static_cast<float>(*y)});
    }
    return points;
}

}  // namespace

void Form::read(const Field& object) {
    position = {object["x"].number_or(position.x), object["y"].number_or(position.y)};
    size = {object["width"].number_or(size.x), object["height"].number_or(size.y)};
    degrees = object["rotation"].number_or(degrees);

    const auto has = [&](std::string_view key) {
        return object.is_xml() ? bool{object[key]} : object[key].flag_or(false);
    };
    if (has("ellipse")) shape = ObjectShape::ellipse;
    if (has("capsule")) shape = ObjectShape::capsule;
    if (has("point")) shape = ObjectShape::point;
    if (object["text"]) shape = ObjectShape::text;
    if (const Field line = object["polygon"].or_else(object["polyline"])) {
        shape = object["polygon"] ? ObjectShape::polygon : ObjectShape::polyline;
        points = read_points(line);
    }
}

Vec2 Projection::direction(Vec2 v) const {
    if (!isometric_cell) return v;
    const Vec2 cell = isometric_cell->to_vec2();
    return {(v.x - v.y) * cell.x / (2 * cell.y), (v.x + v.y) / 2};
}

Vec2 Projection::point(Vec2 p) const {
    return isometric_cell ? direction(p) + Vec2{static_cast<float>(rows) * isometric_cell->center().x, 0} : p;
}

detail::Outline Projection::outline(const Form& form, detail::Outline points) const {
    for (Vec2& each : points) each = point(form.position) + rotated(direction(each), form.degrees);
    return points;
}

detail::Outline corners_of(Rect box) { return {box.position(), {box.end().x, box.y}, box.end(), {box.x, box.end().y}}; }

detail::Outline rounded_outline(const Form& form) {
    const Vec2 half = form.size / 2;
    const float least = std::min(half.x, half.y);
    const Vec2 radii = form.shape == ObjectShape::capsule ? Vec2{least, least} : half;
    detail::Outline points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 corner = rotated({1, 1}, 90.0f * static_cast<float>(quarter));
        const Vec2 center = half + Vec2{corner.x * (half.x - radii.x), corner.y * (half.y - radii.y)};
        for (int step = 0; step <= points_per_quarter; ++step) {
            const Vec2 way =
                rotated({1, 0}, 90.0f * static_cast<float>(quarter * points_per_quarter + step) / points_per_quarter);
            points.push_back(center + Vec2{way.x * radii.x, way.y * radii.y});
        }
    }
    return points;
}

Vec2 rotated(Vec2 v, float degrees) {
    const float within_turn = math::wrap(degrees, 0, 360);
    if (std::fmod(within_turn, 90.0f) != 0) return v.rotated(math::radians(within_turn));
    for (int quarters = static_cast<int>(within_turn / 90); quarters > 0; --quarters) v = v.perpendicular();
    return v;
}

}  // namespace parlor::tiled
