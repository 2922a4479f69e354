// A character from a texture atlas: numbered frames are clips, pivots are origins, and borders make a nine-patch.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr float run_speed = 60;
constexpr float leap_speed = 130;
constexpr float gravity = 420;
constexpr float ground_y = 66;

class Meadow : public Game {
public:
    void init(Context& ctx) override {
        const SpriteSheet& sheet = ctx.assets().sprite_sheet("fox.json");
        fox_ = sheet.animator();  // "run_0.png" to "run_3.png" are the clip "run", and so on.
        bush_ = sheet.sprite("bush");
        bubble_ = sheet.background("bubble");
    }

    void update(Context& ctx) override {
        const float push = ctx.input().axis("move").x;
        if (push != 0) faces_left_ = push < 0;
        if (is_on_ground() && ctx.input().pressed("action")) fall_speed_ = -leap_speed;
        fall_speed_ += gravity * ctx.dt();
        feet_.x = math::clamp(feet_.x + push * run_speed * ctx.dt(), 16, 144);
        feet_.y = std::min(feet_.y + fall_speed_ * ctx.dt(), ground_y);

        if (is_on_ground()) {
            fall_speed_ = 0;
            fox_.play(push != 0 ? "run" : "idle");
        } else {
            fox_.play("leap");
        }
        fox_.update(ctx.dt());
    }

    void draw(Context& ctx, Renderer& r) override {
        r.fill_gradient(Rect::of(r.size()), Color::hex("5aa9e6"), Color::hex("ffe8c2"));
        r.fill_rect({0, ground_y, 160, 24}, Color::hex("4fa94d"));
        for (const float x : {22.0f, 104.0f, 138.0f}) r.draw(bush_, {x, ground_y});
        r.draw(fox_.sprite(), feet_, {.flip_x = faces_left_});

        const Vec2 words = ctx.font().measure(fox_.current());
        const Vec2 corner = feet_ - Vec2{words.x / 2, 32};
        bubble_.draw(r, Rect{corner.x, corner.y, words.x, words.y}.grown(3));
        ctx.font().draw(r, fox_.current(), corner, {.color = Color::hex("2a2139")});
        ctx.font().draw(r, "Arrows run, Space leaps", {80, 75},
                        {.align = Align::center, .shadow = Color::hex("2a2139")});
    }

private:
    bool is_on_ground() const { return feet_.y >= ground_y; }

    Animator fox_;
    Sprite bush_;
    Background bubble_;
    Vec2 feet_{50, ground_y};
    float fall_speed_ = 0;
    bool faces_left_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    Meadow game;
    return run({.title = "Atlas", .canvas = {160, 90}, .args = {argc, argv}}, game);
}
