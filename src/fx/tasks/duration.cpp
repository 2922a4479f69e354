#include "parlor/fx/duration.hpp"

#include <algorithm>

#include "fx/checks.hpp"
#include "fx/tasks/fraction.hpp"

namespace parlor {

std::int64_t Duration::in_ticks(float dt) const {
    if (ticks_ < 0 || ticks_ > max_ticks) fail("a duration cannot be {} ticks; use 0 to {}", ticks_, max_ticks);
    if (seconds_ == 0) return ticks_;
    detail::check_not_negative("a duration in seconds", seconds_);
    detail::check_positive("the length of a tick", dt);
    constexpr double half = 0.5 + 1e-9;  // An exact half may come out a little short.
    const double ticks = std::floor(intended_value(seconds_) / intended_value(dt) + half);
    if (ticks > static_cast<double>(max_ticks)) fail("{} s is longer than the limit of {} ticks", seconds_, max_ticks);
    return std::max<std::int64_t>(1, static_cast<std::int64_t>(ticks));
}

}  // namespace parlor
