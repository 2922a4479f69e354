#pragma once

#include <map>

#include "net/protocol/match_log.hpp"

namespace parlor::net {

/// The input of each machine that has not been confirmed yet, as datagrams bring it, and what they tell of the
/// machines' clocks.
class InputStreams {
public:
    /// Input that is further than this ahead of the match comes from no honest machine.
    static constexpr Tick farthest_ahead = 600;

    struct Stream {
        std::map<Tick, InputFrame> frames;
        Tick next = 0;  ///< One past the latest tick that has come.

        // The rest are only for other machines.
        std::optional<Tick> present;  ///< As its latest datagram said.
        Tick needs = 0;               ///< It has this machine's input before this tick.
        double last_heard = 0;
        bool has_left = false;
        int advantage = 0;                 ///< How far this machine was ahead of its latest datagram.
        double lead = 0;                   ///< How many ticks this machine's clock is ahead of its, smoothed.
        std::optional<double> round_trip;  ///< In seconds, smoothed.
    };

    explicit InputStreams(int own_member) : own_member_(own_member), own_(streams_[own_member]) {}
    InputStreams(const InputStreams&) = delete;
    InputStreams& operator=(const InputStreams&) = delete;

    /// Returns the tick that this machine's next frame is for.
    Tick next_own_tick() const { return own_.next; }
    void add_own(InputFrame frame, double now);
    /// Takes a datagram, while this machine's clock is at `present`. Repeated and late ones do no harm.
    void receive(int member, Datagram datagram, Tick present, double now);
    Datagram make_datagram(Tick present, double now) const;
    /// Drops the input of the ticks before that one.
    void forget_before(Tick tick);
    /// Says that a machine has left. Its stream goes when the last of its input has been confirmed.
    void note_left(int member);
    /// Says that this machine's clock has slipped back by so many ticks.
    void note_slip(double ticks);

    /// Returns null if nothing has come from that machine.
    const Stream* find(int member) const;
    const InputFrame* frame_of(int member, Tick tick) const;
    /// Returns the likeliest input of a tick, for this machine and those that played in the last confirmed one. Input
    /// that has not come is what was last held.
    TickInput predict(Tick tick, const TickInput& last_confirmed) const;

private:
    int own_member_;
    std::map<int, Stream> streams_;
    Stream& own_;
    std::map<Tick, double> sent_at_;  ///< When each of this machine's recent frames was first sent.
    Tick confirmed_ = 0;
};

}  // namespace parlor::net
