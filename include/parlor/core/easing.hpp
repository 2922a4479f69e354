#pragma once

namespace parlor {

/// An easing curve, which sets the pace of a tween. `in` starts gently, `out` ends gently, and `in_out` does both.
enum class Ease {
    linear,
    in_quad,
    out_quad,
    in_out_quad,
    in_cubic,
    out_cubic,
    in_out_cubic,
    in_quart,
    out_quart,
    in_out_quart,
    in_quint,
    out_quint,
    in_out_quint,
    in_sine,
    out_sine,
    in_out_sine,
    in_expo,
    out_expo,
    in_out_expo,
    in_circ,
    out_circ,
    in_out_circ,
    in_back,
    out_back,
    in_out_back,
    in_elastic,
    out_elastic,
    in_out_elastic,
    in_bounce,
    out_bounce,
    in_out_bounce,
};

/// Returns the curve's value at `t`, which is exactly 0 at t <= 0 and exactly 1 at t >= 1. The `back` and `elastic`
/// curves overshoot in between.
float ease(Ease curve, float t);

}  // namespace parlor
