#include "field.hpp"

#include <algorithm>

#include "scenery.hpp"

namespace topple {

using namespace parlor;

namespace {

/// The camera shows this much above the highest tower, for its balloon.
constexpr float headroom = drop_height + 150;

class Sea final : public Behavior {
    void on_draw(Renderer& r) const override {
        const Field& field = scene<Field>();
        draw_sea(r, field.arena, 0, field.time());
    }
};

}  // namespace

void Field::on_enter(Context& /*ctx*/) {
    physics().set_gravity({0, gravity});
    spawn<Sea>({.layer = layer::sea});
    set_zoom(closest_zoom_);
}

void Field::on_late_update(Context& /*ctx*/) {
    const float wanted = std::min(horizon / (headroom - highest_top()), closest_zoom_);
    const float zoom = camera().zoom();
    set_zoom(math::lerp(zoom, wanted, wanted < zoom ? 0.04f : 0.008f));
}

void Field::set_closest_zoom(float zoom) {
    closest_zoom_ = zoom;
    set_zoom(zoom);
}

void Field::set_zoom(float zoom) const {
    camera().set_zoom(zoom);
    camera().center_on({0, (canvas.center().y - horizon) / zoom});
}

void Field::on_draw_behind(Context& /*ctx*/, Renderer& r) const { draw_sky(r, arena, time()); }

Tower& Field::add_tower(float lane, int team, const Seat& seat, const Random& pieces) {
    return spawn<Tower>({.position = {lane, -deck_height - drop_height}, .layer = layer::balloons}, team, seat,
                        game.settings.computer_skill, pieces);
}

float Field::highest_top() const {
    float highest = -deck_height;
    each<Tower>([&](const Tower& tower) { highest = std::min(highest, tower.top()); });
    return highest;
}

const Tower* Field::tallest_rival_of(const Tower& tower) const {
    const Tower* tallest = nullptr;
    each<Tower>([&](const Tower& other) {
        if (&other != &tower && !other.is_out() && (tallest == nullptr || other.top() < tallest->top()))
            tallest = &other;
    });
    return tallest;
}

void Field::play(const Sound& sound, Vec2 at, float volume, float pitch) const {
    context().audio().play(sound, {.volume = is_backdrop ? volume / 4 : volume, .pitch = pitch, .position = at});
}

void Field::shake(float amount) const {
    if (game.settings.screen_shake && !is_backdrop) camera().shake(amount);
}

}  // namespace topple
