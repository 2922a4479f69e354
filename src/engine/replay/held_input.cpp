#include "engine/replay/held_input.hpp"

#include <optional>

namespace parlor::replay {
namespace {

/// Nothing for an event that leaves no trace.
std::optional<HeldInput::Subject> subject_of(const Event& event) {
    const auto about = [&](auto first, auto second, const std::string& name = {}) {
        return HeldInput::Subject(event.index(), static_cast<int>(first), static_cast<int>(second), name);
    };
    if (const auto* e = std::get_if<KeyEvent>(&event)) return about(0, e->key);
    if (const auto* e = std::get_if<MouseButtonEvent>(&event)) return about(0, e->button);
    if (const auto* e = std::get_if<FingerEvent>(&event)) return about(0, e->id);
    if (const auto* e = std::get_if<PadEvent>(&event)) return about(e->pad, 0);
    if (const auto* e = std::get_if<PadButtonEvent>(&event)) return about(e->pad, e->button);
    if (const auto* e = std::get_if<PadAxisEvent>(&event)) return about(e->pad, e->axis);
    if (const auto* e = std::get_if<ActionEvent>(&event)) return about(e->player, 0, e->action);
    if (const auto* e = std::get_if<AxisEvent>(&event)) return about(e->player, 0, e->axis);
    if (const auto* e = std::get_if<RemoteEvent>(&event)) return about(e->remote, 0);
    if (const auto* e = std::get_if<RemoteButtonEvent>(&event)) return about(e->remote, 0, e->button);
    if (const auto* e = std::get_if<RemoteStickEvent>(&event)) return about(e->remote, 0, e->stick);
    if (const auto* e = std::get_if<KeyLabelEvent>(&event)) return about(0, e->key);
    if (std::holds_alternative<LanguageEvent>(event) || std::holds_alternative<PointerEvent>(event) ||
        std::holds_alternative<CompositionEvent>(event) || std::holds_alternative<FocusEvent>(event) ||
        std::holds_alternative<CanvasEvent>(event) || std::holds_alternative<FullscreenEvent>(event)) {
        return about(0, 0);
    }
    return std::nullopt;
}

/// The switch of an event that holds or plugs in something; otherwise null.
bool* switch_of(Event& event) {
    return std::visit(
        [](auto& e) -> bool* {
            if constexpr (requires { e.down; }) return &e.down;
            if constexpr (requires { e.connected; }) return &e.connected;
            return nullptr;
        },
        event);
}

/// Appends the event that undoes one, if there is any.
void let_go(Event event, std::vector<Event>& queue) {
    if (const auto* e = std::get_if<AxisEvent>(&event)) queue.emplace_back(AxisEvent{e->axis, {}, e->player});
    if (const auto* e = std::get_if<RemoteStickEvent>(&event))
        queue.emplace_back(RemoteStickEvent{e->remote, e->stick});
    if (const auto* e = std::get_if<RemoteEvent>(&event))
        queue.emplace_back(RemoteEvent{e->remote, RemoteEvent::Presence::gone});
    if (std::holds_alternative<CompositionEvent>(event)) queue.emplace_back(CompositionEvent{});
    if (std::holds_alternative<FocusEvent>(event)) queue.emplace_back(FocusEvent{true});
    if (bool* is_on = switch_of(event)) {
        *is_on = false;
        queue.push_back(std::move(event));
    }
}

}  // namespace

void HeldInput::add(const Event& event) {
    const std::optional<Subject> subject = subject_of(event);
    if (!subject) return;
    const bool* is_on = switch_of(latest_[*subject] = event);
    if (is_on != nullptr && !*is_on) latest_.erase(*subject);
}

void HeldInput::recreate(std::vector<Event>& queue) const {
    for (const auto& [subject, event] : latest_) queue.push_back(event);
}

void HeldInput::release(std::vector<Event>& queue) const {
    for (const auto& [subject, event] : latest_) let_go(event, queue);
}

void HeldInput::change_to(const HeldInput& later, std::vector<Event>& queue) const {
    for (const auto& [subject, event] : latest_) {
        if (!later.latest_.contains(subject)) let_go(event, queue);
    }
    for (const auto& [subject, event] : later.latest_) {
        const auto earlier = latest_.find(subject);
        if (earlier == latest_.end() || earlier->second != event) queue.push_back(event);
    }
}

}  // namespace parlor::replay
