// A model from a file, in each draw mode. Left and right change the mode, and up and down the distance.
#include <algorithm>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

struct NamedMode {
    DrawMode mode;
    const char* name;
};

class Showroom final : public Scene {
public:
    void on_enter(Context& ctx) override {
        const Image tiles =
            Image::generate(2, 2, [](int x, int y) { return Color::hex(x == y ? "29366f" : "3b5dc9"); });
        spawn().add_ground({.sprite = ctx.gfx().texture(tiles), .scale = 20});
        atmosphere().fog = {ctx.config().background, 150, 600};
        model_ = &spawn({.spin = 0.6f, .scale = 10}).add_mesh(ctx.assets().model("lighthouse.obj"));
        caption_ = &spawn({.position = {160, 168}, .screen_space = true}).add_text("", {.outline = Color::black});
    }

    void on_update(Context& ctx) override {
        if (ctx.input().pressed("right")) std::rotate(modes_.begin(), modes_.begin() + 1, modes_.end());
        if (ctx.input().pressed("left")) std::rotate(modes_.begin(), modes_.end() - 1, modes_.end());
        model_->mode = modes_.front().mode;
        caption_->text = std::string("< ") + modes_.front().name + " >";

        distance_ = std::clamp(distance_ + ctx.input().axis("move").y * 100 * ctx.dt(), 10.0f, 400.0f);
        Camera3D camera(ctx.canvas());
        camera.set_position({0, distance_, 70});
        camera.look_at({0, 0, 42});
        set_camera_3d(camera);
    }

private:
    std::array<NamedMode, 6> modes_{{{DrawMode::solid, "solid"},
                                     {DrawMode::wireframe, "wireframe"},
                                     {DrawMode::oriented, "oriented"},
                                     {DrawMode::facing_scaled, "facing, scaled"},
                                     {DrawMode::facing, "facing"},
                                     {DrawMode::match_camera, "match camera"}}};
    MeshDrawable* model_ = nullptr;
    TextDrawable* caption_ = nullptr;
    float distance_ = 115;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Showroom>({.title = "Models", .args = {argc, argv}, .background = Color::hex("1a1c2c")});
}
