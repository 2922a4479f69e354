#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

using Targets = OnBothBackEnds;
RUN_ON_BOTH_BACK_ENDS(Targets);

TEST_P(Targets, StartTransparentAndKeepWhatIsDrawn) {
    const RenderTarget target = gfx.target({3, 2});
    EXPECT_EQ(rows_of(gfx.read(target)), (Rows{"   ", "   "}));
    gfx.draw_to(target, [](Renderer& r) { r.fill_rect({0, 0, 1, 1}, red); });
    gfx.draw_to(target, [](Renderer& r) { r.fill_rect({2, 1, 1, 1}, half_white); });
    gfx.update(target, image_of({"g"}), {1, 0});
    gfx.draw_to(target, [](Renderer& r) { r.fill_rect({0, 1, 1, 1}, blue); });
    EXPECT_EQ(rows_of(gfx.read(target)), (Rows{"rg ", "b ?"}));
    EXPECT_EQ(gfx.read(target).get(2, 1), half_white);
    expect_picture({"rg.", "b.+"}, [&](Renderer& r) { r.draw(target, {}); });
    gfx.draw_to(target, [](Renderer& r) { r.clear(Color::transparent); });
    EXPECT_EQ(count_of(gfx.read(target), Color::transparent), 6);
}

TEST_P(Targets, EachDrawInAFrameShowsWhatItHeldThen) {
    const RenderTarget target = gfx.target({2, 1});
    for (int frame = 0; frame < 3; ++frame) {
        expect_picture({"r.", "rg", "bb"}, [&](Renderer& r) {
            r.draw_to(target, [&] {
                r.clear(Color::transparent);
                r.fill_rect({0, 0, 1, 1}, red);
            });
            r.draw(target, {0, 0});
            r.draw_to(target, [&] { r.fill_rect({1, 0, 1, 1}, green); });
            r.draw(target, {0, 1});
            r.draw_to(target, [&] { r.clear(blue); });
            r.draw(target, {0, 2});
        });
    }
}

TEST_P(Targets, HaveNoneOfTheOuterScopesAndGiveThemBack) {
    const RenderTarget outer = gfx.target({2, 2});
    const RenderTarget inner = gfx.target({1, 1});
    expect_picture({"...", ".b.", "..."}, [&](Renderer& r) {
        r.with_transform({.position = {1, 1}}, [&] {
            r.with_clip({1, 1, 1, 1}, [&] {
                r.draw_to(outer, [&] {
                    EXPECT_EQ(r.size(), (Size{2, 2}));
                    r.fill_rect({0, 0, 1, 1}, red);
                    r.draw_to(inner, [&] { r.clear(green); });
                    r.draw(inner, {1, 1});
                });
                r.fill_rect({0, 0, 9, 9}, blue);
            });
        });
    });
    EXPECT_EQ(rows_of(gfx.read(outer)), (Rows{"r ", " g"}));
}

TEST_P(Targets, AreUprightWithTheirClipsInBothConventions) {
    const Texture arrow = texture_of({"r", "g"});
    for (const YAxis axis : {YAxis::down, YAxis::up}) {
        const RenderTarget target = gfx.target({4, 4});
        Camera2D camera({4, 4}, axis);
        camera.center_on({0, 0});
        gfx.draw_to(target, [&](Renderer& r) {
            r.with_clip({0, 0, 1, 1}, [&] { r.clear(Color::white); });
            r.with_camera(camera, [&] {
                r.fill_rect({1, 1, 1, 1}, blue);
                r.draw(arrow, {-1, 0});
            });
        });
        const Rows expected =
            axis == YAxis::down ? Rows{"#...", "....", ".r..", ".g.b"} : Rows{"#..b", "....", ".r..", ".g.."};
        expect_picture(expected, [&](Renderer& r) { r.draw(target, {}); });
        EXPECT_EQ(gfx.read(target).get(0, 0), Color::white);
    }
}

TEST_P(Targets, RefuseToBeDrawnIntoThemselvesAndStayAsTheyWere) {
    const RenderTarget target = gfx.target({1, 1});
    const RenderTarget other = gfx.target({1, 1});
    gfx.draw_to(target, [](Renderer& r) { r.clear(red); });
    const auto fault = [&](FunctionRef<void(Renderer&)> body) {
        return error_of([&] {
            gfx.draw_to(target, [&](Renderer& r) {
                r.clear(blue);
                body(r);
            });
        });
    };
    EXPECT_THAT(fault([&](Renderer& r) { r.draw(target, {}); }),
                HasSubstr("cannot be drawn while it is being drawn to"));
    EXPECT_THAT(fault([&](Renderer& r) { r.draw_to(other, [&] { r.draw(target, {}); }); }),
                HasSubstr("being drawn to"));
    EXPECT_THAT(fault([&](Renderer& r) { r.draw_to(target, [] {}); }), HasSubstr("already being drawn to"));
    EXPECT_THAT(fault([&](Renderer&) { gfx.render({1, 1}, red, [](Renderer&) {}); }),
                HasSubstr("cannot start a frame"));
    EXPECT_THAT(fault([&](Renderer& r) { r.set_post({}); }), HasSubstr("none is being drawn"));
    expect_picture({"r"}, [&](Renderer& r) { r.draw(target, {}); });
    EXPECT_THAT(fault([&](Renderer&) { gfx.destroy(target); }), HasSubstr("was destroyed"));
}

TEST_P(Targets, MisuseIsNamed) {
    EXPECT_THAT(error_of([&] { gfx.target({0, 5}); }), HasSubstr("0x5 target"));
    EXPECT_THAT(error_of([&] { gfx.draw_to({}, [](Renderer&) {}); }), HasSubstr("handle is empty"));
    EXPECT_THAT(error_of([&] { gfx.draw_to({texture_of({"r"})}, [](Renderer&) {}); }), HasSubstr("not a target"));
    EXPECT_THAT(error_of([&] { gfx.replace(gfx.target({1, 1}), Image(2, 2)); }), HasSubstr("cannot be replaced"));
    EXPECT_THAT(error_of([&] { gfx.read(Graphics().target({1, 1})); }), HasSubstr("another Graphics"));
}

TEST_P(Targets, HaveOutlinesThatFollowTheirContent) {
    const RenderTarget target = gfx.target({2, 1});
    gfx.draw_to(target, [](Renderer& r) { r.fill_rect({0, 0, 1, 1}, red); });
    expect_picture({".#..", "#.#.", ".#.."}, [&](Renderer& r) { r.draw_outline(target, {1, 1}); });
    gfx.draw_to(target, [](Renderer& r) { r.clear(red); });
    expect_picture({".##.", "#..#", ".##."}, [&](Renderer& r) { r.draw_outline(target, {1, 1}); });
}

TEST_P(Targets, AreEmptiedByALossWhichAllElseSurvives) {
    const Texture texture = texture_of({"rg"});
    const RenderTarget target = gfx.target({1, 1});
    const auto scene = [&](Renderer& r) {
        r.draw(texture, {0, 0});
        r.draw(target, {2, 0});
    };
    gfx.draw_to(target, [](Renderer& r) { r.clear(blue); });
    expect_picture({"rgb"}, scene);
    EXPECT_FALSE(gfx.recover());
    gfx.lose_device();
    expect_picture({"rg."}, scene);
    EXPECT_TRUE(gfx.recover());
    EXPECT_FALSE(gfx.recover());
    gfx.draw_to(target, [](Renderer& r) { r.clear(Color::white); });
    expect_picture({"rg#"}, scene);
}

}  // namespace
}  // namespace parlor::test
