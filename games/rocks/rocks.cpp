#include "rocks.hpp"

#include <iostream>

#include "lobby.hpp"
#include "palette.hpp"

namespace rocks {

using namespace parlor;

namespace {

/// A phone can send any text at all, so a name is what fits on one short line of it.
std::string as_name(std::string_view answer, const Font& font) {
    constexpr std::size_t most_bytes = 64;
    answer.remove_prefix(answer.find_first_not_of(" \t\r\n"));
    const std::string name = font.wrap(answer.substr(0, most_bytes), name_width).front();
    return font.measure(name).x <= name_width ? name : "?";
}

}  // namespace

void Rocks::init(Context& ctx) {
    art = Art::make(ctx.gfx());
    high_score.load(ctx.saves());
    is_online_ = ctx.is_online();
    open_doors(ctx);

    Input& input = ctx.input();
    input.set_player_options({.share_first_player = !is_party(),
                              .combine_local_devices = !is_party(),
                              .protect_first_player = is_party(),
                              .max_players = most_ships});
    input.bind_axis("turn", {.left = "left", .right = "right", .stick = Stick::left});
    input.set_label("turn", "Turn and thrust");
    input.set_label("action", "Fire");
    input.set_label("confirm", "Start");
    input.set_label("cancel", "Pause");
    show_first_screen();
    Stage::init(ctx);
}

void Rocks::open_doors(Context& ctx) {
    if (options_.phones) {
        phones = &remote::open_phones(ctx, {.address = options_.address, .port = options_.port});
        std::cout << "Join at " << phones->url() << '\n';
    }
    if (options_.tv_port >= 0) {
        const remote::TvRemotes& tv =
            remote::open_tv_remotes(ctx, {.address = options_.address, .port = options_.tv_port});
        std::cout << "TV remotes: port " << tv.port() << '\n';
    }
    std::cout.flush();
}

void Rocks::show_first_screen() {
    if (is_party()) {
        replace_all<Lobby>(*this);
    } else {
        replace_all<Title>(*this);
    }
}

bool Rocks::has_host_given_up(const Input& input) const {
    // Keys do not travel to the other machines of a match, but actions do.
    return is_online_ ? input.player(0).pressed("cancel") : input.pressed(Key::escape);
}

void Rocks::update(Context& ctx) {
    if (is_party()) welcome_players(ctx);
    Stage::update(ctx);
}

void Rocks::welcome_players(Context& ctx) {
    const Input& input = ctx.input();
    for (const auto [player, id, joined] : input.player_changes()) {
        if (!joined) continue;
        names_.try_emplace(id, "P" + std::to_string(player + 1));
        if (phones == nullptr) continue;
        phones->set_color(player, palette::crew.at(player));
        phones->prompt(player, "What is your name?");
    }
    for (int player = 0; player < most_ships; ++player) {
        const std::optional<std::string> answer = input.player(player).answer();
        if (answer && answer->find_first_not_of(" \t\r\n") != std::string::npos)
            names_[input.player(player).id()] = as_name(*answer, ctx.font());
    }
}

void Rocks::draw(Context& ctx, Renderer& r) {
    r.draw(art.backdrop, {});
    Stage::draw(ctx, r);
}

}  // namespace rocks
