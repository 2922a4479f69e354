#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "parlor/collision/motion.hpp"
#include "parlor/core/sized_object.hpp"
#include "parlor/ecs/world.hpp"
#include "parlor/input/event.hpp"
#include "parlor/scene/drawables.hpp"
#include "parlor/scene/pose.hpp"
#include "parlor/scene/task_owner.hpp"

namespace parlor {

class Behavior;
class Context;
class Hitbox;
class Scene;
class Stage;
struct MapObject;
template <typename T>
class ComponentHandle;

namespace detail {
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
}  // namespace detail

/// A copyable handle to an entity of a scene. It follows a persistent entity from scene to scene.
///
/// A destroyed entity stops being `alive` at once, and is freed at the tick's end. Until then it can be read, and
/// changing it is harmless; from then on, all but the first group of calls throw. So does a call that changes it in
/// `draw`, or that is given a number that is not finite.
class Actor : public TaskOwner {
public:
    /// No entity.
    Actor() = default;

    bool alive() const;
    explicit operator bool() const { return alive(); }
    /// Takes its descendants with it. Does nothing unless it is alive.
    void destroy() const;
    const std::string& name() const;
    bool has_tag(std::string_view tag) const;
    bool operator==(const Actor& other) const { return node_ == other.node_; }

    Scene& scene() const;
    Stage& stage() const;
    /// The same, as the game's own classes. They throw if it is of another.
    template <typename Kind>
    Kind& scene() const {
        return detail::as_class<Kind>(scene(), "scene");
    }
    template <typename Kind>
    Kind& stage() const {
        return detail::as_class<Kind>(stage(), "stage");
    }
    Context& context() const;
    /// Its entity in `scene().world()`, whose `id()` owns its colliders. Another scene gives it another.
    Entity entity() const;
    void set_name(std::string_view name) const;
    void add_tag(std::string_view tag) const;
    void remove_tag(std::string_view tag) const;

    // Where it is: relative to its parent, or else in the world or on the canvas.

    Vec2 position() const;
    /// It is drawn moving there, fast colliders are swept, and solid ones carry their riders.
    void set_position(Vec2 position) const;
    /// With none of that. Its contacts of this tick that are still to be told are dropped.
    void teleport(Vec2 position) const;
    Task tween_position(Vec2 to, Duration duration, TweenOptions options = {}) const;
    /// In the world or on the canvas, whatever its parent.
    Vec2 global_position() const;
    Vec2 velocity() const;
    void set_velocity(Vec2 velocity) const;
    float rotation() const;
    void set_rotation(float rotation) const;
    Task tween_rotation(float to, Duration duration, TweenOptions options = {}) const;
    float spin() const;
    void set_spin(float radians_a_second) const;
    Scale scale() const;
    void set_scale(Scale scale) const;
    Task tween_scale(Scale to, Duration duration, TweenOptions options = {}) const;
    /// Its height, above its parent's. Only a 3D camera shows it, and colliders ignore it.
    float z() const;
    void set_z(float z) const;
    float z_velocity() const;
    void set_z_velocity(float velocity) const;

    bool in_screen_space() const;
    /// Converts its pose and velocity through the scene's camera, so that it stays where it is seen.
    /// In screen space it is drawn over the world and its lights, and collides with nothing. Throws if it has a parent.
    void set_screen_space(bool on_screen) const;

    /// A child moves, hides, pauses, persists and is destroyed with its parent. `Actor{}` if there is none.
    Actor parent() const;
    /// It stays where it is. `Actor{}` detaches it. Throws unless both are in one scene and one space.
    void set_parent(const Actor& parent) const;
    std::vector<Actor> children() const;

    // Its state. These give what was set, whatever its ancestors have.

    bool enabled() const;
    /// A disabled entity does not update, move, age, collide, show or listen. Its tasks go on.
    void set_enabled(bool enabled) const;
    bool visible() const;
    /// A hidden entity still updates and collides.
    void set_visible(bool visible) const;
    int layer() const;
    /// Added to its parent's.
    void set_layer(int layer) const;
    /// Added to its y, in a layer that is sorted by y.
    void set_sort_offset(float offset) const;
    /// A child goes by its parent's.
    void set_persistent(bool persistent) const;
    void set_pause_exempt(bool exempt) const;

    /// 0 in the tick of its spawning. It stands still while it is paused or disabled.
    std::int64_t age() const;
    /// It is destroyed that long from now; or never.
    void set_lifetime(std::optional<Duration> lifetime) const;
    std::optional<std::int64_t> ticks_left() const;
    /// Destroys it when its family's drawables have left the view, or are outside and flying away.
    void set_remove_out_of_view(bool remove) const;

    // Behaviours, drawables and components.

