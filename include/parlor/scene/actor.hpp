#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "parlor/collision/motion.hpp"
#include "parlor/core/sized_object.hpp"
#include "parlor/core/watched_value.hpp"
#include "parlor/ecs/world.hpp"
#include "parlor/input/event.hpp"
#include "parlor/physics/body_options.hpp"
#include "parlor/scene/actor_ref.hpp"
#include "parlor/scene/drawables.hpp"
#include "parlor/scene/pose.hpp"
#include "parlor/scene/task_owner.hpp"

namespace parlor {

class Behavior;
class Context;
class Hitbox;
class RigidBody;
class Scene;
class Stage;
struct MapObject;
template <typename T>
class ComponentHandle;

class Actor;

namespace detail {
/// The world of an actor's scene. Throws, and names the call, if the actor has been freed.
World& world_of(const Actor& actor, const char* call);
[[noreturn]] void fail_other_class(const char* what);

template <typename Kind, typename Base>
Kind& as_class(Base& base, const char* what) {
    Kind* kind = dynamic_cast<Kind*>(&base);
    if (kind == nullptr) fail_other_class(what);
    note_bytes(base, {kind, sizeof(Kind)});
    return *kind;
}

/// A scene keeps these two components of its actors in arrays, where each spawn may move them.
template <typename T>
concept MovesInScene = std::is_same_v<const T, const Pose> || std::is_same_v<const T, const Velocity>;

template <typename T>
using PartPointer = std::conditional_t<MovesInScene<T>, ComponentHandle<T>, T*>;

/// What a scene needs to know of the class of a behaviour or a drawable, so that it calls only what does something.
struct AttachmentTraits {
    std::uint32_t size;
    DrawableKind kind;
    bool updates;       ///< Whether a drawable overrides `update`.
    bool draws;         ///< Whether a behaviour overrides `on_draw`.
    bool takes_events;  ///< Whether a behaviour overrides `on_input`.
};

template <typename T>
constexpr AttachmentTraits traits_of() {
    DrawableKind kind = DrawableKind::plain;
    if (std::is_same_v<T, CircleDrawable>) kind = DrawableKind::circle;
    if (std::is_same_v<T, EmitterDrawable>) kind = DrawableKind::emitter;
    if (std::is_same_v<T, LightDrawable>) kind = DrawableKind::light;
    if (std::is_same_v<T, ParallaxDrawable>) kind = DrawableKind::parallax;
    if (std::is_same_v<T, TileMapDrawable>) kind = DrawableKind::tile_map;
    if (std::is_same_v<T, MeshDrawable>) kind = DrawableKind::mesh;
    if (std::is_same_v<T, GroundDrawable>) kind = DrawableKind::ground;
    if (std::is_same_v<T, PolygonDrawable>) kind = DrawableKind::polygon;
    if (std::is_same_v<T, LineDrawable>) kind = DrawableKind::line;
    if (std::is_same_v<T, TextDrawable>) kind = DrawableKind::text;
    constexpr bool never_updates =
        requires { requires std::is_same_v<decltype(&T::update), void (Drawable::*)(float)>; };
    constexpr bool never_draws =
        requires { requires std::is_same_v<decltype(&T::on_draw), void (Behavior::*)(Renderer&) const>; };
    constexpr bool ignores_events =
        requires { requires std::is_same_v<decltype(&T::on_input), void (Behavior::*)(const Event&)>; };
    return {sizeof(T), kind, !never_updates, !never_draws, !ignores_events};
}
}  // namespace detail

/// A copyable handle to an entity of a scene. It follows a persistent actor from scene to scene.
///
/// A destroyed actor stops being `alive` at once, and is freed at the end of the tick. Until then it can be read, and
/// changing it is harmless. After that, every call throws except `alive`, `destroy`, `name` and `has_tag`. A call that
/// changes the actor also throws in `draw`, or if it is given a number that is not finite.
class Actor : public TaskOwner {
public:
    /// An empty handle, which names no actor.
    Actor() = default;

