#include "parlor/scene/task_owner.hpp"

#include "core/fail.hpp"
#include "engine/simulation/simulation.hpp"
#include "parlor/scene/stage.hpp"
#include "scene/stage/scene_state.hpp"
#include "scene/tasks/sequence_runner.hpp"
#include "ui/state.hpp"

namespace parlor {

using namespace detail;

namespace {

bool is_gone(const ActorSlot* actor, std::uint32_t behavior_number) {
    return actor != nullptr && (actor->is_destroyed() || actor->is_removed(behavior_number));
}

template <typename T>
bool holds(const T& object, const void* variable) {
    return ByteRange{&object, sizeof(T)}.contains(variable);
}

/// Whether the variable is in something that lasts for as long as any scene runs.
bool outlasts_scenes(const SceneState& scene, const void* variable) {
    const Simulation& simulation = simulation_of(scene.ctx);
    const auto is_in = [&](const Game* game) { return game != nullptr && bytes_of_object(*game).contains(variable); };
    if (is_in(&scene.stage.owner) || is_in(simulation.game) || is_in(simulation.shared.first_game)) return true;
    const UiState* ui = simulation.ui.get();
    return ui != nullptr && (holds(ui->theme, variable) || holds(ui->options, variable));
}

TiedTasks* tasks_of_widget(const SceneState& scene, const void* variable) {
    UiState* ui = simulation_of(scene.ctx).ui.get();
    if (ui == nullptr) return nullptr;
    UiNode* found = nullptr;
    ui->root().traverse([&](UiNode& node) {
        if (bytes_of_object(node.widget).contains(variable)) found = &node;
        return found == nullptr;
    });
    if (found == nullptr) return nullptr;
    if (!found->tweens) found->tweens = std::make_shared<TiedTasks>();
    return static_cast<TiedTasks*>(found->tweens.get());
}

/// The tasks that end with a tweened variable. Null if it outlasts every tween. Throws if its lifetime is unknown.
TiedTasks* tasks_of_variable(const SceneState& scene, const ActorSlot* caller, const void* variable) {
    TweenTargets& targets = scene.stage.tween_targets;
    if (TiedTasks* tasks = targets.find_near(variable, caller)) return tasks;
    if (outlasts_scenes(scene, variable)) return nullptr;
    if (TiedTasks* tasks = tasks_of_widget(scene, variable)) return tasks;
    if (TiedTasks* tasks = targets.find_anywhere(variable)) return tasks;
    fail(
        "tween: the variable may move or be freed while the tween runs, because it is not a member of the game, a "
        "scene, a behaviour, a drawable, a widget or a component from Actor::add; use the form that takes a function, "
        "tween(from, to, duration, [this](auto value) {{ ... }})");
}

}  // namespace

Task TaskOwner::schedule(const char* call, const void* variable,
                         FunctionRef<Task(Scheduler&, std::uint64_t)> add) const {
    const auto [scene, actor, behavior_number] = identity(call);
    scene.stage.guard().check(call);
    if (is_gone(actor, behavior_number)) return {};
    // An ending scene's own members are no longer tracked, and it has no more ticks in which to write to them.
    if (variable != nullptr && scene.actors.is_closed()) return {};
    TiedTasks* const tied = variable != nullptr ? tasks_of_variable(scene, actor, variable) : nullptr;
    const Task task = add(scene.scheduler, actor != nullptr ? actor->owner(behavior_number) : 0);
    task.protect_with(scene.stage.guard());
    if (tied != nullptr) tied->add(task);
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
    const Identity own = identity("start_sequence");
    SceneState& scene = own.scene;
    scene.stage.guard().check("start_sequence");
    const auto runner = std::make_shared<SequenceRunner>(scene.stage, own.actor, scene.ctx.dt());
    runner->protect_with(scene.stage.guard());
    runner->start(std::move(sequence), every(Ticks{1}, StepSequence{runner}));
    return runner->task();
}

Task TaskOwner::listen_for(const TypeInfo& type, std::function<void(const void*)> callback) const {
    const auto [scene, actor, behavior_number] = identity("listen");
    scene.stage.guard().check("listen");
    if (is_gone(actor, behavior_number)) return {};
    const auto listener = std::make_shared<Listener>();
    listener->protect_with(scene.stage.guard());
    listener->type = &type;
    listener->callback = std::move(callback);
    listener->actor = actor;
    listener->behavior_number = behavior_number;
    return scene.listeners.add(listener);
}

}  // namespace parlor
