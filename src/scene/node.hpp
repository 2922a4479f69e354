#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "parlor/scene/behavior.hpp"

namespace parlor::detail {

struct Listener;

/// A behaviour or a drawable, and what its node knows of it.
template <typename T>
struct Attached {
    std::unique_ptr<T> object;
    const void* start = nullptr;  ///< Of the whole object.
    bool is_removed = false;
};

struct AttachedBehavior : Attached<Behavior> {
    std::uint32_t part = 0;   ///< Tells it from the node's others; never 0.
    std::uint64_t round = 0;  ///< In which it was added.
    bool draws = false;
    bool takes_events = false;  ///< It overrides `on_input`.
    bool awaits_destroy = false;
};

/// The drawables that the scene has to treat apart.
enum class DrawableKind : std::uint8_t { plain, circle, emitter, light, parallax, tile_map, mesh, ground };

struct AttachedDrawable : Attached<Drawable> {
    DrawableKind kind = DrawableKind::plain;
    bool is_pool = false;  ///< It is one of `Scene::particles`, for `pool_layer`.
    int pool_layer = 0;
};

/// What a Hitbox stands for.
struct AttachedCollider {
    std::uint64_t serial = 0;
    CollisionShape shape{};
    const Drawable* fit = nullptr;  ///< In place of `shape`.
    DrawableKind fit_kind = DrawableKind::plain;
    ColliderOptions options{};
    bool is_enabled = true;
    Collider collider{};      ///< Empty while it takes no part.
    CollisionShape placed{};  ///< The shape that `collider` was last given.
};

/// What platforms did to a body after its own move, which its next Motion reports.
struct LateMotion {
    Vec2 carried{};
    std::uint32_t flags = 0;
    bool landed = false;
};

/// All of an actor that is not in its components. Handles share it, so it outlives its entity and its scene.
struct Node : std::enable_shared_from_this<Node> {
    /// Null for an empty handle.
    static Node* of(const Actor& actor) { return actor.node_.get(); }
    static std::uint64_t serial_of(const Hitbox& hitbox) { return hitbox.serial_; }

    Actor actor();
    Hitbox hitbox(std::uint64_t collider_serial);
    /// For errors: `entity 7v2 ("hero")`.
    std::string describe() const;

    /// These fall back on spares once a system has taken the component away.
    Pose& pose();
    Velocity& velocity();

    /// Null unless its parent is an actor.
    Node* parent() const;
    Node& root();
    /// Visits it and the actors among its descendants, parents first. The visitor must not rearrange them.
    void each_in_family(FunctionRef<void(Node&)> visit);

    // With their ancestors taken into account.

    /// Alive and enabled.
    bool is_active() const;
    bool is_shown() const;
    bool is_exempt() const;
    std::int64_t total_layer() const;
    /// Active, and not stopped by its scene's pause.
    bool is_running() const;

    void attach(std::unique_ptr<Behavior> behavior, const void* start, std::size_t size, bool draws, bool takes_events);
    void attach(std::unique_ptr<Drawable> drawable, const void* start, std::size_t size);
    bool is_removed(std::uint32_t part) const;
    /// Names it, or one of its behaviours, to the scheduler.
    std::uint64_t owner(std::uint32_t part) const { return serial << part_bits | part % (1 << part_bits); }
    /// Visits `owner` for itself and for each behaviour.
    void each_owner(FunctionRef<void(std::uint64_t)> visit) const;

    /// Calls each behaviour that it has now, for as long as it lives.
    template <typename Call>
    void tell(Call call) {
        // NOLINTNEXTLINE(modernize-loop-convert): a call may add behaviours, and so move the list.
        for (std::size_t i = 0, count = behaviors.size(); i < count && !is_destroyed; ++i) {
            if (!behaviors[i].is_removed) call(behaviors[i]);
        }
    }

    static constexpr int part_bits = 24;

    SceneState* scene = nullptr;  ///< Null once it is freed.
    Entity entity;
    std::uint64_t serial = 0;  ///< Rises with spawn order, across scenes.
    std::string name;
    std::vector<std::string> tags;
    std::vector<std::uint64_t> homes;  ///< The serials of the hidden scenes that it has left, the latest last.

    std::vector<AttachedBehavior> behaviors;
    std::vector<AttachedDrawable> drawables;
    std::vector<AttachedCollider> colliders;
    std::vector<std::shared_ptr<Listener>> listeners;
    std::uint32_t last_part = 0;

    Pose previous;  ///< As this tick started.
    Velocity spare_velocity;
    std::uint32_t teleports = 0;
    Footing footing;
    std::optional<MoveOptions> slide;  ///< Of this tick's `move_and_slide`.
    LateMotion late_motion;

    std::int64_t age = 0;
    std::optional<std::int64_t> last_age;
    int layer = 0;
    float sort_offset = 0;

    bool is_destroyed = false;
    bool enabled = true;
    bool visible = true;
    bool on_screen = false;  ///< Only a root's counts.
    bool persistent = false;
    bool exempt = false;
    bool leaves_with_view = false;
    bool has_been_seen = false;
    bool is_fresh = true;  ///< No tick has started since its spawning.
    bool has_advanced = false;
    bool was_told_to_pause = false;
};

/// The component that leads from an entity to its node. Losing it, as in `World::despawn`, destroys the actor.
struct Link {
    explicit Link(std::shared_ptr<Node> target) : node(std::move(target)) {}
    Link(Link&&) = default;
    ~Link();

    std::shared_ptr<Node> node;
};

/// Visits an entity and its descendants, parents first. The visitor must not rearrange them.
void each_descendant(const World& world, Entity root, FunctionRef<void(Entity)> visit);

}  // namespace parlor::detail
