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

/// A contact, as one of its two actors sees it. For an exit, the values are those of the contact's last tick.
struct Collision {
    Hitbox mine{};    ///< This actor's collider.
    Hitbox theirs{};  ///< The other actor's collider.
    Actor other{};    ///< The other actor. Its own callback may have destroyed it, and for an exit it may be freed.
    Vec2 normal{};    ///< A unit vector that points from `theirs` toward `mine`.
    float depth = 0;  ///< How far `mine` must move along `normal` to separate the two.
    Vec2 point{};     ///< The point at which the two met, in the world.
    TileRef tile{};   ///< The tile that was hit, if `theirs` is a tile map.
    /// How hard a rigid body and the other pushed each other in this tick: a mass times its change of velocity along
    /// `normal`. It is 0 for any other contact, and while the body sleeps.
    float impulse = 0;
};

/// Code that is attached to an actor. From `on_create` on, it is also a handle to that actor, so it can call
/// `position()` or `destroy()` directly. To refer to it later, store an Actor and not the behaviour. Its tasks and
/// listeners end with it.
///
/// Any callback except `on_draw` may spawn, destroy, teleport, add and remove anything.
class Behavior : public Actor, public detail::Watchable {
public:
    Behavior() = default;
    Behavior(const Behavior&) = delete;
    Behavior& operator=(const Behavior&) = delete;

    /// Returns the plain handle to the behaviour's actor, to store or to pass on.
    const Actor& actor() const { return *this; }

    /// Runs as the behaviour is added. If it throws, the behaviour is removed and gets no other callback.
    virtual void on_create() {}
    /// Runs for each input event of a tick, from the tick after the behaviour was added.
    virtual void on_input(const Event& /*event*/) {}
    /// Runs once in each tick, before actors move, from the tick after the behaviour was added.
    virtual void on_update(Context& /*ctx*/) {}
    /// Runs in the first tick of a contact, for each pair of colliders. By default it calls `on_collision`.
    virtual void on_collision_enter(const Collision& collision) { on_collision(collision); }
    /// Runs in each later tick of a contact, for each pair of colliders. By default it calls `on_collision`.
    virtual void on_collision_stay(const Collision& collision) { on_collision(collision); }
    /// Runs once when a contact has ended, for each pair of colliders.
    virtual void on_collision_exit(const Collision& /*collision*/) {}
    /// Runs in each tick of a contact, in place of `on_collision_enter` or `on_collision_stay` if that is not
    /// overridden.
    virtual void on_collision(const Collision& /*collision*/) {}
    /// Draws in the actor's local space, where (0, 0) is its position. It draws on the actor's layer, over its
    /// drawables, and is never culled.
    virtual void on_draw(Renderer& /*r*/) const {}
    /// Runs when the actor is stopped, by its scene's `pause` or by a scene above.
    virtual void on_pause() {}
    /// Runs when the actor starts to run again after `on_pause`.
    virtual void on_resume() {}
    /// Runs after a push, a pop or a replacement that the actor has survived. `top` is the scene that is on top now.
    virtual void on_scene_change(Scene& /*top*/) {}
    /// Runs at the end of the tick in which the behaviour was removed or its actor was destroyed. It also runs when the
    /// scene ends, and `scene().is_ending()` is then true.
    virtual void on_destroy() {}

private:
    friend detail::ActorSlot;

    Identity identity(const char* call) const final;

    detail::BehaviorAttachment attachment_;
};

}  // namespace parlor
