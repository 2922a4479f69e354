// All that a program does between asking for online play and the end of that.
#include <cstdio>

#include "core/log.hpp"
#include "engine/replay/writer.hpp"
#include "net/match/match.hpp"
#include "net/session/lobby_screen.hpp"
#include "net/session/match_banner.hpp"
#include "net/transport/link.hpp"
#include "platform/system/network.hpp"
#include "remote/http/place.hpp"
#include "remote/phones/own_phones.hpp"
#include "remote/relay/relay.hpp"

namespace parlor::net {
namespace {

/// The phones' code stays on the screen for so long after the first has come.
constexpr double more_phones_seconds = 30;

class RealTransport final : public Transport {
public:
    explicit RealTransport(const Host& clock) : clock_(clock) {}

    std::unique_ptr<Connection> connect(const std::string& url) override { return open_connection(url); }
    double now() const override { return clock_.now(); }
    std::string random_hex(std::size_t bytes) override { return parlor::random_hex(bytes); }

private:
    const Host& clock_;
};

class Session final : public detail::OnlineSession {
public:
    Session(const Launch& launch, OnlineRequest request, detail::GameFactory make_game, std::shared_ptr<Host> host)
        : launch_(launch),
          make_game_(make_game),
          host_(std::move(host)),
          phones_(request.phones),
          request_(std::move(request)) {
        if (request_->kind == OnlineRequest::Kind::lobby && launch.config.headless)
            fail("the lobby needs a window; in a headless run, use --host or --join");
    }

    Next turn(bool is_interrupted) override try {
        return play_frame(is_interrupted);
    } catch (const std::exception& error) {
        // Another machine can cause a desync, or any error in a guest's game, and must not close this program by that.
        if (launch_.unattended() || !match_ || match_->status().has_left) throw;
        if (match_->status().is_host && !match_->status().has_desynced) throw;
        notice_ = error.what();
        if (!recording_.empty()) notice_ += "\n" + replay::directions_to(recording_);
        log_line(notice_);
        leave();
        return Next::turn;
    }

    std::filesystem::path recording() const override { return recording_; }

private:
    Next play_frame(bool is_interrupted) {
        if (request_) open(*std::exchange(request_, std::nullopt));
        MatchGame* const game = match_ ? match_->game() : nullptr;
        if (is_interrupted && game == nullptr) return Next::end;
        if (is_interrupted) game->runtime().post(QuitEvent{});

        const DisplayStatus display = host_->display();
        if (match_) match_->update(launch_.config.headless ? launch_.config.tick_rate : display.refresh_rate);
        if (match_ && match_->status().is_over()) return close_match();
        if (match_) announce();
        if (match_ && match_->is_ready()) {
            lobby_.reset();
            match_->start();
            if (phones_) invite_phones(*match_->game());
        } else if (game == nullptr && !launch_.config.headless) {
            return wait_in_lobby();
        } else {
            if (game != nullptr && !launch_.config.headless && display.visible && !display.is_hidden_tab) draw(*game);
            pause(display);
        }
        return Next::turn;
    }

    void open(const OnlineRequest& request) try {
        if (request.kind == OnlineRequest::Kind::join) {
            match_.emplace(launch_, make_game_, host_, transport_, link_from_text(request.url, launch_.config.relay),
                           std::nullopt);
        } else if (request.kind == OnlineRequest::Kind::host) {
            if (request.url.empty()) relay_.emplace(request.listen, remote::relay::RelayOptions{.max_rooms = 1});
            const std::string code = room_code(transport_.random_hex(remote::relay::code_length));
            match_.emplace(launch_, make_game_, host_, transport_,
                           room_link(relay_ ? relay_->url() : request.url, code), request.machines);
            is_unannounced_ = true;
            // The guests' ticks are confirmed here, and the host often looks away, to send the link.
            host_->set_runs_while_hidden(true);
        }
    } catch (const Error& error) {
        relay_.reset();
        if (launch_.unattended()) throw;
        log_line(notice_ = error.what());
    }

    /// Prints the link, once it works.
    void announce() {
        if (match_->game() != nullptr && recording_.empty()) recording_ = match_->game()->runtime().recording();
        if (match_->status().phase == MatchStatus::Phase::connecting || !std::exchange(is_unannounced_, false)) return;
        const std::string& link = match_->status().link;
        print("Join", link);
        if (!launch_.config.web_address.empty()) print("In a browser", web_link(launch_.config.web_address, link));
    }

    static void print(std::string_view name, std::string_view url) {
        std::fputs(fmt::format("{}: {}\n", name, url).c_str(), stdout);
        std::fflush(stdout);
    }

