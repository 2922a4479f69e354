#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "parlor/core/function_ref.hpp"
#include "parlor/ecs/component.hpp"
#include "parlor/fx/scheduler.hpp"
#include "parlor/scene/sequence.hpp"

namespace parlor {

namespace detail {
class ActorSlot;
struct SceneState;
}  // namespace detail

/// The timers, tweens, sequences and listeners that scenes, actors and behaviours all have. Each task ends when its
/// owner does, and stops while its owner is paused. "After N ticks" means in the tick whose number is the current one
/// plus N. The calls are those of Scheduler, with the `owner` set for you.
class TaskOwner {
public:
    virtual ~TaskOwner() = default;

    /// Runs the callback once, after the delay.
    Task after(Duration delay, std::function<void()> callback) const;
    /// Runs the callback repeatedly, at that interval.
    Task every(Duration interval, std::function<void()> callback, const RepeatOptions& options = {}) const;

    /// Tweens a number from one value to another, and passes each tick's value to `set`.
    Task tween(float from, float to, Duration duration, std::function<void(float)> set,
               TweenOptions options = {}) const;
    /// Tweens a vector from one value to another, and passes each tick's value to `set`.
    Task tween(Vec2 from, Vec2 to, Duration duration, std::function<void(Vec2)> set, TweenOptions options = {}) const;
    /// Tweens a colour from one value to another, and passes each tick's value to `set`.
    Task tween(Color from, Color to, Duration duration, std::function<void(Color)> set,
               TweenOptions options = {}) const;
    /// Tweens a variable inside an object whose lifetime the engine tracks, and ends with that object: the game, a
    /// scene, a behaviour, a drawable, a component from `Actor::add`, a resource, a widget or a running sequence. Any
    /// other variable, such as a local or an element of a vector, throws. For those, use the overload that takes a
    /// function.
    Task tween(float& variable, float to, Duration duration, TweenOptions options = {}) const;
    /// Tweens a vector variable. Throws unless it is inside an object whose lifetime the engine tracks, such as the
    /// game, a scene, a behaviour or a drawable. The tween ends with that object.
    Task tween(Vec2& variable, Vec2 to, Duration duration, TweenOptions options = {}) const;
    /// Tweens a colour variable. Throws unless it is inside an object whose lifetime the engine tracks, such as the
    /// game, a scene, a behaviour or a drawable. The tween ends with that object.
    Task tween(Color& variable, Color to, Duration duration, TweenOptions options = {}) const;

    /// Runs the sequence now, as far as its first wait, and resumes it among each later tick's due tasks. The Task's
    /// `finish` skips to the end: it passes over delays and conditions, and finishes the Tasks that the sequence
    /// awaits. `cancel` stops the sequence, and cancels the Task that it is awaiting.
    Task start_sequence(Sequence sequence) const;

    /// Calls the listener with each Event that is broadcast in the scene, even while paused, until the Task is
    /// cancelled.
    template <typename Event, typename Listener>
    Task listen(Listener listener) const {
        return listen_for(detail::type_info<Event>, [listener = std::move(listener)](const void* event) mutable {
            listener(*static_cast<const Event*>(event));
        });
    }

protected:
    struct Identity {
        detail::SceneState& scene;
        detail::ActorSlot* actor = nullptr;  ///< Null for the scene itself.
        std::uint32_t behavior_number = 0;   ///< Which of the actor's behaviours; 0 for none.
    };

private:
    /// Throws, naming the call, if it has no scene.
    virtual Identity identity(const char* call) const = 0;

    Task schedule(const char* call, const void* variable, FunctionRef<Task(Scheduler&, std::uint64_t owner)> add) const;
    template <typename... Arguments>
    Task schedule_tween(const void* variable, TweenOptions& options, Arguments&&... arguments) const;
    Task listen_for(const detail::TypeInfo& type, std::function<void(const void*)> callback) const;
};

}  // namespace parlor
