#pragma once

#include <parlor/physics.hpp>

#include "arenas.hpp"
#include "topple.hpp"
#include "tower.hpp"

namespace topple {

/// A scene in which towers are built over the sea: a round, or the title's display.
class Field : public parlor::Scene {
public:
    Field(Topple& owner, const Arena& place) : game(owner), arena(place) {}

    void on_enter(parlor::Context& ctx) override;
    void on_late_update(parlor::Context& ctx) override;
    void on_draw_behind(parlor::Context& ctx, parlor::Renderer& r) const override;

    /// Whether towers get pieces, and can lose hearts.
    virtual bool is_contested() const { return true; }
    /// How hard the game has become, from 0 to 1. It shortens the time for each piece, and raises the swell.
    virtual float pace() const { return 0; }
    virtual void on_knock_out(Tower& tower) = 0;

    /// The seconds since the scene began.
    float time() const { return static_cast<float>(age()) * context().dt(); }
    /// The y of the highest point of any tower.
    float highest_top() const;
    /// Null if no other tower is left.
    const Tower* tallest_rival_of(const Tower& tower) const;

    /// Plays a sound from a place in the world.
    void play(const parlor::Sound& sound, parlor::Vec2 at, float volume = 1, float pitch = 1) const;
    /// Shakes the screen by an amount from 0 to 1, unless the settings forbid it.
    void shake(float amount) const;

    Topple& game;
    const Arena& arena;

protected:
    Tower& add_tower(float lane, int team, const Seat& seat, const parlor::Random& pieces);
    /// The camera zooms out from this as the towers grow.
    void set_closest_zoom(float zoom);
    float closest_zoom() const { return closest_zoom_; }

    /// What happens on the title is only a backdrop, so it is quieter there, and never shakes the screen.
    bool is_backdrop = false;

private:
    void set_zoom(float zoom) const;

    float closest_zoom_ = 1;
};

}  // namespace topple
