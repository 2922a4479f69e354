#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "parlor/engine.hpp"
#include "parlor/net/match_status.hpp"

namespace parlor::testing {

/// The quality of a SimulatedMatch's network.
struct NetworkConditions {
    double delay = 0;   ///< The one-way latency from one machine to another through the relay, in seconds.
    double jitter = 0;  ///< The seconds by which each message may be faster or slower, so datagrams can be reordered.
    /// The share of datagrams that are lost, from 0 to 1. The same share of other messages is sent again, which delays
    /// them.
    double loss = 0;
    std::uint64_t seed = 1;  ///< The seed of the network's random jitter and losses.
};

/// Several machines of an online match in one process, on a simulated network with a simulated clock. They are
/// headless, and open no socket. Whatever a game throws passes through. The program must link parlor::online.
class SimulatedMatch {
public:
    /// A function that makes a fresh game, for each machine.
    using Factory = std::function<std::unique_ptr<Game>()>;

    /// Sets up a match with no machines yet. The host will wait for that many, itself included, before the first tick.
    SimulatedMatch(Config config, Factory make_game, int machines, const NetworkConditions& network = {});
    SimulatedMatch(const SimulatedMatch&) = delete;
    SimulatedMatch& operator=(const SimulatedMatch&) = delete;
    ~SimulatedMatch();

    /// Starts a machine, at any time, and returns its index. The first is the host. `flags` stand in for its command
    /// line, such as `{"--monkey"}`, and each machine has a seed of its own unless they give one.
    int add_machine(std::vector<std::string> flags = {});
    /// Starts a machine with its own Config, as if it had another build of the game, and returns its index.
    int add_machine(Config config, std::vector<std::string> flags);

    /// Lets that many ticks' worth of simulated time pass, and runs that many frames on each machine.
    void step(int frames = 1);
    /// Steps until `is_reached` returns true, and tests it before the first step. Returns false if `max_frames` run
    /// out.
    [[nodiscard]] bool step_until(FunctionRef<bool()> is_reached, int max_frames);

    /// Queues an event as from one of that machine's devices. Its game must have started.
    void post(int machine, Event event);
    /// Freezes or unfreezes a machine. A frozen machine runs no frames, like a hidden browser tab.
    void set_frozen(int machine, bool is_frozen);
    /// Cuts off or reconnects a machine. While it is cut off, its connection is broken and it cannot make another.
    void set_cut_off(int machine, bool is_cut_off);

    /// Returns the state of the match, as that machine sees it.
    const net::MatchStatus& status(int machine) const;
    /// Returns the checksum of each tick that the machine has confirmed.
    const std::vector<std::uint64_t>& checksums(int machine) const;
    /// Returns the context of that machine's game, which includes its predicted ticks. Throws unless the game is
    /// running.
    Context& context(int machine);
    /// Returns a frame of the game as that machine shows it, with its predicted ticks. Throws unless the game is
    /// running.
    Image screenshot(int machine);
    /// Returns that machine's game, with its predicted ticks. Throws unless the game is running, and is of that class.
    template <typename Kind>
    const Kind& game(int machine) {
        return dynamic_cast<const Kind&>(game_of(machine));
    }

private:
    struct Parts;

    const Game& game_of(int machine);

    std::unique_ptr<Parts> parts_;
};

}  // namespace parlor::testing
