#include "engine/inspector/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/inspector/tree_view.hpp"
#include "parlor/gfx/renderer.hpp"
#include "platform/viewport.hpp"

namespace parlor {
namespace {

constexpr float inspector_width = 184;
constexpr float field_name_width = 54;
constexpr float tree_share = 0.27f;  ///< Of the panel's height.
constexpr Color inspector_highlight = Color::hex("ffd866");

}  // namespace

Inspector::Inspector(const Launch& launch, Host& host)
    : is_open(launch.dev_place.shows_inspector),
      selected(launch.dev_place.inspected),
      launch_(launch),
      host_(host),
      ui_({.font = Font::builtin(gfx_),
           .clipboard = [&host](bool /*is_secret*/) { return host.clipboard(); },
           .set_clipboard = [&host](const std::string& text) { host.set_clipboard(text); },
           .language = []() -> std::string_view { return "en"; },
           .secret_strokes = [](const std::string& strokes) { return strokes; }},
          input_, {1, 1}) {
    ui_.theme.panel = {Color::hex("0b0d16")};
    ui_.theme.field = {Color::hex("1b1f2f")};
    ui_.theme.padding = {3, 0};
    ui_.theme.gap = 1;
    ui_.theme.ring_radius = 0;
}

Inspector::~Inspector() {
    host_.set_overlay({}, OverlayPlace::whole);
    host_.window().lend_cursor(false);
}

void Inspector::wish(Wish what) {
    wishes.push_back(what);
    notice.clear();
}

bool Inspector::take_key(const KeyEvent& key) {
    const bool is_own = key.key == Key::f2 || (key.key == Key::f12 && launch_.dev) ||
                        (is_open && (key.key == Key::f5 || key.key == Key::f6 || key.key == Key::f7));
    if (!is_own) {
        // The game gets every release, since it may have had the press.
        if (is_open && (is_typing() || !key.down)) events_.emplace_back(key);
        return is_typing() && key.down;
    }
    if (!key.down) return true;
    if (key.key == Key::f2) is_open = !is_open;
    if (key.key == Key::f5) wish(Wish::pause_or_play);
    if (key.key == Key::f6) wish(Wish::step_back);
    if (key.key == Key::f7) wish(Wish::step);
    if (key.key == Key::f12) wants_restart = true;
    return true;
}

bool Inspector::take(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) return take_key(*key);
    if (const auto* move = std::get_if<PointerEvent>(&event); move != nullptr && !is_open) pointer_ = move->position;
    if (!is_open) return false;
    const auto* button = std::get_if<MouseButtonEvent>(&event);
    const bool is_text = std::holds_alternative<TextEvent>(event) || std::holds_alternative<CompositionEvent>(event);
    const bool is_own = (button != nullptr && button->down) || std::holds_alternative<PointerEvent>(event) ||
                        std::holds_alternative<WheelEvent>(event) || (is_text && is_typing());
    if (is_own || button != nullptr || std::holds_alternative<FocusEvent>(event)) events_.push_back(event);
    return is_own;
}

void Inspector::pick(const GameOutline& outline, Vec2 point) {
    const std::vector<GameOutline::Id> ids = outline.actors_at(point);
    if (ids.empty()) return;
    const auto now = std::ranges::find(ids, selected);
    selected = now == ids.end() || now + 1 == ids.end() ? ids.front() : *(now + 1);
}

void Inspector::show(Runtime& runtime, float foot) {
    const bool was_shown = std::exchange(is_shown_, is_open);
    host_.window().lend_cursor(is_open);
    runtime.devices().overlays->is_inspector_typing = is_typing();
    if (!is_open) {
        if (!was_shown) return;
        // Nothing may stay held or focused for the next time.
        events_ = {FocusEvent{false}, FocusEvent{true}};
        ui_.ui.clear_focus();
        return host_.set_overlay({}, OverlayPlace::whole);
    }
    const ProfileZone zone("inspector");
    const Size picture = host_.display().picture;
    const Size size{std::max(picture.w / overlay_scale(picture), 1), std::max(picture.h / overlay_scale(picture), 1)};
    const Vec2 canvas = runtime.context().canvas().to_vec2();
    const auto from_canvas = [&](Vec2 point) {
        return Vec2{point.x * size.to_vec2().x / canvas.x, point.y * size.to_vec2().y / canvas.y};
    };

    std::optional<Rect> highlight;
    runtime.look([&] {
        const GameOutline outline(runtime.simulation());
        if (!was_shown) events_.emplace(events_.begin(), PointerEvent{pointer_});
        for (Event& event : events_) {
            if (auto* move = std::get_if<PointerEvent>(&event)) move->position = from_canvas(pointer_ = move->position);
            if (event != Event(MouseButtonEvent{MouseButton::left, true}) || ui_.ui.covers(from_canvas(pointer_)))
                continue;
            pick(outline, pointer_);
            ui_.ui.clear_focus();
        }
        const std::vector<Event> events = std::exchange(events_, {});
        ui_.take_input(events, size, 1 / static_cast<float>(host_.display().refresh_rate));
        declare_panel(outline, runtime, std::floor(size.to_vec2().y * (1 - foot)));
        if (std::ranges::count(events, Event(KeyEvent{Key::escape})) > 0) ui_.ui.clear_focus();
        ui_.finish_tick();
        highlight = outline.area(selected);
    });
    if (is_typing()) host_.set_wants_text(true);
    gfx_.render(size, Color::transparent, [&](Renderer& r) {
        if (highlight) {
            const Vec2 start = from_canvas(highlight->position());
            const Vec2 extent = from_canvas(highlight->end()) - start;
            r.stroke_rect(Rect{start.x, start.y, extent.x, extent.y}.grown(1), inspector_highlight);
        }
        ui_.draw(r);
    });
    host_.set_overlay(gfx_.frame(), OverlayPlace::whole);
}

