#pragma once

#include <map>
#include <vector>

#include "ecs/storage.hpp"
#include "parlor/scene/scene.hpp"
#include "scene/actors/actor_slot.hpp"
#include "scene/actors/name_index.hpp"

namespace parlor::detail {

/// Spawns, orders, destroys and frees the actors of a scene.
class ActorStore final : EntityObserver {
public:
    explicit ActorStore(SceneState& scene);
    ActorStore(const ActorStore&) = delete;
    ActorStore& operator=(const ActorStore&) = delete;
    /// Frees what is left, with no callbacks.
    ~ActorStore();

    ActorSlot& spawn(const SpawnOptions& options);
    /// Takes an actor and its descendants out of play. It runs none of the game's code.
    void destroy(ActorSlot& actor);
    /// Takes one of an actor's behaviours out of play.
    void remove(ActorSlot& actor, Behavior& behavior);
    /// Takes one of an actor's drawables out of play, with the colliders that fit it.
    void remove(ActorSlot& actor, Drawable& drawable);
    /// Calls `on_destroy` for all that has been taken out of play, and frees it.
    void sweep();
    /// Destroys and frees everything. What is spawned from now on is destroyed from the start.
    void close();
    bool is_closed() const { return is_closed_; }
    /// Moves each persistent family to the other scene that is chosen for it.
    void carry_over(FunctionRef<SceneState&(ActorSlot& root)> choose);

    /// Tells the world and the colliders which of a family are active, after a change to that.
    void refresh(ActorSlot& actor);
    /// Has `each` visit the actor for that role from now on.
    void add_role(ActorSlot& actor, Role role);

    /// Visits the living actors that are here now and have the role, in spawn order. The visitor may spawn and destroy.
    template <typename Visit>
    void each(Role role, Visit visit) const {
        if ((all_roles_ & role) == 0) return;
        // By index, since spawning moves the lists.
        for (std::size_t i = 0, count = order_.size(); i < count; ++i) {
            if ((roles_[i] & role) != 0 && !order_[i]->is_destroyed()) visit(*order_[i]);
        }
    }
    /// Visits every actor that has not been freed, destroyed or not. The visitor must run none of the game's code.
    template <typename Visit>
    void each_unfreed(Visit visit) const {
        for (const ActorRef& actor : order_) {
            if (actor->scene == &scene_) visit(*actor);
        }
    }
    /// Visits the state and the pose of each actor's entity, with whether it is running, as they lie in memory. That is
    /// much quicker than `each`, but in no useful order. The visitor must run none of the game's code.
    template <typename Visit>
    void each_state(bool is_paused, Visit visit) const {
        for (const std::unique_ptr<Archetype>& archetype : storage_.archetypes()) {
            const ComponentColumn* states = archetype->column(type_info<ActorState>);
            if (states == nullptr) continue;
            const ComponentColumn* poses = archetype->column(type_info<Pose>);
            const std::span<const Entity> entities = archetype->entities();
            for (std::size_t row = 0; row < entities.size(); ++row) {
                ActorState& state = states->at<ActorState>(row);
                if (state.slot == nullptr) continue;
                const bool is_running = storage_.entities.parent(entities[row])
                                            ? state.slot->is_running()
                                            : state.enabled && !state.is_destroyed && (!is_paused || state.exempt);
                visit(state, poses != nullptr ? poses->at<Pose>(row) : state.previous, is_running);
            }
        }
    }

    /// Null unless the entity is alive, and is an actor.
    ActorSlot* slot_of(Entity entity) const {
        const ActorState* state = storage_.find<ActorState>(entity);
        return state != nullptr ? state->slot : nullptr;
    }
    /// Null if that actor is not here.
    ActorSlot* with_serial(std::uint64_t serial) const;
    /// How many actors are alive.
    int size() const { return size_; }

    NameIndex names;
    NameIndex tags;

private:
    void on_placed(Archetype& archetype, std::size_t first_row, std::size_t end_row) override;
    void on_leaving(Entity entity) override;

    void append(ActorRef actor, std::uint16_t roles);
    /// Drops the actors that have been freed or have moved on from the spawn order.
    void close_gaps();
    std::size_t place_of(std::uint64_t serial) const;
    void add_to_indexes(ActorSlot& actor);
    void remove_from_indexes(ActorSlot& actor);
    void destroy_alone(ActorSlot& actor);
    void release(ActorSlot& actor);
    void hand_over(Entity arrival, SceneState& to);

    SceneState& scene_;
    Storage& storage_;
    std::vector<ActorRef> order_;       ///< By serial.
    std::vector<std::uint16_t> roles_;  ///< Those of each of `order_`, so that a step skips the others unread.
    std::uint16_t all_roles_ = any_role;
    /// The states of actors whose entities a game has despawned, by serial. Each is kept until its actor is freed.
    std::map<std::uint64_t, ActorState> without_entity_;
    std::vector<ActorSlot*> leaving_;  ///< They are destroyed, or have something that is removed.
    std::vector<ActorSlot*> batch_;
    int size_ = 0;
    bool is_closed_ = false;
    bool is_carrying_over_ = false;
};

}  // namespace parlor::detail
