#pragma once

#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/support.hpp"

namespace parlor::test {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using Log = std::vector<std::string>;

inline constexpr Color red{255, 0, 0}, green{0, 255, 0}, blue{0, 0, 255};

/// Notes its callbacks, and runs whatever it is given in each.
struct Spy : Behavior {
    Spy(Log& to, std::string as) : log(to), label(std::move(as)) {}

    void note(const std::string& what, const Collision* collision = nullptr) {
        if (what != "update" || notes_updates)
            log.push_back(label + " " + what + (collision ? " " + collision->other.name() : ""));
        if (collision != nullptr) last = *collision;
        if (hook) hook(what);
    }
    void on_create() override { note("create"); }
    void on_input(const Event&) override { note("input"); }
    void on_update(Context&) override { note("update"); }
    void on_collision_enter(const Collision& c) override { note("enter", &c); }
    void on_collision_stay(const Collision& c) override { note("stay", &c); }
    void on_collision_exit(const Collision& c) override { note("exit", &c); }
    void on_pause() override { note("pause"); }
    void on_resume() override { note("resume"); }
    void on_scene_change(Scene&) override { note("change"); }
    void on_destroy() override { note("destroy"); }

    Log& log;
    std::string label;
    bool notes_updates = false;
    Collision last;
    std::function<void(const std::string&)> hook;
};

struct Hooked : Scene {
    using Scene::Scene;
    void on_update(Context&) override {
        if (next) std::exchange(next, {})();
    }

    std::function<void()> next;
};

/// One scene on a 64x48 canvas, at 64 ticks a second so that a speed of 64 is exactly a unit a tick.
struct Rig {
    explicit Rig(YAxis y_axis = YAxis::down)
        : play({.canvas = {64, 48}, .y_axis = y_axis, .tick_rate = 64}, (stage.push<Hooked>(), stage)) {}

    Hooked& scene() const { return static_cast<Hooked&>(stage.top()); }
    /// Runs a tick, with `action` in its update.
    void tick(std::function<void()> action) {
        scene().next = std::move(action);
        play.step();
    }
    Spy& spy(const std::string& name, SpawnOptions options = {}) {
        options.name = name;
        Spy& added = scene().spawn<Spy>(options, log, name);
        log.pop_back();
        return added;
    }
    Log taken() { return std::exchange(log, {}); }
    std::int64_t now() { return play.context().tick(); }
    Texture texture(const Image& image) { return play.context().gfx().texture(image); }

    Log log;
    Stage stage;
    testing::Playtest play;
};

inline Recti box_of(const Image& frame, Color color) {
    return Image::generate(frame.width(), frame.height(),
                           [&](int x, int y) { return frame.get(x, y) == color ? color : Color::transparent; })
        .opaque_bounds();
}

}  // namespace parlor::test
