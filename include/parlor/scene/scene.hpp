#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/assets/level.hpp"
#include "parlor/collision/collision_world.hpp"
#include "parlor/core/owned.hpp"
#include "parlor/core/sized_object.hpp"
#include "parlor/gfx/camera2d.hpp"
#include "parlor/scene/behavior.hpp"
#include "parlor/scene/physics.hpp"
#include "parlor/scene/transition.hpp"
#include "parlor/space/atmosphere.hpp"
#include "parlor/space/camera3d.hpp"

namespace parlor {

class Widget;

/// The settings with which an actor starts, for `Scene::spawn`.
struct SpawnOptions {
    Vec2 position{};                  ///< The position in the world, on the canvas, or relative to the parent.
    Vec2 velocity{};                  ///< The velocity, in units a second.
    float rotation = 0;               ///< The angle in radians, from +x toward +y.
    float spin = 0;                   ///< The angular velocity, in radians a second.
    Scale scale{};                    ///< The scale of the actor's drawables, colliders and children.
    std::string name{};               ///< The name by which `Scene::find` finds the actor.
    std::vector<std::string> tags{};  ///< The tags by which `Scene::tagged`, `count` and `each` find the actor.
    int layer = 0;                    ///< The draw layer, which is added to the parent's. Higher layers are in front.
    float sort_offset = 0;            ///< What is added to the actor's y when its layer is sorted by y.
    std::optional<Duration> lifetime{};  ///< The time after which the actor is destroyed.
    bool remove_out_of_view = false;  ///< Destroys the actor once it has left the view, or is outside and moving away.
    bool screen_space = false;        ///< Puts the actor on the canvas, over the world, where it collides with nothing.
    bool persistent = false;          ///< Moves the actor to another scene when its own ends or is hidden.
    bool pause_exempt = false;        ///< Lets the actor go on running while its scene is paused.
    bool visible = true;              ///< Whether the actor is drawn. A hidden actor still updates and collides.
    bool enabled = true;              ///< Whether the actor updates, moves, ages, collides and is drawn.
    Actor parent{};                   ///< The actor that this one moves, hides, pauses, persists and is destroyed with.
    float z = 0;                      ///< The actor's height, for a 3D camera.
};

/// What happens to the scenes that lie under a scene in the stack.
enum class Underneath {
    hidden,   ///< The scenes underneath are neither drawn nor run.
    frozen,   ///< The scenes underneath are drawn but not run, as behind a pause menu.
    running,  ///< The scenes underneath are drawn and run, as behind a status bar.
};

/// The options that a scene passes to the constructor of `Scene`.
struct SceneOptions {
    Underneath underneath = Underneath::hidden;  ///< What happens to the scenes under this one.
};

/// A screen or a level: actors, with their ECS world, colliders, camera and tasks. Derive from it, and push it on a
/// Stage. Its calls work from `on_enter` to `on_exit`, and not in its constructor.
class Scene : public TaskOwner, public detail::SizedObject, public detail::Watchable {
public:
    explicit Scene(const SceneOptions& options = {});
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene() override;

    /// Runs when the scene joins the stack, after any persistent actors have arrived. Spawn the scene's actors here.
    virtual void on_enter(Context& /*ctx*/) {}
    /// Runs in each tick before the actors update, even while the scene is paused.
    virtual void on_update(Context& /*ctx*/) {}
    /// Runs in each tick after everything has moved and the light map has been refilled, even while the scene is
    /// paused.
    virtual void on_late_update(Context& /*ctx*/) {}
    /// Draws on the canvas, under all the scene's actors.
    virtual void on_draw_behind(Context& /*ctx*/, Renderer& /*r*/) const {}
    /// Draws on the canvas, over all the scene's actors.
    virtual void on_draw(Context& /*ctx*/, Renderer& /*r*/) const {}
    /// Runs when another scene is pushed on top of this one.
    virtual void on_cover(Context& /*ctx*/) {}
    /// Runs when this scene is on top of the stack again.
    virtual void on_uncover(Context& /*ctx*/) {}
    /// Runs when the scene leaves the stack or the game ends, before the scene's actors are destroyed.
    virtual void on_exit(Context& /*ctx*/) {}

    /// Returns the context of the engine that runs the scene.
    Context& context() const;
    /// Returns the stage whose stack the scene is on.
    Stage& stage() const;
    /// Returns the scene's stage as the game's own class. Throws if it is of another class.
    template <typename Kind>
    Kind& stage() const {
        return detail::as_class<Kind>(stage(), "stage");
    }
    /// Pops this scene at the end of the tick, unless by then it has left the stack or another scene is on top. It is
    /// therefore safe together with any other change.
    Task close(const Transition& transition = {}) const;
    /// Returns whether this is the top scene of the stack.
    bool is_on_top() const;
    /// Returns the ECS world that holds the scene's actors. Its queries skip destroyed and disabled actors. Despawning
    /// an actor's entity destroys the actor.
    World& world() const;
    /// Returns the scene's colliders, for raycasts and other queries. `actor` and `hitbox` say what a Hit belongs to.
    const CollisionWorld& collisions() const;
    /// Returns the gravity and the joints of the scene's rigid bodies.
    Physics& physics() const;
    /// Returns the scene's light map, which darkens the world from the first call on. It is emptied and refilled in
    /// each tick, just before `on_late_update`.
    LightMap& lights() const;
    /// Returns the root of the scene's own retained widgets, which covers the canvas. They show while the scene shows,
    /// take input while it runs, and are freed as it leaves the stage, before the scene itself is.
    Widget& widgets() const;
    /// Returns true while the scene's actors are being destroyed because the scene has left the stack.
    bool is_ending() const;
    /// Returns how many ticks the scene has run, including those in which it was paused.
    std::int64_t age() const;

