#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

using Shaders = OnBothBackEnds;
RUN_ON_BOTH_BACK_ENDS(Shaders);

struct Ink {
    Rgba color{0, 0, 1, 1};
};

constexpr std::string_view ink_glsl = "uniform Ink { vec4 color; };\nvec4 shade(Fragment f) { return color; }";

void shade_ink(PixelRun run, const Ink& ink) {
    for (Fragment& f : run) f.color = ink.color;
}

void dot(Renderer& r, float x) { r.fill_rect({x, 0, 1, 1}, Color::white); }

TEST_P(Shaders, EachDrawKeepsTheValuesThatItWasQueuedWith) {
    const Shader ink = gfx.shader({.glsl = ink_glsl, .software = shade_ink});
    expect_picture({"brg#g"}, [&](Renderer& r) {
        r.with_shader(ink, [&] {
            r.with_layer(1, [&] { dot(r, 0); });
            gfx.set_uniforms(ink, Ink{{1, 0, 0, 1}});
            dot(r, 1);
            gfx.set_uniforms(ink, Ink{{0, 1, 0, 1}});
            dot(r, 2);
            gfx.destroy(ink);
            dot(r, 4);
        });
        dot(r, 3);
    });
    EXPECT_FALSE(gfx.alive(ink));
    EXPECT_THAT(error_of([&] { gfx.set_uniforms(ink, Ink{}); }), HasSubstr("was destroyed"));
}

TEST_P(Shaders, SeeTheirSpriteItsTintAndTheirPlace) {
    const Shader mirror = gfx.shader({.glsl = R"(
        vec4 shade(Fragment f) {
            return f.position.y > 1.0 ? source(vec2(-9.0, 99.0)) : source(source_size() - f.uv) * f.tint;
        })",
                                      .software = [](PixelRun run) {
                                          for (Fragment& f : run) {
                                              f.color = f.position.y > 1
                                                            ? run.source({-9, 99})
                                                            : run.source(run.source_size() - f.uv) * f.tint;
                                          }
                                      }});
    const Sprite sprite(texture_of({"bbbbb", "bg#rb"}), {1, 1, 3, 1});
    expect_picture({"rr.#", "ggg."}, [&](Renderer& r) {
        r.with_shader(mirror, [&] {
            r.draw(sprite, {0, 0}, {.tint = red});
            r.draw(sprite, {0, 1});
            dot(r, 3);
        });
    });
}

TEST_P(Shaders, ReadExtraTexturesAsTheyWereAtEachDraw) {
    const Shader reading = gfx.shader({.glsl = R"(
        vec4 shade(Fragment f) { return extra(1, vec2(f.uv.x, extra_size(1).y)) + extra(3, f.uv) + extra(7, f.uv); })",
                                       .software = [](PixelRun run) {
                                           for (Fragment& f : run) {
                                               f.color = run.extra(1, {f.uv.x, run.extra_size(1).y}) +
                                                         run.extra(3, f.uv) + run.extra(7, f.uv);
                                           }
                                       }});
    const Texture lookup = texture_of({"##", "rg"});
    gfx.set_textures(reading, {texture_of({"#"}), lookup});
    expect_picture({"rgb"}, [&](Renderer& r) {
        r.with_shader(reading, [&] {
            r.fill_rect({0, 0, 2, 1}, Color::black);
            gfx.update(lookup, image_of({"b"}), {1, 1});
            dot(r, 2);
        });
    });
    EXPECT_THAT(error_of([&] { gfx.set_textures(reading, {lookup, lookup, lookup, lookup, lookup}); }),
                HasSubstr("not 5"));
    gfx.destroy(lookup);
    EXPECT_THAT(error_of([&] { draw({1, 1}, [&](Renderer& r) { r.with_shader(reading, [&] { dot(r, 0); }); }); }),
                HasSubstr("was destroyed"));
}

