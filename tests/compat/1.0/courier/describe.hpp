#pragma once

#include <parlor/input.hpp>

#include "../check.hpp"

namespace compat {

/// The values, with spaces between them. Enums are numbers.
template <typename... Values>
std::string words(const Values&... values) {
    std::ostringstream out;
    const auto write = [&]<typename Value>(const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            out << ' ' << static_cast<int>(value);
        } else if constexpr (std::is_same_v<Value, Vec2>) {
            out << ' ' << value.x << ' ' << value.y;
        } else {
            out << ' ' << value;
        }
    };
    (write(values), ...);
    return out.str().substr(1);
}

/// Each field of an event. Empty for a load, whose timing varies, and for a kind that is newer than this program.
inline std::string fields_in_words(const Event& event) {
    using std::get_if;
    if (auto* e = get_if<KeyEvent>(&event)) return words("key", e->key, e->down);
    if (auto* e = get_if<TextEvent>(&event)) return words("text", e->text);
    if (auto* e = get_if<CompositionEvent>(&event)) return words("composition", e->text, e->caret);
    if (auto* e = get_if<PointerEvent>(&event)) return words("pointer", e->position);
    if (auto* e = get_if<MouseButtonEvent>(&event)) return words("mouse_button", e->button, e->down);
    if (auto* e = get_if<WheelEvent>(&event)) return words("wheel", e->notches);
    if (auto* e = get_if<FingerEvent>(&event)) return words("finger", e->id, e->position, e->down);
    if (auto* e = get_if<PadEvent>(&event)) {
        const PadAbilities& can = e->abilities;
        return words("pad", e->pad, e->connected, can.name, can.buttons, can.axes, can.can_rumble, e->identity);
    }
    if (auto* e = get_if<PadButtonEvent>(&event)) return words("pad_button", e->pad, e->button, e->down);
    if (auto* e = get_if<PadAxisEvent>(&event)) return words("pad_axis", e->pad, e->axis, e->value);
    if (auto* e = get_if<ActionEvent>(&event)) return words("action", e->action, e->down, e->player);
    if (auto* e = get_if<AxisEvent>(&event)) return words("axis", e->axis, e->value, e->player);
    if (auto* e = get_if<FocusEvent>(&event)) return words("focus", e->focused);
    if (auto* e = get_if<CanvasEvent>(&event)) return words("canvas", e->size.w, e->size.h);
    if (auto* e = get_if<FullscreenEvent>(&event)) return words("fullscreen", e->fullscreen);
    if (std::holds_alternative<QuitEvent>(event)) return "quit";
    if (auto* e = get_if<KeyLabelEvent>(&event)) return words("key_label", e->key, e->label);
    if (auto* e = get_if<LanguageEvent>(&event)) return words("language", e->tag);
    if (auto* e = get_if<DataEvent>(&event)) return words("data", e->name, e->json);
    if (auto* e = get_if<ReloadEvent>(&event)) return words("reload", e->path);
    if (auto* e = get_if<CommandEvent>(&event)) return words("command", e->line);
    if (auto* e = get_if<RemoteEvent>(&event)) return words("remote", e->remote, e->presence, '"' + e->address + '"');
    if (auto* e = get_if<RemoteButtonEvent>(&event)) return words("remote_button", e->remote, e->button, e->down);
    if (auto* e = get_if<RemoteStickEvent>(&event)) return words("remote_stick", e->remote, e->stick, e->value);
    if (auto* e = get_if<RemoteTextEvent>(&event)) return words("remote_text", e->remote, e->kind, e->text);
    return "";
}

}  // namespace compat