    /// Whether the handle names an actor that has not been destroyed.
    bool alive() const;
    /// An actor converts to true while it is alive.
    explicit operator bool() const { return alive(); }
    /// Destroys the actor and its descendants. Does nothing unless it is alive.
    void destroy() const;
    /// The actor's name, even after it is freed. It is empty if the actor has none.
    const std::string& name() const;
    /// Whether the actor has that tag, or had it when it was freed.
    bool has_tag(std::string_view tag) const;
    /// Whether the two handles name the same actor.
    bool operator==(const Actor& other) const { return slot_.get() == other.slot_.get(); }

    /// The scene that the actor is in now.
    Scene& scene() const;
    /// The stage that the actor's scene is on.
    Stage& stage() const;
    /// The actor's scene as the game's own class. Throws if it is of another class.
    template <typename Kind>
    Kind& scene() const {
        return detail::as_class<Kind>(scene(), "scene");
    }
    /// The actor's stage as the game's own class. Throws if it is of another class.
    template <typename Kind>
    Kind& stage() const {
        return detail::as_class<Kind>(stage(), "stage");
    }
    /// The context of the engine that runs the actor's scene.
    Context& context() const;
    /// The actor's entity in `scene().world()`. Its `id()` is the owner of the actor's colliders. The entity changes
    /// when the actor moves to another scene.
    Entity entity() const;
    /// Gives the actor the name by which `Scene::find` finds it.
    void set_name(std::string_view name) const;
    /// Gives the actor a tag, unless it has that tag already.
    void add_tag(std::string_view tag) const;
    /// Takes a tag away, if the actor has it.
    void remove_tag(std::string_view tag) const;
    /// Shows a number, enum, Vec2 or string with the actor in the inspector, and adds it to the checksum, until the
    /// next call with that name.
    template <typename Value>
    void watch(std::string_view name, const Value& value) const {
        watch_value(name, detail::WatchedValue::of(value));
    }

    // The actor's pose and velocity.

    /// The actor's position: relative to its parent, or else in the world or on the canvas.
    Vec2 position() const;
    /// Moves the actor. The move is interpolated when it is drawn, the actor's fast colliders are swept along it, and
    /// its solid colliders carry their riders.
    void set_position(Vec2 position) const;
    /// Moves the actor with no interpolation, no sweep and no carrying of riders. Its contacts of this tick that have
    /// not been reported yet are dropped.
    void teleport(Vec2 position) const;
    /// Moves the actor over time, from wherever it is when the tween's delay is over.
    Task tween_position(Vec2 to, Duration duration, TweenOptions options = {}) const;
    /// The actor's position in the world or on the canvas, whatever its parent.
    Vec2 global_position() const;
    /// The actor's velocity, in units a second.
    Vec2 velocity() const;
    /// Sets the actor's velocity, in units a second.
    void set_velocity(Vec2 velocity) const;
    /// The actor's angle in radians, from +x toward +y.
    float rotation() const;
    /// Sets the actor's angle in radians, from +x toward +y. Its drawables, colliders and children rotate with it.
    void set_rotation(float rotation) const;
    /// Rotates the actor over time to that angle in radians, from its angle when the tween's delay is over.
    Task tween_rotation(float to, Duration duration, TweenOptions options = {}) const;
    /// The actor's angular velocity, in radians a second.
    float spin() const;
    /// Sets the actor's angular velocity, in radians a second.
    void set_spin(float radians_a_second) const;
    /// The actor's own scale, without its parent's.
    Scale scale() const;
    /// Scales the actor, with its drawables, colliders and children. A negative scale mirrors it.
    void set_scale(Scale scale) const;
    /// Scales the actor over time, from its scale when the tween's delay is over.
    Task tween_scale(Scale to, Duration duration, TweenOptions options = {}) const;
    /// The actor's height above its parent's. Only a 3D camera shows it, and colliders ignore it.
    float z() const;
    /// Sets the actor's height above its parent's.
    void set_z(float z) const;
    /// How far the actor rises in a second.
    float z_velocity() const;
    /// Sets how far the actor rises in a second.
    void set_z_velocity(float velocity) const;