TEST_P(Shaders, NeedCodeForTheBackEndInUse) {
    const Shader glsl_only = gfx.shader({.name = "glow", .glsl = ink_glsl});
    const Shader cpp_only = gfx.shader({.name = "fog", .software = shade_ink});
    const auto use = [&](Shader shader) {
        return error_of([&] { draw({1, 1}, [&](Renderer& r) { r.with_shader(shader, [&] { dot(r, 0); }); }); });
    };
    EXPECT_THAT(use(glsl_only), HasSubstr(is_on_gpu() ? "(no error)" : "glow: the shader has no C++ function"));
    EXPECT_THAT(use(cpp_only), HasSubstr(is_on_gpu() ? "fog: the shader has no GLSL" : "(no error)"));
    EXPECT_THAT(use({}), HasSubstr("handle is empty"));
    EXPECT_THAT(use(Graphics().shader({.software = shade_ink})), HasSubstr("another Graphics"));
    EXPECT_THAT(error_of([&] { gfx.shader({}); }), HasSubstr("has no code"));
}

TEST_P(Shaders, AStructThatDoesNotMatchLeavesTheOldValuesWhichOutliveALoss) {
    const Shader ink = gfx.shader({"ink", ink_glsl, shade_ink});
    gfx.set_uniforms(ink, Ink{{1, 0, 0, 1}});
    struct Short {
        Vec3 color;
    };
    struct Long {
        Vec4 color;
        float more;
    };
    EXPECT_THAT(error_of([&] { gfx.set_uniforms(ink, Short{}); }),
                HasSubstr("ink: the uniforms do not match: field 1 of the struct is Vec3, but the"));
    EXPECT_THAT(error_of([&] { gfx.set_uniforms(ink, Long{}); }), HasSubstr("the struct has 2 fields"));
    for (int turn = 0; turn < 2; ++turn) {
        expect_picture({"r"}, [&](Renderer& r) { r.with_shader(ink, [&] { dot(r, 0); }); });
        gfx.lose_device();
    }
}

class Glsl : public Canvas {
protected:
    Glsl() : Canvas({.gpu = open_gpu()}) {}

    std::string fault_in(std::string_view glsl) {
        return error_of([&] { gfx.shader({"water.glsl", glsl}); });
    }
};

