#include "topple.hpp"

#include <algorithm>
#include <iostream>

#include "round.hpp"
#include "title.hpp"

namespace topple {

using namespace parlor;
using namespace palette;

namespace {

void bind_controls(Input& input) {
    input.set_player_options({.keyboard_apart = true});
    input.bind_axis("steer", {.left = "left", .right = "right", .stick = Stick::left});
    // The keys here are those of a second player on the keyboard. The first has bindings of their own.
    input.bind("rotate",
               {Key::up, PadButton::east, PadButton::dpad_up, PadButton::right_shoulder, RemoteButton{"back"}});
    input.bind("drop", {Key::down, PadButton::south, RemoteButton{"ok"}});
    input.bind("trick", {Key::enter, Key::right_shift, PadButton::west, PadButton::north, RemoteButton{"b"}});
    // A pad's "cancel" is also "rotate", and a guest's thumb must not end a round.
    input.bind("leave", {Key::escape});
    input.set_label("steer", "Move");
    input.set_label("rotate", "Rotate");
    input.set_label("drop", "Drop");
    input.set_label("trick", "Trick");
}

Theme make_theme() {
    constexpr float font_size = 20;
    const auto pill = [](Color fill) {
        return PanelOptions{.fill = fill, .border = ink, .border_width = 2, .corner_radius = 14};
    };
    Theme theme = Theme::scalable(font_size);
    theme.text_scale = 1.2f;
    theme.text = cream;
    theme.accent = teams[2].color;
    theme.track = slate;
    theme.ring = gold;
    theme.ring_width = 3;
    theme.ring_radius = 16;
    theme.backdrop = ink.faded(0.6f);
    theme.padding = {20, 9};
    theme.panel_padding = {28};
    theme.control_width = 220;
    theme.panel = {PanelOptions{.fill = ink, .border = slate, .border_width = 4, .corner_radius = 26}};
    theme.button = {.base = pill(slate),
                    .hover = pill(lerp(slate, mist, 0.2f)),
                    .focus = pill(lerp(slate, mist, 0.3f)),
                    .pressed = pill(ink)};
    return theme;
}

}  // namespace

void Topple::init(Context& ctx) {
    settings.load(ctx.saves());
    settings.apply_volumes(ctx.audio());
    settings.apply_frame_options(ctx.window());
    if (settings.window_area) ctx.window().set_area(*settings.window_area);
    bind_controls(ctx.input());
    share_keyboard(ctx.input(), false);
    ctx.ui().theme() = make_theme();
    ctx.ui().options().wrap = true;
    if (options_.invite_phones) {
        invite_phones(ctx);
        std::cout << "Join at " << phones_->url() << '\n' << std::flush;
    }
    push<Title>(*this);
    Stage::init(ctx);
}

void Topple::show_title() { replace_all_with<Title>(curtain, *this); }

void Topple::start_match() {
    for (Seat& seat : seats) seat.wins = 0;
    replace_all_with<Round>(curtain, *this, 0);
}

int Topple::tower_count() const {
    return most_towers - static_cast<int>(std::ranges::count(seats, Seat::Kind::empty, &Seat::kind));
}

void Topple::invite_phones(Context& ctx) {
    if (phones_ != nullptr) return;
    phones_ = &remote::open_phones(ctx, {.address = options_.address, .port = options_.port});
}

void Topple::share_keyboard(Input& input, bool is_shared) {
    second_typist_ = is_shared ? input.split_keyboard() : input.split_keyboard({});
    // The lobby shows the first key of each action.
    input.bind("rotate", {is_shared ? Key::w : Key::up, Key::w}, 0);
    input.bind("drop", {Key::space, Key::s, Key::down}, 0);
    input.bind("trick", {is_shared ? Key::e : Key::x, Key::e, Key::left_shift, Key::enter}, 0);
}

}  // namespace topple
