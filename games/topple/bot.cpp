#include "bot.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "tower.hpp"

namespace topple {

using namespace parlor;

namespace {

struct Manner {
    float thinking_time;
    float aiming_error;
};

/// By Skill. Patience is a skill too, since a tower settles while its builder waits.
constexpr std::array<Manner, 3> manners{{{1.2f, 22}, {1.6f, 7}, {1.9f, 0}}};

constexpr float mean_trick_delay = 4;

// A tower and a piece are each seen as a row of narrow columns, with the middle one at the deck's or the piece's
// centre.
constexpr float column_width = 2.5f;
constexpr int piece_columns = 22;  ///< To each side of the middle one.
constexpr int aim_columns = 32;
constexpr int near_miss = 3;
constexpr int tower_columns = aim_columns + near_miss + piece_columns;
constexpr float nothing = std::numeric_limits<float>::infinity();

/// The y of the highest thing in each column.
using Skyline = std::array<float, 2 * tower_columns + 1>;
/// The y of a piece's lowest point in each column.
using Underside = std::array<float, 2 * piece_columns + 1>;

float x_of(int column) { return static_cast<float>(column) * column_width; }

Skyline skyline_of(const Tower& tower) {
    Skyline skyline;
    for (int column = -tower_columns; column <= tower_columns; ++column) {
        const float x = tower.deck_position().x + x_of(column);
        const std::optional<Hit> hit =
            tower.scene().collisions().raycast({x, tower.position().y}, {x, -deck_height / 2}, {.mask = group::tower});
        skyline[column + tower_columns] = hit ? hit->point.y : nothing;
    }
    return skyline;
}

Underside underside_of(const CollisionShape& shape) {
    Underside underside;
    underside.fill(-nothing);
    for (int index = 0; index < shape.part_count(); ++index) {
        const ConvexShape part = shape.part(index);
        for (int corner = 0; corner < part.count; ++corner) {
            // The lower edges of a convex part run from right to left.
            const Vec2 right = part.points[corner];
            const Vec2 left = part.points[(corner + 1) % part.count];
            for (int column = -piece_columns; column <= piece_columns && left.x < right.x; ++column) {
                const float share = (x_of(column) - left.x) / (right.x - left.x);
                float& lowest = underside[column + piece_columns];
                if (share >= 0 && share <= 1) lowest = std::max(lowest, math::lerp(left.y, right.y, share));
            }
        }
    }
    return underside;
}

/// How good it would be to drop a piece in a column. Higher is better.
float merit_of(const Skyline& skyline, const Underside& underside, int aim) {
    const auto fall_in = [&](int column) {
        return skyline[aim + column + tower_columns] - underside[column + piece_columns];
    };
    float landing = nothing;
    for (int column = -piece_columns; column <= piece_columns; ++column) landing = std::min(landing, fall_in(column));
    if (landing == nothing) return -nothing;

    // A piece stays where it lands if it is supported on both sides of its centre.
    constexpr float settling = 3.5f;
    float leftmost = nothing;
    float rightmost = -nothing;
    float hollow = 0;
    for (int column = -piece_columns; column <= piece_columns; ++column) {
        if (underside[column + piece_columns] == -nothing) continue;
        const float gap = fall_in(column) - landing;
        hollow += std::min(gap, cell) * column_width;
        if (gap > settling) continue;
        leftmost = std::min(leftmost, x_of(column));
        rightmost = x_of(column);
    }
    const float support = std::min(-leftmost, rightmost);
    const float off_center = math::abs(x_of(aim));
    const float overhang = std::max(off_center - deck_size.x / 4, 0.0f);
    // Support counts most, and then lying low, leaving few holes, and staying near the middle.
    return 5 * math::clamp(support, -15, 20) + landing / 2 - hollow / 40 - off_center / 6 - overhang;
}

/// How good it would be to aim at a column, given that the piece may land a little to either side.
float safe_merit_of(const Skyline& skyline, const Underside& underside, int aim) {
    const float worst_miss =
        std::min(merit_of(skyline, underside, aim - near_miss), merit_of(skyline, underside, aim + near_miss));
    return (merit_of(skyline, underside, aim) + 2 * worst_miss) / 3;
}

}  // namespace

Bot::Plan Bot::best_plan(const Tower& tower, Random& random) {
    const Skyline skyline = skyline_of(tower);
    Plan best;
    float best_merit = -nothing;
    for (int turns = 0; turns < 4; ++turns) {
        const CollisionShape& shape = tower.held()->shapes[turns];
        const Underside underside = underside_of(shape);
        for (int aim = -aim_columns; aim <= aim_columns; ++aim) {
            // A piece that lies flat leaves more to build on. The whim keeps computers from all building alike.
            const float whim = random.between(0, 14);
            const float merit = safe_merit_of(skyline, underside, aim) - shape.bounds().h / 3 + whim;
            if (merit <= best_merit) continue;
            best_merit = merit;
            best = {turns, x_of(aim)};
        }
    }
    return best;
}

Controls Bot::play(const Tower& tower, Random& random, float dt) {
    const Manner& manner = manners[static_cast<std::size_t>(skill_)];
    Controls controls{.trick = tower.trick() && random.chance(dt / mean_trick_delay)};
    if (tower.held() == nullptr) {
        plan_.reset();
        wait_ = manner.thinking_time * random.between(0.7f, 1.3f);
        return controls;
    }

    wait_ -= dt;
    const bool is_hurried = tower.time_to_drop() < 1;
    if (!plan_) {
        if (wait_ > 0 && !is_hurried) return controls;
        plan_ = best_plan(tower, random);
        plan_->offset += random.between(-manner.aiming_error, manner.aiming_error);
        wait_ = 0;
    }

    // It aims at where the deck will be when the piece lands.
    const float target = tower.deck_position().x + tower.deck_velocity().x * 0.4f + plan_->offset;
    const float error = target - tower.position().x;
    controls.move = math::clamp(error / 10, -1, 1);
    if (wait_ > 0) return controls;
    controls.rotate = tower.quarter_turns() != plan_->quarter_turns;
    controls.drop = !controls.rotate && math::abs(error) < 2.5f;
    if (controls.rotate) wait_ = 0.2f;
    return controls;
}

}  // namespace topple
