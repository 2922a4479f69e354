#pragma once

#include "parlor/image.hpp"
#include "support/support.hpp"

namespace parlor {

/// How GoogleTest shows an image: as the letters of `art`, with '?' for any other colour.
inline void PrintTo(const Image& image, std::ostream* out) {
    *out << image.size();
    for (int y = 0; y < std::min(image.height(), 40); ++y) {
        *out << '\n';
        for (int x = 0; x < std::min(image.width(), 100); ++x) {
            const Color c = image.get(x, y);
            const char* letter = c.a == 0 ? "." : "?";
            if (c == Color{255, 0, 0}) letter = "r";
            if (c == Color{0, 255, 0}) letter = "g";
            if (c == Color{0, 0, 255}) letter = "b";
            *out << letter;
        }
    }
}

}  // namespace parlor

namespace parlor::test {

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};

inline Image art(std::initializer_list<std::string_view> rows) {
    return Image::from_ascii(rows, {{'r', red}, {'g', green}, {'b', blue}});
}

}  // namespace parlor::test
