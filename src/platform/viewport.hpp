#pragma once

#include "gfx/gl/gpu.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/platform/scaling.hpp"

namespace parlor {

/// The one transform between a window and the canvas, for the picture and the pointer alike.
class Viewport {
public:
    /// `window` is in the desktop's units, as the pointer is. `pixels` is the same area, and larger on hi-DPI screens.
    Viewport(Scaling scaling, Size canvas, Size window, Size pixels);

    Size canvas() const { return canvas_; }
    Size window() const { return window_; }
    /// Where the canvas is shown, in the window's pixels.
    Recti picture() const { return picture_; }
    /// From the desktop's units. A point over the bars lies outside the canvas.
    Vec2 to_canvas(Vec2 point) const;
    /// The reverse.
    Vec2 to_window(Vec2 point) const;

    /// Says how a frame of that size is scaled to the picture. Pixel art stays crisp, and its pixels evenly sized: at a
    /// scale that is not whole, only the screen's pixels that two of them share are blended.
    Sampling sampling(Size frame, bool is_smooth_art) const;
    /// Where an overlay of that size goes: see OverlayPlace.
    Recti foot_area(Size overlay) const;
    Recti corner_area(Size overlay) const;

    friend bool operator==(const Viewport&, const Viewport&) = default;

private:
    Size canvas_;
    Size window_;
    Size pixels_;
    Recti picture_;
};

/// The whole scale at which an overlay's pixels suit a picture of that size.
int overlay_scale(Size picture);
/// The canvas that Scaling::expand gives a window of so many pixels. It is never smaller than `smallest`.
Size expanded_canvas(Size smallest, Size pixels);

}  // namespace parlor
