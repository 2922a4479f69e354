#pragma once

#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include "parlor/core/owned.hpp"
#include "parlor/engine/engine.hpp"
#include "parlor/scene/scene.hpp"
#include "parlor/scene/transition.hpp"

namespace parlor {

namespace detail {
struct StageState;
}

/// A game that is a stack of scenes. It quits when the last scene is popped.
///
/// Changes to the stack are made at the end of the tick, in the order in which they were requested. Those requested
/// before the first tick are made in `init`. A change's Task is done when its transition is over. `cancel` drops a
/// change that has not been made yet, and `finish` makes it at the end of this tick. Both end the transition.
class Stage : public Game {
public:
    Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() override;

    /// Lets the scenes that were pushed so far enter. An override should call this after its pushes, or else the first
    /// scene enters only in the first tick.
    void init(Context& ctx) override;
    /// Runs one tick of the scenes, and then changes the stack. An override must call it.
    void update(Context& ctx) override;
    /// Draws the visible scenes, and any transition. An override must call it.
    void draw(Context& ctx, Renderer& r) override;
    /// Ends each scene, from the top down. An override must call it.
    void shutdown(Context& ctx) override;

    /// Puts the scene on top of the stack, at the end of the tick.
    Task push(std::unique_ptr<Scene> scene, const Transition& transition = {});
    /// Ends the top scene, and puts this one in its place, at the end of the tick.
    Task replace(std::unique_ptr<Scene> scene, const Transition& transition = {});
    /// Ends all the scenes from the top down, and starts this one, at the end of the tick.
    Task replace_all(std::unique_ptr<Scene> scene, const Transition& transition = {});
    /// Ends the top scene, at the end of the tick. The game quits if that was the last scene.
    Task pop(const Transition& transition = {});
    /// Ends the top scene at the end of the tick, and broadcasts `result` in the scene that is then on top.
    template <typename Result>
    Task pop_and_tell(Result result, const Transition& transition = {}) {
        return pop(transition, [result = std::move(result)](Scene& top) { top.broadcast(result); });
    }

    /// Constructs a scene from the arguments now, and pushes it at the end of the tick.
    template <typename T, typename... Arguments>
    Task push(Arguments&&... arguments) {
        return push(std::make_unique<T>(std::forward<Arguments>(arguments)...));
    }
    /// Constructs a scene from the arguments now, and pushes it behind a transition.
    template <typename T, typename... Arguments>
    Task push_with(const Transition& transition, Arguments&&... arguments) {
        return push(std::make_unique<T>(std::forward<Arguments>(arguments)...), transition);
    }
    /// Constructs a scene from the arguments now, and replaces the top scene with it at the end of the tick.
    template <typename T, typename... Arguments>
    Task replace(Arguments&&... arguments) {
        return replace(std::make_unique<T>(std::forward<Arguments>(arguments)...));
    }
    /// Constructs a scene from the arguments now, and replaces the top scene with it behind a transition.
    template <typename T, typename... Arguments>
    Task replace_with(const Transition& transition, Arguments&&... arguments) {
        return replace(std::make_unique<T>(std::forward<Arguments>(arguments)...), transition);
    }
    /// Constructs a scene from the arguments now, and replaces all the scenes with it at the end of the tick.
    template <typename T, typename... Arguments>
    Task replace_all(Arguments&&... arguments) {
        return replace_all(std::make_unique<T>(std::forward<Arguments>(arguments)...));
    }
    /// Constructs a scene from the arguments now, and replaces all the scenes with it behind a transition.
    template <typename T, typename... Arguments>
    Task replace_all_with(const Transition& transition, Arguments&&... arguments) {
        return replace_all(std::make_unique<T>(std::forward<Arguments>(arguments)...), transition);
    }

    /// Returns how many scenes are on the stack.
    int size() const;
    /// Returns the scene at that index, counted from the bottom of the stack. Throws if the index is out of range.
    Scene& scene(int index) const;
    /// Returns the top scene. Throws if the stack is empty.
    Scene& top() const { return scene(size() - 1); }
    /// Returns the highest scene of that type on the stack, or null if there is none.
    template <typename T>
    T* find() const {
        for (int index = size() - 1; index >= 0; --index) {
            if (auto* found = dynamic_cast<T*>(&scene(index))) return found;
        }
        return nullptr;
    }

private:
    friend Scene;

    Task pop(const Transition& transition, std::function<void(Scene&)> deliver);

    detail::Owned<detail::StageState> state_;
};

/// Plays a game that starts with a scene of that type, constructed from the arguments, and returns its exit code. A
/// factory makes the stage, so the game can have snapshots, and its replays can seek backward.
template <typename First, typename... Arguments>
    requires std::is_base_of_v<Scene, First>
int run(const Config& config, Arguments&&... arguments) {
    return run(config, [&] {
        auto stage = std::make_unique<Stage>();
        stage->push<First>(arguments...);
        return stage;
    });
}

}  // namespace parlor
