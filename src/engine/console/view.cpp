#include "engine/console/view.hpp"

#include "parlor/gfx/renderer.hpp"

#include <algorithm>
#include <cmath>

#include "input/input_state.hpp"
#include "parlor/ui/containers.hpp"

namespace parlor {
namespace {

constexpr float console_height = 0.55f;  ///< Of the canvas.
/// Its letters are magnified just enough to have no more of their pixels than this across the canvas.
constexpr int most_font_pixels_across = 640;
/// In a smooth game, its letters are smaller than the game's own, unless that would make them hard to read.
constexpr float smooth_text_scale = 0.7f;
constexpr float least_smooth_font_size = 10;
constexpr std::size_t most_history = 100;

}  // namespace

/// The last lines, from the bottom up. Only those that show are laid out.
class ConsoleView::Log final : public Widget {
public:
    explicit Log(const ConsoleState& console) : console_(console) { traits = {.solid = true, .clips = true}; }

    void scroll_by(float lines) {
        const float most = std::max(static_cast<float>(console_.lines.size()) - 1, 0.0f);
        hidden_ = hidden_ + lines > 0 ? std::min(hidden_ + lines, most) : 0;
    }

private:
    void arrange() override {
        // What is being read stays put while more is printed.
        const std::int64_t added = console_.lines_printed - std::exchange(lines_seen_, console_.lines_printed);
        scroll_by(hidden_ > 0 ? static_cast<float>(added) : 0);

        std::size_t count = 0;
        float height = 0;
        for (auto line = console_.lines.rbegin() + static_cast<int>(hidden_);
             line != console_.lines.rend() && height < content().h; ++line) {
            if (count == shown_.size()) shown_.emplace_back();
            shown_[count].set(theme().font, line->text,
                              {.color = color_of(line->tone),
                               .scale = theme().text_scale,
                               .wrap_width = std::max(content().w, 1.0f)});
            height += shown_[count++].size().y;
        }
        shown_.resize(count);
    }

    void paint(Renderer& r) const override {
        Vec2 pen{content().x, content().end().y};
        r.with_clip(bounds(), [&] {
            for (const TextLayout& line : shown_) line.draw(r, pen -= {0, line.size().y});
        });
    }

    bool handle(const UiInput& input) override {
        if (input.kind == UiInput::Kind::wheel) scroll_by(2 * input.delta.y);
        return true;
    }

    Color color_of(ConsoleState::Tone tone) const {
        if (tone == ConsoleState::Tone::fault) return Color::hex("ff8a80");
        return tone == ConsoleState::Tone::echo ? theme().dim_text : theme().text;
    }

    const ConsoleState& console_;
    std::vector<TextLayout> shown_;
    float hidden_ = 0;  ///< Lines below the bottom.
    std::int64_t lines_seen_ = 0;
};

class ConsoleView::Prompt final : public TextInput {
public:
    Prompt(detail::Devices& devices, Log& log) : devices_(devices), log_(log) {}

private:
    bool handle(const UiInput& input) override {
        if (TextInput::handle(input) || input.kind != UiInput::Kind::key) return true;
        constexpr float page = 5;
        switch (input.key) {
        case Key::enter:
        case Key::keypad_enter: enter(); break;
        case Key::tab: show(devices_.console.complete(text)); break;
        case Key::up: recall(recalled_ + 1); break;
        case Key::down: recall(recalled_ - 1); break;
        case Key::page_up: log_.scroll_by(page); break;
        case Key::page_down: log_.scroll_by(-page); break;
        default: break;
        }
        return true;
    }

    void enter() {
        if (text.empty()) return;
        devices_.queue.emplace_back(CommandEvent{text});
        std::erase(history_, text);
        history_.push_front(text);
        if (history_.size() > most_history) history_.pop_back();
        recalled_ = -1;
        log_.scroll_by(-static_cast<float>(devices_.console.lines.size()));
        show("");
    }

    void recall(int age) {
        if (age < -1 || age >= std::ssize(history_)) return;
        if (recalled_ < 0) draft_ = text;
        recalled_ = age;
        show(age < 0 ? draft_ : history_[age]);
    }

    void show(std::string line) {
        text = std::move(line);
        set_caret(text.size());
    }

