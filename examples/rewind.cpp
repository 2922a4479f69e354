// Rewind for players: dodge the hail, and hold Space to take back a hit. The meter is all that a rewind leaves alone.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Size canvas{320, 180};
constexpr float ground = 164;
constexpr float runner_radius = 6;
constexpr float hail_radius = 4;
constexpr int rewind_seconds = 4;

struct Hailstone {
    Vec2 position;
    Vec2 velocity;
};

class Hail : public Game {
public:
    void init(Context& ctx) override {
        ctx.input().bind("rewind", {Key::space, PadButton::left_shoulder});
        ctx.keep_through_rewind(meter_);
    }

    void update(Context& ctx) override {
        if (ctx.input().down("rewind") && meter_ > 0) {
            meter_ -= ctx.dt() / rewind_seconds;
            // At the end of this tick, all but the meter goes back by one.
            return ctx.rewind();
        }
        if (!is_hit_) return play(ctx);
        if (ctx.input().pressed("confirm")) start_again(ctx);
    }

    void draw(Context& ctx, Renderer& r) override {
        r.fill_rect({0, ground, canvas.w, canvas.h - ground}, Color::hex("38b764"));
        r.fill_circle(runner_, runner_radius, is_hit_ ? Color::hex("b13e53") : Color::hex("ffcd75"));
        for (const Hailstone& stone : hail_) r.fill_circle(stone.position, hail_radius, Color::white);

        r.fill_rect({8, 8, 80, 6}, Color::hex("1a1c2c"));
        r.fill_rect({8, 8, 80 * std::max(meter_, 0.0f), 6}, Color::hex("73eff7"));
        ctx.font().draw(r, std::to_string(dodged_) + " dodged", {canvas.w - 8, 6}, {.align = Align::right});
        if (is_hit_)
            ctx.font().draw(r, "Hold Space to rewind, or press Enter", {canvas.center().x, 70},
                            {.color = Color::hex("ffcd75"), .align = Align::center});
    }

private:
    void play(Context& ctx) {
        runner_.x = std::clamp(runner_.x + ctx.input().axis("move").x * 110 * ctx.dt(), runner_radius,
                               canvas.w - runner_radius);
        meter_ = std::min(meter_ + ctx.dt() / 20, 1.0f);
        if (ctx.random().chance(0.2f)) {
            const float x = ctx.random().between(0, canvas.w);
            hail_.push_back({{x, -hail_radius}, {ctx.random().between(-20, 20), 30}});
        }
        for (Hailstone& stone : hail_) {
            stone.velocity.y += 90 * ctx.dt();
            stone.position += stone.velocity * ctx.dt();
            if (distance(stone.position, runner_) < runner_radius + hail_radius) is_hit_ = true;
        }
        dodged_ += std::erase_if(hail_, [](const Hailstone& stone) { return stone.position.y > ground; });
    }

    void start_again(Context& ctx) {
        hail_.clear();
        dodged_ = 0;
        is_hit_ = false;
        meter_ = 1;
        // Otherwise a rewind could go back into the last round.
        ctx.clear_rewind_history();
    }

    Vec2 runner_{canvas.center().x, ground - runner_radius};
    std::vector<Hailstone> hail_;
    std::size_t dodged_ = 0;
    bool is_hit_ = false;
    float meter_ = 1;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Hail>({.title = "Rewind",
                      .canvas = canvas,
                      .args = {argc, argv},
                      .background = Color::hex("29366f"),
                      .rewind_seconds = rewind_seconds});
}
