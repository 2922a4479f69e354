#include "lobby.hpp"

#include <algorithm>

namespace topple {

using namespace parlor;

namespace {

/// Once everyone is ready, there is this long to change one's mind, or for a latecomer to join.
constexpr float start_delay = 0.6f;

bool says_yes(const PlayerInput& player) { return player.pressed("drop") || player.pressed("confirm"); }

}  // namespace

void Lobby::on_enter(Context& ctx) {
    ctx.audio().play_music(game_.sounds.menu_music, {.crossfade = 1, .restart = false});
    if (game_.phones() != nullptr)
        widgets().add<remote::QrCode>({.anchor = anchor::top_right, .offset = {-24, 14}, .size = {150, 150}},
                                      game_.phones()->url());
}

void Lobby::on_update(Context& ctx) {
    Input& input = ctx.input();
    if (!ctx.is_online() && input.pressed(Key::tab)) game_.share_keyboard(input, !game_.is_keyboard_shared());
    for (int team = 0; team < most_towers; ++team) {
        Seat& seat = game_.seats[team];
        const bool has_left = seat.kind == Seat::Kind::person && input.player(seat.player).id() != seat.player_id;
        if (has_left) seat = {};
    }
    for (int index = 0; index < input.player_count(); ++index) {
        const PlayerInput player = input.player(index);
        if (const std::optional<int> team = team_of(player)) {
            read_member(player, *team);
        } else {
            read_guest(player);
        }
    }
    time_ready_ = is_everyone_ready() ? time_ready_ + ctx.dt() : 0;
    if (time_ready_ > start_delay) game_.start_match();
}

std::optional<int> Lobby::team_of(const PlayerInput& player) const {
    for (int team = 0; team < most_towers; ++team) {
        const Seat& seat = game_.seats[team];
        if (seat.kind == Seat::Kind::person && seat.player == player.index()) return team;
    }
    return std::nullopt;
}

std::string_view Lobby::keys_to_join() const {
    const Input& input = context().input();
    // Online, each machine has a keyboard of its own.
    if (context().is_online()) return "Enter";
    if (!team_of(input.player(0))) return game_.is_keyboard_shared() ? "Space" : "Enter";
    if (!game_.is_keyboard_shared()) return "Tab and Down";
    return team_of(input.player(game_.second_typist())) ? "" : "Down";
}

void Lobby::read_guest(const PlayerInput& player) {
    // A guest's thumb must not close the lobby on those who have joined.
    const bool is_deserted = std::ranges::count(game_.seats, Seat::Kind::person, &Seat::kind) == 0;
    if (player.pressed("cancel") && (is_deserted || player.pressed("leave"))) return game_.show_title();
    if (!says_yes(player)) return;
    for (int team = 0; team < most_towers; ++team) {
        if (game_.seats[team].kind == Seat::Kind::person) continue;
        game_.seats[team] = {.kind = Seat::Kind::person, .player = player.index(), .player_id = player.id()};
        is_ready_[team] = false;
        context().audio().play(game_.sounds.join);
        if (game_.phones() != nullptr) game_.phones()->set_color(player.index(), teams[team].color);
        return;
    }
}

void Lobby::read_member(const PlayerInput& player, int team) {
    if (says_yes(player) && !is_ready_[team]) {
        is_ready_[team] = true;
        context().audio().play(game_.sounds.trick_ready);
    } else if (player.pressed("cancel")) {
        if (!is_ready_[team]) game_.seats[team] = {};
        is_ready_[team] = false;
        context().audio().play(game_.sounds.drop);
    } else if (player.pressed("left")) {
        remove_computer();
    } else if (player.pressed("right")) {
        add_computer();
    }
}

void Lobby::add_computer() {
    const auto free = std::ranges::find(game_.seats, Seat::Kind::empty, &Seat::kind);
    if (free == game_.seats.end()) return;
    free->kind = Seat::Kind::computer;
    context().audio().play(game_.sounds.tick);
}

void Lobby::remove_computer() {
    const auto last = std::ranges::find(game_.seats.rbegin(), game_.seats.rend(), Seat::Kind::computer, &Seat::kind);
    if (last == game_.seats.rend() || game_.tower_count() == fewest_towers) return;
    last->kind = Seat::Kind::empty;
    context().audio().play(game_.sounds.tick);
}

bool Lobby::is_everyone_ready() const {
    bool is_anyone_ready = false;
    for (int team = 0; team < most_towers; ++team) {
        // Nobody waits for a phone that has lost its connection.
        if (!game_.seats[team].is_manned(context().input())) continue;
        if (!is_ready_[team]) return false;
        is_anyone_ready = true;
    }
    return is_anyone_ready;
}

}  // namespace topple
