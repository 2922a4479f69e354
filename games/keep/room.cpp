#include "room.hpp"

#include "fixtures.hpp"
#include "foe.hpp"
#include "hero.hpp"
#include "screens.hpp"
#include "story.hpp"

namespace keep {

using namespace parlor;

void Room::furnish(MapLevel& level) {
    spawn_each<Beacon>(level, "Beacon");
    spawn_each<Bramble>(level, "Bramble");
    spawn_each<Chest>(level, "Chest");
    spawn_each<Door>(level, "Door");
    spawn_each<Exit>(level, "Exit");
    spawn_each<Foe>(level, "Foe");
    spawn_each<Person>(level, "Person");
    spawn_each<Sign>(level, "Sign");
    spawn_each<Torch>(level, "Torch");
}

void Room::on_enter(Context& ctx) {
    MapLevel level = ctx.assets().level("rooms/" + progress.room + ".tmx");
    grid_ = PathGrid(level.map);
    const Actor land = spawn();
    TileMapDrawable& tiles = land.add_tile_map(level.map);
    tiles.place("Standing", {.sort_rows = true});
    tiles.casts_shadows = true;
    land.add_collider(tiles, {.member_of = walls});
    sort_by_y();
    lights().set_options(
        {.darkness = level.properties.get<float>("darkness"), .cell_size = 2, .shade = Color::hex("0a0818")});

    hero_ = &spawn<Hero>({.position = level.object("from_" + progress.came_from).position});
    box_ = &spawn<DialogueBox>({}, DialogueOptions{.panel = {.fill = ink, .border = chalk, .corner_radius = 3}});
    furnish(level);
    follow(*hero_);
    camera().set_bounds(level.bounds);
    listen<DialogueBox::Spoke>([this](const DialogueBox::Spoke&) {
        if (age() % 4 == 0) sound(game.sounds.voice);
    });

    Keep::play_music(ctx, level.properties.get<std::string>("music"));
    word_skip_hint(ctx);
    progress.save(ctx.saves());
    if (!progress.has("opening")) tell(opening(*this), true);
}

void Room::on_update(Context& ctx) {
    const Vec2i cell = grid_.cell_at(hero_->position());
    if (trail_.goal() != cell) trail_.aim(grid_, cell);
    // The box keeps clear of the hero.
    if (!box_->is_open()) box_->options.at_top = camera().world_to_screen(hero_->position()).y > 116;

    const Input& input = ctx.input();
    if (input.button_label("cancel") != skip_button_) word_skip_hint(ctx);
    if (input.pressed("cancel") && !skippable_.done()) {
        skippable_.finish();
    } else if (input.pressed("pause") || input.pressed("cancel")) {
        stage().push<Paused>(game);
    }
    ctx.watch("hero", hero_->position());
}

void Room::word_skip_hint(Context& ctx) {
    skip_button_ = ctx.input().button_label("cancel");
    skip_hint_ = ctx.tr("{button} to skip", {{"button", skip_button_}});
}

void Room::set_blocked(Vec2 position, bool is_blocked) {
    grid_.set_cost(grid_.cell_at(position), is_blocked ? PathGrid::blocked : 1);
    trail_ = {};
}

void Room::tell(Sequence story, bool may_be_skipped) {
    story_ = start_sequence(std::move(story));
    if (may_be_skipped) skippable_ = story_;
}

void Room::record(const std::string& deed) {
    progress.deeds.insert(deed);
    progress.save(context().saves());
}

void Room::burst(Vec2 position, Color color, int count) {
    particles(1).emit(
        position, {.speed = {20, 70}, .lifetime = {0.2f, 0.5f}, .drag = 4, .size = {2.5f, 1}, .color = color}, count);
}

void Room::on_draw_behind(Context& /*ctx*/, Renderer& r) const { r.clear(ink); }

void Room::on_draw(Context& ctx, Renderer& r) const {
    const auto hint = [&](const std::string& text, Vec2 at) {
        ctx.font().draw(r, text, at, {.color = gold, .align = Align::center, .outline = ink});
    };
    const Input& input = ctx.input();
    if (!is_telling()) {
        draw_status(ctx, r);
        if (const Usable* usable = hero_->within_reach())
            hint(input.button_label("confirm"), view().world_to_screen(usable->position() - Vec2{0, 24}));
    } else if (!skippable_.done()) {
        const float y = box_->options.at_top ? 166 : 2;
        hint(skip_hint_, {160, y});
    }
    if (progress.has_failed) hint(ctx.tr("The game could not be saved"), {160, 16});
}

void Room::draw_status(Context& ctx, Renderer& r) const {
    Vec2 at{-1, -1};
    for (int heart = 0; heart < progress.hearts; ++heart, at.x += 9)
        r.draw(game.art.heart(heart < progress.health), at);
    r.draw(game.art.coin(), {-1, 8});
    ctx.font().draw(r, std::to_string(progress.coins), {13, 10}, {.color = chalk, .outline = ink});
    if (progress.has("key") && !progress.has("door")) r.draw(game.art.key(), {2, 16});
}

}  // namespace keep
