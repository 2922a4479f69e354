// A loading screen: files, and work of the game's own, go on in the background while a bar fills.
#include <parlor/parlor.hpp>
#include <string>

using namespace parlor;

namespace {

constexpr Rect bar{80, 96, 160, 9};

/// Slow on purpose. It runs on a worker thread, and so touches nothing of the game.
Image paint_sky(LoadContext& load) {
    constexpr int samples = 5;
    return Image::generate(320, 180, [&](int x, int y) {
        const Vec2 pixel = Vec2i{x, y};
        load.report(pixel.y / 180);
        float cloud = 0;
        for (int i = 0; i < samples * samples; ++i) {
            const Vec2 at = pixel + Vec2i{i % samples, i / samples} * (1.0f / samples);
            cloud += fractal_noise(at.x / 90, at.y / 14, 12) / (samples * samples);
        }
        return dither(x, y, pixel.y / 130 + cloud - 0.5f,
                      {Color::hex("3550a8"), Color::hex("7b7cc6"), Color::hex("e8909b"), Color::hex("ffd9a0")});
    });
}

class Loading : public Game {
public:
    void init(Context& ctx) override {
        Assets& assets = ctx.assets();
        level_ = assets.preload_level("meadow.tmx");
        hero_ = assets.preload_sprite_sheet("hero.aseprite");
        sky_ =
            assets.loader().load("the sky", paint_sky, [&ctx](const Image& image) { return ctx.gfx().texture(image); });
    }

    void update(Context& ctx) override {
        if (ctx.assets().loader().busy()) return;
        // `get` throws the error of a load that has failed.
        if (animator_.empty()) animator_ = hero_.get().animator();
        animator_.update(ctx.dt());
        ctx.camera().set_bounds(level_.get().bounds);
        ctx.camera().center_on(level_.get().object("Start").position);
    }

    void draw(Context& ctx, Renderer& r) override {
        if (animator_.empty()) return draw_progress(ctx, r, ctx.assets().loader().progress());
        r.draw(sky_.get(), {});
        r.with_camera(ctx.camera(), [&] {
            level_.get().map.draw(r);
            r.draw(animator_.sprite(), level_.get().object("Start").position);
        });
    }

private:
    static void draw_progress(Context& ctx, Renderer& r, float progress) {
        r.clear(Color::hex("2a2139"));
        ctx.font().draw(r, "Loading " + std::to_string(math::round_to_int(progress * 100)) + "%", {160, 80},
                        {.align = Align::center});
        r.stroke_rect(bar.grown(2), Color::hex("6f7a96"));
        r.fill_rect({bar.x, bar.y, bar.w * progress, bar.h}, Color::hex("ffd166"));
    }

    Future<const MapLevel> level_;
    Future<const SpriteSheet> hero_;
    Future<Texture> sky_;
    Animator animator_;
};

}  // namespace

int main(int argc, char** argv) {
    Loading game;
    return run({.title = "Loading", .args = {argc, argv}}, game);
}
