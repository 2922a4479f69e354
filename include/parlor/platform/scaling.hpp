#pragma once

namespace parlor {

/// How the canvas fills the window. All of it is always visible: it shrinks to fit a smaller window.
enum class Scaling {
    whole,    ///< Magnified by the largest whole number that fits, with bars around it.
    fit,      ///< As large as fits in its own shape, with bars on two sides.
    stretch,  ///< Over the whole window, whatever that does to its shape.
    expand,   ///< Magnified as for `whole`, but the canvas grows to take the place of the bars.
    native,   ///< Placed as for `fit`, but each frame is drawn with all of the window's pixels that it covers.
};

}  // namespace parlor
