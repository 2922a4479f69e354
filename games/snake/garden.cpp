#include "garden.hpp"

#include <algorithm>
#include <utility>

#include "screens.hpp"
#include "snake.hpp"

namespace snake {

using namespace parlor;

namespace {

constexpr int ground_layer = -2;
constexpr int air_layer = 2;
constexpr DrawMode upright = DrawMode::facing_scaled;
constexpr ColliderOptions hazard{.member_of = group::hazard, .collides_with = 0};

constexpr std::string_view slither = R"(
    tempo 112
    loop
    voice reed saw volume 0.1 attack 0.03 vibrato 0.2 low_pass 1800
    voice drum sine volume 0.35 decay 0.15 sustain 0 slide -60

    reed: E4 F4 G#4 - F4 E4 F4 - | G#4 A4 B4 A4 G#4 F4 E4 -
    drum: E3 . . B2 . B2 E3 . x2
)";

}  // namespace

void Garden::on_enter(Context& ctx) {
    // Made once, since composing takes longer than a short round does. No snapshot may hold a static's memory.
    static const Sound music = [] {
        const OutsideSimulation outside;
        return compose(slither);
    }();
    ctx.audio().resume(Bus::music);
    ctx.audio().play_music(music, {.crossfade = 1});
    plant();
    spawn<Snake>({.position = center_of({7, 7}), .name = "head", .layer = 1}, block({cell, cell, snake_height}));
    add_apple();
    counter_ = &spawn({.position = {10, 10}, .screen_space = true})
                    .add_text("Apples 0", {.color = cream}, {.anchor = anchor::left});

    listen<Ate>([this](const Ate& meal) {
        counter_->text = "Apples " + std::to_string(++score_);
        context().audio().play(munch_, {.position = meal.at});
        context().audio().music().set_pitch(std::min(1 + 0.01f * static_cast<float>(score_), 1.5f), 0.5f);
        celebrate(meal.at);
        add_apple();
        if (score_ % meals_per_stone == 0) add_stone();
    });
    listen<Crashed>([this](Crashed) { end(); });
}

void Garden::on_late_update(Context& ctx) {
    const Input& input = ctx.input();
    const bool wants_pause = input.pressed("pause") || input.pressed("cancel") || !input.has_focus();
    if (wants_pause && !is_over_) stage().push<Paused>();
    if (input.pressed(Key::f3)) show_colliders(shows_colliders_ = !shows_colliders_);
    tilt_view(ctx);
    ctx.watch("score", score_);
    ctx.watch("head", find("head").position());
}

void Garden::on_exit(Context& ctx) {
    for (const Mesh& mesh : blocks_) ctx.gfx().destroy(mesh);
}

Mesh Garden::block(Vec3 size) { return blocks_.emplace_back(context().gfx().mesh(MeshData::box(size))); }

void Garden::tilt_view(Context& ctx) {
    if (ctx.input().pressed(Key::t) || ctx.input().pressed(PadButton::north)) wants_tilt_ = !wants_tilt_;
    tilt_ = math::approach(tilt_, wants_tilt_ ? 1 : 0, 2 * ctx.dt());
    if (tilt_ == 0) return set_camera_3d(std::nullopt);
    // It backs away as it leans, so that the near corners stay in sight.
    Camera2D overhead = camera();
    overhead.set_zoom(1 - 0.26f * math::smoothstep(tilt_));
    set_camera_3d(Camera3D::above(overhead, full_tilt * math::smoothstep(tilt_)));
}

void Garden::plant() {
    const Rect area{lawn.x * cell, lawn.y * cell, lawn.w * cell, lawn.h * cell};
    const Actor ground = spawn({.position = area.position(), .layer = ground_layer});
    for (int stripe = 0; stripe < lawn.w; ++stripe) {
        ground.add_rect({cell, area.h}, stripe % 2 == 0 ? grass : mown_grass,
                        {.anchor = anchor::bottom_left, .offset = {static_cast<float>(stripe) * cell, 0}});
    }

    const Rect outer = area.grown(cell);
    for (const Rect side : {Rect{outer.x, outer.y, outer.w, cell}, Rect{outer.x, area.end().y, outer.w, cell},
                            Rect{outer.x, area.y, cell, area.h}, Rect{area.end().x, area.y, cell, area.h}}) {
        const Actor wall = spawn({.position = side.position(), .tags = {"hedge"}, .layer = ground_layer});
        const Look top{.anchor = anchor::bottom_left, .z = hedge_height};
        wall.add_collider(wall.add_rect(side.size(), hedge, top), hazard);
        wall.add_mesh(block(at_height(side.size(), hedge_height)), {.anchor = anchor::bottom_left,
                                                                    .tint = hedge,
                                                                    .layer = -1,
                                                                    .z = hedge_height / 2,
                                                                    .mode = DrawMode::solid});
    }
}

std::optional<Vec2> Garden::free_place(float distance_from_head) const {
    const Vec2 head = find("head").position();
    std::vector<Vec2> places;
    for (int y = lawn.y; y < lawn.y + lawn.h; ++y) {
        for (int x = lawn.x; x < lawn.x + lawn.w; ++x) {
            const Vec2 place = center_of({x, y});
            if (!collisions().find_at(place) && distance(place, head) >= distance_from_head) places.push_back(place);
        }
    }
    if (places.empty()) return std::nullopt;
    return context().random().pick(places);
}

void Garden::add_apple() {
    const std::optional<Vec2> place = free_place(0);
    if (!place) return end();
    const Actor apple = spawn({.position = *place, .tags = {"apple"}, .z = 4});
    apple.add_collider(apple.add_circle(4, red, {.mode = upright}), {.member_of = group::food, .collides_with = 0});
    apple.add_rect({2, 2}, cream.faded(0.6f), {.offset = {-1, 1}, .mode = upright});
    apple.add_polygon({{0, 3}, {1, 6}, {4, 6}, {3, 4}}, Color::hex("9be564"), {.mode = upright});
}

void Garden::add_stone() {
    const std::optional<Vec2> place = free_place(6 * cell);
    if (!place) return;
    const Actor rock = spawn({.position = *place, .tags = {"stone"}, .z = 3});
    auto& body = rock.add_circle(0, stone, {.outline = ink, .mode = upright});
    rock.tween(body.radius, cell / 2 - 1, Seconds{0.3f}, {.ease = Ease::out_back});
    rock.add_collider(body, hazard);
}

void Garden::celebrate(Vec2 at) {
    const ParticleSpec crumbs{
        .speed = {20, 60}, .lifetime = {0.2f, 0.5f}, .gravity = {0, -160}, .size = {2, 1}, .color = {cream, red}};
    const Actor burst = spawn({.position = at, .layer = air_layer, .lifetime = Seconds{0.5f}, .z = snake_height});
    burst.add_emitter(Emitter(crumbs, {.rate = 0, .capacity = 12, .seed = static_cast<std::uint64_t>(score_)}))
        .emitter.burst(12);
}

void Garden::end() {
    if (std::exchange(is_over_, true)) return;
    camera().shake(0.8f);
    context().audio().play(thud_, {.pitch = 0.6f});
    stage().push<GameOver>(score_);
}

}  // namespace snake
