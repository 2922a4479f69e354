#pragma once

#include "parlor/core/color.hpp"

namespace parlor {

/// Makes each of red, green and blue from all three, and leaves alpha alone. By default it changes nothing.
struct ColorMatrix {
    /// Larger numbers count as this, and NaN as 0.
    static constexpr float max_weight = 256;

    /// For each new channel: the weights of red, green and blue, and an offset in which 1 is full strength.
    float rows[3][4]{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}};

    /// 0 is grey, and 1 changes nothing.
    static ColorMatrix saturation(float amount);
    /// In turns, as in `Color::hsv`: a third takes red to green. Greys stay as they are.
    static ColorMatrix hue(float turns);
    /// 0 is black, and 1 changes nothing.
    static ColorMatrix brightness(float amount);
    /// 0 is a flat middle grey, and 1 changes nothing.
    static ColorMatrix contrast(float amount);

    // For these, an amount of 0 changes nothing.

    static ColorMatrix invert(float amount = 1);
    static ColorMatrix sepia(float amount = 1);
    /// Toward one colour, as for a hit. The colour's alpha scales the amount.
    static ColorMatrix flash(Color color = Color::white, float amount = 1);

    /// This one and then `next`, with no clamping between them.
    ColorMatrix then(const ColorMatrix& next) const;
};

}  // namespace parlor
