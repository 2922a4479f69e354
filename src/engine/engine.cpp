#include "parlor/engine/engine.hpp"

#include <cstdio>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/devices/open_host.hpp"
#include "engine/loop/error_screen.hpp"
#include "engine/loop/loop.hpp"
#include "engine/loop/online.hpp"
#include "engine/loop/runtime.hpp"
#include "engine/replay/viewer.hpp"
#include "platform/system/interrupt.hpp"
#include "platform/system/terminal.hpp"
#include "platform/turns.hpp"

namespace parlor {
namespace {

using detail::GameSource;

/// One window's worth of play: a game, and more of them if a replay is rewound.
class Session {
public:
    /// Throws the errors from before the game's start.
    Session(const Launch& launch, GameSource source) : launch_(launch) {
        if (!std::holds_alternative<Callbacks>(source)) factory_ = source;
        if (!launch.online) runtime_.emplace(launch, std::move(source));
        host_ = open_host(launch.config);
        if (launch.online) go_online(*launch.online);
    }

    /// Plays a frame, or in a headless run a tick. False when the game is over; it has then printed any error.
    bool turn() try {
        if (online_) return play_online();
        if (!loop_ && !viewer_) start();
        if (viewer_ ? show_replay() : play()) return true;
        viewer_.reset();
        host_.reset();
        runtime_->close();
        return false;
    } catch (...) {
        error_ = describe(std::current_exception());
        const std::filesystem::path recording =
            online_ ? online_->recording() : (runtime_ ? runtime_->recording() : "");
        if (!recording.empty()) *error_ += "\n" + replay::directions_to(recording);
        // Printed before the teardown, which the same fault may crash.
        log_line(*error_);
        return false;
    }

    const std::optional<std::string>& error() const { return error_; }
    bool unattended() const {
        return online_ || is_steered_ ? launch_.unattended() : !runtime_ || runtime_->unattended();
    }

private:
    void start() {
        runtime_->start(host_);
        host_->standing_events.append_to(runtime_->devices().queue);
        if (launch_.replay && !launch_.config.headless) {
            viewer_.emplace(launch_, *host_, factory_.has_value());
        } else {
            loop_.emplace(*runtime_);
        }
    }

    /// These two return whether there is more to come.
    bool show_replay() {
        using Next = replay::Viewer::Next;
        if (interrupt_.interrupted()) return false;
        is_steered_ = viewer_->is_steered();
        const Next next = viewer_->frame(*runtime_);
        if (next == Next::take_over) {
            viewer_.reset();
            loop_.emplace(*runtime_);
        } else if (next == Next::rewind) {
            runtime_->close();
            runtime_.reset();
            runtime_.emplace(launch_, *factory_).start(host_);
        }
        return next != Next::end;
    }

    bool play() {
        if (!runtime_->running()) return false;
        if (interrupt_.interrupted()) runtime_->post(QuitEvent{});
        launch_.config.headless ? loop_->headless_tick() : loop_->frame();
        if (const std::optional<OnlineRequest> request = runtime_->devices().shared.online_request) go_online(*request);
        return true;
    }

    void go_online(const OnlineRequest& request) {
        if (!factory_)
            fail(
                "online play starts the game afresh, so it needs a factory; start the game with "
                "parlor::run<MyGame>(config)");
        loop_.reset();
        if (runtime_) runtime_->close();
        runtime_.reset();
        online_ = detail::make_online_session(launch_, request, std::get<detail::GameFactory>(*factory_), host_);
    }

    bool play_online() {
        const detail::OnlineSession::Next next = online_->turn(interrupt_.interrupted());
        if (next == detail::OnlineSession::Next::turn) return true;
        online_.reset();
        if (next == detail::OnlineSession::Next::end) return false;
        // The match may have given the game's flags the host's values.
        Launch own = launch_;
        adopt_game_flags(own, launch_.game_flags);
        runtime_.emplace(std::move(own), *factory_);
        return true;
    }

    const Launch& launch_;
    std::optional<GameSource> factory_;
    InterruptWatch interrupt_;
    std::shared_ptr<Host> host_;
    std::optional<Runtime> runtime_;
    std::optional<replay::Viewer> viewer_;
    std::optional<Loop> loop_;
    std::unique_ptr<detail::OnlineSession> online_;
    std::optional<std::string> error_;
    bool is_steered_ = false;  ///< Somebody is watching the replay.
};

void show_error(const std::string& title, const std::string& error) {
    const ErrorScreen screen(title, error);
    const Launch launch = prepare_launch(screen.config);
    for (Session session(launch, screen.callbacks); session.turn();) {
    }
}

int run_from(const Config& config, GameSource source) try {
    const Launch launch = prepare_launch(config);
    std::optional<Session> session(std::in_place, launch, std::move(source));
    std::optional<std::string> error;
    bool is_watched = false;
    const auto turn = [&]() -> std::optional<int> {
        if (session->turn()) return std::nullopt;
        error = session->error();
        is_watched = !session->unattended();
        session.reset();
        return error ? 1 : 0;
    };
    // On the web this is the end, and the page shows any error.
    const int exit_code = take_turns(turn, !launch.config.headless);
    if (error && is_watched) show_error(launch.config.title, *error);
    return exit_code;
} catch (const HelpWanted& help) {
    if (std::fputs(help.what(), stdout) >= 0 && std::fflush(stdout) == 0) return 0;
    log_line("standard output cannot be written");
    return 1;
} catch (const BadFlag& error) {
    report_failure_to_start(std::string(error.what()) + "\nRun with --help to see the flags.");
    return 2;
} catch (...) {
    report_failure_to_start(describe(std::current_exception()));
    return 1;
}

Launch launch_for_engine(const Config& config) {
    Launch launch = prepare_launch(config);
    if (launch.online) fail("an Engine cannot play online; use parlor::run, or in a test, testing::SimulatedMatch");
    return launch;
}

}  // namespace

constinit decltype(detail::make_online_session) detail::make_online_session = nullptr;

int run(const Config& config, Callbacks game) { return run_from(config, std::move(game)); }
int run(const Config& config, Game& game) { return run(config, callbacks_of(game)); }
int detail::run_fresh(const Config& config, GameFactory make_game) { return run_from(config, make_game); }

Engine::Engine(const Config& config, Callbacks game)
    : runtime_(std::make_unique<Runtime>(launch_for_engine(config), std::move(game))) {
    runtime_->start(open_host(runtime_->launch().config));
}

Engine::Engine(detail::GameFactory make_game, const Config& config)
    : runtime_(std::make_unique<Runtime>(launch_for_engine(config), make_game)) {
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
std::uint64_t Engine::checksum() const { return runtime_->checksum().total(); }

Snapshot Engine::snapshot() {
    Snapshot snapshot;
    snapshot.data_ = runtime_->snapshot();
    snapshot.tick_ = runtime_->context().tick();
    return snapshot;
}

void Engine::restore(const Snapshot& snapshot) { runtime_->restore(snapshot.data_.get(), detail::RestoreKind::play); }
void Engine::run_edit(FunctionRef<void()> change) { runtime_->edit(change); }

Game& Engine::made_game() const {
    if (runtime_->made_game() == nullptr)
        fail("Engine::game() is for a game that a factory has made; this one is its caller's");
    return *runtime_->made_game();
}

void Engine::post(Event event) { runtime_->post(std::move(event)); }
bool Engine::running() const { return runtime_->running(); }
Context& Engine::context() { return runtime_->context(); }
void Engine::close() { runtime_->close(); }

}  // namespace parlor
