#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <span>
#include <vector>

#include "parlor/input/event.hpp"

namespace parlor::remote {

/// Carries the events of phones and TV remotes from a server's thread to the game's.
class Inbox {
public:
    /// `wake` is called when events come. `last_number` is shared by all the inboxes of an engine.
    Inbox(std::atomic<int>& last_number, std::function<void()> wake)
        : last_number_(last_number), wake_(std::move(wake)) {}

    /// For a new device.
    int take_number() { return ++last_number_; }
    /// Whether the game is keeping up with that device. It is not while it is minimised, say.
    bool has_room(int remote) const;
    /// The same for devices in all.
    bool has_room() const;
    void push(int remote, std::vector<Event> events);

    /// Appends a tick's worth, in the order of their coming. A device's second press of one button, with all that
    /// follows it, waits for the next tick: a game would take the two for one.
    void collect(std::vector<Event>& events);
    bool has_events() const;

private:
    struct QueuedEvent {
        int remote;
        Event event;
    };

    struct Backlog {
        std::size_t events = 0;
        std::size_t bytes = 0;
    };

    bool must_wait(const QueuedEvent& queued, std::span<const Event> tick) const;

    std::atomic<int>& last_number_;
    std::function<void()> wake_;
    mutable std::mutex mutex_;
    std::vector<QueuedEvent> queue_;
    std::map<int, Backlog> backlogs_;
    std::vector<int> waiting_;  ///< During `collect`.
};

}  // namespace parlor::remote
