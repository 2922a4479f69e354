#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

class Resources : public Canvas {
protected:
    std::string error_drawing(const Sprite& sprite) {
        return error_of([&] { draw({1, 1}, [&](Renderer& r) { r.draw(sprite, {99, 99}); }); });
    }
};

TEST_F(Resources, EmptyStaleAndForeignHandlesThrow) {
    const Texture stale = texture_of({"r"});
    gfx.destroy(stale);
    const Texture successor = texture_of({"g"});
    Graphics other;
    const Texture foreign = other.texture(Image(1, 1));

    EXPECT_THAT(error_drawing(Texture{}), HasSubstr("handle is empty"));
    EXPECT_THAT(error_drawing(stale), HasSubstr("was destroyed"));
    EXPECT_THAT(error_drawing(foreign), HasSubstr("another Graphics"));
    EXPECT_THAT(error_of([&] { gfx.destroy(stale); }), HasSubstr("was destroyed"));
    EXPECT_THAT(error_of([&] { gfx.update(stale, Image(1, 1)); }), HasSubstr("was destroyed"));
    EXPECT_TRUE(gfx.alive(successor));
    EXPECT_FALSE(gfx.alive(stale) || gfx.alive(foreign) || gfx.alive(Texture{}));
}

TEST_F(Resources, AHandleDoesNotOutliveItsGraphicsIntoTheNext) {
    const Texture orphan = Graphics().texture(Image(1, 1));
    Graphics next;
    next.texture(Image(1, 1));
    EXPECT_FALSE(next.alive(orphan));
}

TEST_F(Resources, RegionsMustLieInsideTheirTexture) {
    const Texture texture = texture_of({"rg", "b#"});
    EXPECT_THAT(error_drawing({texture, {1, 0, 2, 1}}),
                HasSubstr("2x1 region at (1, 0) is not inside its 2x2 texture"));
    EXPECT_THAT(error_drawing({texture, {-1, 0, 1, 1}}), HasSubstr("not inside"));
    expect_picture({"b#"}, [&](Renderer& r) {
        r.draw({texture, {0, 1, 2, 1}}, {});
        r.draw({texture, {0, 0, 0, 2}}, {1, 0}, {.rotation = 1});
    });
}

TEST_F(Resources, EarlierDrawsSurviveAnUpdateAndADestroy) {
    const Texture texture = texture_of({"rr"});
    expect_picture({"rrrgb"}, [&](Renderer& r) {
        r.draw(texture, {0, 0});
        gfx.update(texture, image_of({"g"}), {1, 0});
        r.draw(texture, {2, 0});
        gfx.destroy(texture);
        r.draw(texture_of({"b"}), {4, 0});
    });
}

TEST_F(Resources, AnUpdateChangesWhatATextureHides) {
    const Texture texture = gfx.texture(Image(6, 1, red));
    const auto body = [&](Renderer& r) {
        r.fill_rect({0, 0, 6, 1}, green);
        r.draw(texture, {});
    };
    expect_picture({"rrrrrr"}, body);
    gfx.update(texture, Image(2, 1), {1, 0});
    expect_picture({"rggrrr"}, body);
    gfx.update(texture, Image(1, 1, half_white));
    EXPECT_EQ(draw({6, 1}, body).get(0, 0), (Color{128, 255, 128}));
    EXPECT_THAT(error_of([&] { gfx.update(texture, Image(2, 1), {5, 0}); }), HasSubstr("does not fit in the 6x1"));
}

TEST_F(Resources, MisuseIsNamed) {
    EXPECT_THAT(error_of([&] { gfx.screenshot(); }), HasSubstr("no frame has been drawn"));
    EXPECT_THAT(error_of([&] { gfx.texture(Image()); }), HasSubstr("empty 0x0 image"));
    EXPECT_THAT(error_of([&] { draw({16385, 1}, [](Renderer&) {}); }), HasSubstr("1 to 16384"));
    EXPECT_THAT(error_of([&] { draw({1, 1}, [&](Renderer&) { draw({1, 1}, [](Renderer&) {}); }); }),
                HasSubstr("while another"));
    EXPECT_THAT(error_of([] { Graphics({.threads = -1}).frame(); }), HasSubstr("-1 threads"));
}

TEST_F(Resources, AnAtlasGivesSpritesByNameAndFramesInNumericOrder) {
    AtlasBuilder builder;
    std::vector<Image> walk;
    for (int i = 0; i < 12; ++i) walk.emplace_back(i + 1, 2, red);
    builder.add_frames("walk", walk);
    builder.add("walker", image_of({"rg", "b#"}), {1, 2});
    const Atlas atlas = gfx.atlas(builder);

    const std::vector<Sprite> frames = atlas.frames("walk");
    ASSERT_EQ(frames.size(), 12u);
    for (int i = 0; i < 12; ++i) EXPECT_EQ(frames[i].width(), i + 1);
    EXPECT_EQ(atlas.names().size(), 13u);
    EXPECT_TRUE(atlas.contains("walk11"));
    EXPECT_FALSE(atlas.contains("walk"));
    expect_picture({".rg", ".b#", "..."}, [&](Renderer& r) { r.draw(atlas.sprite("walker"), {2, 2}); });
    EXPECT_EQ(error_of([&] { atlas.sprite("wlker"); }), "no sprite \"wlker\" in the atlas; did you mean \"walker\"?");
    EXPECT_THAT(error_of([&] { atlas.frames("wakl"); }), HasSubstr("did you mean \"walk\"?"));
}

TEST_F(Resources, AnAtlasSpansPagesAndCanBeFreedEarly) {
    AtlasBuilder builder({.max_page_size = 16});
    builder.add("red", Image(12, 12, red));
    builder.add("blue", Image(12, 12, blue));
    const Atlas atlas = gfx.atlas(builder);
    EXPECT_EQ(atlas.pages().size(), 2u);
    expect_picture({"rb"}, [&](Renderer& r) {
        r.draw(atlas.sprite("red"), {});
        r.draw(atlas.sprite("blue"), {1, 0});
    });
    gfx.destroy(atlas);
    EXPECT_THAT(error_drawing(atlas.sprite("red")), HasSubstr("was destroyed"));
    EXPECT_THAT(error_drawing(atlas.sprite("blue")), HasSubstr("was destroyed"));
}

}  // namespace
}  // namespace parlor::test
