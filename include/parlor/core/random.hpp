#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "parlor/core/draw_guard.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/core/vec2.hpp"

namespace parlor {

namespace detail {
struct JsonConversions;
}

/// A random number generator (PCG32) that gives the same numbers on every platform. Compilers evaluate a call's
/// arguments in different orders, so never take two random numbers among the arguments of one call.
class Random : public detail::Guarded {
public:
    /// Seeds a generator. The same seed gives unrelated numbers for each `stream`.
    explicit Random(std::uint64_t seed = 1, std::uint64_t stream = 0);

    /// Returns 32 random bits.
    std::uint32_t next();
    /// Returns a number from 0 up to, but not including, 1.
    float unit();
    /// Returns a number from `low` up to, but not including, `high`. Equal bounds give that value, and reversed ones
    /// throw.
    float between(float low, float high);
    /// Returns a whole number from `low` to `high`, including both. Reversed bounds throw.
    int integer(int low, int high);
    /// Returns true with that probability, from 0 to 1.
    bool chance(float probability);
    /// Returns a number from the normal (Gaussian) distribution with that mean and standard deviation.
    float normal(float mean, float deviation);
    /// Returns an angle in radians, from 0 up to a full circle.
    float angle();
    /// Returns a unit vector in a random direction.
    Vec2 direction();
    /// Returns a random point inside the rectangle.
    Vec2 point_in(Rect area);
    /// Returns a random point inside the circle.
    Vec2 point_in_circle(Vec2 center, float radius);
    /// Returns a new generator that is seeded from this one. Use it for effects that must not disturb the game's own
    /// numbers.
    Random fork();

    /// Returns a random element of a vector, an array or a span. Throws if it is empty.
    template <typename Items>
    auto& pick(Items& items) {
        return items[index(items.size())];
    }

    /// Puts the elements of a vector, an array or a span into a random order.
    template <typename Items>
    void shuffle(Items& items) {
        using std::swap;
        for (std::size_t left = items.size(); left > 1; --left) swap(items[left - 1], items[index(left)]);
    }

    friend bool operator==(const Random&, const Random&) = default;

private:
    friend detail::JsonConversions;

    std::uint32_t below(std::uint32_t bound);
    std::size_t index(std::size_t count);

    std::uint64_t state_ = 0;
    std::uint64_t increment_;
};

}  // namespace parlor
