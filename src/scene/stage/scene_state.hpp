#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "fx/tasks/tween_claims.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/scene/scene.hpp"
#include "scene/actors/actor_store.hpp"
#include "scene/collision/collider_sync.hpp"
#include "scene/collision/contact_tracker.hpp"
#include "scene/drawing/scene_painter.hpp"
#include "scene/physics/physics_hooks.hpp"
#include "scene/stage/particle_pools.hpp"
#include "scene/stage/scene_widgets.hpp"
#include "scene/tasks/listeners.hpp"
#include "scene/tasks/tween_targets.hpp"
#include "ui/input/bookmark.hpp"

namespace parlor::detail {

class Job;

/// What the scenes of one stage share.
struct StageShared {
    Stage& owner;
    std::uint64_t serial = 0;  ///< The last that was given to a scene, an actor or a collider.
    std::uint64_t round = 0;   ///< Counts the ticks that have started.
    /// That of the engine which runs the stage.
    std::shared_ptr<Phase> phase = std::make_shared<Phase>();
    Task latest_change{};  ///< Of scenes, that has been made.
    TweenTargets tween_targets{};
    std::shared_ptr<TweenClaims> tween_claims = std::make_shared<TweenClaims>();

    DrawGuard guard() const { return DrawGuard(*phase); }
};

/// A map's shadows, where its drawable has put it. There are none once that drawable is freed.
struct MovedShadows final : ShadowGrid {
    Rect first_cell() const override { return lifetime.expired() ? Rect{0, 0, 1, 1} : map->first_cell().moved(offset); }
    bool stops_light(Vec2i cell) const override { return !lifetime.expired() && map->stops_light(cell); }

    const TileMap* map = nullptr;
    LifetimeWatch lifetime;  ///< Of `map`.
    Vec2 offset;
};

/// A scene that is on a stage.
struct SceneState {
    /// Gives a scene its state.
    static void open(Scene& scene, StageShared& shared, Context& context);
    static SceneState& of(const Scene& scene) { return *scene.state_; }

    SceneState(Scene& scene, StageShared& shared, Context& context);
    SceneState(const SceneState&) = delete;
    SceneState& operator=(const SceneState&) = delete;
    ~SceneState();

    YAxis y_axis() const { return camera.y_axis(); }
    Underneath underneath() const { return owner.options_.underneath; }
    /// How far between two ticks to draw it.
    float alpha() const { return has_run ? ctx.alpha() : 1; }
    /// The camera, that far from the previous tick's.
    Camera2D view(float at) const { return camera.interpolated(previous_camera, at); }
    Camera3D view_3d(float at) const;

    /// Ends the tweens and the sequences that refer to the scene's own variables.
    void end_tweens();
    void set_paused(bool paused);
    /// Calls `on_pause` or `on_resume` where that is due.
    void notify_pauses(ActorSlot& actor);
    void notify_pauses();
    /// Frees what is destroyed or removed.
    void sweep();
    /// Fills the light map from the drawables.
    void gather_lights();
    void find_shadows();
    /// Visits an owner's tasks and tweens that are not done.
    void each_job(std::uint64_t job_owner, FunctionRef<void(const Job&)> visit) const;

    Scene& owner;
    StageShared& stage;
    Context& ctx;
    const std::uint64_t serial = ++stage.serial;
    const std::shared_ptr<Phase> phase = stage.phase;  ///< The guards of all that is here point to it.
    const ByteRange owner_bytes = bytes_of_object(owner);
    const std::int64_t first_tick = ctx.tick();

    Camera2D camera;
    Camera2D previous_camera;
    Camera2D screen;  ///< Shows the placements of screen space.
    std::optional<Camera3D> camera_3d;
    std::optional<Camera3D> previous_camera_3d;
    Atmosphere atmosphere;
    Actor followed;
    FollowOptions follow_options;
    std::uint32_t followed_teleports = 0;  ///< As this tick started.
    std::optional<LightMap> lights;
    MovedShadows shadows;
    DrawSettings draw_settings;
    ParticlePools particle_pools;

    SceneWidgets widgets;
    std::optional<Bookmark> covered_focus;  ///< Where the UI's focus was when another scene was pushed on it.

    std::int64_t age = 0;
    bool is_paused = false;
    bool is_covered = false;  ///< A scene above stops it.
    bool will_run = false;    ///< In the next tick.
    bool has_run = false;     ///< In the latest.

    // The actors are destroyed first, while the game's destructors can still use the rest.
    Scheduler scheduler;
    Listeners listeners;
    ColliderSync colliders;
    ContactTracker contacts;
    Physics physics{*this, y_axis()};
    std::unique_ptr<PhysicsHooks> bodies;  ///< Null until the scene has had a rigid body.
    World world;
    Storage& storage = Storage::of(world);
    ActorStore actors{*this};
};

}  // namespace parlor::detail
