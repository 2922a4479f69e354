// The sums that widgets share. All is in canvas units, with +y down.
#pragma once

#include "parlor/ui/background.hpp"

namespace parlor::detail {

/// Far more than any list needs, and still exact in a float.
inline constexpr float longest_length = 8'000'000;

/// From 0 to `longest_length`, and 0 for NaN.
float sane_length(float length);
/// From 0 to 1, and 0 for NaN.
float sane_fraction(float fraction);

inline Vec2 total(Insets insets) { return {insets.left + insets.right, insets.top + insets.bottom}; }
/// Never of a negative size.
Rect inset(Rect area, Insets insets);
/// With its edges on whole units.
Rect snapped(Rect area);
/// A box of that size, `fraction` of the way across the room that `area` leaves it, on a whole unit.
Rect aligned(Rect area, Vec2 size, Vec2 fraction);
/// Where a popup goes: below `owner` if it fits, or else on the side with more room; and always on the canvas.
Rect beside(Rect owner, Vec2 size, Size canvas);

/// The thumb of an upright scroll bar, for a view of `shown` that is `scroll` down a length of `whole`.
Rect thumb_of(Rect bar, float shown, float whole, float scroll);
/// The scroll that puts that thumb's middle at `y`.
float scroll_at(Rect bar, float shown, float whole, float y);

}  // namespace parlor::detail
