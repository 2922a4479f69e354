#pragma once

#include "parlor/parlor.hpp"
#include "physics/pile_up.hpp"

namespace parlor::test::pile_up {

/// The pile-up as a game would write it. It must come out exactly as it does on the solver alone.
class PileUp : public Scene {
public:
    void on_enter(Context& /*ctx*/) override {
        for (const Thing& thing : things()) {
            const Actor actor = actors_.emplace_back(spawn({.position = thing.position}));
            actor.add_collider(thing.shape, {.solid = true});
            if (thing.body) actor.add_rigid_body(*thing.body);
        }
        physics().add_revolute_joint(actors_[bin], actors_[paddle], {.motor = paddle_motor});
        physics().add_distance_joint(actors_[bin], actors_[weight],
                                     {.first_anchor = Vec2{90, -120}, .spring = weight_spring});
    }

    void on_update(Context& /*ctx*/) override {
        actors_[piston].set_position(piston_position(static_cast<int>(age())));
    }

    void on_late_update(Context& /*ctx*/) override {
        for (const Actor& actor : std::span(actors_).subspan(paddle))
            checksum.add(actor.position(), actor.rotation(), actor.velocity(), actor.spin());
    }

    Checksum checksum;

private:
    std::vector<Actor> actors_;
};

inline std::uint64_t checksum_in_a_scene() {
    Stage stage;
    stage.push<PileUp>();
    Engine engine({.headless = true}, stage);
    for (int tick = 0; tick < ticks; ++tick) engine.step();
    return static_cast<PileUp&>(stage.top()).checksum.value();
}

}  // namespace parlor::test::pile_up
