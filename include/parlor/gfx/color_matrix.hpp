#pragma once

#include "parlor/core/color.hpp"

namespace parlor {

/// A recolouring that computes each of red, green and blue from all three, and leaves alpha unchanged. The default
/// matrix changes nothing.
struct ColorMatrix {
    /// The limit to which a matrix's numbers are clamped. NaN counts as 0.
    static constexpr float max_weight = 256;

    /// For each new channel: the weights of red, green and blue, and an offset in which 1 is full strength.
    float rows[3][4]{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}};

    /// Makes a matrix that scales saturation: 0 gives greyscale, and 1 changes nothing.
    static ColorMatrix saturation(float amount);
    /// Makes a matrix that rotates hues. The angle is in turns, as in `Color::hsv`, so a third takes red to green.
    /// Greys are unchanged.
    static ColorMatrix hue(float turns);
    /// Makes a matrix that scales brightness: 0 gives black, and 1 changes nothing.
    static ColorMatrix brightness(float amount);
    /// Makes a matrix that scales contrast: 0 gives a flat middle grey, and 1 changes nothing.
    static ColorMatrix contrast(float amount);

    /// Makes a matrix that inverts colours: 0 changes nothing, and 1 gives a negative.
    static ColorMatrix invert(float amount = 1);
    /// Makes a matrix that gives a sepia tone: 0 changes nothing, and 1 is the full effect.
    static ColorMatrix sepia(float amount = 1);
    /// Makes a matrix that fades toward one colour, as for a hit flash. An amount of 0 changes nothing, and the
    /// colour's alpha scales the amount.
    static ColorMatrix flash(Color color = Color::white, float amount = 1);

    /// Returns a matrix that applies this one and then `next`, with no clamping between them.
    ColorMatrix then(const ColorMatrix& next) const;
};

}  // namespace parlor
