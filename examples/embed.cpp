// A game inside a plain X11 program, which owns the window and the loop. Click the game to give it the keys, and the
// bar above it to stop it or start it again.
#include <X11/Xlib.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <optional>
#include <parlor/parlor.hpp>
#include <thread>

namespace {

constexpr int bar_height = 40;
constexpr parlor::Size first_size{640, 360};

class Ball final : public parlor::Game {
public:
    void update(parlor::Context& ctx) override { position_ += ctx.input().axis("move") * 90 * ctx.dt(); }
    void draw(parlor::Context& ctx, parlor::Renderer& r) override {
        r.clear(parlor::Color::hex("1d2b53"));
        r.fill_circle(position_, 10, parlor::Color::hex("ffec27"));
        ctx.font().draw(r, "Click, then use the arrows", {4, 4});
    }

private:
    parlor::Vec2 position_{160, 90};
};

void run_host(Display* display, parlor::Config config, Ball& ball) {
    const Window top = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, first_size.w,
                                           first_size.h + bar_height, 0, 0, 0xc0c0c0);
    const Window pane = XCreateSimpleWindow(display, top, 0, bar_height, first_size.w, first_size.h, 0, 0, 0x404040);
    Atom close_request = XInternAtom(display, "WM_DELETE_WINDOW", False);
    XSetWMProtocols(display, top, &close_request, 1);
    XStoreName(display, top, "Host");
    XSelectInput(display, top, ExposureMask | ButtonPressMask | StructureNotifyMask);
    XMapSubwindows(display, top);
    XMapWindow(display, top);
    // The engine has its own connection to the server, which must know of the pane by then.
    XSync(display, False);

    config.embed_in = pane;
    config.vsync = false;
    std::optional<parlor::Engine> engine(std::in_place, config, ball);
    for (auto next_tick = std::chrono::steady_clock::now(); !engine || engine->running();) {
        while (XPending(display) > 0) {
            XEvent event;
            XNextEvent(display, &event);
            if (event.type == ClientMessage) return;
            if (event.type == ConfigureNotify)
                XResizeWindow(display, pane, event.xconfigure.width, std::max(event.xconfigure.height - bar_height, 1));
            if (event.type == Expose) XDrawString(display, top, DefaultGC(display, 0), 12, 24, "Stop or start", 13);
            if (event.type == ButtonPress) engine ? engine.reset() : static_cast<void>(engine.emplace(config, ball));
        }
        if (engine) {
            engine->step();
            engine->draw();
        }
        next_tick = std::max(next_tick + std::chrono::microseconds(1'000'000 / 60), std::chrono::steady_clock::now());
        std::this_thread::sleep_until(next_tick);
    }
}

}  // namespace

int main(int argc, char** argv) try {
    const parlor::Config config{.title = "Embedded", .args = {argc, argv}};
    Ball ball;
    const bool needs_no_host =
        std::any_of(argv, argv + argc, [](std::string_view word) { return word == "--headless" || word == "--help"; });
    Display* display = needs_no_host ? nullptr : XOpenDisplay(nullptr);
    if (display == nullptr) return parlor::run(config, ball);
    run_host(display, config, ball);
    XCloseDisplay(display);
    return 0;
} catch (const parlor::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
