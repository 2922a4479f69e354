#include "rollback/console_rewind.hpp"

#include <algorithm>

#include "core/log.hpp"

namespace parlor::detail {
namespace {

constexpr Key rewind_key = Key::f4;
/// A game gets one more tick between its snapshots for each so many bytes of its memory, to keep them cheap.
constexpr std::size_t bytes_for_each_tick = std::size_t{4} << 20;

}  // namespace

bool ConsoleRewind::is_on() const {
    const Launch& launch = runtime_.launch();
    const bool is_automatic =
        launch.monkey || !launch.script.empty() || launch.sync_test || (launch.frames && launch.config.headless);
    return launch.config.console && !is_automatic && !runtime_.devices().is_replaying();
}

void ConsoleRewind::note_input(std::span<const Event> events) {
    if (events.empty()) return;
    const auto input = std::make_shared<replay::HeldInput>(*input_);
    for (const Event& event : events) input->add(event);
    input_ = input;
}

void ConsoleRewind::after_tick(std::span<const Event> events) {
    if (!is_on()) return;
    note_input(events);
    const std::int64_t tick = runtime_.ticks();
    // The console's own state is in no snapshot, so a recording that lost the ticks in which it was open would go
    // astray.
    const bool is_blocked = runtime_.devices().console.is_open || snapshots_.is_unsettled() || snapshots_.obstacle();
    if (is_blocked) moments_.clear();
    const auto interval = static_cast<std::int64_t>(1 + snapshots_.simulation_bytes() / bytes_for_each_tick);
    if (is_blocked || (!moments_.empty() && tick < moments_.back().tick + interval)) return;

    moments_.push_back({tick, snapshots_.capture(SnapshotUse::general), input_});
    const std::int64_t oldest = tick - std::int64_t{most_seconds} * runtime_.launch().config.tick_rate;
    while (moments_.size() > 1 && (moments_.front().tick < oldest || snapshots_.bytes() > most_bytes))
        moments_.pop_front();
}

void ConsoleRewind::forget() {
    moments_.clear();
    target_.reset();
    restored_input_.reset();
}

void ConsoleRewind::start() {
    if (const std::optional<std::string> reason = snapshots_.obstacle()) return warn("cannot rewind: {}", *reason);
    if (moments_.empty()) return;
    target_ = runtime_.ticks();
    own_events_ = 0;
}

bool ConsoleRewind::step_back() {
    if (!is_on()) return false;
    Devices& devices = runtime_.devices();
    std::optional<bool> is_held;
    std::erase_if(devices.queue, [&](const Event& event) {
        const auto* key = std::get_if<KeyEvent>(&event);
        const bool is_own = key != nullptr && key->key == rewind_key;
        if (is_own) is_held = key->down;
        if (event == Event(FocusEvent{false}) || event == Event(QuitEvent{})) is_held = false;
        return is_own;
    });
    if (!target_ && is_held == true) start();
    if (!target_) return false;
    if (is_held == false) return play_on(), false;
    return go_back();
}

bool ConsoleRewind::undo_tick() {
    if (!is_on() || moments_.empty() || moments_.front().tick >= runtime_.ticks()) return false;
    if (!target_) start();
    if (!target_ || !go_back()) return false;
    play_on();
    return true;
}

bool ConsoleRewind::go_back() {
    Devices& devices = runtime_.devices();
    *target_ = std::max(*target_ - 1, moments_.front().tick);
    while (moments_.back().tick > *target_) moments_.pop_back();
    const std::vector<Event> news(devices.queue.begin() + static_cast<std::ptrdiff_t>(own_events_),
                                  devices.queue.end());
    try {
        snapshots_.restore(*moments_.back().snapshot, RestoreKind::play);
    } catch (const Error& error) {
        warn("cannot rewind: {}", error.what());
        play_on();
        moments_.clear();
        return false;
    }
    note_input(news);
    restored_input_ = moments_.back().input;
    own_events_ = devices.queue.size();
    devices.subsystem_list.run(&Subsystem::on_inaudible);
    return true;
}

void ConsoleRewind::play_on() {
    target_.reset();
    const std::shared_ptr<const replay::HeldInput> past = std::exchange(restored_input_, nullptr);
    if (!past) return;
    std::vector<Event> changes;
    past->change_to(*input_, changes);
    std::vector<Event>& queue = runtime_.devices().queue;
    queue.insert(queue.begin() + static_cast<std::ptrdiff_t>(own_events_), changes.begin(), changes.end());
}

}  // namespace parlor::detail
