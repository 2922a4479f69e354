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

/// A game that is a stack of scenes. It quits when the last is popped.
///
/// Changes are made at the tick's end, in the order asked; those asked before the first tick, in `init`. A change's
/// Task is done when its transition is over. `cancel` drops a change that is still to come, and `finish` makes it at
/// this tick's end; both take the curtain away.
class Stage : public Game {
public:
    Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() override;

    /// A class that overrides one of these calls it too. If `init` is not called, the first scene enters in the first
    /// tick.
    void init(Context& ctx) override;
    void update(Context& ctx) override;
    void draw(Context& ctx, Renderer& r) override;
    /// Ends each scene, from the top.
    void shutdown(Context& ctx) override;

    Task push(std::unique_ptr<Scene> scene, const Transition& transition = {});
    /// Takes the place of the top scene.
    Task replace(std::unique_ptr<Scene> scene, const Transition& transition = {});
    /// Takes the place of all the scenes, which end from the top down.
    Task replace_all(std::unique_ptr<Scene> scene, const Transition& transition = {});
    Task pop(const Transition& transition = {});
    /// Broadcasts `result` in the scene that is then on top.
    template <typename Result>
    Task pop_and_tell(Result result, const Transition& transition = {}) {
        return pop(transition, [result = std::move(result)](Scene& top) { top.broadcast(result); });
    }

    // These make the scene now, from their arguments.

    template <typename T, typename... Arguments>
    Task push(Arguments&&... arguments) {
        return push(std::make_unique<T>(std::forward<Arguments>(arguments)...));
    }
    template <typename T, typename... Arguments>
    Task push_with(const Transition& transition, Arguments&&... arguments) {
        return push(std::make_unique<T>(std::forward<Arguments>(arguments)...), transition);
    }
    template <typename T, typename... Arguments>
    Task replace(Arguments&&... arguments) {
        return replace(std::make_unique<T>(std::forward<Arguments>(arguments)...));
    }
    template <typename T, typename... Arguments>
    Task replace_with(const Transition& transition, Arguments&&... arguments) {
        return replace(std::make_unique<T>(std::forward<Arguments>(arguments)...), transition);
    }
    template <typename T, typename... Arguments>
    Task replace_all(Arguments&&... arguments) {
        return replace_all(std::make_unique<T>(std::forward<Arguments>(arguments)...));
    }
    template <typename T, typename... Arguments>
    Task replace_all_with(const Transition& transition, Arguments&&... arguments) {
        return replace_all(std::make_unique<T>(std::forward<Arguments>(arguments)...), transition);
    }

    int size() const;
    /// Counted from the bottom. Throws if there is none such.
    Scene& scene(int index) const;
    Scene& top() const { return scene(size() - 1); }
    /// The highest of that type; null if there is none.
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

/// Plays a game that starts with a scene of that type, made from the arguments. Its replays can seek backward.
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
