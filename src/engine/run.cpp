// What `run` does: it plays a game to its end, live, as a replay or online, and reports any error.
#include <cstdio>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/devices/open_host.hpp"
#include "engine/inspector/inspector.hpp"
#include "engine/loop/error_screen.hpp"
#include "engine/loop/loop.hpp"
#include "engine/loop/online.hpp"
#include "engine/loop/runtime.hpp"
#include "engine/replay/viewer.hpp"
#include "platform/system/call_sites.hpp"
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
    Session(const Launch& launch, GameSource source) : launch_(launch), dev_(launch.dev), place_(launch.dev_place) {
        if (dev_) end_with_parent();
        if (call_sites != nullptr) crash_watch_.emplace(*call_sites);
        if (!std::holds_alternative<Callbacks>(source)) factory_ = source;
        if (!launch.online) runtime_.emplace(launch, std::move(source));
        host_ = open_host(launch.config, place_.window ? std::optional(place_.window->position()) : std::nullopt);
        if (launch.online) go_online(*launch.online);
    }

    /// Plays a frame, or in a headless run a tick. False when the game is over; it has then printed any error.
    bool turn() try {
        const DevFolder::Request request = dev_ ? dev_->read_request() : DevFolder::Request::none;
        is_asked_to_quit_ = request == DevFolder::Request::quit;
        const bool hands_over = request == DevFolder::Request::hand_over;
        if (online_) return play_online(is_told_to_end() || hands_over);
        if (!loop_ && !viewer_) start();
        const bool goes_on = !hands_over && (viewer_ ? show_replay() : play());
        if (dev_ && !online_) note_place(hands_over);
        wants_restart_ = inspector_ && inspector_->wants_restart;
        if (goes_on && !wants_restart_) return true;
        viewer_.reset();
        loop_.reset();
        inspector_.reset();
        host_.reset();
        if (hands_over) runtime_->skip_shutdown();
        // `parlor dev` must not bring back a game that fails as it is being closed.
        if (dev_ && !hands_over && !wants_restart_) dev_->write_request(DevFolder::Request::quit);
        runtime_->close();
        return false;
    } catch (...) {
        if (dev_ && runtime_) runtime_->skip_shutdown();
        error_ = describe(std::current_exception());
        if (const std::string site = call_sites != nullptr ? call_sites->site_of(*error_) : ""; !site.empty())
            *error_ += "\nThe game's call is at " + site;
        const std::filesystem::path recording =
            online_ ? online_->recording() : (runtime_ ? runtime_->recording() : "");
        if (!recording.empty() && !dev_) *error_ += "\n" + replay::directions_to(recording);
        // Printed before the teardown, which the same fault may crash.
        log_line(*error_);
        return false;
    }

    const std::optional<std::string>& error() const { return error_; }
    /// Returns whether the developer has asked `parlor dev` for a new play.
    bool wants_restart() const { return wants_restart_; }
    bool unattended() const {
        return online_ || is_steered_ ? launch_.unattended() : !runtime_ || runtime_->unattended();
    }

private:
    void start() {
        runtime_->start(host_);
        host_->standing_events.append_to(runtime_->devices().queue);
        if (launch_.config.console && is_in_real_time()) inspector_ = std::make_unique<Inspector>(launch_, *host_);
        if (launch_.replay && is_in_real_time()) {
            viewer_.emplace(launch_, *host_, factory_.has_value(), inspector_.get());
        } else {
            go_live();
        }
    }

    bool is_told_to_end() const { return interrupt_.interrupted() || is_asked_to_quit_; }
    bool is_in_real_time() const { return !launch_.config.headless || dev_; }

    void go_live() {
        viewer_.reset();
        loop_.emplace(*runtime_, inspector_.get());
        if (dev_) log_line(fmt::format("parlor dev: playing from tick {}", runtime_->ticks()));
    }

    /// Leaves word for the next run under `parlor dev`, whenever something has changed.
    void note_place(bool hands_over) {
        DevPlace place = place_;
        place.window = host_->window().area();
        if (!viewer_) place.is_fullscreen = runtime_->context().fullscreen();
        place.shows_inspector = inspector_->is_open;
        place.inspected = inspector_->selected;
        if (viewer_ && hands_over) place.paused_at = viewer_->paused_at(*runtime_);
        if (!viewer_) place.paused_at = inspector_->is_paused ? std::optional(runtime_->ticks()) : std::nullopt;
        // A pause that a failure has caused ends with the fix.
        if (viewer_ && launch_.seek) place.paused_at.reset();
        if (std::exchange(place_, place) != place) dev_->write_place(place);
    }

    /// These two return whether there is more to come.
    bool show_replay() {
        using Next = replay::Viewer::Next;
        if (is_told_to_end()) return false;
        is_steered_ = viewer_->is_steered();
        const Next next = viewer_->frame(*runtime_);
        if (next == Next::take_over) {
            go_live();
        } else if (next == Next::rewind) {
            runtime_->close();
            runtime_.reset();
            runtime_.emplace(launch_, *factory_).start(host_);
        }
        return next != Next::end;
    }

    bool play() {
        if (!runtime_->running()) return false;
        if (is_told_to_end()) runtime_->post(QuitEvent{});
        is_in_real_time() ? loop_->frame() : loop_->headless_tick();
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
        inspector_.reset();
        // What follows is a new play.
        launch_.replay.reset();
        launch_.seek.reset();
        launch_.dev.reset();
        online_ = detail::make_online_session(launch_, request, std::get<detail::GameFactory>(*factory_), host_);
    }

    bool play_online(bool is_interrupted) {
        const detail::OnlineSession::Next next = online_->turn(is_interrupted);
        if (next == detail::OnlineSession::Next::turn) return true;
        online_.reset();
        if (next == detail::OnlineSession::Next::end) return false;
        // The match may have given the game's flags the host's values.
        launch_.dev = dev_;
        Launch own = launch_;
        adopt_game_flags(own, launch_.game_flags);
        runtime_.emplace(std::move(own), *factory_);
        return true;
    }

    Launch launch_;
    const std::optional<DevFolder> dev_;
    DevPlace place_;  ///< As `parlor dev` was last told.
    std::optional<CrashWatch> crash_watch_;
    std::optional<GameSource> factory_;
    InterruptWatch interrupt_;
    std::shared_ptr<Host> host_;
    std::optional<Runtime> runtime_;
    std::unique_ptr<Inspector> inspector_;
    std::optional<replay::Viewer> viewer_;
    std::optional<Loop> loop_;
    std::unique_ptr<detail::OnlineSession> online_;
    std::optional<std::string> error_;
    bool is_asked_to_quit_ = false;  ///< By `parlor dev`.
    bool wants_restart_ = false;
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
        // Under `parlor dev`, the game comes back instead of an error screen.
        is_watched = !session->unattended() && !launch.dev;
        const int code = session->wants_restart() ? DevFolder::restart_code : (error ? 1 : 0);
        session.reset();
        return code;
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

}  // namespace

decltype(detail::make_online_session) detail::make_online_session = nullptr;

int run(const Config& config, Callbacks game) { return run_from(config, std::move(game)); }
int run(const Config& config, Game& game) { return run(config, callbacks_of(game)); }
int detail::run_fresh(const Config& config, GameFactory make_game) { return run_from(config, make_game); }

}  // namespace parlor
