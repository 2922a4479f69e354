// A scene: a walker pushes the view through a parallax world, past birds that fly off and coins that do not wait.
#include <parlor/parlor.hpp>
#include <string>

using namespace parlor;

namespace {

constexpr float ground_y = 156;
constexpr float walk_speed = 80;
constexpr float jump_speed = 210;
constexpr float gravity = 620;
constexpr int coin_ticks = 360;
constexpr int rise_ticks = 20;
constexpr Vec2 score_corner{22, 11};
constexpr Color ink = Color::hex("2a2139");
constexpr Color gold = Color::hex("ffd166");

enum : std::uint32_t { ground = 1, walkers = 2 };

struct Collected {
    int points;
};

AnimationClip clip_of(Graphics& gfx, std::initializer_list<std::initializer_list<std::string_view>> frames, float fps) {
    const AsciiPalette palette{"k=#2a2139", "w=#fff6e0", "r=#e8505b", "y=#ffd166", "o=#e09f3e", "b=#4a6fd8"};
    std::vector<Sprite> sprites;
    for (const auto& rows : frames) sprites.emplace_back(gfx.texture(Image::from_ascii(rows, palette)));
    return AnimationClip(sprites, {.fps = fps});
}

/// A ridge that joins up with itself sideways.
Image ridge(int height, float roughness, Color top, Color body) {
    return Image::generate(320, height, [&](int x, int y) {
        const float turn = static_cast<float>(x) * math::tau / 320;
        const float crest = roughness * (2 + math::sin(2 * turn) + 0.6f * math::sin(5 * turn + roughness));
        const float depth = static_cast<float>(y) - crest;
        return depth < 0 ? Color::transparent : dither(x, y, depth / 14, {top, body});
    });
}

Image clouds() {
    Image image(320, 40);
    for (const Vec2i at : {Vec2i{40, 20}, {150, 12}, {250, 26}}) {
        for (const Vec2i puff : {Vec2i{-10, 2}, {0, -1}, {11, 2}}) image.fill_circle(at + puff, 7, Color::white);
    }
    return image;
}

class Walker : public Behavior {
public:
    void on_create() override {
        Graphics& gfx = context().gfx();
        const AnimationClip stand =
            clip_of(gfx, {{".rrrr.", "rrrrrr", ".wwkw.", ".wwww.", "bbbbbb", "wbbbbw", ".bbbb.", ".k..k."}}, 1);
        const AnimationClip walk =
            clip_of(gfx,
                    {{".rrrr.", "rrrrrr", ".wwkw.", ".wwww.", "bbbbbw", "wbbbb.", ".bbbb.", "k....k"},
                     {".rrrr.", "rrrrrr", ".wwkw.", ".wwww.", ".bbbb.", ".bwbb.", ".bbbb.", "..kk.."}},
                    8);
        body_ =
            &add_animation({{"stand", stand}, {"walk", walk}}, {.anchor = anchor::bottom, .scale = 2, .outline = ink});
        add_collider(*body_, {.member_of = walkers, .collides_with = ground});
    }

    void on_update(Context& ctx) override {
        const float push = ctx.input().axis("move").x;
        const bool jumps = is_on_ground_ && ctx.input().pressed("action");
        set_velocity({push * walk_speed, jumps ? -jump_speed : velocity().y + gravity * ctx.dt()});
        if (jumps) ctx.audio().play(leap_, {.position = position()});
        is_on_ground_ = move_and_slide().on_ground;
        body_->animator.play(push != 0 ? "walk" : "stand");
        if (push != 0) body_->flip_x = push < 0;
    }

private:
    AnimationDrawable* body_ = nullptr;
    Sound leap_ = synthesize(tones::jump());
    bool is_on_ground_ = false;
};

class Coin : public Behavior {
public:
    void on_create() override {
        set_lifetime(Ticks{coin_ticks});
        after(Ticks{coin_ticks - rise_ticks}, [this] { set_velocity({0, -120}); });
    }

