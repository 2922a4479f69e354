#include "rocks.hpp"

#include "screens.hpp"

namespace rocks {

using namespace parlor;

void Rocks::init(Context& ctx) {
    art = Art::make(ctx.gfx());
    high_score.load(ctx.saves());
    ctx.input().bind_axis("turn", {.left = "left", .right = "right", .stick = Stick::left});
    push<Title>(*this);
    Stage::init(ctx);
}

void Rocks::draw(Context& ctx, Renderer& r) {
    r.draw(art.backdrop, {});
    Stage::draw(ctx, r);
}

}  // namespace rocks
