#include "rollback/player_rewind.hpp"

#include <algorithm>

#include "core/log.hpp"

namespace parlor::detail {

RewindHistory& PlayerRewind::history() {
    std::shared_ptr<RewindHistory>& history = snapshots_.rewind_history;
    if (history.use_count() != 1)
        history = history ? std::make_shared<RewindHistory>(*history) : std::make_shared<RewindHistory>();
    return *history;
}

std::span<const Event> PlayerRewind::before_tick(std::span<const Event> events) {
    if (!is_on()) return events;
    RewindHistory& past = history();
    if (!events.empty()) {
        const auto input = std::make_shared<replay::HeldInput>(*past.input);
        for (const Event& event : events) input->add(event);
        past.input = input;
    }
    events_ = std::exchange(past.late_events, {});
    events_.insert(events_.end(), events.begin(), events.end());
    return events_;
}

void PlayerRewind::after_tick() {
    if (!is_on()) return;
    RewindHistory& past = history();
    RewindRequests& requests = runtime_.simulation().shared.rewind;
    const std::optional<int> wanted = std::exchange(requests.ticks, std::nullopt);
    // A snapshot would wait for the loads, which would freeze a loading screen.
    const bool is_blocked = snapshots_.is_unsettled() || has_obstacle();
    if (std::exchange(requests.clears_history, false) || is_blocked) past.moments.clear();

    if (wanted && !past.moments.empty()) {
        go_back(std::min(*wanted, static_cast<int>(past.moments.size()) - 1));
    } else if (!is_blocked) {
        const Config& config = runtime_.launch().config;
        past.moments.push_back({snapshots_.capture(SnapshotUse::player), past.input});
        if (std::ssize(past.moments) > config.rewind_seconds * config.tick_rate + 1) past.moments.pop_front();
    }
    requests.available_ticks = std::max(static_cast<int>(past.moments.size()) - 1, 0);
}

bool PlayerRewind::has_obstacle() {
    const std::optional<std::string> reason = snapshots_.obstacle();
    if (reason && runtime_.devices().tick_kind() != TickKind::trial && !std::exchange(has_warned_, true))
        warn("the game cannot be rewound: {}", *reason);
    return reason.has_value();
}

void PlayerRewind::go_back(int ticks) {
    std::deque<RewindHistory::Moment>& moments = history().moments;
    Simulation& simulation = runtime_.simulation();
    std::vector<std::byte> kept;
    for (const std::span<std::byte> member : simulation.shared.rewind.kept)
        kept.insert(kept.end(), member.begin(), member.end());
    const bool has_quit = simulation.has_quit;
    const bool is_fullscreen = simulation.fullscreen;

    snapshots_.restore(*moments[moments.size() - 1 - ticks].snapshot, RestoreKind::game);
    moments.resize(moments.size() - ticks);

    auto next = kept.begin();
    for (const std::span<std::byte> member : simulation.shared.rewind.kept)
        next = std::ranges::copy_n(next, std::ssize(member), member.begin()).in;
    bring_input_up_to_date(*moments.back().input);
    simulation.has_quit = has_quit;
    simulation.fullscreen = is_fullscreen;
}

void PlayerRewind::bring_input_up_to_date(const replay::HeldInput& past) {
    std::vector<Event> changes;
    past.change_to(*history().input, changes);
    Simulation& simulation = runtime_.simulation();
    // A game must see a player join or leave. All else is applied unseen, so that a held button is not pressed again.
    const bool has_news = std::ranges::any_of(changes, [](const Event& event) {
        return std::holds_alternative<PadEvent>(event) || std::holds_alternative<RemoteEvent>(event);
    });
    if (has_news) history().late_events = changes;
    const SimulationScope simulation_side(&simulation.shared.references);
    simulation.apply_settings(changes);
    if (!has_news) simulation.input.advance(changes);
}

}  // namespace parlor::detail
