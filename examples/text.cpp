// Text in three scripts, from one font with a fallback: shaped, wrapped, coloured and hit by the pointer.
#include <array>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Color ink = Color::hex("e8ecf8");
constexpr Color gold = Color::hex("ffd866");
constexpr Color sky = Color::hex("5aa9ff");

constexpr std::array<std::array<TextSpan, 3>, 3> stories{{
    {{{"The night train to "},
      {"Málaga", gold},
      {" left Zürich twenty minutes late, with a well-travelled cat aboard."}}},
    {{{"غادر قطار الليل إلى "}, {"مالقة", gold}, {" متأخرًا 20 دقيقة (من Zürich)، وعلى متنه قطة كثيرة السفر."}}},
    {{{"开往"}, {"马拉加", gold}, {"的夜车晚点了二十分钟。車内には、旅慣れた猫が「一匹」乗っていた。"}}},
}};

class Specimens : public Game {
public:
    // A game ships its fonts with its assets, and loads them with ctx.assets().font(path).
    std::string main_font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    std::string cjk_font = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";

    void init(Context& ctx) override {
        const auto load = [&](const std::string& file, const FontOptions& options) {
            return Font::from_bytes(ctx.gfx(), read_file(file), options, file);
        };
        body_ = load(main_font, {.size = 20}).with_fallback(load(cjk_font, {.size = 20}));
        crisp_ = load(main_font, {.size = 12, .smooth = false});
        title_ = load(main_font, {.size = 32});
    }

    void update(Context& ctx) override {
        const float width = math::round(160 + 16 * math::cos(static_cast<float>(ctx.tick()) * ctx.dt()));
        if (width == width_) return;
        width_ = width;
        for (std::size_t i = 0; i < stories.size(); ++i)
            layouts_[i] = TextLayout(body_, stories[i], {.color = ink, .wrap_width = width_});
    }

    void draw(Context& ctx, Renderer& r) override {
        title_.draw(r, "Parlor speaks", {320, 20}, {.color = gold, .align = Align::center, .outline = Color::black});
        Vec2 corner{24, 90};
        for (const TextLayout& layout : layouts_) {
            draw_card(r, layout, corner, ctx.input().pointer());
            corner.x += 208;
        }
        crisp_.draw(r, "Crisp: every pixel is on or off", {24, 304}, {.color = sky});
        ctx.font().draw(r, "Built in: crème brûlée", {616, 300},
                        {.scale = 2, .align = Align::right, .shadow = Color::black});
    }

private:
    void draw_card(Renderer& r, const TextLayout& layout, Vec2 corner, Vec2 pointer) const {
        const Rect area{corner.x, corner.y, width_, layout.size().y};
        r.panel(area.grown(10), {.fill = Color::hex("1b1f2f"), .border = Color::hex("39405f"), .corner_radius = 4});
        layout.draw(r, corner);
        if (!area.contains(pointer)) return;
        const Rect caret = layout.caret(layout.hit(pointer - corner)).moved(corner);
        r.fill_rect({caret.x, caret.y, 1, caret.h}, sky);
    }

    Font title_;
    Font body_;
    Font crisp_;
    std::array<TextLayout, stories.size()> layouts_;
    float width_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    Specimens game;
    return run({.title = "Text",
                .canvas = {640, 360},
                .args = {argc, argv},
                .background = Color::hex("2a2f4a"),
                .flags = {{"--font", game.main_font, "A font with Latin and Arabic"},
                          {"--cjk-font", game.cjk_font, "A font with Chinese and Japanese"}}},
               game);
}
