// The built-in font: scaled, shadowed, outlined, aligned, measured and wrapped.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr std::string_view story =
    "The night train to Málaga left Zürich twenty minutes late. In the dining car, a naïve señor ordered "
    "smørbrød, crème brûlée and ½ a bottle of rosé.";

void draw(Context& ctx, Renderer& r) {
    const Font& font = ctx.font();
    r.clear(Color::hex("36215a"));
    font.draw(r, "Parlor", {160, 6},
              {.color = Color::hex("ffd94a"), .scale = 3, .align = Align::center, .outline = Color::black});
    font.draw(r, "Shadowed", {12, 48}, {.shadow = Color::black});
    font.draw(r, "Right-aligned", {308, 48}, {.color = Color::hex("4fe3ff"), .align = Align::right});

    const float time = static_cast<float>(ctx.tick()) * ctx.dt();
    const TextOptions wrapped{.wrap_width = math::round(210 + 70 * math::sin(time))};
    const Rect area{20, 76, wrapped.wrap_width, font.measure(story, wrapped).y};
    r.panel(area.grown(8), {.corner_radius = 3});
    font.draw(r, story, area.position(), wrapped);
}

}  // namespace

int main(int argc, char** argv) { return run({.title = "Text", .args = {argc, argv}}, {.draw = draw}); }
