#pragma once

namespace parlor {

/// How the canvas is scaled to fill the window. The whole canvas is always visible, and shrinks to fit a smaller
/// window.
enum class Scaling {
    whole,    ///< Integer scaling: the largest whole multiple that fits, with bars around it.
    fit,      ///< Letterboxing: the largest size that keeps the aspect ratio, with bars on two sides.
    stretch,  ///< The canvas covers the whole window, whatever that does to its aspect ratio.
    expand,   ///< The canvas is magnified as for `whole`, but grows to take the place of the bars.
    native,   ///< The canvas is placed as for `fit`, but each frame is drawn at the window's real resolution.
};

}  // namespace parlor
