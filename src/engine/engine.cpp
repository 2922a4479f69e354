#include "parlor/engine/engine.hpp"

#include <cstdio>

#include "engine/error_screen.hpp"
#include "engine/loop.hpp"
#include "engine/runtime.hpp"
#include "platform/interrupt.hpp"

namespace parlor {
namespace {

Callbacks callbacks_of(Game& game) {
    return {
        .init = [&game](Context& context) { game.init(context); },
        .update = [&game](Context& context) { game.update(context); },
        .draw = [&game](Context& context, Renderer& renderer) { game.draw(context, renderer); },
        .shutdown = [&game](Context& context) { game.shutdown(context); },
    };
}

std::unique_ptr<Host> open_host(const Config& config) {
    if (config.headless) return open_headless();
    return open_window({.title = config.title,
                        .size = config.window,
                        .canvas = config.canvas,
                        .scaling = config.scaling,
                        .fullscreen = config.fullscreen,
                        .vsync = config.vsync});
}

std::string print_current_error() {
    std::string message = describe(std::current_exception());
    std::fprintf(stderr, "%s\n", message.c_str());
    return message;
}

void play_to_the_end(Runtime& runtime, const InterruptWatch& watch) {
    Loop loop(runtime);
    while (runtime.running()) {
        if (watch.interrupted()) runtime.post(QuitEvent{});
        if (runtime.launch().config.headless) {
            runtime.step();
        } else {
            loop.frame();
        }
    }
    runtime.close();
}

/// Returns the error that ended the game, if any, which it has printed. It throws those from before the game's start.
std::optional<std::string> play(const Launch& launch, Callbacks game) {
    const InterruptWatch watch;
    Runtime runtime(launch, std::move(game));
    std::unique_ptr<Host> host = open_host(launch.config);
    try {
        runtime.start(std::move(host));
        play_to_the_end(runtime, watch);
        return std::nullopt;
    } catch (...) {
        // Printed before the teardown, which the same fault may crash.
        return print_current_error();
    }
}

}  // namespace

int run(const Config& config, Callbacks game) try {
    const Launch launch = prepare_launch(config);
    const std::optional<std::string> error = play(launch, std::move(game));
    if (error && !launch.unattended()) {
        const ErrorScreen screen(launch.config.title, *error);
        play(prepare_launch(screen.config), screen.callbacks);
    }
    return error ? 1 : 0;
} catch (const HelpWanted& help) {
    std::fputs(help.what(), stdout);
    return 0;
} catch (const BadFlag& error) {
    std::fprintf(stderr, "%s\nRun with --help to see the flags.\n", error.what());
    return 2;
} catch (...) {
    print_current_error();
    return 1;
}

int run(const Config& config, Game& game) { return run(config, callbacks_of(game)); }

Engine::Engine(const Config& config, Callbacks game)
    : runtime_(std::make_unique<Runtime>(prepare_launch(config), std::move(game))) {
    runtime_->start(open_host(runtime_->launch().config));
}

Engine::Engine(const Config& config, Game& game) : Engine(config, callbacks_of(game)) {}
Engine::~Engine() = default;

void Engine::step() {
    runtime_->poll();
    runtime_->step();
}

void Engine::draw(float alpha) { runtime_->draw(alpha); }
Image Engine::screenshot() { return runtime_->screenshot(); }
void Engine::post(Event event) { runtime_->post(std::move(event)); }
bool Engine::running() const { return runtime_->running(); }
Context& Engine::context() { return runtime_->context(); }
void Engine::close() { runtime_->close(); }

}  // namespace parlor
