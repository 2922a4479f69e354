#include "keep.hpp"

#include "keep_assets.hpp"
#include "room.hpp"
#include "screens.hpp"

namespace keep {

using namespace parlor;

Config Keep::config() { return {.title = "The Keep", .id = "keep", .version = "1.0", .files = keep_assets()}; }

void Keep::init(Context& ctx) {
    art = Art(ctx.assets().texture("sprites.png"));
    progress.load(ctx.saves());
    ctx.set_language(progress.language);
    push<Title>(*this);
    Stage::init(ctx);
}

void Keep::enter_room() { replace_all_with<Room>(Transition::fade(Seconds{0.4f}, ink), *this); }

void Keep::play_music(Context& ctx, const std::string& tune) {
    ctx.audio().play_music(ctx.assets().sound(tune), {.crossfade = 1, .restart = false});
}

}  // namespace keep
