#pragma once

#include "place.hpp"

namespace lantern {

class Hero;

/// Broadcast when a lantern flares.
struct Flare {
    parlor::Vec2 position;
    float radius;

    /// `size` is the radius of what it might reach.
    bool reaches(parlor::Vec2 point, float size = 0) const { return distance(position, point) < radius + size; }
};

/// A place that is played in.
class Level final : public Place {
public:
    using Place::Place;

    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

    /// Null while that seat is empty.
    Hero* hero(int seat = 0) const;
    const Hero& nearest_hero(parlor::Vec2 point) const;
    /// Of the first hero.
    parlor::PlayerInput controls() const;

    /// Brings back a hero who has fallen: beside the other, or else at the last lamp.
    void revive(Hero& fallen) const;
    /// Goes on to the next level, or to the ending.
    void finish();
    bool is_finished() const { return is_finished_; }

    /// Words for the foot of the screen. They last for this tick.
    void set_hint(std::string_view text) { hint_ = text; }
    const std::string& hint() const { return hint_; }

private:
    void populate(parlor::MapLevel& level) override;
    void seat_heroes();
    void keep_together() const;
    parlor::Vec2 middle_of_heroes() const;
    parlor::Vec2 look_ahead() const;

    std::array<parlor::Actor, Party::seats> heroes_;
    parlor::Actor focus_;  ///< What the camera follows.
    std::string hint_;
    bool is_finished_ = false;
};

}  // namespace lantern
