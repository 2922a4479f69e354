#include "fx/lights/shadow_mask.hpp"

#include <algorithm>
#include <cmath>

#include "core/rounding.hpp"

namespace parlor::detail {
namespace {

/// A ray that passes this close to a wall's outline, in cells, is traced. That is far more than rounding can move it.
constexpr double grazing = 1e-6;
/// The margin holds for cells up to this far from the grid's first.
constexpr double farthest_wall = 1e6;

/// A box, relative to a light.
struct Obstruction {
    Point low;
    Point high;

    /// Returns the stretch of the line at height `y` that the box hides from (0, 0). It is reversed if there is none.
    std::pair<double, double> shadow_at(double y) const {
        // The box is in the way between these fractions of a ray.
        double enters = 0;
        double leaves = low.y <= 0 && high.y >= 0 ? 1 : -1;
        if (y != 0) {
            enters = std::max((y > 0 ? low.y : high.y) / y, 0.0);
            leaves = std::min((y > 0 ? high.y : low.y) / y, 1.0);
        }
        if (!(enters <= leaves && leaves > 0)) return {1, 0};
        // At a fraction of 0 the quotients are infinite, as the shadow then is.
        enters = std::max(enters, 1e-100);
        return {low.x / (low.x < 0 ? enters : leaves), high.x / (high.x > 0 ? enters : leaves)};
    }
};

}  // namespace

std::pair<int, int> ShadowMask::Ruler::within(int wall) const {
    const auto [first, end] = std::ranges::equal_range(walls, wall);
    return {static_cast<int>(first - walls.begin()), static_cast<int>(end - walls.begin())};
}

void ShadowMask::cast(const Shadows& shadows, Vec2 light, Recti cells, float cell_size) {
    shadows_ = &shadows;
    light_ = light;
    cells_ = cells;
    cell_size_ = cell_size;
    measure();
    marks_.assign(static_cast<std::size_t>(cells.w) * cells.h, 0);

    const std::optional<Recti> reach = walls_in_reach();
    if (!reach) {
        for (int row = 0; row < cells.h; ++row) {
            for (int column = 0; column < cells.w; ++column)
                marks_[row * cells.w + column] = traces_to_shadow(column, row);
        }
        return;
    }
    walls_.clear();
    for (int y = reach->y; y < reach->y + reach->h; ++y) {
        for (int x = reach->x; x < reach->x + reach->w; ++x) {
            if (shadows.stops_light({x, y})) walls_.emplace_back(x, y);
        }
    }
    for (const Vec2i wall : walls_) {
        if (wall != home_ && is_exposed(wall)) paint_shadow_of(wall);
    }
    for (const Vec2i wall : walls_) paint_wall(wall);
}

void ShadowMask::measure() {
    origin_ = shadows_->in_cells(light_);
    home_ = Shadows::cell_of(origin_);
    columns_in_a_wall_ = double{shadows_->first_cell().w} / cell_size_;
    const auto fill = [&](Ruler& ruler, int first, int count, double Point::* axis) {
        ruler.centers.resize(count);
        ruler.walls.resize(count);
        for (int i = 0; i < count; ++i) {
            const float center = center_of_cell(first + i, cell_size_);
            ruler.centers[i] = shadows_->in_cells({center, center}).*axis;
            ruler.walls[i] = Shadows::cell_of({ruler.centers[i], 0}).x;
        }
    };
    fill(columns_, cells_.x, cells_.w, &Point::x);
    fill(rows_, cells_.y, cells_.h, &Point::y);
}

std::optional<Recti> ShadowMask::walls_in_reach() const {
    const Vec2i low{std::min(home_.x, columns_.walls.front()), std::min(home_.y, rows_.walls.front())};
    const Vec2i high{std::max(home_.x, columns_.walls.back()), std::max(home_.y, rows_.walls.back())};
    if (std::max({-low.x, -low.y, high.x, high.y}) > farthest_wall) return std::nullopt;
    const Recti reach{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    if (reach.w + reach.h > Shadows::max_steps) return std::nullopt;
    // Each ray would look at about so many walls.
    const bool has_few_rays = std::ssize(marks_) * (reach.w + reach.h) < reach.w * reach.h;
    return has_few_rays ? std::nullopt : std::optional(reach);
}

/// A ray comes to a wall from one of the two neighbours that are toward the light. If both stop it, the wall adds
/// nothing.
bool ShadowMask::is_exposed(Vec2i wall) const {
    const auto lets_through = [&](Vec2i cell) {
        return cell != wall && (cell == home_ || !shadows_->stops_light(cell));
    };
    const Vec2i way{std::clamp(home_.x - wall.x, -1, 1), std::clamp(home_.y - wall.y, -1, 1)};
    return lets_through({wall.x + way.x, wall.y}) || lets_through({wall.x, wall.y + way.y});
}

void ShadowMask::paint_shadow_of(Vec2i wall) {
    // A ray never turns back, so a wall hides nothing in the rows and columns that come before its own.
    const auto beyond = [](const Ruler& ruler, int at, int home) {
        const auto [first, end] = ruler.within(at);
        return std::pair(at > home ? first : 0, at < home ? end : static_cast<int>(ruler.walls.size()));
    };
    const auto [left, right] = beyond(columns_, wall.x, home_.x);
    const auto [top, bottom] = beyond(rows_, wall.y, home_.y);
    const Point corner = Point{1.0 * wall.x, 1.0 * wall.y} - origin_;
    const Obstruction outer{corner - Point{grazing, grazing}, corner + Point{1 + grazing, 1 + grazing}};
    const Obstruction inner{corner + Point{grazing, grazing}, corner + Point{1 - grazing, 1 - grazing}};

    for (int row = top; row < bottom; ++row) {
        const double y = rows_.centers[row] - origin_.y;
        const auto [from, to] = outer.shadow_at(y);
        int first = std::max(column_from(origin_.x + from), left);
        int end = std::min(column_from(origin_.x + to), right);
        if (from > to || first >= end) continue;

        const auto [sure_from, sure_to] = inner.shadow_at(y);
        const auto is_sure = [&](int column) {
            const double x = columns_.centers[column] - origin_.x;
            return x > sure_from && x < sure_to;
        };
        std::uint8_t* const marks = marks_.data() + row * cells_.w;
        for (; first < end && !is_sure(first); ++first)
            marks[first] = marks[first] != 0 || traces_to_shadow(first, row);
        for (; first < end && !is_sure(end - 1); --end)
            marks[end - 1] = marks[end - 1] != 0 || traces_to_shadow(end - 1, row);
        std::fill(marks + first, marks + end, 1);
    }
}

/// All the points of a wall are lit or hidden together.
void ShadowMask::paint_wall(Vec2i wall) {
    const auto [left, right] = columns_.within(wall.x);
    const auto [top, bottom] = rows_.within(wall.y);
    if (left == right || top == bottom) return;
    const bool is_hidden = traces_to_shadow(left, top);
    for (int row = top; row < bottom; ++row)
        std::fill_n(marks_.data() + row * cells_.w + left, right - left, is_hidden);
}

int ShadowMask::column_from(double x) const {
    const std::vector<double>& centers = columns_.centers;
    const int count = cells_.w;
    int column = std::clamp(floor_within((x - centers[0]) * columns_in_a_wall_, count) + 1, 0, count);
    // The centres are floats, and so not quite evenly spaced.
    while (column > 0 && centers[column - 1] >= x) --column;
    while (column < count && centers[column] < x) ++column;
    return column;
}

bool ShadowMask::traces_to_shadow(int column, int row) const {
    return shadows_->hides({center_of_cell(cells_.x + column, cell_size_), center_of_cell(cells_.y + row, cell_size_)},
                           light_);
}

}  // namespace parlor::detail
