#include "lantern.hpp"

#include "level.hpp"
#include "menus.hpp"
#include "palette.hpp"
#include "screens.hpp"

namespace lantern {

using namespace parlor;

namespace {

constexpr Transition blink = Transition::fade(Seconds{0.6f}, ink);

}  // namespace

Config Lantern::config() { return {.title = "Lantern", .id = "lantern", .version = "1.0"}; }

void Lantern::init(Context& ctx) {
    ctx.input().set_player_options({.keyboard_apart = true});
    bind_default_controls(ctx.input());
    style_menus(ctx.ui());
    settings.load(ctx);
    progress.load(ctx.saves());
    push<Title>();
    Stage::init(ctx);
}

void Lantern::enter_level() { replace_all_with<Level>(blink, level_names.at(progress.level)); }

void Lantern::show_title() {
    party.break_up();
    replace_all_with<Title>(blink);
}

}  // namespace lantern
