// A sprite typed as text, packed into an atlas and animated. Left and right walk.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

Atlas make_atlas(Graphics& gfx) {
    const Image sheet = Image::from_ascii(R"(
        ...rrrr......rrrr.............
        ..rrrrrrr...rrrrrrr....rrrr...
        ..sssks.....sssks.....rrrrrrr.
        ..sssss.....sssss.....sssks...
        ...bbb.....sbbbbs.....sssss...
        ..sbbbs......bbb......bsbb....
        ...bbb......kb.bk......bbb....
        ...k.k.................kk.....
    )",
                                          {"r=#ff004d", "s=#ffccaa", "b=#29adff", "k=#1d2b53"});

    AtlasBuilder builder;
    const Origin feet{4.5f, 8};
    builder.add("stand", sheet.cropped({0, 0, 10, 8}), feet);
    builder.add_grid("walk", sheet.cropped({10, 0, 20, 8}), {10, 8}, feet);
    return gfx.atlas(builder);
}

class Walker final : public Game {
public:
    void init(Context& ctx) override {
        const Atlas atlas = make_atlas(ctx.gfx());
        animator_.add("stand", AnimationClip({atlas.sprite("stand")}));
        animator_.add("walk", AnimationClip(atlas.frames("walk"), {.fps = 7}));
    }

    void update(Context& ctx) override {
        const float push = ctx.input().axis("move").x;
        feet_.x = math::clamp(feet_.x + push * 70 * ctx.dt(), 16, 304);
        if (push != 0) faces_left_ = push < 0;
        animator_.play(push != 0 ? "walk" : "stand");
        animator_.update(ctx.dt());
    }

    void draw(Context& ctx, Renderer& r) override {
        r.fill_gradient({0, 0, 320, 140}, Color::hex("83c8ff"), Color::hex("fff1e8"));
        r.fill_rect({0, 140, 320, 40}, Color::hex("008751"));
        r.draw(animator_.sprite(), feet_, {.scale = 4, .flip_x = faces_left_});
        ctx.font().draw(r, animator_.current(), {feet_.x, 146}, {.align = Align::center});
    }

private:
    Animator animator_;
    Vec2 feet_{160, 140};
    bool faces_left_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    Walker game;
    return run({.title = "Sprites", .args = {argc, argv}}, game);
}
