#include "engine/replay/keyframes.hpp"

#include "core/log.hpp"

namespace parlor::replay {

void Keyframes::add(Runtime& runtime) {
    detail::Rollback* const rollback = runtime.rollback();
    const std::int64_t tick = runtime.ticks();
    if (rollback == nullptr || has_failed_ || tick % interval_ != 0 || frames_.contains(tick) ||
        !rollback->can_capture())
        return;
    frames_[tick] = runtime.snapshot();
    while (rollback->bytes() > most_bytes && frames_.size() > 2) {
        interval_ *= 2;
        std::erase_if(frames_, [this](const auto& frame) { return frame.first % interval_ != 0; });
    }
}

bool Keyframes::approach(Runtime& runtime, std::int64_t target) try {
    const bool is_ahead = target >= runtime.ticks();
    const auto after = frames_.upper_bound(target);
    if (after == frames_.begin()) return is_ahead;
    const auto& [tick, snapshot] = *std::prev(after);
    if (!is_ahead || tick > runtime.ticks()) runtime.restore(snapshot.get(), detail::RestoreKind::exact);
    return true;
} catch (const Error& error) {
    warn("seeking back will start the game afresh: {}", error.what());
    has_failed_ = true;
    frames_.clear();
    return target >= runtime.ticks();
}

}  // namespace parlor::replay