    void on_collision_enter(const Collision&) override {
        const Actor points = scene().spawn({.position = position(), .tags = {"points"}});
        points.add_text("+10", {.color = gold, .outline = ink});
        points.set_screen_space(true);
        const auto arrive = [points] {
            points.scene().broadcast(Collected{10});
            points.destroy();
        };
        points.tween_position(score_corner, Seconds{0.6f}, {.ease = Ease::in_back, .on_complete = arrive});
        destroy();
    }
};

class Meadow : public Scene {
public:
    void on_enter(Context& ctx) override {
        add_scenery(ctx.gfx());
        coin_ =
            clip_of(ctx.gfx(),
                    {{".yyy.", "ywyyo", "yyyyo", "yyyyo", ".ooo."}, {"..y..", ".wyo.", ".yyo.", ".yyo.", "..o.."}}, 6);
        bird_ = clip_of(
            ctx.gfx(), {{"k.....k", ".k...k.", "..kkk..", "......."}, {".......", ".......", ".kkkkk.", "k.....k"}}, 7);

        camera().set_bounds({-2000, 0, 4000, 180});
        follow(spawn<Walker>({.position = {160, ground_y}, .name = "walker", .layer = 1}),
               {.sharpness = 0, .dead_zone = {100, 0}});
        every(Seconds{0.8f}, [this] { add_coin(); });
        every(Seconds{1.3f}, [this] { add_bird(); });

        auto& counter =
            spawn({.position = score_corner, .screen_space = true}).add_text("0", {.color = gold, .outline = ink});
        listen<Collected>([this, &counter](Collected coin) {
            counter.text = std::to_string(score_ += coin.points);
            context().audio().play(chime_, {.pan = -0.6f});
        });
    }

    void on_draw_behind(Context&, Renderer& r) const override {
        r.fill_gradient(Rect::of(r.size()), Color::hex("5aa9e6"), Color::hex("ffe8c2"));
    }

private:
    void add_scenery(Graphics& gfx) {
        const Actor land = spawn({.layer = -1});
        const auto add_layer = [&](const Image& image, const ParallaxOptions& options) {
            land.add_parallax(ParallaxLayer(gfx.texture(image), options));
        };
        add_layer(clouds(),
                  {.factor = {0.05f, 0}, .position = {0, 14}, .tint = Color::white.faded(0.8f), .drift = {-4, 0}});
        add_layer(ridge(110, 13, Color::hex("e8eefc"), Color::hex("93a7d6")),
                  {.factor = {0.2f, 0}, .position = {0, 56}});
        add_layer(ridge(70, 7, Color::hex("8cc9a0"), Color::hex("5da383")), {.position = {0, 104}});
        add_layer(ridge(26, 0.5f, Color::hex("7ccc58"), Color::hex("74493b")),
                  {.factor = {1, 0}, .position = {0, ground_y - 2}});
        land.add_collider(Rect{-2000, ground_y, 4000, 24}, {.member_of = ground, .solid = true});
        for (const float x : {-2010.0f, 2000.0f})
            land.add_collider(Rect{x, 0, 10, 180}, {.member_of = ground, .solid = true});
    }

    void add_coin() {
        const Rect view = camera().view_rect();
        const Coin& coin = spawn<Coin>(
            {.position = context().random().point_in({view.x, ground_y - 46, view.w, 38}), .tags = {"coin"}});
        coin.add_collider(coin.add_animation(coin_, {.outline = ink}), {.member_of = 0, .collides_with = walkers});
    }

    /// A sprite that only moves, animates and goes away needs no class.
    void add_bird() {
        Random& random = context().random();
        const float way = random.chance(0.5f) ? 1 : -1;
        const Vec2 start{camera().center().x - way * 170, random.between(40, 100)};
        context().audio().play(chirp_, {.pitch = random.between(0.9f, 1.2f), .position = start});
        spawn({.position = start,
               .velocity = {way * random.between(90, 130), -12},
               .tags = {"bird"},
               .remove_out_of_view = true})
            .add_animation(bird_);
    }

    AnimationClip coin_;
    AnimationClip bird_;
    Sound chime_ = synthesize(tones::coin());
    Sound chirp_ = compose("tempo 400\n voice bird sine volume 0.08 slide 60 gate 0.6 release 0.02\n E7 G7");
    int score_ = 0;
};

}  // namespace

int main(int argc, char** argv) { return run<Meadow>({.title = "Walker", .args = {argc, argv}}); }