    void invite_phones(MatchGame& game) {
        const remote::Place place = remote::place_named(*phones_);
        phones_url_ = remote::open_own_phones(game.runtime().context(), {.address = place.address, .port = place.port});
        print("Phones", phones_url_);
    }

    Next wait_in_lobby() {
        using Wish = LobbyScreen::Wish;
        if (!lobby_) lobby_.emplace(launch_.config, host_);
        lobby_->notice = notice_;
        lobby_->wants_phones = phones_.has_value();
        const Wish wish = lobby_->frame(match_ ? &match_->status() : nullptr);
        phones_ = lobby_->wants_phones ? std::optional(phones_.value_or("")) : std::nullopt;
        if (wish == Wish::quit) return Next::end;
        if (wish == Wish::back && !match_) return Next::offline;
        if (wish == Wish::back) leave();
        if (wish == Wish::start && match_) match_->stop_waiting();
        if (wish == Wish::host && !match_) request_ = {.kind = OnlineRequest::Kind::host, .url = launch_.config.relay};
        if (wish == Wish::join && !match_) request_ = {.kind = OnlineRequest::Kind::join, .url = lobby_->typed};
        if (wish != Wish::none) notice_.clear();
        return Next::turn;
    }

    void draw(MatchGame& game) {
        if (!banner_) banner_.emplace(*host_, launch_.config.relay);
        if (!first_phone_time_ && game.has_local_phone()) first_phone_time_ = host_->now();
        if (first_phone_time_ && host_->now() > *first_phone_time_ + more_phones_seconds) phones_url_.clear();
        banner_->show(match_->status(), phones_url_);
        game.runtime().draw(match_->alpha());
    }

    /// Waits for the next frame. Even a match that nobody sees keeps to real time.
    void pause(const DisplayStatus& display) {
        if (match_->status().phase == MatchStatus::Phase::catching_up && launch_.config.headless)
            return host_->sleep(0.002);
        const bool is_shown = display.visible && !launch_.config.headless;
        const TickPacer pacer(launch_.config.tick_rate);
        const double period =
            pacer.frame_period(launch_.config.headless ? launch_.config.tick_rate : display.refresh_rate);
        const double seconds = limiter_.pause(host_->now(), period, is_shown && display.vsync);
        if (seconds > 0) host_->sleep(seconds);
    }

    Next close_match() {
        const MatchStatus status = match_->status();
        if (MatchGame* game = match_->game()) {
            recording_ = game->runtime().recording();
            if (status.has_desynced) throw Error(status.notice);
            game->close();
        }
        leave();
        const bool has_failed = status.phase == MatchStatus::Phase::failed;
        if (has_failed && launch_.unattended()) throw Error(status.notice);
        if (status.has_left || launch_.unattended()) return Next::end;
        if (!has_failed) return Next::offline;
        log_line(notice_ = status.notice);
        return Next::turn;
    }

    void leave() {
        host_->set_runs_while_hidden(false);
        banner_.reset();
        match_.reset();
        relay_.reset();
        recording_.clear();
        phones_url_.clear();
        first_phone_time_.reset();
    }

    const Launch& launch_;
    detail::GameFactory make_game_;
    std::shared_ptr<Host> host_;
    RealTransport transport_{*host_};
    std::optional<std::string> phones_;  ///< Where to listen for this machine's own phones, if anywhere.
    std::string phones_url_;             ///< The banner shows its code, unless it is empty.
    std::optional<double> first_phone_time_;
    std::optional<OnlineRequest> request_;  ///< What is to be opened in the next turn.
    std::optional<remote::relay::Relay> relay_;
    std::optional<Match> match_;
    std::optional<LobbyScreen> lobby_;
    std::optional<MatchBanner> banner_;
    FrameLimiter limiter_;
    std::string notice_;
    std::filesystem::path recording_;
    bool is_unannounced_ = false;
};

std::unique_ptr<detail::OnlineSession> make_session(const Launch& launch, const OnlineRequest& request,
                                                    detail::GameFactory make_game, std::shared_ptr<Host> host) {
    return std::make_unique<Session>(launch, request, make_game, std::move(host));
}

/// This runs before the constructors of a game's own globals.
[[gnu::constructor(101)]] void turn_online_play_on() { detail::make_online_session = &make_session; }

}  // namespace
}  // namespace parlor::net

/// The target parlor::online names this to the linker, which would otherwise leave this file out. A web page looks for
/// it too.
extern "C" [[gnu::used]] void parlor_link_online() {}
