// A character from an Aseprite file: tags are clips, and slices are its feet, its body and its blade.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr float run_speed = 50;
constexpr float ground_y = 62;
constexpr Rect post{116, ground_y - 16, 6, 16};

class Swordplay : public Game {
public:
    void init(Context& ctx) override {
        sheet_ = ctx.assets().sprite_sheet("hero.aseprite");
        animator_ = sheet_.animator();
    }

    void update(Context& ctx) override {
        animator_.update(ctx.dt());
        if (animator_.current() == "slash" && !animator_.finished()) return;
        if (ctx.input().pressed("action")) {
            animator_.restart("slash");
            return;
        }
        const float push = ctx.input().axis("move").x;
        feet_.x = math::clamp(feet_.x + push * run_speed * ctx.dt(), 8, 152);
        if (push != 0) faces_left_ = push < 0;
        animator_.play(push != 0 ? "run" : "idle");
    }

    void draw(Context& ctx, Renderer& r) override {
        const std::optional<Rect> blade = box("blade");
        r.fill_gradient(Rect::of(r.size()), Color::hex("5aa9e6"), Color::hex("ffe8c2"));
        r.fill_rect({0, ground_y, 160, 28}, Color::hex("4fa94d"));
        r.panel(post, {.fill = Color::hex(blade && blade->overlaps(post) ? "ffffff" : "c98f56"),
                       .border = Color::hex("553832")});
        r.draw(animator_.sprite(), feet_, {.flip_x = faces_left_});
        if (ctx.input().down("down")) r.stroke_rect(*box("body"), Color::hex("7fe3f0"));
        if (ctx.input().down("down") && blade) r.stroke_rect(*blade, Color::hex("e8505b"));

        const TextOptions label{.align = Align::center, .shadow = Color::hex("2a2139")};
        ctx.font().draw(r, animator_.current(), {80, 8}, label);
        ctx.font().draw(r, "Arrows run, Space slashes\nDown shows the slices", {80, 68}, label);
    }

private:
    /// In the world, if the frame that shows has it.
    std::optional<Rect> box(std::string_view slice) const {
        std::optional<Rect> own = sheet_.box(slice, animator_.sprite());
        if (!own) return std::nullopt;
        if (faces_left_) own->x = -own->end().x;
        return own->moved(feet_);
    }

    SpriteSheet sheet_;
    Animator animator_;
    Vec2 feet_{70, ground_y};
    bool faces_left_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    Swordplay game;
    return run({.title = "Aseprite", .canvas = {160, 90}, .args = {argc, argv}}, game);
}
