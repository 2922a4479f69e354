#include "net/session/lobby_screen.hpp"

#include <fmt/format.h>

#include "net/session/status_text.hpp"
#include "net/transport/link.hpp"
#include "parlor/remote/qr_code.hpp"
#include "parlor/ui/ui.hpp"

namespace parlor::net {
namespace {

constexpr Size lobby_canvas{320, 180};
constexpr Color heading_ink = Color::hex("ffd166");
constexpr Color notice_ink = Color::hex("ff77a8");

/// A notice of more bytes than this may not fit under the choices.
constexpr std::size_t short_notice_bytes = 100;

Launch lobby_launch(const Config& game) {
    Launch launch = prepare_launch({.title = game.title,
                                    .canvas = lobby_canvas,
                                    .threads = 1,
                                    .background = Color::hex("1d2b53"),
                                    .flight_recorder = false});
    // The window is the game's.
    launch.config.scaling = game.scaling;
    launch.config.fullscreen = game.fullscreen;
    return launch;
}

}  // namespace

LobbyScreen::LobbyScreen(const Config& game, const std::shared_ptr<Host>& host)
    : title_(game.title),
      usual_relay_(game.relay),
      web_address_(game.web_address),
      runtime_(lobby_launch(game), Callbacks{.update = [this](Context& context) { update(context); }}) {
    runtime_.start(host);
    host->standing_events.append_to(runtime_.devices().queue);
    loop_.emplace(runtime_);
}

LobbyScreen::Wish LobbyScreen::frame(const MatchStatus* match) {
    match_ = match;
    loop_->frame();
    return runtime_.running() ? std::exchange(wish_, Wish::none) : Wish::quit;
}

void LobbyScreen::update(Context& context) {
    Ui& ui = context.ui();
    ui.options().screen_keyboard = true;
    // A canvas that expands with the window has the game's size.
    const int scale = std::max(std::min(context.canvas().w / lobby_canvas.w, context.canvas().h / lobby_canvas.h), 1);
    ui.theme().text_scale = static_cast<float>(scale);
    const bool has_long_notice = notice.size() > short_notice_bytes;
    ui.panel({.size = {static_cast<float>((match_ != nullptr || has_long_notice ? 308 : 240) * scale), 0}}, [&] {
        ui.label(title_ + " online", {.color = heading_ink, .align = Align::center});
        if (match_ != nullptr) return show_room(context);
        has_long_notice ? show_long_notice(context) : offer_choices(context);
    });
    ui.ensure_focus();
    if (context.input().who_pressed("cancel")) wish_ = Wish::back;
}

void LobbyScreen::offer_choices(Context& context) {
    Ui& ui = context.ui();
    if (ui.button("Host a match")) wish_ = Wish::host;
    const char* const placeholder = usual_relay_.empty() ? "A friend's link" : "A friend's link or code";
    if (ui.text_input("", typed, {.placeholder = placeholder, .max_length = 400}, {.id = "link"}).submitted)
        wish_ = Wish::join;
    ui.row([&] {
        if (ui.button("Paste", {.grow = 1})) typed = context.clipboard();
        if (ui.button("Join", {.grow = 1, .enabled = !typed.empty()})) wish_ = Wish::join;
    });
#ifndef __EMSCRIPTEN__
    ui.checkbox("Phones as gamepads", wants_phones);
#endif
    if (ui.button("Back")) wish_ = Wish::back;
    if (!notice.empty()) ui.label(notice, {.color = notice_ink}, {.id = "notice"});
}

void LobbyScreen::show_long_notice(Context& context) {
    context.ui().label(notice, {.color = notice_ink}, {.id = "notice"});
    if (context.ui().button("OK")) wish_ = Wish::dismiss_notice;
}

void LobbyScreen::show_room(Context& context) {
    Ui& ui = context.ui();
    const MatchStatus& match = *match_;
    const bool is_in_room = match.phase != MatchStatus::Phase::connecting;
    const std::string link = web_address_.empty() ? match.link : web_link(web_address_, match.link);
    ui.row([&] {
        const float side = 100 * ui.theme().text_scale;
        if (is_in_room) ui.declare<remote::QrCode>({.size = {side, side}}).text = link;
        ui.column({.grow = 1, .gap = 0}, [&] {
            ui.label(is_in_room ? invitation(match.link, usual_relay_) : "Connecting...", {.color = heading_ink},
                     {.id = "code"});
            for (const MachineStatus& machine : match.machines)
                ui.label(line_for(machine), {}, {.id = name_of(machine)});
            if (match.machines_wanted > 0) ui.label(fmt::format("It starts with {} machines.", match.machines_wanted));
            if (match.machines_wanted == 0 && is_in_room && !match.is_host) ui.label("The host will start it.");
        });
    });
    ui.row([&] {
        if (ui.button(copied_ == link ? "Copied" : "Copy the link", {.id = "copy", .grow = 1}))
            context.set_clipboard(copied_ = link);
        if (match.is_host && ui.button("Start", {.grow = 1})) wish_ = Wish::start;
        if (ui.button("Leave", {.grow = 1})) wish_ = Wish::back;
    });
}

}  // namespace parlor::net
