#include <nlohmann/json.hpp>
#include <parlor/image.hpp>

#include "shell.hpp"

namespace compat {

void unpack() {
    const SharedFiles pack = open_pack(stored("assets.pak"));
    for (const std::string& name : pack->walk()) {
        const std::filesystem::path path = "assets/" + name;
        std::filesystem::create_directories(path.parent_path());
        write_file(path, pack->read(name));
    }
}

/// Whether `inspect` gives these values, and has those other keys. It may have more.
bool inspects_as(const std::string& file, const char* values, const Names& keys) {
    const Json found = Json::parse(command({"inspect", file}).out);
    Json merged = found;
    merged.update(Json::parse(values));
    return merged == found && std::ranges::all_of(keys, [&](const std::string& key) { return found.contains(key); });
}

CASE(inspect) {
    unpack();
    CHECK(inspects_as("assets/images/quarters.bmp", R"({"kind": "image", "format": "BMP", "width": 2, "height": 2})",
                      {"file", "has_transparency", "opaque_bounds"}));
    CHECK(inspects_as("assets/hero.aseprite", R"({"kind": "sprite", "width": 40, "height": 24, "frames": 11})",
                      {"color_mode", "colors", "frame_times", "layers", "tags", "slices"}));
    CHECK(inspects_as("assets/levels/town.tmx", R"({"kind": "levels", "format": "Tiled"})",
                      {"levels", "images", "tile_count", "tiles", "warnings"}));
    CHECK(inspects_as("assets/images/frame.9.png", R"({"kind": "nine-patch", "stretch_x": [[1, 2]]})",
                      {"width", "height", "stretch_y", "padding"}));
    CHECK(inspects_as("assets/models/sail.glb", R"({"kind": "model", "format": "GLB", "triangles": 1})",
                      {"vertices", "low", "high", "parts", "warnings"}));
    CHECK(inspects_as("assets/sounds/sine.wav", R"({"kind": "sound", "sample_rate": 8000, "frames": 2000})",
                      {"format", "channels", "seconds", "peak", "rms"}));
    CHECK(inspects_as("assets/fonts/tiny.fnt", R"({"kind": "bitmap font", "face": "Tiny One", "lineHeight": 3})",
                      {"format", "size", "base", "scaleW", "scaleH", "pages", "chars", "kernings"}));
    CHECK(inspects_as("assets/fonts/block.ttf", R"({"kind": "outline font", "units_per_em": 1000})",
                      {"face", "style", "glyphs", "fonts"}));
    CHECK(inspects_as(stored("assets.pak"), R"({"kind": "pack"})", {"files"}));
    CHECK(inspects_as(stored("courier.replay"),
                      R"({"kind": "replay", "format": 1, "game": "courier", "game_version": "1",
                                                    "engine_version": "1.0.0", "tick_rate": 60, "ticks": 131})",
                      {"seed", "canvas", "y_axis", "flags", "seconds", "events", "events_by_kind", "answers", "assets",
                       "checks", "last_check", "ending"}));
}

CASE(render_and_diff) {
    unpack();
    const auto rendered = [](Names arguments) {
        arguments.insert(arguments.begin(), {"render", "-o", "a.png"});
        CHECK(command(arguments).code == 0);
        return Image::load("a.png");
    };
    CHECK(rendered({"assets/hero.aseprite", "--frame", "8", "--layer", "Swing"}).size() == Size{40, 24});
    CHECK(rendered({"assets/levels/world.ldtk", "--level", "cave"}).size() == Size{4, 4});
    CHECK(rendered({"assets/levels/town.tmx", "--objects", "--size", "3x2"}).size() == Size{3, 2});
    CHECK(about(rendered({"assets/fonts/block.ttf", "--text", "AA", "--font-size", "40"}).width(), 40, 4));
    CHECK(rendered({"assets/images/quarters.tga"}).get(0, 1) == blue);
    Image(2, 2, red).save("b.png");
    CHECK(command({"diff", "a.png", "assets/images/quarters.png"}).code == 0);
    CHECK(command({"diff", "a.png", "b.png", "-o", "why"}).code == 1 && !std::filesystem::is_empty("why"));
    CHECK(command({"diff", "a.png", "b.png", "--tolerance", "255"}).code == 0);
}

CASE(check_and_pack) {
    unpack();
    CHECK(command({"check", stored("assets.pak")}).code == 0 && command({"pack", "assets", "-o", "a.pak"}).code == 0);
    CHECK(open_pack("a.pak")->walk() == open_pack(stored("assets.pak"))->walk());
    write_file("assets/broken.png", "not a picture");
    CHECK(command({"check", "assets"}).code == 1);
}

CASE(shrink_and_new) {
    write_file("fall.script", "1 press confirm\n5 key q\n30 press action\n");
    CHECK(courier({"--script", "fall.script", "--record", "long.replay"}).code == 1);
    CHECK(command({"shrink", "long.replay", "-o", "short.replay", "--timeout", "60", "--", courier_program.string(),
                   "--assets", stored("assets.pak")})
              .code == 0);
    const Outcome shortened = courier({"--replay", "short.replay"});
    CHECK(shortened.code == 1 && has(shortened.err, "the courier fell") && !has(shortened.out, "confirm"));

    CHECK(command({"new", "game"}).code == 0 && std::filesystem::exists("game/CMakeLists.txt"));
    CHECK(command({"--version"}).code == 0 && command({"--help"}).code == 0 && command({"--no-such-flag"}).code == 2);
}

}  // namespace compat
