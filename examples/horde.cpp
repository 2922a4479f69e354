// A survivors-style game in smooth art, with 2,000 enemies on the screen. Last a minute: move to dodge and to collect
// gems, and press the action button for a shockwave. The shooting is automatic.
#include <algorithm>
#include <parlor/parlor.hpp>
#include <string>
#include <vector>

using namespace parlor;

namespace {

constexpr Size canvas{1920, 1080};
constexpr Rect arena = Rect::of(canvas);
constexpr float seconds_to_survive = 60;

constexpr int enemy_count = 2000;
constexpr float enemy_radius = 14;  // Of its collider. Its picture is about 48 pixels across.
constexpr float hero_radius = 20;
constexpr float hero_speed = 330;
constexpr float shot_speed = 850;
constexpr float magnet_radius = 130;
constexpr float wave_radius = 420;
constexpr float wave_recharge = 8;
constexpr float number_lifetime = 0.6f;

constexpr Color gold = Color::hex("ffd866");
constexpr Color mint = Color::hex("5ee6dc");
constexpr Color coral = Color::hex("ff6b6b");

/// Paints a square picture whose middle is (0, 0). It has two pixels to a unit, so that it is sharp on a 4K screen too.
Sprite paint(Graphics& gfx, int side, FunctionRef<void(Renderer&)> body) {
    Graphics studio({.threads = 1, .smooth = true});
    const Size size{2 * side, 2 * side};
    studio.render(size, Color::transparent,
                  [&](Renderer& r) { r.with_transform({size.center(), 0, 2}, [&] { body(r); }); });
    Sprite sprite = gfx.texture(studio.screenshot());
    sprite.origin = size.center();
    return sprite;
}

/// Draws a picture that `paint` made, at its size in units.
void show(Renderer& r, const Sprite& sprite, Vec2 position, float angle, Color tint = Color::white) {
    r.draw(sprite, position, {.tint = tint, .rotation = angle, .scale = 0.5f});
}

/// Paints a beetle that faces +x.
void paint_beetle(Renderer& r, Color shell) {
    const Color dark = lerp(shell, Color::black, 0.7f);
    for (const float side : {-1.0f, 1.0f}) {
        for (const float x : {-9.0f, 0.0f, 8.0f})
            r.spline({{x, 0}, {x * 1.2f + 3, 15 * side}, {x * 1.4f - 2, 20 * side}}, dark, 2.5f);
    }
    r.fill_circle({14, 0}, 8, dark);
    const VectorPath body = VectorPath().add_ellipse({-3, 0}, {18, 14});
    r.fill_path(body,
                Brush::radial_gradient({0, -4}, 24, {{0, lerp(shell, Color::white, 0.35f)}, {0.5f, shell}, {1, dark}}));
    r.stroke_path(body, dark, {.width = 1.5f});
    r.line({-21, 0}, {15, 0}, dark, 1.2f);
    for (const float side : {-1.0f, 1.0f}) r.fill_circle({18, 3.5f * side}, 2, Color::white);
}

struct Art {
    explicit Art(Graphics& gfx)
        : hero(paint(gfx, 56,
                     [](Renderer& r) {
                         r.fill_polygon({{26, 0}, {-18, 21}, {-9, 0}, {-18, -21}}, Color::white);
                         r.fill_ellipse({4, 0}, {9, 5}, Color::hex("5aa9ff"));
                     })),
          shot(paint(gfx, 32,
                     [](Renderer& r) {
                         r.fill_ellipse({}, {15, 6}, gold.faded(0.35f));
                         r.fill_ellipse({2, 0}, {11, 3}, Color::white);
                     })),
          gem(paint(gfx, 24, [](Renderer& r) {
              r.fill_polygon({{0, -11}, {8, 0}, {0, 11}, {-8, 0}}, mint);
              r.fill_triangle({0, -11}, {0, 11}, {-8, 0}, Color::white.faded(0.5f));
          })) {
        for (const char* shell : {"c2418f", "7d55d9", "d9742f"})
            beetles.push_back(paint(gfx, 48, [&](Renderer& r) { paint_beetle(r, Color::hex(shell)); }));
    }

    Sprite hero;
    Sprite shot;
    Sprite gem;
    std::vector<Sprite> beetles;
};

/// Something that moves. It remembers where it was a tick ago, so that frames between ticks are smooth.
struct Mover {
    Vec2 at(float alpha) const { return lerp(before, position, alpha); }
    void move(Vec2 step) { before = std::exchange(position, position + step); }

