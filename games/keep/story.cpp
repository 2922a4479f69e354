#include "story.hpp"

#include <algorithm>
#include <array>

#include "fixtures.hpp"
#include "hero.hpp"
#include "screens.hpp"

namespace keep {

using namespace parlor;

namespace {

constexpr std::array<std::string_view, 6> object_names{"wren", "maud", "bram", "osk", "ilse", "pia"};
constexpr std::array shown_names{"Wren", "Maud", "Bram", "Osk", "Ilse", "Pia"};
constexpr int tonic_price = 12;

Speaker speaker(const Room& room, Who who) {
    return Speaker(shown_names[static_cast<std::size_t>(who)], room.game.art.portrait(who));
}

Task say(const Room& room, Who who, std::string_view text) { return room.box().say(speaker(room, who), text); }

Sequence talk_to_maud(Room& room, Context& ctx) {
    if (!room.progress.has("sword")) {
        co_await say(room, Who::maud, ctx.tr("Bram is outside his forge, to the east. Go on!"));
        co_return;
    }
    room.progress.health = room.progress.hearts;
    co_await say(room, Who::maud, ctx.tr("Let me look at you. There, all patched up. Now, north!"));
}

Sequence talk_to_bram(Room& room, Context& ctx) {
    if (!room.progress.has("sword")) {
        const int answer = co_await room.box().ask(speaker(room, Who::bram),
                                                   ctx.tr("You want my best sword? And which end of it do you hold?"),
                                                   ctx.tr("The blunt end."), ctx.tr("The shiny end."));
        if (answer != 0) {
            co_await say(room, Who::bram, ctx.tr("Come back when you have thought that through."));
            co_return;
        }
        room.record("sword");
        co_await show_treasure(room, room.hero().position(), "sword", 1);
    }
    co_await say(room, Who::bram,
                 ctx.tr("Swing it with {button}. It cuts brambles, and whatever lives in them.",
                        {{"button", ctx.input().button_label("action")}}));
}

Sequence talk_to_pia(Room& room, Context& ctx) {
    co_await say(room, Who::pia, ctx.tr("My dad's boat is still out there. He steers by the beacon."));
    co_await say(room, Who::wren, ctx.tr("Then I had better hurry."));
}

Sequence talk_to_osk(Room& room, Context& ctx) {
    Progress& progress = room.progress;
    if (progress.has("tonic")) {
        co_await say(room, Who::osk,
                     ctx.tr("Something glints on the island in the south pool. I never liked wet feet."));
        co_return;
    }
    const std::string offer = ctx.trn("Frog tonic! It grows you a whole new heart, for {count} coin.",
                                      "Frog tonic! It grows you a whole new heart, for {count} coins.", tonic_price);
    const int answer =
        co_await room.box().ask(speaker(room, Who::osk), offer, ctx.tr("I'll take it."), ctx.tr("Not now."));
    if (answer != 0) co_return;
    if (const int lacking = tonic_price - progress.coins; lacking > 0) {
        co_await say(room, Who::osk,
                     ctx.trn("You are {count} coin short. Try the chests in the forest.",
                             "You are {count} coins short. Try the chests in the forest.", lacking));
        co_return;
    }
    progress.coins -= tonic_price;
    progress.health = ++progress.hearts;
    room.record("tonic");
    co_await show_treasure(room, room.hero().position(), "heart", 1);
}

Sequence talk_to_ilse(Room& room, Context& ctx) {
    room.progress.health = room.progress.hearts;
    if (room.progress.has("key")) {
        co_await say(room, Who::ilse, ctx.tr("You found it! It swells up before it dives. Keep a pillar between you."));
        co_return;
    }
    co_await say(room, Who::ilse,
                 ctx.tr("Something came down on the tower at dusk, with wings as wide as a sail, and it ate the flame. "
                        "I locked the tower door and ran. Then the torches went out, and I dropped the key somewhere "
                        "in the cellar."));
    co_await say(room, Who::wren, ctx.tr("In the dark. Of course."));
    co_await say(room, Who::ilse, ctx.tr("West of the hall. Come to me if you need bandages."));
}

}  // namespace

Who person_named(std::string_view name) {
    const auto found = std::ranges::find(object_names, name);
    if (found == object_names.end()) throw Error("there is no person called \"" + std::string(name) + '"');
    return static_cast<Who>(found - object_names.begin());
}

std::string sign_text(Context& ctx, std::string_view name) {
    if (name == "village_sign") return ctx.tr("North: the forest and the keep. Mind the brambles.");
    if (name == "forest_sign") return ctx.tr("North: the keep. East: Osk's marsh. Tonics sold, no refunds.");
    if (name == "hall_sign") return ctx.tr("West: the cellar. East: the library. North: the tower.");
    if (name == "library_sign") return ctx.tr("Silence, please. The readers have been here a long time.");
    if (name == "cellar_sign") return ctx.tr("Four corners, four fires. What is lost will show.");
    throw Error("there is no sign called \"" + std::string(name) + '"');
}

Sequence opening(Room& room) {
    Context& ctx = room.context();
    const Actor maud = room.find("maud");
    co_await Seconds{0.8f};
    co_await room.box().say(ctx.tr("For a hundred years, the beacon on the keep has brought the boats home."));
    room.sound(room.game.sounds.rumble);
    room.camera().shake(0.9f);
    co_await Seconds{0.8f};
    co_await room.box().say(ctx.tr("Tonight it went out."));
    co_await say(room, Who::maud, ctx.tr("Wren! Over here, and bring your lantern!"));
    co_await room.hero().walk_to(maud.position() + Vec2{-80, 20});
    co_await room.hero().walk_to(maud.position() + Vec2{0, 20});
    room.hero().face({0, -1});
    co_await say(
        room, Who::maud,
        ctx.tr("The fleet is at sea, and there will be no moon. My knees will never manage those stairs, so it "
               "falls to my apprentice. Carry the flame north, through the forest, to the top of the keep."));
    co_await say(room, Who::wren, ctx.tr("Me? The path is all brambles!"));
    co_await say(room, Who::maud, ctx.tr("Then ask Bram for something sharp."));
    room.record("opening");
}

Sequence talk_to(Room& room, Who who) {
    Context& ctx = room.context();
    switch (who) {
    case Who::maud: return talk_to_maud(room, ctx);
    case Who::bram: return talk_to_bram(room, ctx);
    case Who::osk: return talk_to_osk(room, ctx);
    case Who::ilse: return talk_to_ilse(room, ctx);
    default: return talk_to_pia(room, ctx);
    }
}

Sequence show_treasure(Room& room, Vec2 position, std::string kind, int count) {
    Context& ctx = room.context();
    const Art& art = room.game.art;
    std::pair<Sprite, std::string> found{art.coin(),
                                         ctx.trn("You found {count} coin.", "You found {count} coins.", count)};
    if (kind == "heart") found = {art.heart(), ctx.tr("You have one more heart!")};
    if (kind == "key") found = {art.key(), ctx.tr("You found the key to the tower!")};
    if (kind == "sword") found = {art.sword(), ctx.tr("You have a sword!")};

    const Actor prize = room.spawn({.position = position, .layer = 2});
    prize.add_sprite(found.first);
    room.sound(room.game.sounds.treasure);
    co_await prize.tween_position(position - Vec2{0, 18}, Seconds{0.4f}, {.ease = Ease::out_back});
    co_await room.box().say(found.second);
    prize.destroy();
}

Sequence all_torches_burn(Room& room) {
    room.record("torches");
    const Chest& chest = *room.find("key_chest").get<Chest>();
    co_await Seconds{0.5f};
    room.follow(chest, {.sharpness = 3});
    co_await Seconds{1.2f};
    chest.appear();
    room.burst(chest.position(), gold, 30);
    room.sound(room.game.sounds.treasure);
    co_await Seconds{1.2f};
    room.follow(room.hero());
}

Sequence faint(Room& room) {
    room.progress.health = room.progress.hearts;
    room.burst(room.hero().position(), blood, 30);
    room.hero().set_visible(false);
    co_await Seconds{0.8f};
    co_await room.box().say(room.context().tr("All goes dark. But the lantern still burns, and Wren gets up again."));
    room.game.enter_room();
}

Sequence meet_moth(Room& room) {
    room.sound(room.game.sounds.rumble);
    room.camera().shake(0.8f);
    co_await Seconds{0.6f};
    co_await say(room, Who::wren,
                 room.context().tr("A moth. A very, very large moth. And I am holding the only light."));
}

Sequence moth_falls(Room& room) {
    room.record("moth");
    room.each("foe", [](const Actor& foe) { foe.destroy(); });
    room.sound(room.game.sounds.rumble);
    room.camera().shake(1);
    Keep::play_music(room.context(), "stone.tune");
    co_await Seconds{1.2f};
    co_await say(room, Who::wren, room.context().tr("Shoo. Now, the beacon."));
}

Sequence light_beacon(Room& room, Beacon& beacon) {
    Context& ctx = room.context();
    room.sound(room.game.sounds.kindle);
    Keep::play_music(ctx, "green.tune");
    beacon.burn();
    co_await Seconds{2.5f};
    co_await room.box().say(ctx.tr("Far out on the water, one by one, the boats turn for home."));
    room.record("beacon");
    room.stage().replace_with<Ending>(Transition::fade(Seconds{2}, gold), room.game);
}

}  // namespace keep
