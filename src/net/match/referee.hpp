#pragma once

#include "net/match/input_streams.hpp"
#include "net/transport/room.hpp"

namespace parlor::net {

/// The host's part in a match: it lets guests in, decides whose input each tick has, and sends them all the log.
class Referee {
public:
    /// A machine that holds up the match for this long is marked away. One that is still running `init` gets longer.
    static constexpr double away_seconds = 2;
    static constexpr double first_tick_seconds = 30;

    /// With no room, it referees a match that this machine goes on with alone.
    Referee(Room* room, int own_member, Identity identity, int tick_rate)
        : room_(room), own_member_(own_member), identity_(std::move(identity)), tick_rate_(tick_rate) {}

    void hear_notice(const Room::News& news);
    /// Throws parlor::Error for a message that no honest guest sends.
    void hear(int member, const Message& message);
    bool has_let_in(int member) const { return guests_.contains(member) && !guests_.at(member).has_left; }
    bool has_dismissed(int member) const { return guests_.contains(member) && guests_.at(member).is_dismissed; }
    /// Drops a guest that has broken the protocol.
    void dismiss(int member);
    /// Says that the room is gone, with all its guests.
    void lose_room();

    /// Returns how many machines have come, with this one.
    int machines() const;
    /// Tells the guests that, unless the match has started.
    void call_roll(int wanted);
    /// Makes the first tick wait for all the guests that have come.
    void start(const StartRecord& record);

    /// Returns the input of the next tick to confirm, or nothing while a machine that is playing has not sent its part.
    std::optional<TickInput> decide(Tick tick, const InputStreams& streams, const TickInput& last);
    /// Counts some seconds against the machines that hold up that tick.
    void wait(Tick tick, const InputStreams& streams, double seconds);
    /// Returns the guests whose input the next tick needs.
    std::vector<int> playing() const;

    void add(const LogRecord& record);
    /// Sends each guest more of the log, within the relay's limits.
    void send_log(double now);
    /// Returns whether each guest that is connected has said that it has all of the log.
    bool is_log_delivered() const;

    std::optional<Desync> desync;  ///< The first that a guest has reported.

private:
    struct Guest {
        std::uint64_t sent = 0;  ///< Bytes of the log.
        std::uint64_t received = 0;
        bool is_connected = true;
        bool is_playing = false;  ///< Otherwise it is catching up, or away.
        bool has_left = false;
        bool is_dismissed = false;
        bool is_in_room = true;          ///< The relay has not said that it has left.
        Tick stopped_at = 0;             ///< How far its input had come when it was last marked away.
        double patience = away_seconds;  ///< The seconds for which it may yet hold up the next tick.
        /// Once it has been marked away, its input does not count before this tick, which is `bar_ticks` later.
        std::optional<Tick> barred_until{};
        Tick bar_ticks = 0;
    };

    void greet(int member, const Hello& hello);
    void mark_away(Guest& guest, Tick tick, const InputStreams::Stream* stream) const;

    Room* room_;
    int own_member_;
    Identity identity_;
    int tick_rate_;
    std::map<int, Guest> guests_;
    LogWriter log_;
    Tick logged_ticks_ = 0;
    double next_log_time_ = 0;  ///< No more of the log is sent before this.
    std::optional<std::pair<int, int>>
        roll_;  ///< The machines that had come and were wanted, when the guests were last told.
};

}  // namespace parlor::net
