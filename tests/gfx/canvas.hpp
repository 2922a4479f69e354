#pragma once

#include "parlor/gfx.hpp"
#include "parlor/image.hpp"
#include "parlor/platform.hpp"
#include "support/likeness.hpp"
#include "support/support.hpp"

namespace parlor::test {

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};
inline constexpr Color half_white{255, 255, 255, 128};

using Rows = std::vector<std::string>;

inline const std::vector<std::pair<char, Color>> letters{
    {'.', Color::black},    {'#', Color::white},      {'r', red}, {'g', green}, {'b', blue},
    {'+', {128, 128, 128}}, {' ', Color::transparent}};

inline Image image_of(const Rows& rows) {
    Image image(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.set(x, y, std::ranges::find(letters, rows[y][x], &std::pair<char, Color>::first)->second);
        }
    }
    return image;
}

/// Any colour without a letter is a question mark.
inline Rows rows_of(const Image& image) {
    Rows rows(image.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const auto found = std::ranges::find(letters, image.get(x, y), &std::pair<char, Color>::second);
            rows[y] += found == letters.end() ? '?' : found->first;
        }
    }
    return rows;
}

/// The bounds of all that is not black.
inline Recti drawn_bounds(const Image& image) {
    Vec2i low{image.width(), image.height()};
    Vec2i high{};
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.get(x, y) == Color::black) continue;
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x + 1), std::max(high.y, y + 1)};
        }
    }
    return high.x == 0 ? Recti{} : Recti{low.x, low.y, high.x - low.x, high.y - low.y};
}

inline int count_of(const Image& image, Color color) {
    return static_cast<int>(std::ranges::count(image.pixels(), color));
}

class Canvas : public testing::Test {
protected:
    explicit Canvas(const GraphicsOptions& options = {}) : gfx(options) {}

    Image draw(Size size, FunctionRef<void(Renderer&)> body, Color background = Color::black) {
        gfx.render(size, background, body);
        return gfx.screenshot();
    }

    /// Draws on a black canvas the size of the expected picture.
    void expect_picture(const Rows& expected, FunctionRef<void(Renderer&)> body) {
        EXPECT_EQ(rows_of(draw(image_of(expected).size(), body)), expected);
    }

    Texture texture_of(const Rows& rows, const TextureOptions& options = {}) {
        return gfx.texture(image_of(rows), options);
    }

    Graphics gfx;
};

class OnBothBackEnds : public Canvas, public testing::WithParamInterface<Backend> {
protected:
    OnBothBackEnds() : Canvas({.gpu = GetParam() == Backend::gpu ? open_gpu() : nullptr}) {}

    bool is_on_gpu() const { return GetParam() == Backend::gpu; }
};

#define RUN_ON_BOTH_BACK_ENDS(suite)                                                    \
    INSTANTIATE_TEST_SUITE_P(, suite, testing::Values(Backend::software, Backend::gpu), \
                             [](const auto& test) { return test.param == Backend::gpu ? "gpu" : "software"; })

/// A GPU may round a blend the other way.
MATCHER_P(IsAbout, color, "") { return level_gap(arg, color) <= 1; }

}  // namespace parlor::test
