#include "scene/stage/curtain.hpp"

#include <limits>

#include "parlor/gfx/renderer.hpp"

namespace parlor::detail {

void Curtain::start_at(float share) {
    const std::int64_t closing = length / 2;
    elapsed = static_cast<std::int64_t>(static_cast<double>(closing) * share);
}

float Curtain::cover() const {
    const std::int64_t closing = length / 2;
    if (!has_closed()) return static_cast<float>(elapsed) / static_cast<float>(closing);
    return static_cast<float>(length - elapsed) / static_cast<float>(length - closing);
}

void Curtain::draw(Renderer& r) const {
    const Rect canvas = Rect::of(r.size());
    // A wipe is a canvas-sized sheet, which slides in from one side and out at the other.
    const float slide = has_closed() ? 1 - cover() : cover() - 1;
    Vec2 shift;
    Color color = transition.color;
    switch (transition.kind) {
    case Transition::Kind::fade: color = color.faded(cover()); break;
    case Transition::Kind::wipe_left: shift.x = -slide * canvas.w; break;
    case Transition::Kind::wipe_right: shift.x = slide * canvas.w; break;
    case Transition::Kind::wipe_up: shift.y = -slide * canvas.h; break;
    case Transition::Kind::wipe_down: shift.y = slide * canvas.h; break;
    }
    r.with_layer(std::numeric_limits<int>::max(), [&] { r.fill_rect(canvas.moved(shift), color); });
}

}  // namespace parlor::detail
