// What a TextInput does with input.
#include <utility>

#include "core/strings/utf8.hpp"
#include "parlor/ui/controls.hpp"
#include "ui/state.hpp"
#include "ui/text/text_field.hpp"

namespace parlor {

using namespace detail;

namespace {

std::size_t bytes_in(std::string_view text, int code_points) {
    std::size_t length = 0;
    for (; code_points > 0 && length < text.size(); --code_points)
        length += first_character(text.substr(length)).length;
    return length;
}

void submit(TextInput& input) {
    UiNode::of(input).was_submitted = true;
    // A copy, since it may replace itself.
    if (const std::function<void(TextInput&)> callback = input.on_submit) callback(input);
}

}  // namespace

TextField* TextField::of_secret(const Widget& widget) {
    const auto* input = UiNode::of(widget).traits().takes_text ? dynamic_cast<const TextInput*>(&widget) : nullptr;
    return input != nullptr && (input->secret || input->field_->editor.is_secret) ? input->field_.get() : nullptr;
}

TextInput::TextInput(std::string_view words, std::string_view start, const TextInputOptions& options)
    : Captioned(words), TextInputOptions(options), text(start), field_(std::make_shared<TextField>(text)) {
    traits = {.interactive = true, .takes_text = true, .takes_sideways = true};
}

TextInput::~TextInput() = default;

std::size_t TextInput::caret() const { return field_->editor.caret(); }
const std::string& TextInput::selection() const { return field_->selection = field_->editor.selection(); }
bool TextInput::is_keyboard_open() const { return field_->keyboard.is_open; }

void TextInput::select(std::size_t from, std::size_t to) {
    if (const UiState* state = UiNode::of(*this).find_state()) state->guard.check("TextInput::select()");
    field_->editor.move_to(from);
    field_->editor.move_to(to, true);
}

bool TextInput::handle(const UiInput& input) {
    using Kind = UiInput::Kind;
    TextField& field = *field_;
    field.editor.is_secret = field.editor.is_secret || secret;
    if (input.kind != Kind::hover) field.blink = 0;
    if (field.keyboard.is_open && handle_screen_keyboard(input)) return true;

    const UiOptions& options = ui().options();
    const bool lacks_keys = input.device == UiInput::Device::pad || input.device == UiInput::Device::touch;
    if (input.activates() && lacks_keys && options.screen_keyboard) {
        field.keyboard.open(options.screen_keys);
        field.secret_strokes.clear();
        return true;
    }
    switch (input.kind) {
    case Kind::left:
    case Kind::right: {
        const bool is_reversed = field.shown.line_count() > 0 && field.shown.line(0).right_to_left;
        field.editor.step((input.kind == Kind::right) != is_reversed, input.ctrl, input.shift);
        return true;
    }
    case Kind::confirm: submit(*this); return true;
    case Kind::key: return handle_key(input);
    case Kind::text:
        field.composition.clear();
        type(input.text);
        return true;
    case Kind::composition:
        field.composition = single_line(input.text);
        field.composition_caret = bytes_in(field.composition, input.caret);
        return true;
    case Kind::dismiss:
        field.composition.clear();
        field.keyboard.is_open = false;
        return true;
    default: return handle_pointer(input);
    }
}

bool TextInput::handle_screen_keyboard(const UiInput& input) {
    // Whoever has real keys wants Enter to submit.
    if (input.kind == UiInput::Kind::confirm && input.device == UiInput::Device::keyboard)
        field_->keyboard.is_open = false;
    if (!field_->keyboard.is_open) return false;
    const ScreenKeyboard::Stroke stroke = field_->keyboard.handle(input);
    type(stroke.text);
    if (stroke.is_done) submit(*this);
    return stroke.is_used;
}

bool TextInput::handle_pointer(const UiInput& input) {
    const bool is_drag = input.kind == UiInput::Kind::drag;
    if ((!is_drag && input.kind != UiInput::Kind::press) || !control_area().contains(input.origin)) return false;
    // A finger that is dragged scrolls the list that this is in.
    if (is_drag && input.device == UiInput::Device::touch) return false;
    if (!field_->composition.empty()) return true;
    const std::size_t hit = field_->shown.hit(input.position - field_->position);
    field_->editor.move_to(secret && !show_secret ? bytes_in(text, static_cast<int>(hit)) : hit,
                           is_drag || input.shift);
    return true;
}

bool TextInput::handle_key(const UiInput& input) {
    // The keys are the input method's.
    if (!field_->composition.empty()) return true;

    LineEditor& editor = field_->editor;
    const UiHost& host = UiNode::of(*this).state().host;
    const bool can_copy = !editor.selection().empty() && !editor.is_secret;
    bool has_changed = false;
    if (input.shortcut == 'a') select(0, text.size());
    if ((input.shortcut == 'c' || input.shortcut == 'x') && can_copy)
        host.set_clipboard(std::string(editor.selection()));
    if (input.shortcut == 'x' && can_copy) has_changed = editor.erase(true, false);
    if (input.shortcut == 'v') has_changed = editor.insert(host.clipboard(editor.is_secret), max_length);

    switch (input.key) {
    case Key::left:
    case Key::right: {
        UiInput direction = input;
        direction.kind = input.key == Key::left ? UiInput::Kind::left : UiInput::Kind::right;
        return TextInput::handle(direction);
    }
    case Key::home: editor.move_to(0, input.shift); break;
    case Key::end: editor.move_to(text.size(), input.shift); break;
    case Key::backspace:
    case Key::del: has_changed = editor.erase(input.key == Key::del, input.ctrl); break;
    default:
        if (!makes_text(input.key)) return false;
    }
    if (has_changed) fire(*this, on_change);
    return true;
}

void TextInput::take_secret_strokes() {
    std::string strokes = UiNode::of(*this).state().host.secret_strokes(std::exchange(field_->secret_strokes, {}));
    const bool is_done = strokes.ends_with(TextField::done_stroke);
    if (is_done || strokes.ends_with(TextField::cancel_stroke)) {
        strokes.pop_back();
        field_->keyboard.is_open = false;
    }
    if (!strokes.empty()) field_->blink = 0;
    type(strokes);
    if (is_done) submit(*this);
}

void TextInput::type(std::string_view typed) {
    while (!typed.empty()) {
        const std::size_t plain = std::min(typed.find('\b'), typed.size());
        const bool has_changed =
            plain == 0 ? field_->editor.erase(false, false) : field_->editor.insert(typed.substr(0, plain), max_length);
        if (has_changed) fire(*this, on_change);
        typed.remove_prefix(std::max<std::size_t>(plain, 1));
    }
}

}  // namespace parlor
