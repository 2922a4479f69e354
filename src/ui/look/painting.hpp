// The strokes that widgets share.
#pragma once

#include "parlor/gfx/renderer.hpp"
#include "parlor/text/text_layout.hpp"
#include "parlor/ui/theme.hpp"

namespace parlor::detail {

/// The height of a line of the theme's text, in whole units.
float line_of(const Theme& theme);
/// Returns the length of a widget's small part, which is so many units in the pixel-art theme.
float detail_of(const Theme& theme, float units);
/// Returns how far a press must move before it is a drag, and no longer a click.
float drag_threshold(const Theme& theme);
/// The padding inside a control that has that skin.
Insets padding_in(const Theme& theme, const Skin& skin);
/// The height of such a control.
float height_of(const Theme& theme, const Skin& skin);

/// Centred from top to bottom of the box, and `across` of the way from its left to its right.
void paint_text(Renderer& r, const TextLayout& text, Rect box, float across, Color color);
/// The same, but clipped, and from its start if it is too long.
void paint_clipped_text(Renderer& r, const TextLayout& text, Rect box, float across, Color color);
/// 1 for a text or a theme that runs from the right; otherwise 0.
float start_of(const TextLayout& text, const Theme& theme);
void paint_pill(Renderer& r, Rect area, const Theme& theme, Color color);
/// Draws a slot's icon and text inside an area.
void paint_item(Renderer& r, const Sprite& icon, const TextLayout& text, Rect area, const Theme& theme, float opacity);
/// A small triangle that suits the theme's text. `direction` is a unit along an axis.
void paint_arrow(Renderer& r, Vec2 center, Vec2 direction, const Theme& theme, Color color);

}  // namespace parlor::detail
