// Two windows: a drawing, which lasts in a render target, and its palette. Drag to draw; Space opens a closed palette.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr int swatches = 8;
constexpr int swatch_side = 20;

Color color_of(int swatch) { return Color::hsv(static_cast<float>(swatch) / swatches, 0.7f, 1); }

/// It has an input and graphics of its own, and shares only `chosen` with the drawing.
ChildWindow open_palette(Context& opener, int& chosen) {
    const auto update = [&chosen](Context& ctx) {
        const int under = math::floor_to_int(ctx.input().pointer().x / swatch_side);
        if (ctx.input().pressed(MouseButton::left) && under >= 0 && under < swatches) chosen = under;
    };
    const auto draw = [&chosen](Context&, Renderer& r) {
        for (int i = 0; i < swatches; ++i)
            r.fill_rect(Recti{i * swatch_side, 0, swatch_side, swatch_side}, color_of(i));
        r.stroke_rect(Recti{chosen * swatch_side, 0, swatch_side, swatch_side}, Color::white, 2);
    };
    return opener.open_window(
        {.title = "Palette", .canvas = {swatches * swatch_side, swatch_side}, .window = {480, 60}},
        {.update = update, .draw = draw});
}

class Drawing final : public Game {
public:
    void init(Context& ctx) override {
        paper_ = ctx.gfx().target(ctx.canvas());
        palette_ = open_palette(ctx, chosen_);
    }

    void update(Context& ctx) override {
        if (ctx.input().pressed("action") && !palette_.is_open()) palette_ = open_palette(ctx, chosen_);
        if (!ctx.input().down(MouseButton::left)) return;
        dabs_.push_back({ctx.input().pointer(), color_of(chosen_)});
        ctx.gfx().draw_to(paper_, [&](Renderer& r) { dabs_.back().draw(r); });
    }

    void draw(Context& ctx, Renderer& r) override {
        r.draw(paper_, {});
        ctx.font().draw(r, "Drag to draw", {4, 4}, {.color = color_of(chosen_)});
    }

    /// A lost GPU takes the targets' pixels with it.
    void recover(Context& ctx) override {
        ctx.gfx().draw_to(paper_, [&](Renderer& r) {
            for (const Dab& dab : dabs_) dab.draw(r);
        });
    }

private:
    struct Dab {
        Vec2 position;
        Color color;
        void draw(Renderer& r) const { r.fill_circle(position, 4, color); }
    };

    RenderTarget paper_;
    std::vector<Dab> dabs_;
    ChildWindow palette_;
    int chosen_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    Drawing drawing;
    return run({.title = "Drawing", .args = {argc, argv}, .background = Color::hex("15132e")}, drawing);
}
