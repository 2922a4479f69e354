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

/// How an entity starts. Actor's setters say what each field means.
struct SpawnOptions {
    Vec2 position{};
    Vec2 velocity{};
    float rotation = 0;
    float spin = 0;
    Scale scale{};
    std::string name{};
    std::vector<std::string> tags{};
    int layer = 0;
    float sort_offset = 0;
    std::optional<Duration> lifetime{};
    bool remove_out_of_view = false;
    bool screen_space = false;
    bool persistent = false;    ///< It moves to another scene when its own ends or is hidden.
    bool pause_exempt = false;  ///< It goes on while its scene is paused.
    bool visible = true;
    bool enabled = true;
    Actor parent{};  ///< Its pose is then relative to this one's.
    float z = 0;
};

/// What becomes of the scenes under one.
enum class Underneath {
    hidden,   ///< They are neither drawn nor run.
    frozen,   ///< They are drawn, as behind a pause menu.
    running,  ///< They are drawn and run, as behind a status bar.
};

struct SceneOptions {
    Underneath underneath = Underneath::hidden;
};

/// A screen or a level: entities with their world, colliders, camera and tasks. Derive from it, and give it to a Stage.
/// All but its constructor can use it, from `on_enter` to `on_exit`.
class Scene : public TaskOwner, public detail::SizedObject, public detail::Watchable {
public:
    explicit Scene(const SceneOptions& options = {});
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene() override;

    /// Persistent entities have arrived by now.
    virtual void on_enter(Context& /*ctx*/) {}
    /// Before the entities' updates, even while the scene is paused.
    virtual void on_update(Context& /*ctx*/) {}
    /// After all has moved, and the light map has been filled anew.
    virtual void on_late_update(Context& /*ctx*/) {}
    /// These draw on the canvas, under all the entities and over them.
    virtual void on_draw_behind(Context& /*ctx*/, Renderer& /*r*/) const {}
    virtual void on_draw(Context& /*ctx*/, Renderer& /*r*/) const {}
    /// When another scene is pushed on it, and when it is on top again.
    virtual void on_cover(Context& /*ctx*/) {}
    virtual void on_uncover(Context& /*ctx*/) {}
    /// Before its entities are destroyed; also when the game ends.
    virtual void on_exit(Context& /*ctx*/) {}

    Context& context() const;
    Stage& stage() const;
    /// The same, as the game's own class. Throws if it is of another.
    template <typename Kind>
    Kind& stage() const {
        return detail::as_class<Kind>(stage(), "stage");
    }
    /// Pops it, unless by then it has left the stage or another is on top. So it is safe beside any other change.
    Task close(const Transition& transition = {}) const;
    /// Whether no scene is above it.
    bool is_on_top() const;
    /// The world's queries skip destroyed and disabled entities. Despawning an actor's entity destroys the actor.
    World& world() const;
    /// For queries. `actor` and `hitbox` say whose a Hit is.
    const CollisionWorld& collisions() const;
    /// The gravity and the joints of the scene's rigid bodies.
    Physics& physics() const;
    /// From the first call on, it darkens the world. It is emptied and filled anew just before `on_late_update`.
    LightMap& lights() const;
    /// Returns the root of the scene's own retained widgets, which covers the canvas. They show while the scene shows,
    /// take input while it runs, and are freed as it leaves the stage, before the scene itself is.
    Widget& widgets() const;
    /// True while its entities are destroyed because it has left the stage.
    bool is_ending() const;
    /// How many ticks it has run, paused or not.
    std::int64_t age() const;

    // Entities. Look-ups go in spawn order, and skip those that are destroyed.

    /// Like any change to the world, it throws during `World::each`.
    Actor spawn(const SpawnOptions& options = {});
    /// With a behaviour, made from the other arguments.
    template <typename T>
    T& spawn() {
        return spawn().add<T>();
    }
    template <typename T, typename... Arguments>
    T& spawn(const SpawnOptions& options, Arguments&&... arguments) {
        return spawn(options).add<T>(std::forward<Arguments>(arguments)...);
    }

    /// Spawns one for each of the level's objects of that class, with its position and name. A behaviour that can be
    /// made from the MapObject is. As with `MapLevel::spawn`, call it before the map is copied.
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
    /// A pool of 4,096 for bursts in the world, drawn on that layer. The first call spawns an entity to hold it.
    /// The reference lasts as long as the scene. If that entity is destroyed, the next call shows the pool again,
    /// empty.
    Particles& particles(int layer = 0);

    /// These four give an empty handle if there is none.
    Actor find(std::string_view name) const;
    Actor actor(Entity entity) const;
    Actor actor(const Hit& hit) const { return hitbox(hit).actor(); }
    Hitbox hitbox(const Hit& hit) const;
    std::vector<Actor> tagged(std::string_view tag) const;
    int count(std::string_view tag) const;
    int count() const;
    /// A visitor may do anything. What it spawns is not visited.
    void each(FunctionRef<void(const Actor&)> visit) const;
    void each(std::string_view tag, FunctionRef<void(const Actor&)> visit) const;
    /// Visits each entity's first behaviour, drawable or component of that type. A Pose or a Velocity would move if the
    /// visitor spawned, so the visitor gets a copy, and what it changes there is written back when it returns.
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

    /// Calls those who `listen` for its type before returning, in the order in which they began to.
    template <typename Event>
    void broadcast(const Event& event) {
        broadcast(detail::type_info<Event>, &event);
    }

    /// Stops the scene's own tasks, and all but the exempt entities with theirs.
    void pause();
    void resume();
    bool paused() const;

    // The picture.

    Camera2D& camera() const;
    /// The camera as it is drawn, between two ticks.
    Camera2D view() const;
    /// The world is drawn through this one instead, or with nothing, in 2D again. It changes only the picture:
    /// `camera()` still says what is heard, and what has left the view. Its view is kept the size of the canvas.
    void set_camera_3d(const std::optional<Camera3D>& camera);
    /// Null while it is drawn in 2D.
    Camera3D* camera_3d() const;
    /// The light, the sky and the fog that a 3D camera sees.
    Atmosphere& atmosphere() const;
    /// The camera chases the entity after each tick's movement, until it is destroyed or another is given.
    void follow(const Actor& target, const FollowOptions& options = {});
    /// In that layer, what is lower on the screen is drawn later. An entity goes by its position and sort offset, with
    /// all its drawables and children.
    void sort_by_y(int layer = 0, bool sorted = true);
    /// The light map darkens only these layers, so that a sky below them and flames above them shine in the dark.
    /// With a lowest one they are drawn twice, once as a mask; so they cannot then use masks themselves.
    void set_lit_layers(std::optional<int> lowest, std::optional<int> highest);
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