    // Actors. Look-ups go in spawn order, and skip actors that are destroyed.

    /// Creates an actor, which starts to update and move in the next tick. Like any structural change to the world, it
    /// throws during `World::each`.
    Actor spawn(const SpawnOptions& options = {});
    /// Creates an actor with a default-constructed behaviour of that type, and returns the behaviour.
    template <typename T>
    T& spawn() {
        return spawn().add<T>();
    }
    /// Creates an actor with a behaviour that is constructed from the other arguments, and returns the behaviour.
    template <typename T, typename... Arguments>
    T& spawn(const SpawnOptions& options, Arguments&&... arguments) {
        return spawn(options).add<T>(std::forward<Arguments>(arguments)...);
    }

    /// Spawns an actor with a T for each of the level's objects of that class, with the object's position and name. The
    /// T is constructed from the MapObject if it has such a constructor. As with `MapLevel::spawn`, call this before
    /// the map is copied.
    template <typename T>
    void spawn_each(MapLevel& level, std::string_view class_name) {
        level.spawn(class_name, [&](const MapObject& object) {
            const Actor made = spawn({.position = object.position, .name = object.name});
            if constexpr (std::is_constructible_v<T, const MapObject&>) {
                made.add<T>(object);
            } else {
                made.add<T>();
            }
        });
    }
    /// Returns a pool of 4,096 particles for bursts in the world, which is drawn on that layer. The reference lasts as
    /// long as the scene. The first call spawns an actor to hold the pool. If that actor is destroyed, the next call
    /// shows the pool again, empty.
    Particles& particles(int layer = 0);

    /// Returns the first actor with that name, or an empty handle if there is none.
    Actor find(std::string_view name) const;
    /// Returns the actor of an entity in `world()`, or an empty handle if there is none.
    Actor actor(Entity entity) const;
    /// Returns the actor whose collider a query has hit, or an empty handle if there is none.
    Actor actor(const Hit& hit) const { return hitbox(hit).actor(); }
    /// Returns the collider that a query has hit, or an empty handle if there is none.
    Hitbox hitbox(const Hit& hit) const;
    /// Returns the living actors that have the tag, in spawn order.
    std::vector<Actor> tagged(std::string_view tag) const;
    /// Returns how many living actors have the tag.
    int count(std::string_view tag) const;
    /// Returns how many living actors the scene has.
    int count() const;
    /// Visits each living actor, in spawn order. The visitor may do anything, but actors that it spawns are not
    /// visited.
    void each(FunctionRef<void(const Actor&)> visit) const;
    /// Visits each living actor that has the tag, in spawn order. The visitor may do anything, but actors that it
    /// spawns are not visited.
    void each(std::string_view tag, FunctionRef<void(const Actor&)> visit) const;
    /// Visits each actor's first behaviour, drawable or component of that type. A Pose or a Velocity would move in
    /// memory if the visitor spawned, so the visitor gets a copy of those, and its changes are written back when it
    /// returns.
    template <typename T, typename Visit>
    void each(Visit&& visit) const {
        each([&](const Actor& each) {
            const auto part = each.get<T>();
            if (!part) return;
            if constexpr (detail::MovesInScene<T>) {
                const T before = *part;
                T copy = before;
                visit(copy);
                if constexpr (!std::is_const_v<T>) {
                    if (copy != before && each.alive() && part) *part = copy;
                }
            } else {
                visit(*part);
            }
        });
    }

    /// Calls everything that has called `listen` for the event's type, in the order of those calls, before it returns.
    template <typename Event>
    void broadcast(const Event& event) {
        broadcast(detail::type_info<Event>, &event);
    }

    /// Stops the scene's own tasks, and all actors with their tasks, except the actors that are `pause_exempt`.
    void pause();
    /// Ends a `pause`.
    void resume();
    /// Returns whether `pause` is in effect.
    bool paused() const;

    // Cameras and drawing.

    /// Returns the scene's own 2D camera, which is separate from `ctx.camera()`.
    Camera2D& camera() const;
    /// Returns the camera as it is drawn, interpolated between two ticks.
    Camera2D view() const;
    /// Draws the world through a 3D camera, or with std::nullopt, in 2D again. This changes only the picture:
    /// `camera()` still decides what is heard, and what has left the view. The 3D camera's view is kept the size of the
    /// canvas.
    void set_camera_3d(const std::optional<Camera3D>& camera);
    /// Returns the scene's 3D camera, or null while the scene is drawn in 2D.
    Camera3D* camera_3d() const;
    /// Returns the light, the sky and the fog that a 3D camera sees.
    Atmosphere& atmosphere() const;
    /// Makes the camera follow the actor after each tick's movement, until the actor is destroyed or another is given.
    void follow(const Actor& target, const FollowOptions& options = {});
    /// Turns y-sorting on or off for a layer. When it is on, what is lower on the screen is drawn in front. An actor is
    /// sorted by its position and sort offset, together with all its drawables and children.
    void sort_by_y(int layer = 0, bool sorted = true);
    /// Makes the light map darken only the layers in that range, so that a sky below them and flames above them stay
    /// bright. With a lowest bound, those layers are drawn a second time as a mask, so they cannot use masks
    /// themselves.
    void set_lit_layers(std::optional<int> lowest, std::optional<int> highest);
    /// Turns on or off the debug outlines of the scene's colliders, joints and centres of mass.
    void show_colliders(bool shown);

private:
    friend detail::SceneState;

    Identity identity(const char* call) const final;
    detail::SceneState& state(const char* call) const;
    void broadcast(const detail::TypeInfo& type, const void* event);

    SceneOptions options_;
    detail::Owned<detail::SceneState> state_;
};

}  // namespace parlor
