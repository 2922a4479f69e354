#pragma once

namespace parlor {

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;
};

struct Vec4 {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 0;
};

/// A square matrix, column by column as in GLSL.
template <int Side>
struct Mat {
    float columns[Side][Side]{};
};

using Mat2 = Mat<2>;
using Mat3 = Mat<3>;
using Mat4 = Mat<4>;

}  // namespace parlor
