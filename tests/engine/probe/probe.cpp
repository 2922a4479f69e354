// A game that prints what happens to it, for the tests that need a process of their own.
// Its canvas is blue, with a red pixel in the first corner and a green one in the last.
#include <cstdio>
#include <cstdlib>
#include <parlor/parlor.hpp>

namespace {

using namespace parlor;

void report_input(Context& ctx) {
    Input& input = ctx.input();
    input.set_text_events(true);
    for (const Event& event : input.events()) {
        if (const auto* e = std::get_if<TextEvent>(&event)) std::printf("text %s\n", e->text.c_str());
        if (const auto* e = std::get_if<PointerEvent>(&event))
            std::printf("pointer %g %g\n", e->position.x, e->position.y);
        if (const auto* e = std::get_if<WheelEvent>(&event)) std::printf("wheel %g\n", e->notches.y);
        if (const auto* e = std::get_if<FocusEvent>(&event)) std::printf("focus %d\n", e->focused);
        if (std::holds_alternative<CanvasEvent>(event)) std::printf("canvas %dx%d\n", ctx.canvas().w, ctx.canvas().h);
        if (std::holds_alternative<FullscreenEvent>(event)) std::printf("fullscreen %d\n", ctx.fullscreen());
    }
    for (const std::string& action : input.action_names()) {
        if (input.pressed(action)) std::printf("pressed %s\n", action.c_str());
        if (input.released(action)) std::printf("released %s\n", action.c_str());
    }
}

Scaling scaling() {
    if (std::getenv("PROBE_FIT") != nullptr) return Scaling::fit;
    if (std::getenv("PROBE_NATIVE") != nullptr) return Scaling::native;
    return std::getenv("PROBE_EXPAND") != nullptr ? Scaling::expand : Scaling::whole;
}

class Probe : public Game {
    void init(Context& ctx) override {
        ctx.input().bind("click", {MouseButton::left});
        ctx.input().bind("fail", {Key::f1});
        ctx.cleanup([] { std::puts("cleanup"); });
    }

    void update(Context& ctx) override {
        if (ctx.tick() == 0) std::puts("ready");
        report_input(ctx);
        if (ctx.input().pressed(Key::f2)) {
            std::printf("labels");
            for (const Key key : {Key::q, Key::w, Key::semicolon, Key::m, Key::apostrophe, Key::digit_2, Key::enter})
                std::printf(" %s", ctx.input().control_label(key).c_str());
            std::printf(", a is on %s\n", Control(ctx.input().keyboard_layout().keys_for("a").at(0)).name().data());
        }
        if (ctx.input().pressed("fail")) throw Error("the probe was told to fail: 100% \"déjà\"");
    }

    void draw(Context&, Renderer& r) override {
        const Vec2 size = r.size().to_vec2();
        r.clear({0, 0, 255});
        r.fill_rect({0, 0, 1, 1}, {255, 0, 0});
        r.fill_rect({size.x - 1, size.y - 1, 1, 1}, {0, 255, 0});
        if (std::getenv("PROBE_STRIPES") == nullptr) return;
        for (float x = 2; x < size.x - 2; x += 2) r.fill_rect({x, 20, 1, 10}, Color::white);
        r.fill_circle({50, 40}, 6, Color::white);
    }

    void shutdown(Context&) override { std::puts("shutdown"); }
};

}  // namespace

int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    Probe probe;
    return run({.canvas = {100, 50},
                .window = {400, 200},
                .args = {argc, argv},
                .scaling = scaling(),
                .idle = std::getenv("PROBE_IDLE") != nullptr,
                .smooth = scaling() == Scaling::native},
               probe);
}