    /// Whether the actor is on the canvas, and not in the world.
    bool in_screen_space() const;
    /// Moves the actor between the world and the canvas, through the scene's camera, so that it stays where it is seen.
    /// In screen space it is drawn over the world and its lights, and collides with nothing. Throws if it has a parent.
    void set_screen_space(bool on_screen) const;

    /// The actor's parent, or `Actor{}`. A child moves, hides, pauses, persists and is destroyed with its parent.
    Actor parent() const;
    /// Gives the actor a parent, and leaves it where it is. `Actor{}` detaches it. Throws unless both are in one scene
    /// and one space.
    void set_parent(const Actor& parent) const;
    /// The actor's living children, in the order in which they were attached.
    std::vector<Actor> children() const;

    // The actor's own settings, which take no account of its ancestors'.

    /// Whether the actor itself is enabled.
    bool enabled() const;
    /// Enables or disables the actor. A disabled actor does not update, move, age, collide, show or receive broadcasts,
    /// but its tasks go on.
    void set_enabled(bool enabled) const;
    /// Whether the actor itself is visible.
    bool visible() const;
    /// Shows or hides the actor. A hidden actor still updates and collides.
    void set_visible(bool visible) const;
    /// The actor's own layer. Higher layers are drawn over lower ones.
    int layer() const;
    /// Sets the actor's layer, which is added to its parent's.
    void set_layer(int layer) const;
    /// Sets what is added to the actor's y when a layer is sorted by y.
    void set_sort_offset(float offset) const;
    /// Sets whether the actor moves to another scene when its own ends or is hidden. A child follows its parent.
    void set_persistent(bool persistent) const;
    /// Sets whether the actor and its descendants go on running while their scene is paused.
    void set_pause_exempt(bool exempt) const;

    /// How many ticks the actor has run: 0 in the tick of its spawning. Paused and disabled ticks do not count.
    std::int64_t age() const;
    /// Destroys the actor after that much time. std::nullopt cancels an earlier lifetime.
    void set_lifetime(std::optional<Duration> lifetime) const;
    /// The ticks until the actor's lifetime ends, or std::nullopt if it has no lifetime.
    std::optional<std::int64_t> ticks_left() const;
    /// Sets whether the actor is destroyed once its drawables and its descendants' have left the view, or are outside
    /// it and moving away.
    void set_remove_out_of_view(bool remove) const;

    // Behaviours, drawables and components.

    /// Constructs a T from the arguments, and attaches it to the actor. A Behavior then runs its `on_create`. An actor
    /// can have any number of behaviours and drawables. Any other type is an ECS component, which overwrites an earlier
    /// one of the same type in place. All of these keep their addresses until they are removed, or the actor is freed.
    template <typename T, typename... Arguments>
    T& add(Arguments&&... arguments) const {
        if constexpr (std::is_base_of_v<Behavior, T> || std::is_base_of_v<Drawable, T>) {
            T* part = new T(std::forward<Arguments>(arguments)...);
            attach(part, detail::traits_of<T>());
            return *part;
        } else {
            T component{std::forward<Arguments>(arguments)...};
            add_component(detail::part_of(component));
            return detail::world_of(*this, "add").template require<T>(entity());
        }
    }
    /// Points to the actor's first behaviour, drawable or component of that type, and is null if it has none.
    /// For `Pose` and `Velocity`, the result is a ComponentHandle in place of a plain pointer.
    template <typename T>
    detail::PartPointer<T> get() const {
        if constexpr (detail::MovesInScene<T>) {
            detail::world_of(*this, "get");
            return ComponentHandle<T>(*this);
        } else if constexpr (std::is_base_of_v<Behavior, T>) {
            return static_cast<T*>(find_behavior([](Behavior* each) -> Behavior* { return dynamic_cast<T*>(each); }));
        } else if constexpr (std::is_base_of_v<Drawable, T>) {
            return static_cast<T*>(find_drawable([](Drawable* each) -> Drawable* { return dynamic_cast<T*>(each); }));
        } else {
            return detail::world_of(*this, "get").template get<T>(entity());
        }
    }
    /// Removes a behaviour. Its tasks and listeners end now, and it is freed at the end of the tick.
    void remove(const Behavior& behavior) const;
    /// Removes a drawable. The colliders that are fitted to it end now, and it is freed at the end of the tick.
    void remove(const Drawable& drawable) const;

