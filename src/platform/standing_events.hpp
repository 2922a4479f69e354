#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "parlor/input/event.hpp"

namespace parlor::detail {

/// What a host reports only once, and a game that starts later in the same window must be told again.
class StandingEvents {
public:
    void note(std::span<const Event> events) {
        for (const Event& event : events) {
            if (std::holds_alternative<CanvasEvent>(event)) canvas_ = event;
            const auto* pad = std::get_if<PadEvent>(&event);
            if (pad != nullptr)
                pad->connected ? void(pads_.insert_or_assign(pad->pad, *pad)) : void(pads_.erase(pad->pad));
        }
    }

    void append_to(std::vector<Event>& queue) const {
        if (canvas_) queue.push_back(*canvas_);
        for (const auto& [number, pad] : pads_) queue.emplace_back(pad);
    }

private:
    std::optional<Event> canvas_;
    std::map<int, PadEvent> pads_;
};

}  // namespace parlor::detail
