#pragma once

#include <cstdint>

#include "parlor/input/event.hpp"
#include "parlor/scene/actor.hpp"
#include "parlor/scene/rigid_body.hpp"

namespace parlor {

namespace detail {
/// What an actor knows of one of its behaviours.
struct BehaviorAttachment : Attachment {
    std::uint64_t round = 0;    ///< The stage's round in which the behaviour was added.
    std::uint32_t number = 0;   ///< Tells the behaviour from the actor's others. It is never 0.
    bool draws = false;         ///< Whether it overrides `on_draw`.
    bool takes_events = false;  ///< Whether it overrides `on_input`.
    bool awaits_destroy = false;
};
}  // namespace detail

/// A contact, as one of its two entities sees it. For an exit, the figures are the last ones.
struct Collision {
    Hitbox mine{};
    Hitbox theirs{};
    Actor other{};  ///< It may have been destroyed by its own side of this contact; or for an exit, be freed.
    Vec2 normal{};  ///< A unit vector, from theirs toward mine.
    float depth = 0;
    Vec2 point{};
    TileRef tile{};  ///< If theirs is a tile map.
    /// How hard a rigid body and the other pushed each other in this tick: a mass times its change of velocity along
    /// `normal`. It is 0 for any other contact, and while the body sleeps.
    float impulse = 0;
};

/// Code for an entity. It is also a handle to that entity, from `on_create` on, so it says `position()` or
/// `destroy()`. To refer to it later, keep an Actor and not the behaviour. Its tasks and listeners end with it.
///
/// Any callback but `on_draw` may spawn, destroy, teleport, add and remove anything.
class Behavior : public Actor, public detail::Watchable {
public:
    Behavior() = default;
    Behavior(const Behavior&) = delete;
    Behavior& operator=(const Behavior&) = delete;

    /// The plain handle, to keep or to pass on.
    const Actor& actor() const { return *this; }

    /// Runs as the behaviour is added. If it throws, the behaviour is removed and gets no other callback.
    virtual void on_create() {}
    /// For each event of a tick. This and `on_update` start in the tick after it was added.
    virtual void on_input(const Event& /*event*/) {}
    virtual void on_update(Context& /*ctx*/) {}
    /// For each pair of colliders: one enter, a stay in each later tick, and one exit.
    virtual void on_collision_enter(const Collision& collision) { on_collision(collision); }
    virtual void on_collision_stay(const Collision& collision) { on_collision(collision); }
    virtual void on_collision_exit(const Collision& /*collision*/) {}
    /// In each tick of a contact: it is what the enter and the stay do, unless they are overridden.
    virtual void on_collision(const Collision& /*collision*/) {}
    /// Draws in the entity's space, so (0, 0) is its position; on its layer, over its drawables. It is never culled.
    virtual void on_draw(Renderer& /*r*/) const {}
    /// When the scene's pause, or a scene above, stops the entity; and when it goes on.
    virtual void on_pause() {}
    virtual void on_resume() {}
    /// After a push, a pop or a replace that the entity has lived through.
    virtual void on_scene_change(Scene& /*top*/) {}
    /// At the end of the tick in which it was removed or its entity destroyed; or when `scene().is_ending()`.
    virtual void on_destroy() {}

private:
    friend detail::ActorSlot;

    Identity identity(const char* call) const final;

    detail::BehaviorAttachment attachment_;
};

}  // namespace parlor
