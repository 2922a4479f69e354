// The eight ways in which a colour can meet the one beneath.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

struct Sample {
    Blend blend;
    const char* name;
};

constexpr Sample samples[] = {{Blend::alpha, "alpha"},     {Blend::add, "add"},         {Blend::multiply, "multiply"},
                              {Blend::screen, "screen"},   {Blend::lighten, "lighten"}, {Blend::darken, "darken"},
                              {Blend::replace, "replace"}, {Blend::erase, "erase"}};

void draw(Context& ctx, Renderer& r) {
    r.clear(Color::hex("15132e"));
    for (int i = 0; i < 8; ++i) {
        r.with_transform({.position = Vec2i{40 + i % 4 * 80, 40 + i / 4 * 86}}, [&] {
            r.fill_gradient({-32, -32, 64, 64}, Color::hex("203060"), Color::hex("e0d0b0"));
            r.with_blend(samples[i].blend, [&] {
                r.fill_circle({-9, -7}, 19, Color::hex("ff4030c0"));
                r.fill_circle({9, 7}, 19, Color::hex("30c0ffc0"));
            });
            ctx.font().draw(r, samples[i].name, {0, 35}, {.align = Align::center});
        });
    }
}

}  // namespace

int main(int argc, char** argv) { return run({.title = "Blends", .args = {argc, argv}}, {.draw = draw}); }
