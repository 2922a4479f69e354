#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "parlor/engine.hpp"
#include "parlor/net/match_status.hpp"

namespace parlor::testing {

struct NetworkConditions {
    double delay = 0;   ///< The seconds from one machine to another, through the relay.
    double jitter = 0;  ///< Each message takes up to this much more or less, so datagrams overtake each other.
    double loss =
        0;  ///< The share of datagrams that are lost. Other messages are as often sent again, which delays them.
    std::uint64_t seed = 1;
};

/// Several machines of an online match in one process, on a simulated network with a simulated clock. They are
/// headless, and open no socket. Whatever a game throws passes through. The program must link parlor::online.
class SimulatedMatch {
public:
    using Factory = std::function<std::unique_ptr<Game>()>;

    /// The host waits for that many machines, itself included, before the first tick.
    SimulatedMatch(Config config, Factory make_game, int machines, const NetworkConditions& network = {});
    SimulatedMatch(const SimulatedMatch&) = delete;
    SimulatedMatch& operator=(const SimulatedMatch&) = delete;
    ~SimulatedMatch();

    /// Starts a machine, at any time, and returns its index. The first is the host. `flags` stand in for its command
    /// line, such as `{"--monkey"}`, and each machine has a seed of its own unless they give one.
    int add_machine(std::vector<std::string> flags = {});
    /// Does the same for a machine with another build of the game.
    int add_machine(Config config, std::vector<std::string> flags);

    /// Lets that many ticks' worth of time pass, with a frame on each machine for each.
    void step(int frames = 1);
    /// Steps until `is_reached`, which it asks first. Returns false if `max_frames` were not enough.
    [[nodiscard]] bool step_until(FunctionRef<bool()> is_reached, int max_frames);

    /// Queues an event as from one of that machine's devices. Its game must have started.
    void post(int machine, Event event);
    /// While a machine is frozen it gets no frames, like a hidden tab.
    void set_frozen(int machine, bool is_frozen);
    /// While a machine is cut off, its connection is broken and it can make no other.
    void set_cut_off(int machine, bool is_cut_off);

    const net::MatchStatus& status(int machine) const;
    /// Returns the checksum of each tick that the machine has confirmed.
    const std::vector<std::uint64_t>& checksums(int machine) const;
    /// These three show the game as that machine does, with its predicted ticks. They throw unless it is running.
    Context& context(int machine);
    Image screenshot(int machine);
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
