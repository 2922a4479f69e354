// The widgets that show or change one thing. Callbacks run only for what a player does, before the game's update.
#pragma once

#include <cstddef>

#include "parlor/core/function_ref.hpp"
#include "parlor/ui/widget.hpp"

namespace parlor {

namespace detail {
class OptionList;
struct TextField;
}  // namespace detail

/// How a Label's text looks.
struct LabelOptions {
    Color color = Color::transparent;  ///< The text's colour. Transparent means the theme's.
    float scale = 1;                   ///< Multiplies the theme's text scale.
    Align align = Align::start;
};

/// A widget that shows text, which wraps when it has too little room.
class Label : public Widget, public LabelOptions {
public:
    explicit Label(std::string_view content = "", const LabelOptions& options = {});

    std::string text;

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;

private:
    TextLayout whole_;
    TextLayout wrapped_;
    bool is_wrapped_ = false;
};

/// A widget that shows a sprite at its own size, or else as large as fits inside `size`.
class ImageView : public Widget {
public:
    explicit ImageView(const Sprite& picture = {}) : sprite(picture) {}

    Sprite sprite;
    Color tint = Color::white;

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;
};

/// A push button with a text.
class Button : public Widget {
public:
    explicit Button(std::string_view caption = "", std::function<void(Button&)> callback = {});

    std::string text;
    std::function<void(Button&)> on_click;  ///< Runs before the game's update, when a player has used the button.

protected:
    Vec2 measure(Vec2 room) override;
    Insets usual_padding() const override;
    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;

private:
    TextLayout layout_;
};

/// The base class of controls that have a caption before them. The caption may be empty.
class Captioned : public Widget {
public:
    std::string caption;

protected:
    explicit Captioned(std::string_view words) : caption(words) {}

    /// Returns the size of the caption together with a control of that size.
    Vec2 measure_with(Vec2 control);
    /// Returns the rectangle that is left for the control. With no caption, it is the whole content.
    Rect control_area() const;
    void paint(Renderer& r) const override;

private:
    TextLayout layout_;
    float control_width_ = 0;
};

/// An on-off switch with a caption.
class Checkbox : public Captioned {
public:
    explicit Checkbox(std::string_view words = "", bool is_checked = false);

    bool checked;
    std::function<void(Checkbox&)> on_change;  ///< Runs before the game's update, when a player has changed `checked`.

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;
};

/// The range of a Slider.
struct SliderOptions {
    float min = 0;
    float max = 1;
    /// The interval between values. With 0, a drag is smooth, and a press moves a twentieth of the range.
    float step = 0;
};

/// A control that chooses a number in a range.
class Slider : public Captioned, public SliderOptions {
public:
    explicit Slider(std::string_view words = "", float start = 0, const SliderOptions& options = {});

    float value;
    std::function<void(Slider&)> on_change;  ///< Runs before the game's update, when a player has changed `value`.

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;

private:
    Rect rail() const;
    bool follows_pointer(const UiInput& input);

    bool is_sliding_ = false;  ///< Whether a finger is dragging the slider.
};

/// A bar that shows how much of something is complete.
class ProgressBar : public Captioned {
public:
    explicit ProgressBar(std::string_view words = "", float start = 0) : Captioned(words), fraction(start) {}

    float fraction;  ///< How full the bar is, from 0 to 1.

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;
};

/// How a Select offers its choices.
struct SelectOptions {
    bool popup = false;  ///< Makes confirm open a drop-down list. Otherwise left and right cycle through the choices.
    int max_rows = 8;    ///< The most rows that the drop-down list shows before it scrolls.
};

/// A control that chooses one of several strings, inline or from a drop-down list.
class Select : public Captioned, public SelectOptions {
public:
    explicit Select(std::string_view words = "", std::vector<std::string> names = {},
                    const SelectOptions& options = {});
    ~Select() override;

    /// Returns whether the drop-down list is open.
    bool is_open() const;
    /// Returns the index of the choice that confirm would commit, while the drop-down list is open.
    int highlighted() const;

    std::vector<std::string> choices;
    int index = 0;  ///< The index of the current choice. One that is out of range shows as no choice.
    std::function<void(Select&)> on_change;  ///< Runs before the game's update, when a player has changed `index`.

protected:
    Vec2 measure(Vec2 room) override;
    void arrange() override;
    void paint(Renderer& r) const override;
    Rect overlay_area() const override;
    void paint_overlay(Renderer& r) const override;
    bool handle(const UiInput& input) override;

private:
    friend Ui;
    /// Lays out the few choices that show.
    void read_choices(int count, FunctionRef<std::string_view(int)> name_of);
    bool handle_inline(const UiInput& input);
    void choose(int chosen);

    std::shared_ptr<detail::OptionList> list_;
    bool is_declared_ = false;
};

/// The options of a TextInput.
struct TextInputOptions {
    std::string placeholder{};  ///< Text that is shown dimly while the input is empty and has no focus.
    int max_length = 0;  ///< The longest text, in graphemes, or 0 for no limit. Anything typed beyond it is dropped.
    /// Makes a password field. The text shows as asterisks and cannot be copied, and lengths count code points. No
    /// recording holds what is typed or pasted, and a replay types asterisks instead.
    bool secret = false;
    /// Shows a secret's characters, for a "show password" checkbox. They still reach no recording.
    bool show_secret = false;
};

/// A field for editing one line of text. Offsets count bytes, and always lie at the starts of graphemes.
class TextInput : public Captioned, public TextInputOptions {
public:
    /// The most bytes that a player can type or paste, whatever `max_length` says.
    static constexpr std::size_t max_bytes = 1 << 20;

    explicit TextInput(std::string_view words = "", std::string_view start = "", const TextInputOptions& options = {});
    ~TextInput() override;

    /// Returns the caret's byte offset in the text.
    std::size_t caret() const;
    /// Moves the caret to a byte offset, and selects nothing.
    void set_caret(std::size_t at) { select(at, at); }
    /// Selects the text between two byte offsets, and moves the caret to `to`.
    void select(std::size_t from, std::size_t to);
    /// Returns a copy of the selected text, which later edits do not change. The reference lasts as long as the widget,
    /// and each call updates it.
    const std::string& selection() const;
    /// Returns whether the on-screen keyboard is open.
    bool is_keyboard_open() const;

    std::string text;
    std::function<void(TextInput&)> on_change;  ///< Runs before the game's update, when a player has edited the text.
    std::function<void(TextInput&)> on_submit;  ///< Runs before the game's update, when a player has confirmed.

protected:
    Vec2 measure(Vec2 room) override;
    void arrange() override;
    void paint(Renderer& r) const override;
    Rect overlay_area() const override;
    void paint_overlay(Renderer& r) const override;
    bool handle(const UiInput& input) override;
    void update(float dt) override;

private:
    friend detail::TextField;

    Rect text_area() const;
    bool handle_key(const UiInput& input);
    bool handle_pointer(const UiInput& input);
    bool handle_screen_keyboard(const UiInput& input);
    void type(std::string_view typed);
    void take_secret_strokes();

    std::shared_ptr<detail::TextField> field_;
};

}  // namespace parlor