    Vec2 position{};
    Vec2 before = position;
};

struct Enemy : Mover {
    Collider collider{};
    int kind = 0;
    int health = 0;
    float speed = 0;
    float heading = 0;
    Vec2 push{};  ///< From its neighbours and from blows, for the next tick.
};

struct Shot : Mover {
    Vec2 direction{};
    int hits_left = 3;
};

struct DamageNumber {
    Vec2 position{};
    int amount = 0;
    float age = 0;
};

/// One attempt to survive.
class Round {
public:
    explicit Round(const Random& random) : random_(random), enemies_(enemy_count) {
        for (std::size_t index = 0; index < enemies_.size(); ++index) {
            // An owner of 0 is nobody, so an enemy's is one more than its index.
            enemies_[index].collider = world_.add(Circle{{}, enemy_radius}, {}, {.owner = index + 1});
            Vec2 start = hero_.position;
            while (distance(start, hero_.position) < wave_radius) start = random_.point_in(arena);
            respawn(enemies_[index], start);
        }
    }

    bool is_lost() const { return health_ <= 0; }
    bool is_over() const { return is_lost() || seconds_ >= seconds_to_survive; }

    void update(Vec2 steering, bool wants_wave, float dt) {
        seconds_ += dt;
        move_hero(steering, dt);
        move_enemies(dt);
        shoot(dt);
        spread_wave(wants_wave, dt);
        collect_gems(dt);
        for (DamageNumber& number : numbers_) number.age += dt;
        std::erase_if(numbers_, [](const DamageNumber& number) { return number.age > number_lifetime; });
    }

    void draw(Renderer& r, const Art& art, const Font& font, float alpha) const {
        for (const Mover& gem : gems_) show(r, art.gem, gem.at(alpha), 0);
        for (const Enemy& enemy : enemies_) show(r, art.beetles[enemy.kind], enemy.at(alpha), enemy.heading);
        for (const Shot& shot : shots_) show(r, art.shot, shot.at(alpha), shot.direction.angle());
        if (const float reach = wave_reach(); reach < wave_radius)
            r.stroke_circle(wave_center_, reach, mint.faded(1 - reach / wave_radius), 30);
        show(r, art.hero, hero_.at(alpha), facing_, is_hurt_ ? coral : Color::white);
        r.stroke_arc(hero_.at(alpha), 40, 0, math::tau * std::min(wave_age_ / wave_recharge, 1.0f), mint, 4);
        for (const DamageNumber& number : numbers_) {
            font.draw(
                r, std::to_string(number.amount), number.position - Vec2{0, 20 + 70 * number.age},
                {.color = gold, .scale = 0.8f, .align = Align::center, .outline = Color::black, .outline_width = 2});
        }
        draw_status(r, font);
    }

private:
    int level() const { return 1 + static_cast<int>(math::sqrt(static_cast<float>(gems_collected_) / 6)); }
    float wave_reach() const { return wave_age_ * 900; }
    Enemy& enemy_of(std::uint64_t owner) { return enemies_[static_cast<std::size_t>(owner - 1)]; }

    void respawn(Enemy& enemy, Vec2 position) {
        enemy.position = enemy.before = position;
        enemy.kind = random_.integer(0, 2);
        enemy.health = 8 + 6 * enemy.kind + static_cast<int>(seconds_);
        enemy.speed = random_.between(30, 50) + seconds_ / 2;
        world_.teleport(enemy.collider, position);
    }

    /// Returns a point on the arena's edge, which is never close to the hero.
    Vec2 entrance() {
        Vec2 point = hero_.position;
        while (distance(point, hero_.position) < wave_radius) {
            point = random_.point_in(arena);
            (random_.chance(0.36f) ? point.x : point.y) = 0;
            if (random_.chance(0.5f)) point = arena.end() - point;
        }
        return point;
    }

    void hurt(Enemy& enemy, Vec2 push) {
        const int amount = random_.integer(9, 16) + level();
        numbers_.push_back({enemy.position, amount});
        enemy.push += push;
        enemy.health -= amount;
        if (enemy.health > 0) return;
        ++kills_;
        if (random_.chance(0.2f)) gems_.push_back({enemy.position});
        respawn(enemy, entrance());
    }

    void move_hero(Vec2 steering, float dt) {
        const Vec2 wanted = hero_.position + steering * hero_speed * dt;
        hero_.move(Vec2{math::clamp(wanted.x, 0, arena.w), math::clamp(wanted.y, 0, arena.h)} - hero_.position);
        if (steering != Vec2{}) facing_ = steering.angle();
        is_hurt_ = world_.find_in(Circle{hero_.position, hero_radius}).has_value();
        if (is_hurt_) health_ -= 0.3f * dt;
    }

    void move_enemies(float dt) {
        for (const Contact& contact : world_.step()) {
            if (contact.phase == ContactPhase::exit) continue;
            enemy_of(contact.owner_a).push += contact.normal * (contact.depth / 4);
            enemy_of(contact.owner_b).push -= contact.normal * (contact.depth / 4);
        }
        for (Enemy& enemy : enemies_) {
            const Vec2 toward_hero = (hero_.position - enemy.position).normalized();
            enemy.move(toward_hero * enemy.speed * dt + std::exchange(enemy.push, {}));
            enemy.heading = toward_hero.angle() + 0.2f * math::sin(seconds_ * enemy.speed / 4);
            world_.set_position(enemy.collider, enemy.position);
        }
    }

