#pragma once

#include "engine/loop/pacing.hpp"
#include "net/match/match_game.hpp"
#include "net/match/pinger.hpp"
#include "net/match/referee.hpp"
#include "parlor/net/match_status.hpp"

namespace parlor::net {

/// One machine's side of an online match, from its first connection to its end.
class Match {
public:
    /// How many ticks may run past the last one for which every machine's input has come.
    static constexpr Tick prediction_window = 8;
    static constexpr int most_input_delay = 3;

    /// `link` names the room. The host makes it, and then waits for `machines`, or with 0 for a call of `stop_waiting`.
    /// The launch, the factory and the transport must outlive the match.
    Match(const Launch& launch, detail::GameFactory make_game, std::shared_ptr<Host> host, Transport& transport,
          const std::string& link, std::optional<int> machines);

    /// Takes what has come from the network. Once the game has started, it also runs the ticks that are due, on a
    /// display of that rate.
    void update(double refresh_rate);
    /// Returns whether the game can start, which takes a call of `start`.
    bool is_ready() const;
    void start();
    /// Lets the host's match start with the machines that have come.
    void stop_waiting() { machines_wanted_ = 1; }

    const MatchStatus& status() const { return status_; }
    /// Returns null until the game has started.
    MatchGame* game() { return game_ ? &*game_ : nullptr; }
    /// Returns how far it is from the latest tick to the next.
    float alpha() const { return is_moving_ ? pacer_.alpha() : 1; }

    /// Is told of each confirmed tick.
    std::function<void()> on_confirmed;

private:
    using Phase = MatchStatus::Phase;
    static constexpr int host_member = remote::relay::room_maker;

    // The network, in match_network.cpp.
    void listen();
    void hear(const Room::News& news);
    void hear_datagram(int member, std::string_view bytes);
    void hear_host(const Message& message);
    void lose_host(const std::string& why);
    /// Returns the next whole record of the host's log, if there is one.
    std::optional<LogRecord> next_record();
    void go_on_alone();
    void speak();
    void list_machines();
    /// Ends the match on this machine. A host first gives its guests a moment to get the rest of the log.
    void finish(const EndRecord& ending);
    void end_with(Phase phase, std::string notice);

    // The ticks, in match.cpp.
    void play(double seconds, double refresh_rate);
    /// Returns the other machines whose input the next ticks need.
    std::vector<int> others_playing() const;
    /// Returns the first tick for which some of their input has yet to come.
    Tick first_unsettled_tick() const;
    void catch_up_with_host();
    /// Returns the share of its usual speed at which the clock should go, so that it is ahead of no other machine's.
    double clock_speed() const;
    void choose_input_delay();
    void advance_clock(int ticks);
    void read_input();
    void confirm_as_host(double seconds);
    void confirm_as_guest();
    /// Returns whether the match goes on after that tick.
    bool confirm(TickRecord& record);
    void update_status(double seconds);

    const Launch& launch_;
    detail::GameFactory make_game_;
    std::shared_ptr<Host> host_;
    Transport& transport_;
    Identity identity_;
    std::optional<Room> room_;  ///< Empty once this machine is alone.
    std::optional<int> machines_wanted_;
    int member_ = 0;
    std::set<int> others_;  ///< The other members of the room.
    Pinger pinger_;
    std::optional<InputStreams> streams_;
    std::optional<Referee> referee_;  ///< The host has one, and so does a guest that goes on alone.

    LogReader log_;
    std::uint64_t log_receipt_ = 0;  ///< What the host was last told of the log's size.
    std::optional<StartRecord> hosts_start_;
    std::optional<std::string> host_loss_;  ///< Why no more of the log will come.

    std::optional<MatchGame> game_;
    TickInput last_input_;  ///< Of the last confirmed tick, without what happens only once.
    Tick present_ = 0;      ///< This machine's clock: how many ticks it should have run.
    TickPacer pacer_;
    double last_time_;
    double last_spoken_ = 0;
    double unconfirmed_seconds_ = 0;  ///< Since the host last confirmed any ticks.
    double stalled_seconds_ = 0;
    bool is_moving_ = false;
    std::optional<std::pair<EndRecord, double>>
        ending_;  ///< With the time by which the host stops waiting for its guests.
    MatchStatus status_;
};

}  // namespace parlor::net
