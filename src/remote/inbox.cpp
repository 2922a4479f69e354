#include "remote/inbox.hpp"

#include <algorithm>

namespace parlor::remote {
namespace {

constexpr std::size_t max_backlog_events = 2048;
constexpr std::size_t max_backlog_bytes = 1 << 20;
constexpr std::size_t max_queued_events = 1 << 17;
/// With more than this to come, presses are merged rather than ever later.
constexpr std::size_t max_spread_events = 256;

std::size_t text_bytes(const Event& event) {
    const auto* text = std::get_if<RemoteTextEvent>(&event);
    return text != nullptr ? text->text.size() : 0;
}

/// Whether the device leaves after a press or a message of this tick, which a newcomer at its index would be given.
bool leaves_too_soon(const Event& event, std::span<const Event> tick) {
    const auto* change = std::get_if<RemoteEvent>(&event);
    if (change == nullptr || change->presence != RemoteEvent::Presence::gone) return false;
    return std::ranges::any_of(tick, [&](const Event& earlier) {
        const auto* button = std::get_if<RemoteButtonEvent>(&earlier);
        const auto* text = std::get_if<RemoteTextEvent>(&earlier);
        return (button != nullptr && button->remote == change->remote && button->down) ||
               (text != nullptr && text->remote == change->remote && text->kind != RemoteTextEvent::Kind::custom);
    });
}

}  // namespace

bool Inbox::has_room(int remote) const {
    const std::lock_guard lock(mutex_);
    const auto found = backlogs_.find(remote);
    return found == backlogs_.end() ||
           (found->second.events < max_backlog_events && found->second.bytes < max_backlog_bytes);
}

bool Inbox::has_room() const {
    const std::lock_guard lock(mutex_);
    std::size_t bytes = 0;
    for (const auto& [remote, backlog] : backlogs_) bytes += backlog.bytes;
    return queue_.size() < max_queued_events && backlogs_.size() < max_backlog_events && bytes < 64 * max_backlog_bytes;
}

void Inbox::push(int remote, std::vector<Event> events) {
    if (events.empty()) return;
    {
        const std::lock_guard lock(mutex_);
        Backlog& backlog = backlogs_[remote];
        for (Event& event : events) {
            backlog = {backlog.events + 1, backlog.bytes + text_bytes(event)};
            queue_.push_back({remote, std::move(event)});
        }
    }
    wake_();
}

bool Inbox::must_wait(const QueuedEvent& queued, std::span<const Event> tick) const {
    const auto* press = std::get_if<RemoteButtonEvent>(&queued.event);
    if (press == nullptr || !press->down || backlogs_.at(queued.remote).events > max_spread_events) return false;
    return std::ranges::any_of(tick, [&](const Event& event) {
        const auto* earlier = std::get_if<RemoteButtonEvent>(&event);
        return earlier != nullptr && *earlier == *press;
    });
}

void Inbox::collect(std::vector<Event>& events) {
    const std::lock_guard lock(mutex_);
    const std::size_t first = events.size();
    waiting_.clear();
    std::size_t kept = 0;
    bool is_full = false;
    for (QueuedEvent& queued : queue_) {
        const bool follows_one = std::ranges::count(waiting_, queued.remote) > 0;
        const std::span<const Event> tick = std::span(events).subspan(first);
        // All wait for it, so that whoever comes next finds its index free.
        is_full = is_full || (!follows_one && leaves_too_soon(queued.event, tick));
        if (!is_full && !follows_one && !must_wait(queued, tick)) {
            events.push_back(std::move(queued.event));
            continue;
        }
        if (!follows_one) waiting_.push_back(queued.remote);
        if (&queue_[kept] != &queued) queue_[kept] = std::move(queued);
        ++kept;
    }
    queue_.erase(queue_.begin() + static_cast<std::ptrdiff_t>(kept), queue_.end());

    backlogs_.clear();
    for (const QueuedEvent& queued : queue_) {
        Backlog& backlog = backlogs_[queued.remote];
        backlog = {backlog.events + 1, backlog.bytes + text_bytes(queued.event)};
    }
}

bool Inbox::has_events() const {
    const std::lock_guard lock(mutex_);
    return !queue_.empty();
}

}  // namespace parlor::remote