    void shoot(float dt) {
        for (shots_due_ += static_cast<float>(30 + 6 * level()) * dt; shots_due_ >= 1; --shots_due_) {
            // Turning by the golden angle spreads the shots evenly.
            aim_ = aim_.rotated(2.39996f).normalized();
            shots_.push_back({{hero_.position}, aim_});
        }
        for (Shot& shot : shots_) {
            shot.move(shot.direction * shot_speed * dt);
            if (const std::optional<Hit> hit = world_.find_at(shot.position)) {
                hurt(enemy_of(hit->owner), shot.direction * 6);
                --shot.hits_left;
            }
        }
        std::erase_if(shots_, [](const Shot& shot) { return shot.hits_left == 0 || !arena.contains(shot.position); });
    }

    void spread_wave(bool wants_wave, float dt) {
        if (wants_wave && wave_age_ >= wave_recharge) {
            wave_age_ = 0;
            wave_center_ = hero_.position;
        }
        const float passed = wave_reach();
        wave_age_ += dt;
        if (passed >= wave_radius) return;
        for (Enemy& enemy : enemies_) {
            const Vec2 away = enemy.position - wave_center_;
            if (away.length() < wave_reach()) hurt(enemy, away.normalized() * 25);
        }
    }

    void collect_gems(float dt) {
        for (Mover& gem : gems_) {
            const Vec2 way = hero_.position - gem.position;
            gem.move(way.length() < magnet_radius ? way.limited(600 * dt) : Vec2{});
        }
        gems_collected_ += static_cast<int>(std::erase_if(
            gems_, [&](const Mover& gem) { return distance(gem.position, hero_.position) < hero_radius; }));
    }

    void draw_status(Renderer& r, const Font& font) const {
        const Rect bar{40, 36, 420, 26};
        r.fill_rounded_rect({20, 20, arena.w - 40, 58}, 29, Color::black.faded(0.65f));
        r.fill_rounded_rect(bar, 13, Color::white.faded(0.15f));
        r.fill_rounded_rect({bar.x, bar.y, bar.w * health_, bar.h}, 13, coral);
        const int seconds_left = math::round_to_int(seconds_to_survive - seconds_);
        font.draw(r, std::to_string(seconds_left), {arena.center().x, 26}, {.scale = 1.3f, .align = Align::center});
        font.draw(r, "Level " + std::to_string(level()) + "  ·  " + std::to_string(kills_) + " beetles",
                  {arena.w - 50, 32}, {.align = Align::right});
    }

    Random random_;
    CollisionWorld world_;
    std::vector<Enemy> enemies_;
    std::vector<Shot> shots_;
    std::vector<Mover> gems_;
    std::vector<DamageNumber> numbers_;

    Mover hero_{arena.center()};
    float facing_ = 0;
    float health_ = 1;
    bool is_hurt_ = false;
    Vec2 aim_{1, 0};
    float shots_due_ = 0;
    Vec2 wave_center_;
    float wave_age_ = wave_recharge;

    float seconds_ = 0;
    int kills_ = 0;
    int gems_collected_ = 0;
};

class Horde : public Game {
public:
    void init(Context& ctx) override {
        art_.emplace(ctx.gfx());
        round_.emplace(ctx.random().fork());
    }

    void update(Context& ctx) override {
        if (!round_->is_over()) {
            round_->update(ctx.input().axis("move"), ctx.input().pressed("action"), ctx.dt());
        } else if (ctx.input().pressed("confirm")) {
            round_.emplace(ctx.random().fork());
        }
    }

    void draw(Context& ctx, Renderer& r) override {
        round_->draw(r, *art_, ctx.font(), round_->is_over() ? 1 : ctx.alpha());
        if (!round_->is_over()) return;
        r.fill_rect(arena, Color::black.faded(0.6f));
        const std::string button = ctx.input().button_label("confirm");
        ctx.font().draw(r, round_->is_lost() ? "Overrun!" : "You survived!", {arena.center().x, 380},
                        {.color = gold, .scale = 5, .align = Align::center});
        ctx.font().draw(r, "Press " + button + " to play again.", {arena.center().x, 600},
                        {.scale = 1.5f, .align = Align::center});
    }

private:
    std::optional<Art> art_;
    std::optional<Round> round_;
};

}  // namespace

int main(int argc, char** argv) {
    Config config{.title = "Horde",
                  .canvas = canvas,
                  .args = {argc, argv},
                  .scaling = Scaling::native,
                  .background = Color::hex("2c4250"),
                  .console = true,
                  .smooth = true};
#ifdef __EMSCRIPTEN__
    // A browser gives the software renderer only one thread.
    config.backend = Backend::prefer_gpu;
#endif
    return run<Horde>(config);
}
