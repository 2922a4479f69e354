#include "parlor/scene/task_owner.hpp"

#include "scene/scene_state.hpp"
#include "scene/sequence_runner.hpp"

namespace parlor {

using namespace detail;

namespace {

bool is_gone(const Node* node, std::uint32_t part) {
    return node != nullptr && (node->is_destroyed || node->is_removed(part));
}

}  // namespace

Task TaskOwner::schedule(const char* call, const void* variable,
                         FunctionRef<Task(Scheduler&, std::uint64_t)> add) const {
    const auto [scene, node, part] = identity(call);
    scene.stage.check_not_drawing(call);
    if (is_gone(node, part)) return {};
    const Task task = add(scene.scheduler, node != nullptr ? node->owner(part) : 0);
    if (variable != nullptr) scene.stage.tween_targets.tie(variable, task);
    return task;
}

template <typename... Arguments>
Task TaskOwner::schedule_tween(const void* variable, TweenOptions& options, Arguments&&... arguments) const {
    return schedule("tween", variable, [&](Scheduler& scheduler, std::uint64_t owner) {
        options.owner = owner;
        return scheduler.tween(std::forward<Arguments>(arguments)..., std::move(options));
    });
}

Task TaskOwner::after(Duration delay, std::function<void()> callback) const {
    return schedule("after", nullptr, [&](Scheduler& scheduler, std::uint64_t owner) {
        return scheduler.after(delay, std::move(callback), {owner});
    });
}

Task TaskOwner::every(Duration interval, std::function<void()> callback, const RepeatOptions& options) const {
    return schedule("every", nullptr, [&](Scheduler& scheduler, std::uint64_t owner) {
        return scheduler.every(interval, std::move(callback), {options.times, owner});
    });
}

Task TaskOwner::tween(float from, float to, Duration duration, std::function<void(float)> set,
                      TweenOptions options) const {
    return schedule_tween(nullptr, options, from, to, duration, std::move(set));
}

Task TaskOwner::tween(Vec2 from, Vec2 to, Duration duration, std::function<void(Vec2)> set,
                      TweenOptions options) const {
    return schedule_tween(nullptr, options, from, to, duration, std::move(set));
}

Task TaskOwner::tween(Color from, Color to, Duration duration, std::function<void(Color)> set,
                      TweenOptions options) const {
    return schedule_tween(nullptr, options, from, to, duration, std::move(set));
}

Task TaskOwner::tween(float& variable, float to, Duration duration, TweenOptions options) const {
    return schedule_tween(&variable, options, variable, to, duration);
}

Task TaskOwner::tween(Vec2& variable, Vec2 to, Duration duration, TweenOptions options) const {
    return schedule_tween(&variable, options, variable, to, duration);
}

Task TaskOwner::tween(Color& variable, Color to, Duration duration, TweenOptions options) const {
    return schedule_tween(&variable, options, variable, to, duration);
}

Task TaskOwner::start_sequence(Sequence sequence) const {
    SceneState& scene = identity("start_sequence").scene;
    scene.stage.check_not_drawing("start_sequence");
    const auto runner = std::make_shared<SequenceRunner>(scene.stage, scene.ctx.dt());
    runner->start(std::move(sequence), every(Ticks{1}, [runner] { runner->step(); }));
    return runner->task();
}

Task TaskOwner::listen_for(const TypeInfo& type, std::function<void(const void*)> callback) const {
    const auto [scene, node, part] = identity("listen");
    scene.stage.check_not_drawing("listen");
    if (is_gone(node, part)) return {};
    const auto listener = std::make_shared<Listener>();
    listener->type = &type;
    listener->callback = std::move(callback);
    listener->node = node;
    listener->part = part;
    return scene.listeners.add(listener);
}

}  // namespace parlor
