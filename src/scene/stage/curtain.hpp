#pragma once

#include <cstdint>

#include "parlor/scene/transition.hpp"

namespace parlor {
class Renderer;
}

namespace parlor::detail {

/// A transition under way.
struct Curtain {
    /// Starts it as far closed as another already is.
    void start_at(float share);
    bool has_closed() const { return elapsed >= length / 2; }
    bool is_over() const { return elapsed >= length; }
    /// How much it hides, 0..1.
    float cover() const;
    void draw(Renderer& r) const;

    Transition transition;
    std::int64_t length = 0;  ///< In ticks.
    std::int64_t elapsed = 0;
};

}  // namespace parlor::detail