    /// Adds a drawable that shows a sprite.
    SpriteDrawable& add_sprite(const Sprite& sprite, const Look& look = {}) const;
    /// Adds a drawable that shows an animator's frames, and advances it in each tick.
    AnimationDrawable& add_animation(Animator animator, const Look& look = {}) const;
    /// Adds a drawable that plays one clip, under the name "default".
    AnimationDrawable& add_animation(const AnimationClip& clip, const Look& look = {}) const;
    /// Adds the tile of an editor's object, with its animation, size, flips, rotation and opacity. Throws if the object
    /// has no tile.
    SpriteDrawable& add_picture(const MapObject& object) const;
    /// Adds a filled rectangle.
    RectDrawable& add_rect(Vec2 size, Color color, const Look& look = {}) const;
    /// Adds a filled circle.
    CircleDrawable& add_circle(float radius, Color color, const Look& look = {}) const;
    /// Adds a filled polygon, whose points are relative to the actor.
    PolygonDrawable& add_polygon(std::vector<Vec2> points, Color color, const Look& look = {}) const;
    /// Adds a line, whose ends are relative to the actor.
    LineDrawable& add_line(Vec2 from, Vec2 to, Color color, const Look& look = {}) const;
    /// Adds a filled path, whose coordinates are relative to the actor.
    PathDrawable& add_path(VectorPath path, Brush fill, const Look& look = {}) const;
    /// Adds a stroke along a path, whose coordinates are relative to the actor.
    PathDrawable& add_stroke(VectorPath path, Brush stroke, const StrokeOptions& options, const Look& look = {}) const;
    /// Adds a filled rectangle with rounded corners, centred on the actor.
    PathDrawable& add_rounded_rect(Vec2 size, float radius, Color color, const Look& look = {}) const;
    /// Adds a pie slice that is centred on the actor. Angles are in radians, from +x toward +y.
    PathDrawable& add_pie(float radius, float from_angle, float to_angle, Color color, const Look& look = {}) const;
    /// Adds an arc that is centred on the actor, and lies inside the radius. Angles are in radians, from +x toward +y.
    PathDrawable& add_arc(float radius, float from_angle, float to_angle, Color color, float thickness = 1,
                          const Look& look = {}) const;
    /// Adds a smooth curve through points that are relative to the actor.
    PathDrawable& add_spline(const std::vector<Vec2>& points, Color color, float thickness = 1,
                             const Look& look = {}) const;
    /// Adds a text, in the built-in font until the drawable is given another.
    TextDrawable& add_text(std::string text, const TextOptions& options = {}, const Look& look = {}) const;
    /// Adds a particle emitter that follows the actor.
    EmitterDrawable& add_emitter(Emitter emitter, const Look& look = {}) const;
    /// Adds a light that follows the actor, in the scene's light map.
    LightDrawable& add_light(const Light& light, const Look& look = {}) const;
    /// Adds a parallax layer, which follows the camera on the actor's layer.
    ParallaxDrawable& add_parallax(const ParallaxLayer& parallax, const Look& look = {}) const;
    /// Adds a tile map. Throws if the map has another y convention than the game.
    TileMapDrawable& add_tile_map(TileMap map, const Look& look = {}) const;
    /// Adds a mesh, which a 2D camera shows from above.
    MeshDrawable& add_mesh(const Mesh& mesh, const Look& look = {}) const;
    /// Adds a ground plane, for a 3D camera.
    GroundDrawable& add_ground(const Ground& ground, const Look& look = {}) const;

