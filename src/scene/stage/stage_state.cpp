#include "scene/stage/stage_state.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "core/scoped_value.hpp"
#include "engine/simulation/simulation.hpp"
#include "scene/actors/placement.hpp"
#include "ui/state.hpp"

namespace parlor::detail {
namespace {

constexpr int most_changes_in_a_tick = 1000;

/// Gives a scene's first frame what later ones get from a tick.
void settle(SceneState& scene) {
    ActorSlot* target = ActorSlot::of(scene.followed);
    if (target != nullptr && !target->is_destroyed() && !target->is_on_screen()) {
        scene.camera.center_on(placement_of(*target).position);
    }
    scene.gather_lights();
}

}  // namespace

void StageState::attach(Context& ctx) {
    const std::shared_ptr<Phase>& phase = simulation_of(ctx).shared.phase;
    if (shared.phase == phase) return;
    shared.phase = phase;
    for (const std::shared_ptr<Change>& change : changes) change->protect_with(shared.guard());
}

StageState::~StageState() {
    // Ending a scene cancels tasks, and a destructor must not throw even in draw.
    const ScopedValue phase(*shared.phase, Phase::other);
    while (!stack.empty()) {
        const std::unique_ptr<Scene> top = std::move(stack.back());
        stack.pop_back();
        SceneState::of(*top).end_tweens();
        SceneState::of(*top).widgets.discard();
    }
}

void StageState::end(std::unique_ptr<Scene> scene) {
    SceneState::of(*scene).end_tweens();
    SceneState::of(*scene).actors.close();
    SceneState::of(*scene).widgets.discard();
}

std::size_t StageState::lowest_shown() const {
    std::size_t index = stack.empty() ? 0 : stack.size() - 1;
    while (index > 0 && at(index).underneath() != Underneath::hidden) --index;
    return index;
}

void StageState::make_changes(Context& ctx) {
    const auto join = [](auto& list, const auto& own) {
        std::erase_if(list, [](const auto& each) { return each.expired(); });
        if (std::ranges::none_of(list, [&](const auto& each) { return each.lock() == own; })) list.emplace_back(own);
    };
    join(simulation_of(ctx).checksum_sources, checksum);
    join(simulation_of(ctx).inspected_stages, inspection);
    if (curtained) ++curtained->curtain.elapsed;
    int count = 0;
    while (!changes.empty() && is_due(changes.front(), ctx.dt())) {
        const std::shared_ptr<Change> change = std::move(changes.front());
        changes.pop_front();
        if (change->is_cancelled || is_moot(*change)) continue;
        // Popping the last scene for another is a replace, which persistent entities live through.
        if (!change->scene && stack.size() == 1 && !changes.empty() && changes.front()->scene &&
            !changes.front()->is_cancelled) {
            change->scene = std::move(changes.front()->scene);
            changes.pop_front();
        }
        if (++count > most_changes_in_a_tick) {
            fail("the scene has changed {} times in one tick; does on_enter always ask for another?", count - 1);
        }
        make(*change, ctx);
    }
    if (curtained && (curtained->skips_curtain || curtained->curtain.is_over())) curtained.reset();
    if (count > 0 && stack.empty() && changes.empty()) ctx.quit();

    const bool is_closing = curtained && !curtained->is_made;
    for (std::size_t i = 0; i < stack.size(); ++i) {
        at(i).sweep();
        at(i).will_run = !is_closing && !at(i).is_covered;
    }
}

bool StageState::is_moot(const Change& change) const {
    return change.only_for != 0 && (stack.empty() || at(stack.size() - 1).serial != change.only_for);
}

bool StageState::is_due(const std::shared_ptr<Change>& change, float dt) {
    Curtain& curtain = change->curtain;
    curtain.length = curtain.transition.duration.in_ticks(dt);
    if (curtain.length == 0 || change->skips_curtain || is_moot(*change)) return true;
    if (change != curtained) {
        const bool follows_another = curtained && !curtained->skips_curtain;
        curtain.start_at(stack.empty() ? 1 : (follows_another ? curtained->curtain.cover() : 0));
        curtained = change;
    }
    return curtain.has_closed();
}

std::unique_ptr<Scene> StageState::take_top(Context& ctx) {
    // It leaves the stack even if it throws, so that it is not told twice.
    const auto take = [&] {
        std::unique_ptr<Scene> top = std::move(stack.back());
        stack.pop_back();
        return top;
    };
    try {
        stack.back()->on_exit(ctx);
    } catch (...) {
        take();
        throw;
    }
    return take();
}

void StageState::make(Change& change, Context& ctx) {
    change.is_made = true;
    shared.latest_change = change.task();
    const bool enters = change.scene != nullptr;
    if (!enters && stack.empty()) fail("pop: there is no scene left to pop");
    std::vector<std::unique_ptr<Scene>> leaving;
    while (leaving.size() < change.removals && !stack.empty()) leaving.push_back(take_top(ctx));
    if (change.removals == 0 && !stack.empty()) {
        const UiState* ui = simulation_of(ctx).ui.get();
        std::optional<Bookmark>& mark = at(stack.size() - 1).covered_focus;
        if (ui != nullptr && !mark) mark = ui->bookmark();
        stack.back()->on_cover(ctx);
    }
    if (enters) {
        SceneState::open(*change.scene, shared, ctx);
        stack.push_back(std::move(change.scene));
    }

    if (!stack.empty()) {
        // What already stood still, as under a pause menu, has no part in what covers that.
        for (std::size_t i = 0; i < lowest_shown(); ++i) {
            if (!at(i).is_covered)
                at(i).actors.carry_over([&](ActorSlot& actor) -> SceneState& {
                    actor.part<HomesPart>().scene_serials.push_back(actor.scene->serial);
                    return at(stack.size() - 1);
                });
        }
        for (const std::unique_ptr<Scene>& scene : leaving) {
            SceneState::of(*scene).actors.carry_over(
                [&](ActorSlot& actor) -> SceneState& { return next_scene_of(actor, enters); });
        }
    }
    for (std::unique_ptr<Scene>& scene : leaving) end(std::move(scene));
    if (stack.empty()) return;

    const std::uint64_t newest = shared.serial;
    Scene& top = *stack.back();
    for (std::size_t i = 0; i < stack.size(); ++i) at(i).find_shadows();
    mark_covered();
    enters ? top.on_enter(ctx) : top.on_uncover(ctx);
    if (change.deliver) change.deliver(top);
    for (std::size_t i = 0; i < stack.size(); ++i) {
        at(i).actors.each(behaves, [&](ActorSlot& actor) {
            if (actor.serial <= newest) actor.notify([&](Behavior& each) { each.on_scene_change(top); });
        });
    }
    if (enters) settle(SceneState::of(top));
}

SceneState& StageState::next_scene_of(ActorSlot& actor, bool has_new_top) const {
    std::vector<std::uint64_t>& homes = actor.part<HomesPart>().scene_serials;
    for (std::size_t i = lowest_shown(); i < stack.size(); ++i) {
        const auto home = std::ranges::find(homes, at(i).serial);
        if (home == homes.end()) continue;
        homes.erase(home, homes.end());
        return at(i);
    }
    return at(has_new_top ? stack.size() - 1 : lowest_shown());
}

void StageState::mark_covered() {
    bool is_covered = false;
    for (std::size_t i = stack.size(); i-- > 0;) {
        at(i).is_covered = is_covered;
        using Mode = WidgetLayer::Mode;
        at(i).widgets.set_mode(i < lowest_shown() ? Mode::hidden : (is_covered ? Mode::frozen : Mode::active));
        at(i).notify_pauses();
        is_covered |= at(i).underneath() != Underneath::running;
    }
}

void StageState::close(Context& ctx) {
    while (!stack.empty()) end(take_top(ctx));
    changes.clear();
    curtained.reset();
}

}  // namespace parlor::detail
