#include "place.hpp"

namespace lantern {

using namespace parlor;

namespace {

constexpr float motes_per_screen = 7;  ///< Each second.

/// A mushroom, a crystal or a candle. Its picture is a tile.
void add_glimmer(Scene& scene, const MapObject& object) {
    const auto color = object.properties.get<Color>("color");
    scene.spawn({.position = object.position})
        .add_light({.radius = 44, .brightness = 0.55f, .glow = {.intensity = 0.2f, .radius = 26, .color = color}});
}

/// Specks that drift through the air.
void add_motes(Scene& scene, Rect area, Color color) {
    const ParticleSpec mote{.area = area.size(),
                            .speed = {2, 8},
                            .lifetime = {2, 4},
                            .gravity = {1, -1},
                            .color = {color, color.faded(0)},
                            .additive = true};
    const float screens = area.w * area.h / (canvas.w * canvas.h);
    scene.spawn({.position = area.center(), .layer = layer::shining})
        .add_emitter(Emitter(mote, {.rate = motes_per_screen * screens}));
}

}  // namespace

void Place::on_enter(Context& ctx) {
    MapLevel level = map();
    const Properties& properties = level.properties;
    lights().set_options({.darkness = properties.get<float>("darkness"),
                          .cell_size = 2,
                          .levels = 14,
                          .shade = properties.get<Color>("shade")});
    set_lit_layers(layer::scenery, layer::world);
    camera().set_bounds(level.bounds);
    ctx.audio().play_music(ctx.assets().sound("music/" + properties.get<std::string>("music") + ".tune"),
                           {.crossfade = 1, .restart = false});

    add_motes(*this, level.bounds, properties.get<Color>("motes"));
    level.spawn("Glimmer", [&](const MapObject& object) { add_glimmer(*this, object); });
    // Before the map is copied, or it would still draw the objects that are tiles.
    populate(level);
    level.check_all_spawned();

    const Actor land = spawn();
    TileMapDrawable& tiles = land.add_tile_map(level.map);
    tiles.casts_shadows = properties.get("shadows", false);
    for (const TileLayer& each : level.map.layers())
        tiles.place(each.options().name, {.layer = each.options().properties.get<int>("layer", layer::world)});
    land.add_collider(tiles, {.member_of = group::land});
}

float Place::light_at(Vec2 point) const { return lights().brightness_at(point) - (1 - lights().options().darkness); }

void Place::sound(const Sound& effect, Vec2 at) const { context().audio().play(effect, {.position = at}); }

void Place::sparks(Vec2 at, Color color, int count) {
    const ParticleSpec spark{.scatter = 3,
                             .speed = {20, 110},
                             .lifetime = {0.3f, 0.8f},
                             .gravity = {0, -30},
                             .drag = 4,
                             .size = {2.5f, 0.5f},
                             .color = {color, color.faded(0.4f)}};
    particles(layer::shining).emit(at, spark, count);
}

void Place::shake(float trauma) const {
    if (game().settings.shake) camera().shake(trauma);
}

AnimationDrawable& Resident::show(const std::string& sheet, std::string_view tag, const Look& look) const {
    const SpriteSheet& frames = context().assets().sprite_sheet("sprites/" + sheet + ".aseprite");
    AnimationDrawable& picture = add_animation(frames.animator(), look);
    picture.animator.play(tag);
    return picture;
}

}  // namespace lantern
