#pragma once

#include "image/art.hpp"
#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"

namespace parlor::test {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// A headless game with a UI, which notes what its widgets do and what input gets past them.
class Menu : public ::testing::Test {
protected:
    explicit Menu(const Config& config = {}, std::vector<std::string> flags = {})
        : game(config, {.update = [this](Context& context) { update(context); }}, std::move(flags)) {
        ctx.input().set_text_events(true);
    }

    void update(Context& context) {
        for (const Event& event : context.input().events()) {
            if (!std::holds_alternative<PointerEvent>(event) && !std::holds_alternative<PadEvent>(event))
                leaked.push_back(event);
        }
        if (each_tick) each_tick();
    }

    Button& button(Widget& parent, const std::string& id, WidgetOptions options = {}) {
        options.id = id;
        return parent.add<Button>(options, id, [this](Button& self) { log.push_back(self.id); });
    }

    /// A column of buttons, one for each letter.
    Column& buttons(std::string_view ids, const WidgetOptions& options = {}) {
        auto& column = ui.root().add<Column>(options);
        for (const char id : ids) button(column, {id});
        game.step();
        return column;
    }

    std::string focus(int player = Widget::anyone) {
        return ui.focused(player) != nullptr ? ui.focused(player)->id : "-";
    }

    /// Presses each action, and returns the ids that had the focus after each.
    std::string walk(std::initializer_list<std::string_view> actions, int player = 0) {
        std::string ids;
        for (const std::string_view action : actions) {
            game.press(action, player);
            ids += focus(player);
        }
        game.step();
        return ids;
    }

    void send(std::initializer_list<Event> events) {
        for (const Event& event : events) game.post(event);
        game.step();
    }

    void tap(Key key) { send({KeyEvent{key}, KeyEvent{key, false}}); }
    void chord(Key held, Key key) {
        send({KeyEvent{held}, KeyEvent{key}, KeyEvent{key, false}, KeyEvent{held, false}});
    }
    void click(Vec2 at) { send({PointerEvent{at}, MouseButtonEvent{}, MouseButtonEvent{.down = false}}); }
    void click(const Widget& widget) { click(widget.bounds().center()); }

    /// The box round the pixels of that colour.
    Recti where_is(Color color) {
        Image frame = game.screenshot();
        frame.map([&](Color pixel) { return pixel == color ? pixel : Color::transparent; });
        return frame.opaque_bounds();
    }

    std::function<void()> each_tick;
    std::vector<Event> leaked;
    std::vector<std::string> log;
    parlor::testing::Playtest game;
    Context& ctx = game.context();
    Ui& ui = ctx.ui();
};

}  // namespace parlor::test
