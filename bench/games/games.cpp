// Small games that use only what release 1.0.0 has, so that they can be timed on both. The argument names one. It takes
// a turn for each line on its standard input, and answers with a line.
#include <functional>
#include <iostream>
#include <map>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Size full_hd{1920, 1080};
constexpr Size ultra_hd{3840, 2160};

Font bold_font(Context& ctx, float size) {
    return Font::from_bytes(ctx.gfx(), read_file("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf"), {size});
}

Texture soft_disc(Context& ctx, int side, Color color) {
    const float radius = static_cast<float>(side) / 2;
    const Image picture = Image::generate(side, side, [&](int x, int y) {
        return color.faded(radius - 1 - (Vec2(Vec2i{x, y}) - Vec2{radius - 0.5f, radius - 0.5f}).length());
    });
    return ctx.gfx().texture(picture, {.filter = Filter::linear});
}

/// Enemies that crowd round a hero, with gems, shots and damage numbers.
class Survivors final : public Scene {
    void on_enter(Context& ctx) override {
        font_ = bold_font(ctx, 22);
        const auto scatter = [&](int count, const Texture& picture, const std::string& tag, bool collides) {
            for (int i = 0; i < count; ++i) {
                const Vec2 position = ctx.random().point_in(Rect::of(full_hd));
                const Actor actor = spawn({.position = position, .rotation = ctx.random().angle(), .tags = {tag}});
                actor.add_sprite(picture, {.scale = ctx.random().between(0.8f, 1.2f)});
                if (collides) actor.add_collider(Circle{{}, 12});
            }
        };
        scatter(1000, soft_disc(ctx, 20, {90, 230, 220}), "gem", false);
        scatter(3000, soft_disc(ctx, 48, {200, 70, 140}), "mover", true);
        scatter(300, soft_disc(ctx, 16, {255, 220, 100}), "mover", true);
    }

    void on_update(Context& ctx) override {
        each("mover", [](const Actor& each) {
            each.set_velocity((full_hd.center() - each.position()).normalized().perpendicular() * 40);
            each.set_rotation(each.velocity().angle());
        });
        for (int i = 0; i < 5; ++i) {
            const Vec2 position = ctx.random().point_in(Rect::of(full_hd));
            const Actor number = spawn({.position = position, .velocity = {0, -60}, .lifetime = Ticks{40}});
            number.add_text(std::to_string(ctx.random().integer(10, 999)), {.outline = Color::black}).font = font_;
        }
    }

    Font font_;
};

/// Lamps on a dark ground, with bloom.
class Lamps final : public Scene {
    void on_enter(Context& ctx) override {
        ctx.gfx().set_post({.bloom = {.intensity = 1, .radius = 32}});
        for (int i = 0; i < 50; ++i)
            spawn({.position = ctx.random().point_in(Rect::of(ctx.canvas()))}).add_circle(20, {255, 220, 120});
    }
};

/// Labels in a TTF font, all in view.
class Labels final : public Scene {
    void on_enter(Context& ctx) override {
        const Font font = bold_font(ctx, 16);
        for (int i = 0; i < 2000; ++i) {
            const Actor label = spawn({.position = ctx.random().point_in(Rect::of(full_hd))});
            label.add_text("Goblin no. " + std::to_string(i)).font = font;
        }
    }
};

/// Characters that walk to and fro on the floors of a tile map, and never touch each other.
class Walkers final : public Scene {
    class Walker final : public Behavior {
        void on_update(Context& ctx) override {
            set_velocity({speed_, velocity().y + 600 * ctx.dt()});
            if (move_and_slide().on_wall) speed_ = -speed_;
        }

        float speed_ = 50;
    };

    void on_enter(Context& ctx) override {
        constexpr Size cells{400, 200};
        TileMap map({{1, {.solidity = Solidity::solid}}}, ctx.y_axis());
        TileLayer& layer = map.add(TileLayer(cells));
        for (int y = 0; y < cells.h; ++y) {
            for (int x = 0; x < cells.w; ++x) {
                if (y % 4 == 3 || x % 25 == 24 || x == 0) layer.set({x, y}, 1);
            }
        }
        const Actor level = spawn();
        level.add_collider(level.add_tile_map(map), {.solid = true});
        for (int i = 0; i < 5000; ++i) {
            const Vec2i cell{ctx.random().integer(0, 15) * 25 + 2 + i % 20, i % 50 * 4 + 2};
            spawn<Walker>({.position = layer.cell_rect(cell).center()})
                .add_collider(Rect{-5, -7, 10, 14}, {.member_of = 2, .collides_with = 1});
        }
    }
};

