#include "parlor/scene/stage.hpp"

#include <algorithm>
#include <limits>

#include "core/fail.hpp"
#include "core/scoped_value.hpp"
#include "engine/simulation/simulation.hpp"
#include "input/input_state.hpp"
#include "parlor/engine/console.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/input/input.hpp"
#include "parlor/ui/ui.hpp"
#include "scene/stage/stage_state.hpp"
#include "scene/stage/tick.hpp"
#include "ui/state.hpp"

namespace parlor {

using namespace detail;

namespace {

Change& ask(StageState& state, const char* call, std::size_t removals, const Transition& transition) {
    state.shared.guard().check(call);
    Change& change = *state.changes.emplace_back(std::make_shared<Change>());
    change.protect_with(state.shared.guard());
    change.removals = removals;
    change.curtain.transition = transition;
    return change;
}

StageState& to_run(StageState& state, const char* call, Context& ctx) {
    state.attach(ctx);
    state.shared.guard().check(call);
    return state;
}

Task ask_for(StageState& state, const char* call, std::size_t removals, std::unique_ptr<Scene> scene,
             const Transition& transition) {
    if (!scene) fail("{} was given no scene", call);
    Change& change = ask(state, call, removals, transition);
    change.scene = std::move(scene);
    return change.task();
}

/// Whether an idle game needs another tick to go on with what it has started.
bool is_busy(const StageState& state) {
    for (std::size_t i = 0; i < state.stack.size(); ++i) {
        const SceneState& scene = state.at(i);
        if ((scene.will_run && scene.scheduler.pending() > 0) || scene.camera.trauma() > 0) return true;
    }
    return state.curtained != nullptr;
}

/// Menus stand still with the scenes, and go behind the curtain too.
void share_curtain(StageState& state, Context& ctx) {
    if (!state.curtained) return;
    if (!state.curtained->is_made) ctx.ui().freeze();
    state.is_curtain_over_ui =
        ctx.ui().set_curtain([curtain = state.curtained->curtain](Renderer& r) { curtain.draw(r); });
}

/// A scene that runs again gets the focus back, in the first tick in which it declares its immediate-mode widgets.
void return_focus(StageState& state, Context& ctx) {
    for (std::size_t i = 0; i < state.stack.size(); ++i) {
        if (WidgetLayer* layer = state.at(i).widgets.layer()) layer->return_focus();
    }
    if (state.stack.empty()) return;
    SceneState& top = state.at(state.stack.size() - 1);
    if (top.will_run && top.covered_focus)
        simulation_of(ctx).ui->awaited_focus = std::exchange(top.covered_focus, std::nullopt);
}

/// Maps take up a hot reload as they advance, which those that are paused do not.
void refresh_maps(SceneState& scene) {
    scene.actors.each(shows_tiles, [](const ActorSlot& actor) {
        for (Drawable* drawable : PointerList(actor.state().drawables)) {
            if (kind_of(*drawable) == DrawableKind::tile_map) drawable->update(0);
        }
    });
}

}  // namespace

Stage::Stage() : state_(std::make_unique<StageState>(*this)) {}
Stage::~Stage() = default;

void Stage::init(Context& ctx) {
    to_run(*state_, "Stage::init", ctx).make_changes(ctx);
    share_curtain(*state_, ctx);
}

void Stage::update(Context& ctx) {
    StageState& state = to_run(*state_, "Stage::update", ctx);
    if (state.stack.empty()) state.make_changes(ctx);
    ++state.shared.round;
    const auto each_scene = [&](const auto& visit) {
        for (const std::unique_ptr<Scene>& scene : state.stack) visit(SceneState::of(*scene));
    };
    const auto is_reload = [](const Event& event) { return std::holds_alternative<ReloadEvent>(event); };
    if (std::ranges::any_of(InputState::of(ctx.input()).events, is_reload)) each_scene(refresh_maps);
    return_focus(state, ctx);
    each_scene([&](SceneState& scene) {
        fit_canvas(scene);
        scene.has_run = scene.will_run;
        // A shake dies away under an overlay too, or the picture would stay askew.
        scene.will_run ? run_tick(scene) : scene.camera.update(ctx.dt());
    });
    each_scene([](SceneState& scene) { scene.actors.sweep(); });
    state.make_changes(ctx);
    each_scene([](SceneState& scene) {
        if (scene.will_run) grow_older(scene);
    });
    each_scene([&](const SceneState& scene) {
        ctx.console().count("actors", static_cast<std::int64_t>(scene.actors.size()));
    });
    share_curtain(state, ctx);
    // That of the world, not of a menu above it.
    if (!state.stack.empty()) simulation_of(ctx).scene_viewpoint.emplace(state.at(state.lowest_shown()).camera);
    if (ctx.config().idle && is_busy(state)) ctx.wake();
}

void Stage::draw(Context& /*ctx*/, Renderer& r) {
    StageState& state = *state_;
    Phase& phase = *state.shared.phase;
    const ScopedValue drawing(phase, phase == Phase::draw ? Phase::draw : Phase::own_draw);
    r.with_canvas([&] {
        for (std::size_t i = state.lowest_shown(); i < state.stack.size(); ++i) draw_scene(state.at(i), r);
        if (state.curtained && !state.is_curtain_over_ui) state.curtained->curtain.draw(r);
    });
}

void Stage::shutdown(Context& ctx) { to_run(*state_, "Stage::shutdown", ctx).close(ctx); }

Task Stage::push(std::unique_ptr<Scene> scene, const Transition& transition) {
    return ask_for(*state_, "push", 0, std::move(scene), transition);
}

Task Stage::replace(std::unique_ptr<Scene> scene, const Transition& transition) {
    return ask_for(*state_, "replace", 1, std::move(scene), transition);
}

Task Stage::replace_all(std::unique_ptr<Scene> scene, const Transition& transition) {
    return ask_for(*state_, "replace_all", std::numeric_limits<std::size_t>::max(), std::move(scene), transition);
}

Task Stage::pop(const Transition& transition) { return pop(transition, {}); }

Task Stage::pop(const Transition& transition, std::function<void(Scene&)> deliver) {
    Change& change = ask(*state_, "pop", 1, transition);
    change.deliver = std::move(deliver);
    return change.task();
}

Task Scene::close(const Transition& transition) const {
    Change& change = ask(*stage().state_, "close", 1, transition);
    change.only_for = state("close").serial;
    return change.task();
}

bool Scene::is_on_top() const { return stage().size() > 0 && &stage().top() == this; }

int Stage::size() const { return static_cast<int>(state_->stack.size()); }

Scene& Stage::scene(int index) const {
    if (index < 0 || index >= size()) fail("the stage has {} scenes, so none with the index {}", size(), index);
    return *state_->stack[index];
}

}  // namespace parlor