    detail::Devices& devices_;
    Log& log_;
    std::deque<std::string> history_;  ///< The newest first.
    int recalled_ = -1;
    std::string draft_;
};

ConsoleView::ConsoleView(const detail::Simulation& game, detail::Devices& devices, detail::UiHost host)
    : game_(game), devices_(devices), ui_(std::move(host), input_, game.canvas) {
    ui_.theme.panel = {Color::hex("0b0d16ec")};
    ui_.theme.field = {Color::hex("1b1f2f")};
    ui_.theme.ring_width = 0;
    ui_.theme.padding = {3, 1};
    panel_ = &ui_.ui.root().add<Panel>({.anchor = anchor::top, .grow = 1, .padding = 2, .gap = 2, .visible = false});
    Log& log = panel_->add<Log>({.grow = 1, .padding = {3, 0}}, devices.console);
    prompt_ = &panel_->add<Prompt>(devices, log);
}

void ConsoleView::set_open(bool is_open) {
    devices_.console.is_open = panel_->visible = is_open;
    ++devices_.console.uses;
    ui_.ui.focus(*prompt_);
}

void ConsoleView::take_input(std::vector<Event>& events, float dt, bool is_game_typing) {
    is_game_typing_ = is_game_typing;
    if (devices_.console.is_open) ++devices_.console.uses;
    std::vector<Event> own;
    std::erase_if(events, [&](const Event& event) { return take(event, own); });
    for (const Event& event : events) {
        if (const auto* composition = std::get_if<CompositionEvent>(&event))
            is_game_composing_ = !composition->text.empty();
        if (std::holds_alternative<TextEvent>(event)) is_game_composing_ = false;
    }
    // Its end would come here.
    if (devices_.console.is_open && std::exchange(is_game_composing_, false)) events.emplace_back(CompositionEvent{});
    ui_.take_input(own, game_.canvas, dt);
}

bool ConsoleView::take(const Event& event, std::vector<Event>& own) {
    const bool is_open = devices_.console.is_open;
    const InputState& input = InputState::of(game_.input);
    const auto take_press = [&](const Control& control, bool down, bool is_wanted) {
        if (down && is_wanted && std::ranges::count(taken_, control) == 0) taken_.push_back(control);
        return down ? is_wanted : std::erase(taken_, control) > 0;
    };

    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        const bool toggles = is_open ? key->key == Key::backquote || key->key == Key::escape
                                     : key->key == Key::backquote && !is_game_typing_;
        if (is_open || toggles) input.note_key_read(key->key);
        if (key->down || key->key == Key::backquote)
            is_toggle_held_ = key->down && toggles && key->key == Key::backquote;
        if (key->down && key->key == Key::f3) shows_stats = !shows_stats;
        if (key->down && toggles) {
            // What was typed before this in the same tick is still its.
            ui_.take_input(own, game_.canvas, 0);
            own.clear();
            set_open(!is_open);
        }
        if (!toggles) own.push_back(event);
        return take_press(key->key, key->down, is_open || toggles || key->key == Key::f3);
    }
    if (std::holds_alternative<TextEvent>(event) || std::holds_alternative<CompositionEvent>(event)) {
        if (is_open && !is_toggle_held_) {
            input.note_text_read();
            own.push_back(event);
        }
        return is_open || is_toggle_held_;
    }
    if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && !focus->focused) {
        taken_.clear();
        is_toggle_held_ = false;
    }

    if (const auto* finger = std::get_if<FingerEvent>(&event))
        return is_open && finger->down && panel_->bounds().contains(finger->position);
    if (const auto* move = std::get_if<PointerEvent>(&event)) pointer_ = move->position;
    const bool is_over = is_open && panel_->bounds().contains(pointer_);
    const auto* button = std::get_if<MouseButtonEvent>(&event);
    const bool is_used = button != nullptr ? take_press(button->button, button->down, is_over)
                                           : is_over && std::holds_alternative<WheelEvent>(event);
    const bool is_shared = std::holds_alternative<PointerEvent>(event) || std::holds_alternative<FocusEvent>(event) ||
                           std::holds_alternative<KeyLabelEvent>(event);
    if (is_used || is_shared) own.push_back(event);
    return is_used;
}

void ConsoleView::finish_tick() {
    const int ui_scale = devices_.launch().config.ui_scale;
    const int pixel = (game_.canvas.w * ui_scale - 1) / most_font_pixels_across + 1;
    ui_.theme.text_scale = devices_.launch().config.smooth
                               ? std::max(smooth_text_scale, least_smooth_font_size / devices_.smooth_font_size())
                               : static_cast<float>(pixel) / static_cast<float>(ui_scale);
    panel_->size.y = std::ceil(static_cast<float>(game_.canvas.h) * console_height);
    ui_.finish_tick();
}

void ConsoleView::draw(Renderer& r) const { ui_.draw(r); }

}  // namespace parlor