    /// Makes a Behavior and runs its `on_create`, or makes a Drawable. Any number of either can be added. Any other
    /// type is a component of the ECS, which replaces one of the same type where that lies. All of these stay at their
    /// addresses until they are removed, or the entity is freed.
    template <typename T, typename... Arguments>
    T& add(Arguments&&... arguments) const {
        if constexpr (std::is_base_of_v<Behavior, T> || std::is_base_of_v<Drawable, T>) {
            T* part = new T(std::forward<Arguments>(arguments)...);
            constexpr bool never_draws =
                requires { requires std::is_same_v<decltype(&T::on_draw), void (Behavior::*)(Renderer&) const>; };
            constexpr bool ignores_events =
                requires { requires std::is_same_v<decltype(&T::on_input), void (Behavior::*)(const Event&)>; };
            attach(part, {part, sizeof(T), !never_draws, !ignores_events});
            return *part;
        } else {
            T component{std::forward<Arguments>(arguments)...};
            add_component(detail::part_of(component));
            return world("add").template require<T>(entity());
        }
    }
    /// Points to the actor's first behaviour, drawable or component of that type, and is null if it has none.
    /// For `Pose` and `Velocity`, the result is a ComponentHandle in place of a plain pointer.
    template <typename T>
    detail::PartPointer<T> get() const {
        if constexpr (detail::MovesInScene<T>) {
            node("get");
            return ComponentHandle<T>(*this);
        } else if constexpr (std::is_base_of_v<Behavior, T>) {
            return static_cast<T*>(find_behavior([](Behavior* each) -> Behavior* { return dynamic_cast<T*>(each); }));
        } else if constexpr (std::is_base_of_v<Drawable, T>) {
            return static_cast<T*>(find_drawable([](Drawable* each) -> Drawable* { return dynamic_cast<T*>(each); }));
        } else {
            return world("get").template get<T>(entity());
        }
    }
    /// A behaviour's tasks, and a drawable's fitted colliders, end now. It is freed at the tick's end.
    void remove(const Behavior& behavior) const;
    void remove(const Drawable& drawable) const;

    SpriteDrawable& add_sprite(const Sprite& sprite, const Look& look = {}) const;
    AnimationDrawable& add_animation(Animator animator, const Look& look = {}) const;
    AnimationDrawable& add_animation(const AnimationClip& clip, const Look& look = {}) const;
    /// The tile of an editor's object, with its animation, size, flips, rotation and opacity. Throws if it has none.
    SpriteDrawable& add_picture(const MapObject& object) const;
    RectDrawable& add_rect(Vec2 size, Color color, const Look& look = {}) const;
    CircleDrawable& add_circle(float radius, Color color, const Look& look = {}) const;
    PolygonDrawable& add_polygon(std::vector<Vec2> points, Color color, const Look& look = {}) const;
    LineDrawable& add_line(Vec2 from, Vec2 to, Color color, const Look& look = {}) const;
    TextDrawable& add_text(std::string text, const TextOptions& options = {}, const Look& look = {}) const;
    EmitterDrawable& add_emitter(Emitter emitter, const Look& look = {}) const;
    LightDrawable& add_light(const Light& light, const Look& look = {}) const;
    ParallaxDrawable& add_parallax(const ParallaxLayer& parallax, const Look& look = {}) const;
    TileMapDrawable& add_tile_map(TileMap map, const Look& look = {}) const;
    MeshDrawable& add_mesh(const Mesh& mesh, const Look& look = {}) const;
    GroundDrawable& add_ground(const Ground& ground, const Look& look = {}) const;

    // Colliders. They follow its position, rotation and scale; a rectangle becomes the upright box round itself.

    /// The options' `owner` is set for it.
    Hitbox add_collider(CollisionShape shape, const ColliderOptions& options = {}) const;
    /// Fits one of its own drawables, now and as that changes: a circle, a map's tiles, or else its bounds.
    Hitbox add_collider(const Drawable& fit, const ColliderOptions& options = {}) const;
    std::vector<Hitbox> colliders() const;
    /// Moves its first collider now, in place of this tick's movement, and keeps what is left of its velocity.
    /// Throws if it has a parent, or no collider.
    Motion move_and_slide(const MoveOptions& options = {}) const;

protected:
    Identity identity(const char* call) const override;

private:
    friend detail::Node;
    friend Hitbox;
    template <typename T>
    friend class ComponentHandle;

    struct PartInfo {
        const void* start;
        std::size_t size;
        bool draws;
        bool takes_events;
    };

    detail::Node& node(const char* call) const;
    detail::Node& node_to_change(const char* call) const;
    World& world(const char* call) const;
    void add_component(detail::Part component) const;
    /// These own the part from the start, even if they throw.
    void attach(Behavior* part, PartInfo info) const;
    void attach(Drawable* part, PartInfo info) const;
    Behavior* find_behavior(Behavior* (*cast)(Behavior*)) const;
    Drawable* find_drawable(Drawable* (*cast)(Drawable*)) const;

    std::shared_ptr<detail::Node> node_;
};

/// Acts as a pointer to an actor's `Pose` or `Velocity`. Those move in memory, so it finds them anew at each use.
/// Keep it in an `auto` variable. Using it after the actor is freed throws.
template <typename T>
class ComponentHandle {
public:
    explicit ComponentHandle(Actor actor) : actor_(std::move(actor)) {}

    T& operator*() const { return actor_.world("get").template require<T>(actor_.entity()); }
    T* operator->() const { return &**this; }
    explicit operator bool() const { return actor_.world("get").template has<T>(actor_.entity()); }
    bool operator==(std::nullptr_t) const { return !*this; }

private:
    Actor actor_;
};

/// A copyable handle to one collider of an actor. Once that is removed, only the first three calls work.
class Hitbox {
public:
    bool alive() const;
    Actor actor() const { return actor_; }
    bool operator==(const Hitbox& other) const { return serial_ == other.serial_ && actor_ == other.actor_; }

    /// In the world. For tiles, their bounds.
    CollisionShape shape() const;
    /// In its actor's space. It is no longer fitted.
    void set_shape(CollisionShape shape) const;
    ColliderOptions options() const;
    void set_options(const ColliderOptions& options) const;
    void set_enabled(bool enabled) const;
    void remove() const;

private:
    friend detail::Node;

    Actor actor_;
    std::uint64_t serial_ = 0;
};

}  // namespace parlor
