#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

class Effects : public OnBothBackEnds {
protected:
    Color recolored(const ColorMatrix& matrix, Color color) {
        return draw(
                   {1, 1}, [&](Renderer& r) { r.with_color_matrix(matrix, [&] { r.fill_rect({0, 0, 1, 1}, color); }); },
                   Color::transparent)
            .get(0, 0);
    }

    Color blended(const CustomBlend& blend, Color color, Color beneath) {
        return draw(
                   {1, 1}, [&](Renderer& r) { r.with_blend(blend, [&] { r.fill_rect({0, 0, 1, 1}, color); }); },
                   beneath)
            .get(0, 0);
    }
};
RUN_ON_BOTH_BACK_ENDS(Effects);

auto bar(Renderer& r, float left, float width, Color color = Color::white) {
    return [=, &r] { r.fill_rect({left, 0, width, 1}, color); };
}

TEST_P(Effects, MasksNestAndInvert) {
    expect_picture({".rr..."}, [](Renderer& r) { r.with_mask(bar(r, 1, 2), bar(r, 0, 6, red)); });
    expect_picture({"r..rrr"}, [](Renderer& r) { r.with_mask({.invert = true}, bar(r, 1, 2), bar(r, 0, 6, red)); });
    expect_picture({".grrg."}, [](Renderer& r) {
        r.with_mask(bar(r, 1, 4), [&] {
            bar(r, 0, 6, red)();
            r.with_mask({.invert = true}, bar(r, 2, 2), bar(r, 0, 6, green));
        });
    });
    expect_picture({"...b.."}, [](Renderer& r) {
        r.with_mask({.invert = true}, bar(r, 0, 3), [&] { r.with_mask(bar(r, 2, 2), [&] { r.clear(blue); }); });
    });
    expect_picture({"......"}, [](Renderer& r) { r.with_mask([] {}, bar(r, 0, 6)); });
    expect_picture({"######"}, [](Renderer& r) { r.with_mask({.invert = true}, [] {}, bar(r, 0, 6)); });
}

TEST_P(Effects, AMaskFollowsASpritesAlphaAndNotItsColour) {
    Image image = image_of({".  "});
    image.set(1, 0, {0, 0, 0, 128});
    const Texture sprite = gfx.texture(image);
    expect_picture({"#+."}, [&](Renderer& r) { r.with_mask([&] { r.draw(sprite, {}); }, bar(r, 0, 3)); });
    expect_picture({"#+g"}, [&](Renderer& r) {
        r.clear(green);
        r.with_clip({0, 0, 2, 1}, [&] { r.clear(Color::black); });
        r.with_mask([&] { r.draw(sprite, {}); }, bar(r, 0, 3));
    });
}

TEST_P(Effects, MasksHoldAcrossLayersAndCanBeErasedFrom) {
    expect_picture({"r.rgb"}, [](Renderer& r) {
        const auto holed = [&] {
            bar(r, 0, 3)();
            r.with_blend(Blend::erase, bar(r, 1, 1));
        };
        r.with_mask(holed, [&] { r.with_layer(2, bar(r, 0, 5, red)); });
        r.with_mask(bar(r, 2, 2), [&] { r.with_layer(1, bar(r, 0, 5, green)); });
        bar(r, 2, 3, blue)();
    });
}

TEST_P(Effects, AMaskInAMasksShapeIsRefused) {
    const auto nothing = [] {};
    EXPECT_THAT(error_of([&] {
                    draw({1, 1}, [&](Renderer& r) { r.with_mask([&] { r.with_mask(nothing, nothing); }, nothing); });
                }),
                HasSubstr("nest it in the body"));
}

TEST_P(Effects, ThePresetsGiveTheirFormulas) {
    constexpr Color orange{200, 100, 50};
    EXPECT_EQ(recolored(ColorMatrix::saturation(0), orange), (Color{118, 118, 118}));
    EXPECT_EQ(recolored(ColorMatrix::saturation(1), orange), orange);
    EXPECT_EQ(recolored(ColorMatrix::hue(1.0f / 3), orange), (Color{50, 200, 100}));
    EXPECT_EQ(recolored(ColorMatrix::hue(0.2f), {90, 90, 90}), (Color{90, 90, 90}));
    EXPECT_EQ(recolored(ColorMatrix::brightness(1.5f), orange), (Color{255, 150, 75}));
    EXPECT_EQ(recolored(ColorMatrix::contrast(0), orange), (Color{128, 128, 128}));
    EXPECT_EQ(recolored(ColorMatrix::contrast(3), orange), (Color{255, 45, 0}));
    EXPECT_EQ(recolored(ColorMatrix::invert(), orange), (Color{55, 155, 205}));
    EXPECT_EQ(recolored(ColorMatrix::sepia(), orange), (Color{165, 147, 114}));
    EXPECT_EQ(recolored(ColorMatrix::flash({0, 200, 250}, 0.5f), orange), (Color{100, 150, 150}));
    EXPECT_EQ(recolored(ColorMatrix::flash(), {9, 9, 9, 51}), (Color{255, 255, 255, 51}));
    EXPECT_EQ(recolored(ColorMatrix::flash(), Color::transparent), Color::transparent);
    EXPECT_EQ(recolored(ColorMatrix::brightness(NAN), orange), Color::black);
}

TEST_P(Effects, AnInnerMatrixComesFirstAndClearIgnoresBoth) {
    expect_picture({"gr"}, [](Renderer& r) {
        r.with_color_matrix(ColorMatrix::hue(1.0f / 3), [&] {
            r.clear(red);
            r.with_color_matrix(ColorMatrix::flash(red), bar(r, 0, 1, blue));
        });
    });
}

TEST_P(Effects, CustomBlendsUseTheirFactorsAndEquations) {
    using enum BlendFactor;
    using enum BlendEquation;
    constexpr Color drawn{200, 100, 0};
    constexpr Color beneath{51, 153, 255};
    EXPECT_EQ(blended({{one, one, subtract}}, drawn, beneath), (Color{149, 0, 0}));
    EXPECT_EQ(blended({{one, one, reverse_subtract}}, drawn, beneath), (Color{0, 53, 255}));
    EXPECT_EQ(blended({{zero, zero, smaller}}, drawn, beneath), (Color{51, 100, 0}));
    EXPECT_EQ(blended({{zero, zero, larger}}, drawn, beneath), (Color{200, 153, 255}));
    EXPECT_EQ(blended({{destination_color, zero}}, drawn, beneath), (Color{40, 60, 0}));
    EXPECT_EQ(blended({{one_minus_destination_color, zero}}, Color::white, beneath), (Color{204, 102, 0}));
    EXPECT_EQ(blended({{destination_alpha, zero}, {zero, one}}, Color::white, {0, 0, 0, 51}),
              (Color{255, 255, 255, 51}));
    EXPECT_EQ(blended({{one, zero}, {one, zero}}, Color::transparent, beneath), Color::transparent);
    EXPECT_THAT(blended({}, half_white, Color::black), IsAbout(Color{128, 128, 128}));
}

}  // namespace
}  // namespace parlor::test
