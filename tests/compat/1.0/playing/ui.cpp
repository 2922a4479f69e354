#include <parlor/parlor.hpp>
#include <parlor/testing.hpp>

#include "../check.hpp"

namespace compat {

CASE(declared_widgets) {
    int clicks = 0, whole = 1, size = 0, mode = 0, submits = 0, changes = 0;
    bool checked = false;
    float number = 0;
    std::string name;
    const Names modes{"easy", "hard"};
    const auto controls = [&](Ui& ui) {
        clicks += ui.button("Go", {.id = "go"}) ? 1 : 0;
        ui.checkbox("Check", checked);
        ui.slider("Number", number, {.min = 0, .max = 10, .step = 2});
        ui.slider("Whole", whole, 0, 5);
        ui.select("Size", size, {"S", "L"}, {.popup = false, .max_rows = 4});
        ui.select("Mode", mode, modes);
        const TextInputResult result = ui.text_input("Name", name, {.placeholder = "who", .max_length = 3});
        changes += result.changed ? 1 : 0;
        submits += result.submitted ? 1 : 0;
    };
    testing::Playtest play(
        {.canvas = {320, 300}}, {.update = [&](Context& ctx) {
            Ui& ui = ctx.ui();
            const auto note = [&] { ui.label("Note", {.color = red, .scale = 1, .align = Align::left}); };
            ui.panel({.modal = true}, [&] {
                ui.column([&] { controls(ui); });
                ui.row([&] { ui.panel(note), ui.column({}, note), ui.row({}, note), ui.declare<Row>({}, note); });
                ui.scroll_list([&] { ui.image(Sprite(), {.id = "image"}); });
                ui.scroll_list({}, Ui::Body([&] { ui.progress_bar("Load", 0.5f); }));
            });
            ui.ensure_focus();
        }});
    Ui& ui = play.context().ui();
    ui.options() = {.mode = FocusMode::list,
                    .wrap = true,
                    .repeat_delay = 0.4f,
                    .repeat_interval = 0.08f,
                    .cursor_axis = "",
                    .cursor_speed = 400,
                    .cursor_dead_zone = 0.15f,
                    .cursor_step = 16,
                    .screen_keyboard = false,
                    .screen_keys = "abc"};
    play.step(2);
    CHECK(ui.focused() == ui.find("go") && ui.find("image") && ui.covers({0, 0}));
    for (const char* action :
         {"confirm", "down", "confirm", "down", "right", "down", "right", "down", "right", "down", "left", "down"}) {
        play.press(action);
    }
    play.type("Zoë!");
    play.press("confirm");
    play.click_widget("go");
    CHECK(clicks == 2 && checked && number == 2 && whole == 2 && size == 1 && mode == 1);
    CHECK(name == "Zoë" && changes == 1 && submits == 1 && !ui.pressed_outside());
    ui.options().mode = FocusMode::spatial;
    CHECK(ui.focus("Check"));
    play.press("up");
    CHECK(ui.focused(WidgetOptions::anyone) == ui.find("go"));
    ui.clear_focus();
    CHECK(!ui.focused());
    ui.options().mode = FocusMode::pointer;
    ui.set_cursor({5, 5});
    play.press("right");
    ui.freeze();
    CHECK(ui.cursor() == Vec2{21, 5} && ui.set_curtain([](Renderer& r) { r.fill_rect({0, 0, 9, 9}, green); }));
    CHECK(play.pixel(0, 0) == green);
}

CASE(kept_widgets) {
    testing::Playtest play({}, Callbacks{});
    Ui& ui = play.context().ui();
    Panel& panel = ui.root().add<Panel>({.id = "panel",
                                         .anchor = anchor::top_left,
                                         .offset = {2, 3},
                                         .size = {200, 170},
                                         .grow = 0,
                                         .padding = Insets(1, 2, 3, 4),
                                         .gap = 0,
                                         .visible = true,
                                         .enabled = true,
                                         .focusable = true,
                                         .player = WidgetOptions::anyone,
                                         .modal = false,
                                         .style = [](Theme& theme) { theme.panel = {blue}; },
                                         .stays_on_canvas = true});
    std::string log;
    Button& button = panel.add<Button>("Go", [&](Button& self) { log += self.text; });
    Checkbox& box = panel.add<Checkbox>("Box", true);
    Slider& slider = panel.add<Slider>("Slider", 1.0f, SliderOptions{.max = 20});
    Select& select = panel.add<Select>("Select", Names{"a", "b"}, SelectOptions{.popup = true});
    TextInput& field = panel.add<TextInput>("Field", "abc", TextInputOptions{});
    box.on_change = [&](Checkbox& self) { log += self.checked ? "+" : "-"; };
    slider.on_change = [&](Slider& self) { log += about(self.value, 2) ? "2" : "?"; };
    select.on_change = [&](Select& self) { log += self.choices.at(self.index); };
    field.on_change = [&](TextInput& self) { log += self.text; };
    field.on_submit = [&](TextInput&) { log += '!'; };
    ScrollList& list = panel.add<ScrollList>();
    list.add<Column>().add<Label>("Label", LabelOptions{.scale = 2}).text = "Other";
    list.add<ImageView>(play.context().gfx().texture(Image(4, 4, white))).tint = red;
    CHECK(list.add<ProgressBar>("Bar", 0.5f).fraction == 0.5f && box.caption == "Box" && button.on_click);
    play.step();
    CHECK(panel.bounds() == Rect{2, 3, 200, 170} && panel.content() == Rect{3, 5, 196, 164} &&
          play.pixel(2, 3) == blue);
    CHECK(button.parent() == &panel && panel.children().size() == 6 && &button.ui() == &ui && list.scroll == 0);
    CHECK(ui.focus(button) && button.is_focused() && button.is_enabled() && !button.is_hovered() &&
          !button.is_pressed());
    for (const char* action : {"confirm", "down", "confirm", "down", "right", "down", "confirm", "down"})
        play.press(action);
    CHECK(select.is_open() && select.highlighted() == 1);
    play.press("confirm");
    ui.focus(field);
    field.set_caret(1);
    CHECK(field.caret() == 1 && !field.is_keyboard_open() && TextInput::max_bytes >= 1 << 20 &&
          Widget::max_depth >= 64);
    field.select(1, 3);
    CHECK(field.selection() == "bc");
    play.type("x");
    play.press("confirm");
    CHECK(log == "Go-2bax!");
    list.remove();
    CHECK(panel.children().size() == 5);
    panel.clear();
    ui.clear();
    CHECK(!ui.find("panel"));
}

/// Overrides all that a widget can, and notes what it is given.
class Probe : public Widget {
public:
    Probe() {
        traits = Traits{.interactive = true,
                        .solid = true,
                        .clips = true,
                        .takes_text = true,
                        .shrinks_x = false,
                        .shrinks_y = false};
    }
    std::vector<UiInput> inputs;
    float seconds = 0;

protected:
    Vec2 measure(Vec2) override { return {40, 20}; }
    void arrange() override {
        lay_out(layout_, "Hi");
        for (Widget* child : children())
            place(*child, Rect::centered(content().center(), fit(*child, content().size())));
    }
    Insets usual_padding() const override { return {2, 1}; }
    void paint(Renderer& r) const override {
        background(theme().button).draw(r, bounds());
        layout_.draw(r, content().position(), {.tint = text_color()});
    }
    Rect overlay_area() const override { return {0, 0, 4, 4}; }
    void paint_overlay(Renderer& r) const override { r.fill_rect(overlay_area(), green); }
    bool handle(const UiInput& input) override {
        inputs.push_back(input);
        return input.kind != UiInput::Kind::key;
    }
    void update(float dt) override { seconds += dt; }
    void reveal(Rect) override {}

private:
    TextLayout layout_;
};

class Swatch : public Captioned {
public:
    Swatch() : Captioned("") {}

protected:
    Vec2 measure(Vec2) override { return measure_with({6, 6}); }
    void paint(Renderer& r) const override {
        Captioned::paint(r);
        r.fill_rect(control_area(), red);
    }
};

void check_what_it_was_given(const Probe& probe) {
    using enum UiInput::Kind;
    const auto newest = [&](UiInput::Kind kind) {
        UiInput found{.player = -1};
        for (const UiInput& input : probe.inputs) found = input.kind == kind ? input : found;
        return found;
    };
    for (const auto kind : {up, down, left, right, confirm, cancel, key, text, composition, hover, press, drag, release,
                            wheel, click, dismiss}) {
        CHECK(newest(kind).player == 0 && newest(kind).activates() == (kind == confirm || kind == click));
    }
    CHECK(newest(up).device == UiInput::Device::pad && !newest(up).is_repeat && newest(composition).caret == 1);
    CHECK(newest(key).device == UiInput::Device::keyboard && newest(key).key == Key::k && newest(key).ctrl &&
          !newest(key).shift);
    CHECK(newest(key).shortcut == 'k' && newest(drag).device == UiInput::Device::mouse &&
          newest(drag).device != UiInput::Device::touch);
    CHECK(newest(drag).position.x == 170 && newest(drag).origin.x == 160 && newest(drag).delta.x == 10 &&
          probe.seconds > 0);
}

CASE(widgets_of_ones_own) {
    Probe* probe = nullptr;
    testing::Playtest play({}, {.update = [&](Context& ctx) {
                               probe = &ctx.ui().declare<Probe>({.id = "probe"}, [&] { ctx.ui().declare<Swatch>(); });
                           }});
    play.step(2);
    play.context().ui().focus("probe");
    CHECK(probe->bounds().size() == Vec2{44, 22} && play.pixel(0, 0) == green && play.pixel(160, 90) == red);
    for (const char* action : {"up", "down", "left", "right", "confirm", "cancel"}) play.press(action);
    for (const Event& event :
         std::vector<Event>{KeyEvent{Key::left_ctrl}, KeyEvent{Key::k}, KeyEvent{Key::left_ctrl, false}, TextEvent{"a"},
                            CompositionEvent{"b", 1}, PointerEvent{{160, 90}}, WheelEvent{{0, 1}}, MouseButtonEvent{},
                            PointerEvent{{170, 90}}, MouseButtonEvent{MouseButton::left, false}, PointerEvent{{300, 9}},
                            MouseButtonEvent{}}) {
        play.post(event);
        play.step();
    }
    check_what_it_was_given(*probe);
}

CASE(themes_and_backgrounds) {
    testing::Playtest play({}, Callbacks{});
    Graphics& gfx = play.context().gfx();
    Theme& theme = play.context().ui().theme();
    theme = Theme();
    theme.font = play.context().font();
    theme.text_scale = 2;
    theme.right_to_left = true;
    theme.text = theme.dim_text = theme.accent = theme.track = theme.backdrop = theme.ring = white;
    theme.panel = theme.button = theme.field = theme.popup =
        Skin{.base = red, .hover = {}, .focus = {}, .pressed = {}, .disabled = PanelOptions{.fill = blue}};
    theme.ring_width = theme.ring_radius = theme.gap = theme.control_width = 1;
    theme.padding = theme.panel_padding = Insets(4);
    const Button& button = play.context().ui().root().add<Button>({.enabled = false}, "");
    play.step();
    CHECK(button.bounds().h == 30 && play.pixel(160, 90) == blue);

    const Image marked =
        Image::from_ascii({"..k..", ".rrr.", "krgr.", ".rrr.", "....."}, {{'k', black}, {'r', red}, {'g', green}});
    const NinePatch read = NinePatch::from_image(marked, "mine");
    CHECK(read.stretch_x.at(0).begin == 1 && read.stretch_y.at(0).end == 2 && read.padding.left == 1);
    CHECK(NinePatch::is_named("a.9.PNG") && NinePatch::max_runs >= 64 && !Background().is_set() && !Insets().is_set);
    const NinePatch patch{
        .image = read.image, .stretch_x = {{.begin = 1, .end = 2}}, .stretch_y = {NinePatch::Run{1, 2}}, .padding = 1};
    const Texture texture = gfx.texture(patch.image);
    const auto near_corner = [&](const Background& background) {
        gfx.render({9, 9}, black, [&](Renderer& r) { background.draw(r, {0, 0, 9, 9}); });
        return gfx.screenshot().get(1, 1);
    };
    CHECK(near_corner(Background(gfx, patch)) == green && near_corner(Background(texture, 1).scaled(2)) == red);
    CHECK(near_corner(texture) == red && near_corner(Background(Sprite(texture)).tinted(blue)) == black);
    const Insets padding = Background(texture, 1).padding();
    CHECK(padding.top == 1 && padding.right == 1 && padding.bottom == 1);
}

}  // namespace compat
