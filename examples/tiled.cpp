// A level from Tiled: its tiles collide, its objects become entities, and a chest that was opened stays open.
// Run it with --hot-reload, and edit assets/meadow.tmx.
#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>
#include <string>

using namespace parlor;

namespace {

constexpr std::string_view level_file = "meadow.tmx";
constexpr float run_speed = 90;
constexpr float jump_speed = 270;
constexpr float gravity = 800;
constexpr float sink_speed = 30;
constexpr Color gold = Color::hex("ffd166");
constexpr Color ink = Color::hex("2a2139");

enum : std::uint32_t { ground = 1, heroes = 2 };
constexpr ColliderOptions pickup{.member_of = 0, .collides_with = heroes};

struct Found {
    int coins;
};

class Hero : public Behavior {
public:
    void on_create() override {
        const SpriteSheet& sheet = context().assets().sprite_sheet("hero.aseprite");
        body_ = &add_animation(sheet.animator());
        add_collider(*sheet.box("body", sheet.frame(0)), {.member_of = heroes, .collides_with = ground});
        start_ = position();
    }

    void on_update(Context& ctx) override {
        const Input& input = ctx.input();
        const bool is_swimming = (motion_.inside_flags & tile_flag::water) != 0;
        Vec2 wanted{input.axis("move").x * run_speed, velocity().y + gravity * ctx.dt()};
        if (is_swimming && wanted.y > sink_speed) wanted.y = sink_speed;
        if (input.pressed("action") && (motion_.on_ground || is_swimming)) wanted.y = -jump_speed;
        set_velocity(wanted);
        motion_ = move_and_slide({.drop_through = input.down("down")});
        if ((motion_.flags & tile_flag::hazard) != 0 || position().y > scene().camera().view_rect().end().y + 64) {
            teleport(start_);
            set_velocity({});
        }

        body_->animator.play(!motion_.on_ground ? "jump" : (wanted.x != 0 ? "run" : "idle"));
        if (wanted.x != 0) body_->flip_x = wanted.x < 0;
    }

private:
    AnimationDrawable* body_ = nullptr;
    Motion motion_;
    Vec2 start_;
};

class Coin : public Behavior {
public:
    void on_collision_enter(const Collision&) override {
        scene().broadcast(Found{1});
        destroy();
    }
};

class Chest : public Behavior {
public:
    Chest(const MapObject& object, const Sprite& open) : object_(object), open_(open) {}

    void on_create() override {
        picture_ = &add_picture(object_);
        add_collider(*picture_, pickup);
        if (opened().contains(object_.key)) picture_->sprite = open_;
    }

    void on_collision_enter(const Collision&) override {
        Json chests = opened();
        if (chests.contains(object_.key)) return;
        chests[object_.key] = true;
        context().saves().write({"chests"}, chests);
        picture_->sprite = open_;
        scene().broadcast(Found{object_.properties.get<int>("coins")});
    }

private:
    Json opened() const { return context().saves().read({"chests"}).value_or(Json::object()); }

    MapObject object_;
    Sprite open_;
    SpriteDrawable* picture_ = nullptr;
};

class Meadow : public Scene {
public:
    void on_enter(Context& ctx) override {
        MapLevel level = ctx.assets().level(level_file);
        const TileSet& tiles = level.map.tile_set();
        level.spawn("Coin", [&](const MapObject& object) {
            const Coin& coin = spawn<Coin>({.position = object.position});
            coin.add_collider(Circle{coin.add_picture(object).bounds().center(), 4}, pickup);
        });
        level.spawn("Chest", [&](const MapObject& object) {
            spawn<Chest>({.position = object.position}, object, tiles.get(tiles.tagged("OpenChest").at(0)).sprite);
        });

        const Actor land = spawn();
        land.add_collider(land.add_tile_map(level.map), {.member_of = ground});
        follow(spawn<Hero>({.position = level.object("Start").position, .layer = 1}));
        camera().set_bounds(level.bounds);
        sky_ = level.background;
        listen<Found>([this](Found found) { coins_ += found.coins; });
    }

    void on_update(Context& ctx) override {
        // Tiles follow a hot reload by themselves, but objects have to be spawned again.
        if (ctx.assets().reloaded(level_file)) stage().replace<Meadow>();
    }

    void on_draw_behind(Context&, Renderer& r) const override { r.clear(sky_); }

    void on_draw(Context& ctx, Renderer& r) const override {
        ctx.font().draw(r, "Coins: " + std::to_string(coins_), {4, 4}, {.color = gold, .outline = ink});
    }

private:
    Color sky_;
    int coins_ = 0;
};

}  // namespace

int main(int argc, char** argv) { return run<Meadow>({.title = "Tiled", .args = {argc, argv}}); }
