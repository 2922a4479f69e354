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

struct LabelOptions {
    Color color = Color::transparent;  ///< That is, the theme's.
    float scale = 1;                   ///< Times the theme's.
    Align align = Align::start;
};

/// Text, which wraps when it has too little room.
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

/// A sprite at its own size, or else as large as fits inside `size`.
class ImageView : public Widget {
public:
    explicit ImageView(const Sprite& picture = {}) : sprite(picture) {}

    Sprite sprite;
    Color tint = Color::white;

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;
};

class Button : public Widget {
public:
    explicit Button(std::string_view caption = "", std::function<void(Button&)> callback = {});

    std::string text;
    std::function<void(Button&)> on_click;

protected:
    Vec2 measure(Vec2 room) override;
    Insets usual_padding() const override;
    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;

private:
    TextLayout layout_;
};

/// A control with a caption before it, which may be empty.
class Captioned : public Widget {
public:
    std::string caption;

protected:
    explicit Captioned(std::string_view words) : caption(words) {}

    /// Of the whole, for a control of that size.
    Vec2 measure_with(Vec2 control);
    /// With no caption it is all of the content.
    Rect control_area() const;
    void paint(Renderer& r) const override;

private:
    TextLayout layout_;
    float control_width_ = 0;
};

class Checkbox : public Captioned {
public:
    explicit Checkbox(std::string_view words = "", bool is_checked = false);

    bool checked;
    std::function<void(Checkbox&)> on_change;

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;
};

struct SliderOptions {
    float min = 0;
    float max = 1;
    float step = 0;  ///< With 0 a drag is smooth, and a press moves it a twentieth of the way.
};

class Slider : public Captioned, public SliderOptions {
public:
    explicit Slider(std::string_view words = "", float start = 0, const SliderOptions& options = {});

    float value;
    std::function<void(Slider&)> on_change;

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;

private:
    Rect rail() const;
    bool follows_pointer(const UiInput& input);

    bool is_sliding_ = false;  ///< A finger has taken hold of it.
};

class ProgressBar : public Captioned {
public:
    explicit ProgressBar(std::string_view words = "", float start = 0) : Captioned(words), fraction(start) {}

    float fraction;

protected:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;
};

struct SelectOptions {
    bool popup = false;  ///< Confirm opens a list. Otherwise left and right cycle through the choices.
    int max_rows = 8;    ///< Of that list, which scrolls.
};

class Select : public Captioned, public SelectOptions {
public:
    explicit Select(std::string_view words = "", std::vector<std::string> names = {},
                    const SelectOptions& options = {});
    ~Select() override;

    bool is_open() const;
    /// The choice that confirm would commit, while it is open.
    int highlighted() const;

    std::vector<std::string> choices;
    int index = 0;  ///< One that is out of range shows as no choice.
    std::function<void(Select&)> on_change;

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

struct TextInputOptions {
    std::string placeholder{};  ///< Shown dimly while it is empty and has no focus.
    int max_length = 0;         ///< In graphemes; 0 is no limit. The excess of what is typed is dropped.
    /// For a password. The text shows as asterisks and cannot be copied, and lengths count code points. No recording
    /// holds what is typed or pasted; a replay types asterisks.
    bool secret = false;
    /// Shows a secret's characters, for a "show password" checkbox. They still reach no recording.
    bool show_secret = false;
};

/// One line of text to edit. Offsets count bytes, and are kept at the starts of graphemes.
class TextInput : public Captioned, public TextInputOptions {
public:
    /// What a player types or pastes stops here, whatever `max_length` says.
    static constexpr std::size_t max_bytes = 1 << 20;

    explicit TextInput(std::string_view words = "", std::string_view start = "", const TextInputOptions& options = {});
    ~TextInput() override;

    std::size_t caret() const;
    void set_caret(std::size_t at) { select(at, at); }
    /// The caret goes to `to`.
    void select(std::size_t from, std::size_t to);
    /// A copy of the selected text, which edits do not touch. It lasts as long as the widget, and each call updates it.
    const std::string& selection() const;
    bool is_keyboard_open() const;

    std::string text;
    std::function<void(TextInput&)> on_change;
    std::function<void(TextInput&)> on_submit;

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
