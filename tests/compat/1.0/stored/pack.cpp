// Opens each file of the stored pack.
#include <parlor/assets/import.hpp>
#include <parlor/parlor.hpp>
#include <parlor/testing.hpp>
#include <thread>

#include "../check.hpp"

namespace compat {

struct Packed {
    SharedFiles files = open_pack(data_folder / "assets.pak");
    Graphics gfx;
    Assets assets{gfx, files, {.y_axis = YAxis::down, .threads = 1, .hot_reload = false}};
};

CASE(packed_pictures) {
    auto [files, gfx, assets] = Packed();
    const Image quarters = Image::from_ascii({"rg", "bw"}, {{'r', red}, {'g', green}, {'b', blue}, {'w', white}});
    for (const std::string kind : {"png", "bmp", "tga"}) CHECK(assets.image("images/quarters." + kind) == quarters);
    const Texture texture = assets.texture("images/quarters.png", {.filter = Filter::nearest});
    CHECK(gfx.read(texture) == quarters && about(assets.image("images/red.jpg").get(7, 7), red, 16));
    CHECK(assets.background("images/frame.9.png").padding().left == 1 &&
          gfx.alive(assets.environment("images/red.hdr")));
    CHECK(about(Panorama::load(*files, "images/red.hdr", 1).sky.get(0, 0), red, 64));
    CHECK(gfx.alive(assets.shader("plain.glsl")));
    assets.unload("plain.glsl");
    const Shader shader = assets.shader("plain.glsl", [](PixelRun run) {
        for (Fragment& f : run) f.color = {0, 0, 1, 1};
    });
    gfx.render({1, 1}, black, [&](Renderer& r) { r.with_shader(shader, [&] { r.draw(texture, {}); }); });
    CHECK(gfx.screenshot().get(0, 0) == blue);
    assets.unload("images/quarters.png");
    CHECK(!gfx.alive(texture) && !assets.reloaded("plain.glsl") && assets.files().read_text("Zoë/note.txt") == "hi\n");
    THROWS(assets.image("none.png"));
}

CASE(packed_sounds) {
    auto [files, gfx, assets] = Packed();
    // Each is a quarter of a second of a sine wave at half of full scale.
    for (const std::string kind : {"wav", "flac", "ogg", "opus", "mp3"}) {
        const Sound& sound = assets.sound("sounds/sine." + kind);
        CHECK(sound.channels() == 1 && about(sound.seconds(), 0.25, 0.15) &&
              about(std::ranges::max(sound.samples()), 0.5, 0.2));
        CHECK(about(assets.music("sounds/sine." + kind).seconds(), 0.25, 0.15));
    }
    CHECK(assets.sound("sounds/sine.wav").frames() == 2000);
    CHECK(std::ranges::equal(assets.sound("sounds/sine.wav").samples(), assets.sound("sounds/sine.flac").samples()));
    CHECK(about(assets.sound("sounds/scale.tune").seconds(), 2));
}

CASE(packed_fonts_and_words) {
    auto [files, gfx, assets] = Packed();
    const FontOptions options{.size = 20, .smooth = true, .index = 0};
    // "A" advances by half an em.
    for (const std::string kind : {"ttf", "otf", "ttc", "woff", "woff2"}) {
        const Font& font = assets.font("fonts/block." + kind, options);
        CHECK(font.covers("A") && !font.covers("B") && about(font.measure("AA").x, 20, 2));
    }
    CHECK(Font::from_bytes(gfx, files->read("fonts/block.ttf"), options, "block").covers("A"));
    for (const std::string name : {"tiny", "tiny-xml", "tiny-binary"}) {
        CHECK(assets.font("fonts/" + name + ".fnt").covers("AV日"));
        const BitmapFont font = import_bmfont(*files, "fonts/" + name + ".fnt");
        CHECK(font.line_height == 3 && font.pages.size() == 2 && font.kerning.at(0).amount == -1);
    }
    CHECK(assets.catalog("locale/fr.po").tr("Yes") == "Oui");
}

CASE(packed_models) {
    auto [files, gfx, assets] = Packed();
    // Each is one red triangle, 2 wide and 3 high.
    for (const std::string kind : {"obj", "gltf", "glb"}) {
        const Mesh& mesh = assets.model("models/sail." + kind);
        CHECK(mesh.triangle_count() == 1 && about(mesh.high(), {2, 0, 3}));
        CHECK(import_model(*files, "models/sail." + kind).parts.at(0).material.color == red);
    }
}

CASE(packed_sprite) {
    auto [files, gfx, assets] = Packed();
    const SpriteSheet& sheet = assets.sprite_sheet("hero.aseprite");
    CHECK(sheet.frames().size() == 11 && sheet.frame(0).origin == Origin(20, 24) &&
          about(sheet.clip("run").seconds(), 0.4));
    CHECK(sheet.box("body", sheet.frame(0)) == Rect{-4, -12, 8, 12} && sheet.point("body", sheet.frame(0)) == Vec2{});
    CHECK(sheet.animator().current() == "idle" && assets.animator("hero.aseprite").contains("slash"));
    const SpriteInfo& info = sheet.info();
    CHECK(info.size == Size{40, 24} && info.color_mode == "RGBA" && info.frame_times.at(0) == 0.5f &&
          info.palette.size() == 19);
    const SpriteLayer& layer = info.layers.at(0);
    CHECK(layer.name == "Swing" && layer.group.empty() && !layer.is_group && layer.visible && layer.opacity == 190);
    const SpriteTag& tag = info.tags.at(3);
    CHECK(tag.name == "slash" && tag.first == 7 && tag.last == 10 && !tag.reverse && !tag.ping_pong &&
          tag.repeats == 1);
    const SpriteSlice& blade = info.slices.at(1);
    const SliceKey& key = *blade.key_at(8);
    CHECK(blade.name == "blade" && blade.keys.size() == 4 && !blade.key_at(0) && layer.blend == "normal");
    CHECK(key.frame == 8 && key.bounds == Recti{24, 5, 14, 17} && key.center.empty() && !key.pivot);
    for (const UserData& data : {info.user_data, layer.user_data, blade.user_data}) {
        CHECK(data.text.empty() && data.color.a == 0 && data.properties.empty());
    }
    const SpriteData swing = import_aseprite(
        *files, "hero.aseprite",
        {.y_axis = YAxis::down, .max_cells = 1 << 20, .max_pixels = 1 << 20, .layer = "Swing", .resolve_files = true});
    CHECK(swing.frames.at(0).opaque_bounds().empty() && !swing.frames.at(8).opaque_bounds().empty());
    CHECK(make_sprite_sheet(gfx, swing, YAxis::up).frames().size() == swing.info.frame_times.size());
}

CASE(packed_tiled_maps) {
    auto [files, gfx, assets] = Packed();
    for (const std::string kind : {"tmx", "tmj"}) {
        MapLevel level = assets.level("levels/town." + kind);
        CHECK(level.name == "town" && level.id == "levels/town." + kind && level.class_name == "Town");
        CHECK(level.bounds == Rect{0, 0, 8, 6} && level.background == Color::hex("10203080"));
        CHECK(level.map.layer("Ground").get({0, 2}) == Tile(1, {.x = true, .y = true}) &&
              level.map.layer("Ground").options().group == "Near");
        CHECK(level.map.layer("Sky").options().kind == LayerKind::image &&
              level.map.layer("Things").options().kind == LayerKind::objects);
        const Properties& own = level.properties;
        CHECK(own["motto"].text == "Café\nopen" && own["mood"].type == "Mood" &&
              own["music"].kind == PropertyKind::file);
        CHECK(own["boss"].kind == PropertyKind::object && own["waves"].kind == PropertyKind::list);
        CHECK(own["gate"].kind == PropertyKind::group && own["gate"].items["glow"].color == blue);
        CHECK(own["gate"].items.get<float>("damage") == 1);  // From the .tiled-project.
        std::vector<ObjectShape> shapes;
        for (const MapObject& object : level.objects) shapes.push_back(object.shape);
        using enum ObjectShape;
        CHECK(shapes == std::vector{tile, rectangle, ellipse, point, polygon, polyline, text} && shapes[2] != capsule);
        const MapObject& boss = level.object("boss");
        CHECK(boss.id == "2" && boss.key == level.id + "#2" && boss.class_name == "Boss" && boss.layer == "Things");
        CHECK(boss.position == Vec2{11, 2} && boss.size == Vec2{4, 2} && about(boss.rotation, math::pi / 2));
        CHECK(about(boss.bounds.size(), {2, 4}) && boss.points.size() == 4 && boss.visible &&
              level.object("7").text == "A & B");
        const MapObject& chest = *level.find_object("chest");
        CHECK(chest.tile.id() == 1 && chest.sprite.width() == 2 && chest.animation.frames().empty() &&
              chest.look.tint == white);
        CHECK(chest.properties.get<int>("coins") == 4 && chest.properties.get<bool>("locked"));
        level.spawn("Boss", [](const MapObject& object) { CHECK(object.name == "boss"); });
        THROWS(level.check_all_spawned());
    }
    CHECK(assets.level("levels/json.tmj").object("1").properties.get<int>("coins") == 6);  // By a .tj and a .tsj.
    CHECK(import_levels(*files, "levels/json.tmj").warnings.empty());
}

class Door : public Behavior {
public:
    explicit Door(const MapObject& object) : object_(object) {}
    void on_create() override { add_picture(object_); }

private:
    MapObject object_;
};

CASE(packed_ldtk_project) {
    auto [files, gfx, assets] = Packed();
    const MapLevel& field = assets.level("levels/world.ldtk", "Over/Field");
    CHECK(field.world == "Over" && field.world_position == Vec2{10, 20} && field.value_at("Land", {2, 1}) == 5);
    CHECK(field.map.layer("Land").options().kind == LayerKind::values && field.object("door").tags == Names{"exit"});
    const LevelNeighbor& neighbor = field.neighbors.at(0);
    using enum LevelSide;
    for (const LevelSide side :
         {up, down, left, right, up_left, up_right, down_left, down_right, above, below, overlapping}) {
        CHECK((neighbor.side == side) == (side == below));
    }
    CHECK(neighbor.id == "cave" && assets.levels("levels/world.ldtk")[1].depth == -1);

    const LevelData data = import_levels(*files, "levels/world.ldtk");
    const TileFrame& frame = data.frames.at(0);
    const LevelImage& image = data.images.at(frame.image);
    CHECK(data.editor == "LDtk" && data.levels.size() == 2 && frame.tile != 0 && frame.seconds == 0);
    CHECK(image.pixels->contains(frame.source.x, frame.source.y) && image.path.starts_with("levels/"));
    CHECK(
        std::ranges::any_of(data.images, [](const LevelImage& each) { return each.is_file && each.variant.empty(); }));

    Stage stage;
    stage.push<Scene>();
    testing::Playtest play({}, stage);
    MapLevel level = make_levels(play.context().gfx(), data).at(0);
    stage.top().spawn_each<Door>(level, "Door");
    level.check_all_spawned();
    CHECK(stage.top().count() == 1);
}

CASE(loading_in_the_background) {
    auto [files, gfx, assets] = Packed();
    const Future<const Texture> texture = assets.preload_texture("images/quarters.png");
    const auto sheet = assets.preload_sprite_sheet("hero.aseprite");
    const auto level = assets.preload_level("levels/world.ldtk", "cave");
    const auto font = assets.preload_font("fonts/tiny.fnt");
    const auto model = assets.preload_model("models/sail.obj");
    const auto sound = assets.preload_sound("sounds/sine.wav");
    CHECK(assets.loader().busy() && !texture.ready());
    assets.loader().wait();
    assets.update();
    CHECK(texture.ready() && texture.get().width() == 2 && sheet.get().frames().size() == 11 &&
          level.get().id == "cave");
    CHECK(font.get().covers("A") && model.get().triangle_count() == 1 && sound.get().frames() == 2000);
    CHECK(assets.get("Zoë/note.txt",
                     [](const FileSystem& from, std::string_view path) { return from.read(path).size(); }) == 4);

    Loader loader(files, LoaderOptions{.threads = 1});
    const auto decode = [](LoadContext& load) {
        load.report(0.5f);
        return load.files().read_text("Zoë/note.txt");
    };
    const Future<std::string> note = loader.load("note", decode);
    const auto length = loader.load("length", decode, [](const std::string& text) { return text.size(); });
    const AnyFuture broken = loader.load("broken", [](LoadContext&) -> int { throw Error("mine"); });
    broken.wait();
    loader.update();
    CHECK(note.get() == "hi\n" && length.get() == 3 && note.progress() == 1 && broken.failed() &&
          has(broken.error(), "mine"));
    CHECK(loader.progress() == 1);
    loader.close();

    testing::Playtest play({.files = files}, Callbacks{});
    play.context().assets().preload_sound("sounds/sine.wav");
    const Event loaded = LoadEvent{.load = 0, .percent = 100, .error = ""};
    CHECK(play.step_until(
        [&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            return std::ranges::count(play.context().input().events(), loaded) == 1;
        },
        10000));
}

}  // namespace compat
