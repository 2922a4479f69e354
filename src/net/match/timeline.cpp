#include "net/match/timeline.hpp"

#include "engine/devices/tick_kind_scope.hpp"
#include "net/match/seats.hpp"

namespace parlor::net {

using detail::TickKind;

std::vector<Event> Timeline::events_for(const TickInput& input, std::vector<Event> events) const {
    runtime_.devices().subsystem_list.run(&detail::Subsystem::collect_match_events, events);
    add_seat_events(input, InputState::of(runtime_.simulation().input), events);
    return events;
}

void Timeline::roll_back(Tick tick) {
    if (tick >= shown()) return;
    while (shown() > tick + 1 || !predicted_.back().before) predicted_.pop_back();
    rollback_.restore(*predicted_.back().before, detail::RestoreKind::match);
    predicted_.pop_back();
}

void Timeline::return_to_confirmed() { roll_back(confirmed_); }

ChecksumSections Timeline::confirm(const TickInput& input, std::vector<Event> host_events) {
    if (!predicted_.empty() && predicted_.front().input != input) ++rollbacks;
    return_to_confirmed();
    barrier_.reset();
    {
        const detail::TickKindScope kind(runtime_.devices(), TickKind::confirmed);
        runtime_.update(runtime_.begin_tick(events_for(input, std::move(host_events))));
        runtime_.end_tick(false);
    }
    ++confirmed_;
    runtime_.feed_outputs();
    return runtime_.checksum();
}

void Timeline::predict(Tick target, Tick settled, FunctionRef<TickInput(Tick)> input_at) {
    for (Tick tick = confirmed_; tick < shown(); ++tick) {
        if (predicted_[static_cast<std::size_t>(tick - confirmed_)].input == input_at(tick)) continue;
        roll_back(tick);
        ++rollbacks;
        break;
    }
    while (shown() < std::min(target, barrier_.value_or(target))) {
        const Tick tick = shown();
        predicted_.push_back({input_at(tick), tick == confirmed_ || tick >= settled ? rollback_.capture() : nullptr});
        if (try_tick(predicted_.back().input, tick)) continue;
        barrier_ = tick;
        roll_back(tick);
    }
}

bool Timeline::try_tick(const TickInput& input, Tick tick) try {
    const detail::TickKindScope kind(runtime_.devices(), TickKind::trial);
    must_wait_ = false;
    runtime_.update(events_for(input, {}));
    if (must_wait_) return false;
    runtime_.end_tick(tick >= heard_);
    heard_ = std::max(heard_, tick + 1);
    return true;
} catch (...) {
    // It may be the prediction that was wrong. If not, the confirmed tick throws too.
    return false;
}

}  // namespace parlor::net
