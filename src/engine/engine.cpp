#include "parlor/engine/engine.hpp"

#include <cstdio>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/error_screen.hpp"
#include "engine/loop.hpp"
#include "engine/open_host.hpp"
#include "engine/replay/viewer.hpp"
#include "engine/runtime.hpp"
#include "platform/interrupt.hpp"
#include "platform/terminal.hpp"

namespace parlor {
namespace {

/// Where `run` gets its game.
struct GameSource {
    FunctionRef<Callbacks()> make;
    bool can_make_more;
};

/// One window's worth of play: a game, and more of them if a replay is rewound.
class Session {
public:
    /// Throws the errors from before the game's start.
    Session(const Launch& launch, const GameSource& source) : launch_(launch), source_(source) {
        runtime_.emplace(launch, source.make());
        host_ = open_host(launch.config);
    }

    /// Returns the error that ended the game, if any, which it has printed.
    std::optional<std::string> play() try {
        runtime_->start(host_);
        if (!launch_.replay || launch_.config.headless || show_replay()) play_to_the_end();
        host_.reset();
        runtime_->close();
        return std::nullopt;
    } catch (...) {
        std::string message = describe(std::current_exception());
        if (runtime_ && !runtime_->recording().empty()) message += "\n" + replay::directions_to(runtime_->recording());
        // Printed before the teardown, which the same fault may crash.
        log_line(message);
        return message;
    }

    bool unattended() const { return !runtime_ || (is_steered_ ? launch_.unattended() : runtime_->unattended()); }

private:
    /// Returns whether the player has taken over.
    bool show_replay() {
        using Next = replay::Viewer::Next;
        replay::Viewer viewer(launch_, *host_, source_.can_make_more);
        while (!interrupt_.interrupted()) {
            is_steered_ = viewer.is_steered();
            const Next next = viewer.frame(*runtime_);
            if (next == Next::take_over || next == Next::end) return next == Next::take_over;
            if (next != Next::rewind) continue;
            runtime_->close();
            runtime_.reset();
            runtime_.emplace(launch_, source_.make()).start(host_);
        }
        return false;
    }

    void play_to_the_end() {
        Loop loop(*runtime_);
        while (runtime_->running()) {
            if (interrupt_.interrupted()) runtime_->post(QuitEvent{});
            if (launch_.config.headless) {
                loop.headless_tick();
            } else {
                loop.frame();
            }
        }
    }

    const Launch& launch_;
    const GameSource& source_;
    InterruptWatch interrupt_;
    std::shared_ptr<Host> host_;
    std::optional<Runtime> runtime_;
    bool is_steered_ = false;  ///< Somebody is watching the replay.
};

int run_from(const Config& config, const GameSource& source) try {
    const Launch launch = prepare_launch(config);
    std::optional<Session> session(std::in_place, launch, source);
    const std::optional<std::string> error = session->play();
    const bool is_watched = !session->unattended();
    session.reset();
    if (error && is_watched) {
        const ErrorScreen screen(launch.config.title, *error);
        Session(prepare_launch(screen.config), {[&] { return screen.callbacks; }, false}).play();
    }
    return error ? 1 : 0;
} catch (const HelpWanted& help) {
    std::fputs(help.what(), stdout);
    return 0;
} catch (const BadFlag& error) {
    report_failure_to_start(std::string(error.what()) + "\nRun with --help to see the flags.");
    return 2;
} catch (...) {
    report_failure_to_start(describe(std::current_exception()));
    return 1;
}

}  // namespace

int run(const Config& config, Callbacks game) {
    return run_from(config, {[&] { return std::move(game); }, false});
}
int run(const Config& config, Game& game) { return run(config, callbacks_of(game)); }

int detail::run_fresh(const Config& config, const std::function<std::unique_ptr<Game>()>& make_game) {
    std::unique_ptr<Game> game;
    const auto make = [&] {
        game.reset();
        game = make_game();
        if (!game) fail("the function that was given to parlor::run made no game");
        return callbacks_of(*game);
    };
    return run_from(config, {make, true});
}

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

void Engine::draw(float alpha) {
    runtime_->draw(alpha);
    runtime_->context().gfx().finish();
}

Image Engine::screenshot() { return runtime_->screenshot(); }
void Engine::post(Event event) { runtime_->post(std::move(event)); }
bool Engine::running() const { return runtime_->running(); }
Context& Engine::context() { return runtime_->context(); }
void Engine::close() { runtime_->close(); }

}  // namespace parlor
