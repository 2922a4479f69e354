#include "remote/inbox.hpp"

#include <algorithm>

namespace parlor::remote {
namespace {

constexpr std::size_t max_backlog_events = 2048;
constexpr std::size_t max_backlog_bytes = 1 << 20;
constexpr std::size_t max_letters = 1 << 17;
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
    return letters_.size() < max_letters && backlogs_.size() < max_backlog_events && bytes < 64 * max_backlog_bytes;
}

void Inbox::push(int remote, std::vector<Event> events) {
    if (events.empty()) return;
    {
        const std::lock_guard lock(mutex_);
        Backlog& backlog = backlogs_[remote];
        for (Event& event : events) {
            backlog = {backlog.events + 1, backlog.bytes + text_bytes(event)};
            letters_.push_back({remote, std::move(event)});
        }
    }
    wake_();
}

bool Inbox::must_wait(const Letter& letter, std::span<const Event> tick) const {
    const auto* press = std::get_if<RemoteButtonEvent>(&letter.event);
    if (press == nullptr || !press->down || backlogs_.at(letter.remote).events > max_spread_events) return false;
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
    for (Letter& letter : letters_) {
        const bool follows_one = std::ranges::count(waiting_, letter.remote) > 0;
        const std::span<const Event> tick = std::span(events).subspan(first);
        // All wait for it, so that whoever comes next finds its index free.
        is_full = is_full || (!follows_one && leaves_too_soon(letter.event, tick));
        if (!is_full && !follows_one && !must_wait(letter, tick)) {
            events.push_back(std::move(letter.event));
            continue;
        }
        if (!follows_one) waiting_.push_back(letter.remote);
        if (&letters_[kept] != &letter) letters_[kept] = std::move(letter);
        ++kept;
    }
    letters_.erase(letters_.begin() + static_cast<std::ptrdiff_t>(kept), letters_.end());

    backlogs_.clear();
    for (const Letter& letter : letters_) {
        Backlog& backlog = backlogs_[letter.remote];
        backlog = {backlog.events + 1, backlog.bytes + text_bytes(letter.event)};
    }
}

bool Inbox::has_events() const {
    const std::lock_guard lock(mutex_);
    return !letters_.empty();
}

}  // namespace parlor::remote
