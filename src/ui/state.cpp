#include "ui/state.hpp"

#include <array>
#include <utility>

#include "core/fail.hpp"
#include "parlor/gfx/renderer.hpp"
#include "ui/geometry.hpp"

namespace parlor::detail {
namespace {

constexpr std::array player_colors{Color::hex("ff6b6b"), Color::hex("5aa9ff"), Color::hex("6bdc7b"),
                                   Color::hex("d38bff"), Color::hex("ff9f4a"), Color::hex("5ee6dc"),
                                   Color::hex("ff8fc7"), Color::hex("c9e265")};

void draw_cursor(Renderer& r, Vec2 tip, float scale, Color color) {
    const std::array outline{tip, tip + Vec2{0, 9} * scale, tip + Vec2{2.5f, 7} * scale,
                             tip + Vec2{6.5f, 6.5f} * scale};
    r.stroke_polygon(outline, Color::black, 2 * scale);
    r.fill_polygon(outline, color);
}

}  // namespace

Color color_of_player(int player) { return player_colors[player % player_colors.size()]; }

UiState::UiState(UiHost services, Input& input, Size canvas)
    : host(std::move(services)),
      router(*this, input),
      input_(InputState::of(input)),
      canvas_(canvas),
      retained(UiNode::of(root_.add<Widget>({.grow = 1}))),
      immediate(UiNode::of(root_.add<Widget>({.grow = 1}))) {
    root().root_of = this;
    settle_theme();
}

void UiState::begin_change(const char* call) {
    guard.check(call);
    has_changed_ = true;
}

void UiState::settle_theme() {
    settled_theme_ = theme;
    if (theme.font == Font()) settled_theme_.font = host.font;
}

void UiState::settle() {
    if (has_changed_) lay_out();
    focus.repair();
}

void UiState::take_input(std::span<const Event> events, Size canvas, float dt) {
    has_changed_ = has_changed_ || canvas != canvas_;
    canvas_ = canvas;
    was_pressed_outside = has_timer = false;
    drags.start_tick();
    router.filter(events, dt);
    pointers.advance(dt);
    drags.advance(dt);
    tooltips.advance(dt);
    is_frozen = false;
    curtain = nullptr;
    root().traverse([dt](UiNode& node) {
        if (node.shows()) node.update(dt);
        return node.shows();
    });
    input_.apply_passed_events();
}

void UiState::check_options() const {
    for (const auto& [field, value] : {std::pair{"repeat_delay", options.repeat_delay},
                                       {"repeat_interval", options.repeat_interval},
                                       {"cursor_speed", options.cursor_speed},
                                       {"cursor_dead_zone", options.cursor_dead_zone},
                                       {"cursor_step", options.cursor_step},
                                       {"tooltip_delay", options.tooltip_delay}}) {
        if (!(value >= 0)) fail("UiOptions::{} is {}; it must be 0 or more", field, value);
    }
    if (!(theme.text_scale > 0)) fail("Theme::text_scale is {}; it must be above 0", theme.text_scale);
}

bool UiState::awaits_text() {
    const Focus& own = router.focus_of(0);
    const bool takes_first_stop = own.is_active && !own.has_roamed && options.mode != FocusMode::pointer;
    const UiNode* node = own.node != nullptr || !takes_first_stop ? own.node : focus.first_stop(own);
    // An open popup list jumps to what is typed.
    return text_caret || (node != nullptr && (node->traits().takes_text || !node->overlay_area().empty()));
}

void UiState::lay_out() {
    settle_theme();
    text_caret.reset();
    root().prepare_layout();
    root().fit(canvas_.to_vec2());
    root().place(Rect::of(canvas_));
    // A modal widget floats on the canvas, or on the panel of the player whose it is.
    root().traverse([this](UiNode& node) {
        if (!node.shows() || !node.widget.modal) return node.shows();
        const UiNode* ground = node.parent;
        while (ground->parent != nullptr && ground->widget.player < 0) ground = ground->parent;
        node.prepare_layout();
        node.fit(ground == &root() ? canvas_.to_vec2() : ground->bounds.size());
        node.place_within(ground->bounds);
        return true;
    });
    has_changed_ = false;
}

void UiState::each_declared(const std::type_info& kind, FunctionRef<void(UiNode&)> visit) const {
    immediate.traverse([&](UiNode& node) {
        if (!node.is_removed && node.kind != nullptr && *node.kind == kind) visit(node);
        return !node.is_removed;
    });
}

std::optional<Bookmark> UiState::bookmark() const {
    const UiNode* focused = focus.all().front().node;
    if (focused == nullptr || focused->kind == nullptr) return std::nullopt;
    Bookmark mark{.kind = focused->kind, .key = focused->key, .language = language_};
    bool is_past = false;
    each_declared(*mark.kind, [&](const UiNode& node) {
        is_past = is_past || &node == focused;
        if (is_past) return;
        ++mark.place;
        if (node.key == mark.key) ++mark.twins_before;
    });
    return mark;
}

bool UiState::return_focus() {
    const std::optional<Bookmark> mark = std::exchange(awaited_focus, std::nullopt);
    if (!mark || options.mode == FocusMode::pointer) return false;
    UiNode* found = nullptr;
    UiNode* in_its_place = nullptr;
    int twins = 0;
    int place = 0;
    each_declared(*mark->kind, [&](UiNode& node) {
        const bool can_hold = focus.can_hold(focus.shared(), node);
        if (place++ == mark->place && can_hold) in_its_place = &node;
        if (node.key != mark->key) return;
        // If it has gone, a twin stands in.
        if (can_hold && (found == nullptr || twins <= mark->twins_before)) found = &node;
        ++twins;
    });
    if (found == nullptr && mark->language != host.language()) found = in_its_place;
    if (found != nullptr) focus.jump(focus.shared(), found);
    return found != nullptr;
}

void UiState::finish_tick() {
    check_options();
    if (!is_frozen) immediate.end_declaring();
    immediate.restart_declaring();
    // A scroll list knows only after the layout whether it takes the focus, and a text input's layout depends on that.
    lay_out();
    const bool was_repaired = focus.repair();
    if (return_focus() || was_repaired) lay_out();
    was_retranslated_ = host.language() != language_;
    language_ = host.language();
    sweep();
    focus.reveal();
    pointers.update_hover();
    drags.finish_tick();
    tooltips.finish_tick();
}

void UiState::forget_removed() {
    focus.forget_gone();
    pointers.forget_gone();
    router.forget_gone();
    tooltips.forget_gone();
}

void UiState::sweep() {
    forget_removed();
    int rank = 0;
    root().traverse([&rank](UiNode& node) {
        node.rank = ++rank;
        // Apart, so that a widget's destructor finds the tree whole.
        std::vector<std::unique_ptr<Widget>> gone;
        for (std::unique_ptr<Widget>& child : node.children) {
            if (UiNode::of(*child).is_removed) gone.push_back(std::move(child));
        }
        std::erase(node.children, nullptr);
        return true;
    });
}

void UiState::draw(Renderer& r) const {
    const auto draw_modal = [&](const UiNode& modal) {
        if (modal.owner() < 0) r.fill_rect(Rect::of(canvas_), modal.theme().backdrop);
        draw_tree(r, modal, Rect::of(canvas_));
    };
    root().each_child([&](UiNode& layer) {
        draw_tree(r, layer, Rect::of(canvas_));
        // The modal widgets of a scene that is frozen trap no focus, and lie under the scenes above it.
        if (!layer.is_suspended) return;
        layer.traverse([&](const UiNode& node) {
            if (node.shows() && node.widget.modal) draw_modal(node);
            return node.shows();
        });
    });
    for (const UiNode* modal : focus.modals()) draw_modal(*modal);
    for (const Focus& each : focus.all()) {
        if (each.node != nullptr && !each.node->overlay_area().empty()) each.node->paint_overlay(r);
    }
    tooltips.draw(r);
    drags.draw(r);
    if (options.mode == FocusMode::pointer) draw_cursors(r);
    if (curtain) curtain(r);
}

void UiState::draw_cursors(Renderer& r) const {
    for (const Focus& each : focus.all()) {
        if (each.follows_mouse || !each.is_active) continue;
        draw_cursor(r, focus.cursor_of(each), settled_theme_.detail_scale,
                    each.player < 0 ? Color::white : color_of_player(each.player));
    }
}

void UiState::draw_tree(Renderer& r, const UiNode& node, Rect clip) const {
    const Theme& look = node.theme();

    const bool is_in_view = node.bounds.grown(look.ring_width).overlaps(clip);
    if (is_in_view) node.paint(r);

    const Rect inner = node.traits().clips ? clip.intersection(node.bounds) : clip;
    const auto draw_children = [&] { node.each_child([&](const UiNode& child) { draw_tree(r, child, inner); }); };
    node.traits().clips ? r.with_clip(inner, draw_children) : draw_children();

    if (!is_in_view || !(look.ring_width > 0) || !focus.is_on(node)) return;
    r.panel(node.bounds.grown(look.ring_width), {Color::transparent, look.ring, look.ring_width, look.ring_radius});
}

}  // namespace parlor::detail