TEST_F(Glsl, SixteenFieldsOfEveryKindReachTheDriversOwnLayout) {
    struct Everything {
        bool on = true;
        Vec3 v3{1, 2, 3};
        float after = 4;
        int count = -5;
        Vec2 v2{6, 7};
        std::array<float, 3> floats{8, 9, 10};
        unsigned bits = 11;
        Mat2 m2{{{12, 13}, {14, 15}}};
        Vec2i cell{16, -17};
        Mat3 m3{{{0, 0, 0}, {0, 0, 18}, {19, 0, 0}}};
        Color color{255, 0, 51};
        std::array<Vec3, 2> points{{{}, {20, 21, 22}}};
        std::array<Mat4, 2> m4{{{}, {{{}, {}, {}, {0, 0, 23, 0}}}}};
        std::array<bool, 2> flags{false, true};
        std::array<Vec2, 1> one{{{24, 25}}};
        Vec4 last{26, 27, 28, 29};
    };
    const Shader shader = gfx.shader({.glsl = R"(
        uniform Everything {
            bool on; vec3 v3; float after; int count; vec2 v2; float floats[3]; uint bits; mat2 m2; ivec2 cell; mat3 m3;
            vec4 color; vec3 points[2]; mat4 m4[2]; bool flags[2]; vec2 one[1]; vec4 last;
        };
        vec4 shade(Fragment f) {
            bool checks[16] = bool[16](on, v3 == vec3(1, 2, 3), after == 4.0, count == -5, v2 == vec2(6, 7),
                floats[2] == 10.0, bits == 11u, m2 == mat2(12, 13, 14, 15), cell == ivec2(16, -17),
                m3[1][2] == 18.0 && m3[2][0] == 19.0, distance(color, vec4(1, 0, 0.2, 1)) < 0.001,
                points[1] == vec3(20, 21, 22), m4[1][3][2] == 23.0, !flags[0] && flags[1], one[0] == vec2(24, 25),
                last == vec4(26, 27, 28, 29));
            return checks[int(f.position.x)] ? vec4(1) : vec4(1, 0, 0, 1);
        })"});
    const auto scene = [&](Renderer& r) { r.with_shader(shader, [&] { r.fill_rect({0, 0, 16, 1}, blue); }); };
    expect_picture({std::string(16, 'r')}, scene);
    gfx.set_uniforms(shader, Everything{});
    expect_picture({std::string(16, '#')}, scene);
}

TEST_F(Glsl, ErrorsGiveTheUsersOwnLines) {
    EXPECT_THAT(fault_in("// 1\r\n\r\nvec4 shade(Fragment f) {\r\n    return colour;\r\n}"),
                testing::AllOf(testing::StartsWith("water.glsl:4: "), HasSubstr("colour")));
    EXPECT_EQ(fault_in("\xEF\xBB\xBF// é\nvec4 shade(Fragment f) { return f.color; } // no line end"), "(no error)");
    EXPECT_THAT(fault_in("void main() {}"), HasSubstr("must define the function `vec4 shade(Fragment f)`"));
    EXPECT_THAT(fault_in("// shade"), testing::StartsWith("water.glsl: "));
}

TEST_F(Glsl, UniformsThatCouldNeverBeSetAreRefused) {
    const std::string body = "\nvec4 shade(Fragment f) { return vec4(it); }";
    EXPECT_THAT(fault_in("uniform float it;" + body), HasSubstr("\"it\" would never be set; put it in a block"));
    EXPECT_THAT(fault_in("struct L { float a; }; uniform A { L light; float it; };" + body),
                HasSubstr("not where plain std140"));
    EXPECT_THAT(fault_in("layout(row_major) uniform A { mat2 m; float it; };" + body), HasSubstr("row_major"));
    EXPECT_THAT(fault_in("uniform A { ivec4 it; };" + body), HasSubstr("\"it\" must be a bool"));
    EXPECT_THAT(fault_in("uniform A { float it; }; uniform B { float b; };" + body), HasSubstr("2 blocks"));
    EXPECT_THAT(fault_in("uniform sampler2D noise; vec4 shade(Fragment f) { return texture(noise, f.uv); }"),
                HasSubstr("use set_textures"));
    EXPECT_THAT(error_of([&] { gfx.shader({.glsl = "uniform A { float it; };" + body, .software = shade_ink}); }),
                HasSubstr("field 1 of the struct is Vec4, but the GLSL's \"it\" is float"));
}

TEST_F(Glsl, ReplacingKeepsTheUniformsOrElseTheOldCode) {
    const Shader shader = gfx.shader({.glsl = ink_glsl});
    gfx.set_uniforms(shader, Ink{{1, 0, 0, 1}});
    const auto scene = [&](Renderer& r) { r.with_shader(shader, [&] { dot(r, 0); }); };
    EXPECT_THROW(gfx.replace(shader, {.glsl = "vec4 shade("}), Error);
    EXPECT_THROW(gfx.replace(shader, {.glsl = "vec4 shade(Fragment f) { return f.color; }"}), Error);
    expect_picture({"r"}, scene);
    gfx.replace(shader, {.glsl = "uniform Ink { vec4 c; } ink; vec4 shade(Fragment f) { return ink.c.grba; }"});
    expect_picture({"g"}, scene);
}

TEST(Uniforms, TooManyBytesAreRefused) {
    struct Table {
        std::array<float, 1025> values{};
    };
    Graphics gfx;
    EXPECT_THAT(error_of([&] { gfx.set_uniforms(gfx.shader({.glsl = "shade"}), Table{}); }),
                HasSubstr("take 16400 bytes"));
}

}  // namespace
}  // namespace parlor::test
