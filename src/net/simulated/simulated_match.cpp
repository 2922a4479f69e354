#include "parlor/net/simulated_match.hpp"

#include <deque>

#include "net/match/match.hpp"
#include "net/simulated/simulated_network.hpp"
#include "net/transport/link.hpp"

namespace parlor::testing {

struct SimulatedMatch::Parts {
    struct Machine {
        std::vector<std::string> flags;
        std::vector<const char*> arguments;
        Launch launch;
        std::unique_ptr<net::Transport> transport;
        std::optional<net::Match> match;
        std::vector<std::uint64_t> checksums;
        bool is_frozen = false;
    };

    Machine& at(int index) {
        if (index < 0 || index >= std::ssize(machines))
            fail("there is no machine {}; this match has {}", index, machines.size());
        return machines[index];
    }

    Runtime& runtime_of(int index) {
        net::Match& match = *at(index).match;
        if (match.game() == nullptr || match.status().is_over())
            fail("the game of machine {} is not running. {}", index, match.status().notice);
        return match.game()->runtime();
    }

    Config config;
    Factory make_game;
    int machines_wanted;
    net::SimulatedNetwork network;
    std::deque<Machine> machines{};
};

SimulatedMatch::SimulatedMatch(Config config, Factory make_game, int machines, const NetworkConditions& network)
    : parts_(new Parts{std::move(config), std::move(make_game), machines, net::SimulatedNetwork(network)}) {
    if (machines < 1 || machines > OnlineRequest::max_machines)
        fail("a match has 1 to {} machines, not {}", OnlineRequest::max_machines, machines);
}

SimulatedMatch::~SimulatedMatch() = default;

int SimulatedMatch::add_machine(std::vector<std::string> flags) {
    return add_machine(parts_->config, std::move(flags));
}

int SimulatedMatch::add_machine(Config config, std::vector<std::string> flags) {
    const auto index = static_cast<int>(parts_->machines.size());
    // A guest must not reach the relay before the room is there, and the machines are to get there in their order.
    const auto is_settled = [](const Parts::Machine& each) {
        return each.is_frozen || each.match->status().phase != net::MatchStatus::Phase::connecting;
    };
    while (!std::ranges::all_of(parts_->machines, is_settled)) step();

    Parts::Machine& machine = parts_->machines.emplace_back();
    try {
        machine.flags = std::move(flags);
        machine.arguments.push_back("playtest");
        for (const std::string& flag : machine.flags) machine.arguments.push_back(flag.c_str());
        config.args = {static_cast<int>(machine.arguments.size()), machine.arguments.data()};
        config.headless = true;
        config.seed = config.seed.value_or(1) + index;
        machine.launch = prepare_launch(config);
        machine.transport = parts_->network.make_transport(index);
        const std::string link =
            index > 0 ? status(0).link
                      : net::room_link("ws://simulated",
                                       net::room_code(machine.transport->random_hex(remote::relay::code_length)));
        machine.match.emplace(machine.launch, parts_->make_game, open_headless(), *machine.transport, link,
                              index == 0 ? std::optional(parts_->machines_wanted) : std::nullopt);
    } catch (...) {
        parts_->machines.pop_back();
        throw;
    }
    machine.match->on_confirmed = [&machine] {
        machine.checksums.push_back(machine.match->game()->runtime().checksum().total());
    };
    return index;
}

void SimulatedMatch::step(int frames) {
    const int tick_rate = parts_->config.tick_rate;
    for (int frame = 0; frame < frames; ++frame) {
        parts_->network.pass_time(1.0 / tick_rate);
        for (Parts::Machine& machine : parts_->machines) {
            net::Match& match = *machine.match;
            if (machine.is_frozen || match.status().is_over()) continue;
            match.update(tick_rate);
            if (match.is_ready()) match.start();
            if (match.status().is_over() && match.game() != nullptr) match.game()->close();
        }
    }
}

bool SimulatedMatch::step_until(FunctionRef<bool()> is_reached, int max_frames) {
    for (int frame = 0; !is_reached(); ++frame) {
        if (frame >= max_frames) return false;
        step();
    }
    return true;
}

void SimulatedMatch::post(int machine, Event event) { parts_->runtime_of(machine).post(std::move(event)); }
void SimulatedMatch::set_frozen(int machine, bool is_frozen) { parts_->at(machine).is_frozen = is_frozen; }
void SimulatedMatch::set_cut_off(int machine, bool is_cut_off) { parts_->network.set_cut_off(machine, is_cut_off); }

const net::MatchStatus& SimulatedMatch::status(int machine) const { return parts_->at(machine).match->status(); }
const std::vector<std::uint64_t>& SimulatedMatch::checksums(int machine) const { return parts_->at(machine).checksums; }
Context& SimulatedMatch::context(int machine) { return parts_->runtime_of(machine).context(); }
Image SimulatedMatch::screenshot(int machine) { return parts_->runtime_of(machine).fresh_screenshot(); }
const Game& SimulatedMatch::game_of(int machine) { return *parts_->runtime_of(machine).made_game(); }

}  // namespace parlor::testing