/// 10,000 moving actors, each with one rectangle. If they are `Mortal`, each is replaced after a second.
template <bool Mortal>
class Drifters final : public Scene {
    void on_update(Context& ctx) override {
        constexpr int actors = 10'000;
        for (int wanted = Mortal ? actors / 60 : actors - count(); wanted > 0; --wanted) {
            const Vec2 position = ctx.random().point_in(Rect::of(ctx.canvas()));
            const Actor actor = spawn({.position = position, .velocity = ctx.random().direction()});
            actor.add_rect({2, 2}, Color::white);
            if (Mortal) actor.set_lifetime(Ticks{60});
        }
    }
};

/// 10,000 bullets with a behaviour, a tag and a collider, each of which is replaced after a second.
class Bullets final : public Scene {
    class Bullet final : public Behavior {
        void on_update(Context& /*ctx*/) override {
            if (age() == 60) destroy();
        }
    };

    void on_update(Context& ctx) override {
        for (int i = 0; i < 10'000 / 60; ++i) {
            const Vec2 position = ctx.random().point_in(Rect::of(ctx.canvas()));
            const Actor& bullet =
                spawn<Bullet>({.position = position, .velocity = ctx.random().direction(), .tags = {"bullet"}});
            bullet.add_collider(bullet.add_rect({2, 2}, Color::white), {.member_of = 2, .collides_with = 1});
        }
    }
};

/// Stripes that move, so that each frame changes all over.
class Stripes final : public Scene {
    void on_draw(Context& ctx, Renderer& r) const override {
        for (int x = static_cast<int>(ctx.tick() % 16); x < r.size().w; x += 16)
            r.fill_rect(Recti{x, 0, 5, r.size().h}, {200, 70, 140});
    }
};

/// Answers each line with a tick, and with a frame if the game `draws`.
template <typename Level>
void serve(const Config& config, bool draws, int ticks_to_settle = 0) {
    Stage stage;
    stage.push<Level>();
    Engine engine(config, stage);
    for (int tick = 0; tick < ticks_to_settle; ++tick) engine.step();
    for (std::string line; std::getline(std::cin, line); std::cout << '\n' << std::flush) {
        engine.step();
        if (draws) engine.draw();
    }
}

Config headless(Size canvas = {320, 180}) { return {.canvas = canvas, .headless = true, .threads = 1}; }

Config windowed(Size canvas, Scaling scaling) {
    return {.canvas = canvas,
            .window = ultra_hd,
            .threads = 1,
            .scaling = scaling,
            .vsync = false,
            .flight_recorder = false,
            .mute = true};
}

}  // namespace

int main(int argc, char** argv) try {
    const std::map<std::string, std::function<void()>> games{
        {"survivors", [] { serve<Survivors>(headless(full_hd), true, 60); }},
        {"bloom-1080", [] { serve<Lamps>(headless(full_hd), true); }},
        {"bloom-4k", [] { serve<Lamps>(headless(ultra_hd), true); }},
        {"window-4k", [] { serve<Stripes>(windowed({320, 180}, Scaling::whole), true); }},
        {"window-4k-fit", [] { serve<Stripes>(windowed({400, 224}, Scaling::fit), true); }},
        {"texts-2k", [] { serve<Labels>(headless(full_hd), true); }},
        {"walkers-5k", [] { serve<Walkers>(headless(), false, 20); }},
        {"churn-10k", [] { serve<Drifters<true>>(headless(), true, 90); }},
        {"bullets-10k", [] { serve<Bullets>(headless({1280, 720}), true, 90); }},
        {"movers-10k", [] { serve<Drifters<false>>(headless(), true, 5); }},
    };
    games.at(argc > 1 ? argv[1] : "")();
} catch (const std::exception& error) {
    std::cerr << "bench-games: " << error.what() << '\n';
    return 1;
}
