#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "scene/actors/actor_state.hpp"

namespace parlor::detail {

/// What an actor's handles point to: which entity of which scene the actor is now. The actor's data is in that scene's
/// world, and the calls here find it there.
class ActorSlot {
public:
    struct Labels {
        std::string name;
        std::vector<std::string> tags;
    };

    /// How many of the low bits of a task's owner say which behaviour it is.
    static constexpr int behavior_bits = 24;

    /// Null for an empty handle.
    static ActorSlot* of(const Actor& actor) { return actor.slot_.get(); }
    /// Throws, and names the call, if the handle is empty or its actor has been freed.
    static ActorSlot& to_read(const Actor& actor, const char* call);
    /// Throws as `to_read` does, and also in draw.
    static ActorSlot& to_change(const Actor& actor, const char* call);
    static std::uint64_t serial_of(const Hitbox& hitbox) { return hitbox.serial_; }
    static Attachment& attachment(Drawable& drawable) { return drawable.attachment_; }
    static const Attachment& attachment(const Drawable& drawable) { return drawable.attachment_; }
    static BehaviorAttachment& attachment(Behavior& behavior) { return behavior.attachment_; }
    static const BehaviorAttachment& attachment(const Behavior& behavior) { return behavior.attachment_; }

    Actor handle();
    Hitbox hitbox(std::uint64_t collider_serial);
    /// Names the actor for an error: `entity 7v2 ("hero")`.
    std::string describe() const;
    /// Whether the actor has been destroyed, or freed too.
    bool is_destroyed() const { return scene == nullptr || state().is_destroyed; }
    std::string_view name() const { return labels ? std::string_view(labels->name) : std::string_view(); }
    std::span<const std::string> tags() const { return labels ? labels->tags : std::span<const std::string>(); }
    Labels& own_labels();

    // The rest is only for an actor that has not been freed.

    ActorState& state() const { return *state_; }
    /// The Pose component; or if a game has removed that, the previous pose.
    Pose& pose() const { return *pose_; }
    /// The Velocity component; or if a game has removed that, a spare.
    Velocity& velocity() const;
    /// Notes where the actor's components lie now. `own_pose` is null if a game has removed that component.
    void point_to(ActorState& own_state, Pose* own_pose) {
        state_ = &own_state;
        pose_ = own_pose != nullptr ? own_pose : &own_state.previous;
    }

    /// The actor's part of that kind, or null.
    template <typename Part>
    Part* find() const {
        for (ActorPart* part : state().parts) {
            if (part->kind == &part_kind<Part>) return static_cast<Part*>(part);
        }
        return nullptr;
    }
    /// The actor's part of that kind, which is made if it has none. A part stays at its address.
    template <typename Part>
    Part& part() const {
        if (Part* found = find<Part>()) return *found;
        auto made = std::make_unique<Part>();
        made->kind = &part_kind<Part>;
        state().parts.push_back(made.get());
        return *made.release();
    }
    std::span<AttachedCollider> colliders() const;
    /// Unlike `colliders`, this changes nothing, so code outside the simulation may call it.
    std::span<const AttachedCollider> colliders_with_removed() const;

    /// Null unless the entity's parent is an actor.
    ActorSlot* parent() const;
    ActorSlot& root();
    /// Visits the actor and the actors among its descendants, parents first. The visitor must not rearrange them.
    void each_in_family(FunctionRef<void(ActorSlot&)> visit);

    // These take the actor's ancestors into account.

    /// Whether the actor is alive and enabled.
    bool is_active() const;
    bool is_shown() const;
    bool is_exempt() const;
    bool is_on_screen() { return root().state().on_screen; }
    std::int64_t total_layer() const;
    /// Whether the actor is active, and not stopped by its scene's pause.
    bool is_running() const;

    void attach(std::unique_ptr<Behavior> behavior, AttachmentTraits traits);
    void attach(std::unique_ptr<Drawable> drawable, AttachmentTraits traits);
    bool is_removed(std::uint32_t behavior_number) const;
    /// Names the actor to the scheduler, or with a number above 0, that behaviour of it.
    std::uint64_t owner(std::uint32_t behavior_number) const {
        return serial << behavior_bits | behavior_number % (1 << behavior_bits);
    }
    /// Visits the `owner` of the actor itself, and of each behaviour.
    void each_owner(FunctionRef<void(std::uint64_t)> visit) const;

    /// Calls each behaviour that the actor has now, for as long as the actor lives.
    template <typename Call>
    void notify(Call call) const {
        const ActorState* now = &state();
        for (std::size_t i = 0, count = now->behaviors.size(); i < count && !now->is_destroyed; ++i) {
            if (!attachment(now->behaviors[i]).is_removed) call(now->behaviors[i]);
            if (i + 1 < count) now = &state();
        }
    }

    SceneState* scene = nullptr;     ///< Null once the actor is freed.
    std::uint64_t serial = 0;        ///< Rises with spawn order, across scenes.
    std::unique_ptr<Labels> labels;  ///< Null until the actor has a name or a tag.
    Entity entity;
    /// How many ActorRefs point here. A background load may drop a handle on its own thread.
    std::atomic<std::uint32_t> references = 0;

private:
    ActorState* state_ = nullptr;
    Pose* pose_ = nullptr;
};

/// The kind of a drawable that an actor has.
inline DrawableKind kind_of(const Drawable& drawable) { return ActorSlot::attachment(drawable).kind; }

template <typename Attached>
bool is_removed(const Attached& attached) {
    return ActorSlot::attachment(attached).is_removed;
}

/// The bytes of a whole behaviour or drawable.
template <typename Attached>
ByteRange bytes_of_attached(const Attached& attached) {
    return {dynamic_cast<const void*>(&attached), ActorSlot::attachment(attached).size};
}

/// Visits an entity and its descendants, parents first. The visitor must not rearrange them.
void each_descendant(const SceneState& scene, Entity root, FunctionRef<void(Entity)> visit);

}  // namespace parlor::detail