void Inspector::declare_panel(const GameOutline& outline, Runtime& runtime, float height) {
    Ui& ui = ui_.ui;
    const auto button = [&](const char* id, std::string_view text) {
        return ui.button(text, {.id = id, .grow = 1, .focusable = false});
    };
    const Anchor side = is_on_right_ ? anchor::top_right : anchor::top_left;
    ui.panel({.id = "inspector", .anchor = side, .size = {inspector_width, height}, .padding = 3, .gap = 2}, [&] {
        ui.row([&] {
            if (button("pause", is_paused ? "F5 Play" : "F5 Pause")) wish(Wish::pause_or_play);
            if (button("back", "F6 Back")) wish(Wish::step_back);
            if (button("step", "F7 Step")) wish(Wish::step);
            if (button("side", is_on_right_ ? "<" : ">")) is_on_right_ = !is_on_right_;
        });
        ui.row([&] {
            ui.label(fmt::format("tick {}", runtime.ticks()), {}, {.id = "tick", .grow = 1});
            ui.text_input("", filter_, {.placeholder = "find"}, {.id = "filter", .size = {96, 0}});
        });
        if (!notice.empty()) ui.label(notice, {.color = Color::hex("ff8a80")}, {.id = "notice"});
        ui.declare<TreeView>({.id = "tree", .size = {0, std::floor(height * tree_share)}, .focusable = false})
            .show(outline, filter_, selected);

        const std::string label = outline.label(selected);
        std::string heading = selected == GameOutline::game ? label : fmt::format("{}  #{}", label, selected);
        if (label.empty()) heading = fmt::format("#{} is gone", selected);
        ui.label(heading, {.color = inspector_highlight}, {.id = "heading"});
        ui.scroll_list({.id = fmt::format("fields {}", selected), .grow = 1, .focusable = false}, [&] {
            for (const GameOutline::Stage::Field& field : outline.fields(selected))
                declare_field(field, runtime.devices().overlays->has_console());
        });
    });
}

void Inspector::declare_field(const GameOutline::Stage::Field& field, bool may_edit) {
    using Kind = GameOutline::Stage::Field::Kind;
    Ui& ui = ui_.ui;
    if (field.kind == Kind::heading) return ui.label(field.name, {.color = ui.theme().accent});
    const auto edit = [&](std::string_view words) {
        edits.emplace_back(CommandEvent{fmt::format("set_actor {} {} {}", selected, field.name, words)});
        notice.clear();
    };
    ui.row([&] {
        if (!field.name.empty()) ui.label(field.name, {.color = ui.theme().dim_text}, {.size = {field_name_width, 0}});
        if (field.kind == Kind::shown || !may_edit) return ui.label(field.value, {}, {.grow = 1});
        if (field.kind == Kind::ticked) {
            if (bool is_on = field.value == "on"; ui.checkbox("", is_on, {.id = field.name, .focusable = false}))
                edit(is_on ? "on" : "off");
            return;
        }
        // A field follows the game until it gets the focus, and then keeps what is typed.
        const bool is_focused = ui.focused() != nullptr && ui.focused()->id == field.name;
        std::string text = is_focused && typed_.first == field.name ? typed_.second : field.value;
        const bool is_submitted = ui.text_input("", text, {}, {.id = field.name, .grow = 1}).submitted;
        if (is_focused) typed_ = {field.name, text};
        if (!is_focused && typed_.first == field.name) typed_.first.clear();
        if (!is_submitted) return;
        edit(text);
        ui.clear_focus();
    });
}

}  // namespace parlor
