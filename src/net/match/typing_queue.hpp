#pragma once

#include <deque>

#include "net/protocol/input_frame.hpp"

namespace parlor::net {

/// What this machine's players have typed, or sent from their phones, until a tick has room for it.
class TypingQueue {
public:
    /// Takes an event of a kind that `PlayerFrame::typing` holds. It warns of one that can never be sent, and drops it.
    void add(int player, Event event);
    /// Gives a frame's players as much as one tick takes, in its order. What a player who has gone has left is dropped.
    void move_into(InputFrame& frame);

private:
    std::deque<std::pair<int, Event>> events_;
    std::size_t bytes_ = 0;
};

}  // namespace parlor::net
