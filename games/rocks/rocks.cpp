#include "rocks.hpp"

#include <iostream>

#include "lobby.hpp"
#include "palette.hpp"

namespace rocks {

using namespace parlor;

void Rocks::init(Context& ctx) {
    art = Art::make(ctx.gfx());
    high_score.load(ctx.saves());
    open_doors(ctx);

    Input& input = ctx.input();
    input.set_player_options({.share_first_player = !is_party(), .combine_local_devices = !is_party()});
    input.bind_axis("turn", {.left = "left", .right = "right", .stick = Stick::left});
    input.set_label("turn", "Turn and thrust");
    input.set_label("action", "Fire");
    input.set_label("confirm", "Start");
    input.set_label("cancel", "Pause");
    for (int player = most_ships; player < Input::max_players; ++player) {
        input.set_label("turn", "All ships are taken", player);
        for (const char* action : {"confirm", "action", "cancel"}) input.bind(action, {}, player);
    }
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

void Rocks::update(Context& ctx) {
    for (const auto [player, id, joined] : ctx.input().player_changes()) {
        if (!is_party() || !joined) continue;
        phones->set_color(player, player < most_ships ? palette::crew[player] : palette::steel);
    }
    Stage::update(ctx);
}

void Rocks::draw(Context& ctx, Renderer& r) {
    r.draw(art.backdrop, {});
    Stage::draw(ctx, r);
}

}  // namespace rocks