    // Colliders.

    /// Adds a collider of that shape, which follows the actor's position, rotation and scale. A rotated rectangle
    /// becomes its bounding box (AABB), unless the options say that it `rotates`. The options' `owner` is set to the
    /// actor.
    Hitbox add_collider(const CollisionShape& shape, const ColliderOptions& options = {}) const;
    /// Adds a collider that fits one of the actor's own drawables, now and as that changes: a circle, a map's tiles, or
    /// else the drawable's bounding box. With `rotates` that box rotates, a polygon is itself, and a line is a capsule.
    Hitbox add_collider(const Drawable& fit, const ColliderOptions& options = {}) const;
    /// The actor's colliders, in the order in which they were added.
    std::vector<Hitbox> colliders() const;
    /// Moves the actor by its velocity as a kinematic character controller, and slides its first collider along solids.
    /// This replaces the actor's ordinary movement in this tick, and takes away the part of its velocity that went into
    /// surfaces. Throws if the actor has a parent, or has no collider.
    Motion move_and_slide(const MoveOptions& options = {}) const;

    // Rigid bodies.

    /// Makes the actor a rigid body, whose shapes are its colliders, now and later. They become solid, and rotate with
    /// it. Throws if it has a body already, or if a collider has no area.
    RigidBody add_rigid_body(const RigidBodyOptions& options = {}) const;
    /// Whether the actor has a rigid body.
    bool has_rigid_body() const;
    /// The actor's rigid body. Throws if it has none.
    RigidBody rigid_body() const;

protected:
    Identity identity(const char* call) const override;

private:
    friend detail::ActorSlot;

    // These take ownership from the start, even if they throw.
    void attach(Behavior* part, detail::AttachmentTraits traits) const;
    void attach(Drawable* part, detail::AttachmentTraits traits) const;
    void add_component(detail::Part component) const;
    void watch_value(std::string_view name, const detail::WatchedValue& value) const;
    Behavior* find_behavior(Behavior* (*cast)(Behavior*)) const;
    Drawable* find_drawable(Drawable* (*cast)(Drawable*)) const;

    detail::ActorRef slot_;
};

/// Acts as a pointer to an actor's `Pose` or `Velocity`. Those move in memory, so the handle looks the component up at
/// each use. Store it in an `auto` variable. Using it after the actor is freed throws.
template <typename T>
class ComponentHandle {
public:
    explicit ComponentHandle(Actor actor) : actor_(std::move(actor)) {}

    T& operator*() const { return detail::world_of(actor_, "get").template require<T>(actor_.entity()); }
    T* operator->() const { return &**this; }
    explicit operator bool() const { return detail::world_of(actor_, "get").template has<T>(actor_.entity()); }
    bool operator==(std::nullptr_t) const { return !*this; }

private:
    Actor actor_;
};

/// A copyable handle to one collider of an actor. Once the collider is removed, only `alive`, `actor` and `==` work.
class Hitbox {
public:
    /// Whether the collider and its actor both still exist.
    bool alive() const;
    /// The actor that the collider belongs to, or belonged to.
    Actor actor() const { return actor_; }
    /// Whether the two handles name the same collider.
    bool operator==(const Hitbox& other) const { return serial_ == other.serial_ && actor_ == other.actor_; }

    /// The collider's shape in the world. For a tile map, it is the map's bounds.
    CollisionShape shape() const;
    /// Gives the collider a shape relative to its actor. It no longer fits a drawable.
    void set_shape(const CollisionShape& shape) const;
    /// The collider's groups, and whether it is solid.
    ColliderOptions options() const;
    /// Replaces the collider's options, except for their `owner`.
    void set_options(const ColliderOptions& options) const;
    /// Enables or disables the collider. A disabled collider touches and blocks nothing.
    void set_enabled(bool enabled) const;
    /// Removes the collider from its actor for good.
    void remove() const;

private:
    friend detail::ActorSlot;

    Actor actor_;
    std::uint64_t serial_ = 0;
};

}  // namespace parlor
