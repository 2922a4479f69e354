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

/// A stream of random numbers (PCG32) that is the same on every platform.
/// Compilers order a call's arguments differently, so never draw two numbers in one call.
class Random : public detail::Guarded {
public:
    /// The same seed gives unrelated numbers on each `stream`.
    explicit Random(std::uint64_t seed = 1, std::uint64_t stream = 0);

    /// 32 random bits.
    std::uint32_t next();
    /// From 0 up to, but not including, 1.
    float unit();
    /// From `low` up to, but not including, `high`. Equal bounds give that value; reversed ones throw.
    float between(float low, float high);
    /// From `low` to `high`, both included. Reversed bounds throw.
    int integer(int low, int high);
    /// True with the given probability.
    bool chance(float probability);
    float normal(float mean, float deviation);
    /// Radians, from 0 up to a whole turn.
    float angle();
    /// A unit vector.
    Vec2 direction();
    Vec2 point_in(Rect area);
    Vec2 point_in_circle(Vec2 center, float radius);
    /// A new stream, seeded from this one: for effects that must not disturb the game's own numbers.
    Random fork();

    /// One element of a vector, array or span. Throws if there is none.
    template <typename Items>
    auto& pick(Items& items) {
        return items[index(items.size())];
    }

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
