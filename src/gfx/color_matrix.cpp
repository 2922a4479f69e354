#include "parlor/gfx/color_matrix.hpp"

#include "gfx/effect.hpp"
#include "parlor/core/math.hpp"

namespace parlor {
namespace {

/// Rec. 709's weights.
constexpr float luma[3]{0.2126f, 0.7152f, 0.0722f};

/// `amount` of the way from changing nothing to `full`.
ColorMatrix partly(const ColorMatrix& full, float amount) {
    ColorMatrix result;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column)
            result.rows[row][column] = math::lerp(result.rows[row][column], full.rows[row][column], amount);
    }
    return result;
}

ColorMatrix flat(float red, float green, float blue) { return {{{0, 0, 0, red}, {0, 0, 0, green}, {0, 0, 0, blue}}}; }

}  // namespace

ColorMatrix ColorMatrix::saturation(float amount) {
    const auto [r, g, b] = luma;
    return partly({{{r, g, b, 0}, {r, g, b, 0}, {r, g, b, 0}}}, 1 - amount);
}

ColorMatrix ColorMatrix::hue(float turns) {
    // A turn about the axis of greys.
    const float cosine = math::cos(turns * math::tau);
    const float across = math::sin(turns * math::tau) / math::sqrt(3);
    const float shared = (1 - cosine) / 3;
    const float own = cosine + shared;
    const float ahead = shared + across;
    const float behind = shared - across;
    return {{{own, behind, ahead, 0}, {ahead, own, behind, 0}, {behind, ahead, own, 0}}};
}

ColorMatrix ColorMatrix::brightness(float amount) { return partly(flat(0, 0, 0), 1 - amount); }
ColorMatrix ColorMatrix::contrast(float amount) { return partly(flat(0.5f, 0.5f, 0.5f), 1 - amount); }

ColorMatrix ColorMatrix::invert(float amount) {
    return partly({{{-1, 0, 0, 1}, {0, -1, 0, 1}, {0, 0, -1, 1}}}, amount);
}

ColorMatrix ColorMatrix::sepia(float amount) {
    return partly({{{0.393f, 0.769f, 0.189f, 0}, {0.349f, 0.686f, 0.168f, 0}, {0.272f, 0.534f, 0.131f, 0}}}, amount);
}

ColorMatrix ColorMatrix::flash(Color color, float amount) {
    const auto share = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
    return partly(flat(share(color.r), share(color.g), share(color.b)), amount * share(color.a));
}

ColorMatrix ColorMatrix::then(const ColorMatrix& next) const {
    ColorMatrix result;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            float sum = column == 3 ? next.rows[row][3] : 0;
            for (int i = 0; i < 3; ++i) sum += next.rows[row][i] * rows[i][column];
            result.rows[row][column] = sum;
        }
    }
    return result;
}

detail::Recoloring::Recoloring(const ColorMatrix& exact) : matrix(exact) {
    constexpr float most = ColorMatrix::max_weight;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column)
            rows[row][column] =
                math::round_to_int(math::clamp(exact.rows[row][column], -most, most) * (1 << fraction_bits));
    }
}

}  // namespace parlor
