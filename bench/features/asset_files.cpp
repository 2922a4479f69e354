// Loading each kind of asset through `Assets`, from memory. A floor only parses the text, or copies it.
#include <memory>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "assets/aseprite_writer.hpp"
#include "features/made_assets.hpp"

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

using MakeText = std::string (*)(int size);
using LoadAsset = void (*)(Assets& assets, const std::string& path);

struct Floor {
    const char* name;
    void (*read)(const std::string& text);
};

constexpr Floor json_floor{"parsing it with nlohmann JSON", [](const std::string& text) { keep(Json::parse(text)); }};
constexpr Floor xml_floor{"parsing it with pugixml", [](const std::string& text) {
                              keep(pugi::xml_document().load_buffer(text.data(), text.size()));
                          }};
constexpr Floor copy_floor{"a copy of the file", [](const std::string& text) { keep(std::string(text)); }};

std::string strip_positions(int triangles) {
    std::vector<Vec3> positions;
    positions.reserve(triangles + 2);
    for (int i = 0; i < triangles + 2; ++i)
        positions.push_back({static_cast<float>(i), white_noise(i, 0), static_cast<float>(i % 2)});
    return {reinterpret_cast<const char*>(positions.data()), positions.size() * sizeof(Vec3)};
}

Feature asset_format(const std::string& extension, const std::string& unit, int large, MakeText make, LoadAsset load,
                     Floor floor) {
    const auto ours = [=](int size) -> Job {
        const std::string path = "made." + extension;
        const std::vector<std::uint8_t> png = Image(made::art_side, made::art_side, Color::white).to_png();
        const SharedFiles files = memory_files({{path, make(size)},
                                                {"art.png", std::string(png.begin(), png.end())},
                                                {"strip.bin", extension == "gltf" ? strip_positions(size) : ""}});
        return {[=] {
            Graphics gfx({.threads = 1});
            Assets assets(gfx, files);
            load(assets, path);
        }};
    };
    const auto theirs = [=](int size) { return Job{[floor, text = make(size)] { floor.read(text); }}; };
    return {"load-" + extension, unit, large / 50, large, ours, floor.name, theirs};
}

/// Each frame has two layers of 48x48 pixels.
std::string aseprite_of(int frames) {
    namespace ase = test::ase;
    const Image art = artwork({48, 48});
    const std::string pixels(reinterpret_cast<const char*>(art.pixels().data()), art.pixels().size_bytes());
    std::vector<ase::Chunks> all;
    all.reserve(frames);
    for (int frame = 0; frame < frames; ++frame)
        all.push_back({ase::cel({0}, art.size(), pixels), ase::cel({1, {frame % 40, frame / 40}}, art.size(), pixels)});
    all[0].insert(all[0].begin(), {ase::layer({"body"}), ase::layer({"hat"})});
    return ase::file({art.size()}, all);
}

/// Opens a TTF font, and draws so many different glyphs for the first time.
Job first_glyphs(int count) {
    std::string text;
    for (int code = 0xa1; code < 0xa1 + count; ++code)
        text += {static_cast<char>(0xc0 | code >> 6), static_cast<char>(0x80 | (code & 63))};
    return {[text, bytes = read_file(sans_font_file)] {
        Graphics gfx({.threads = 1});
        const Font font = Font::from_bytes(gfx, bytes);
        gfx.render({640, 640}, backdrop_color, [&](Renderer& r) { font.draw(r, text, {}, {.wrap_width = 640}); });
    }};
}

}  // namespace

Features asset_file_features() {
    const LoadAsset level = [](Assets& assets, const std::string& path) { assets.level(path); };
    const LoadAsset sheet = [](Assets& assets, const std::string& path) { assets.sprite_sheet(path); };
    const LoadAsset model = [](Assets& assets, const std::string& path) { assets.model(path); };
    return {
        asset_format("tmx", "rows of 100", 500, made::tmx, level, xml_floor),
        asset_format("tmj", "rows of 100", 500, made::tmj, level, json_floor),
        asset_format("ldtk", "rows of 100", 100, made::ldtk, level, json_floor),
        asset_format("aseprite", "frames", 50, aseprite_of, sheet, copy_floor),
        asset_format("json", "atlas frames", 500, made::texture_atlas, sheet, json_floor),
        asset_format(
            "fnt", "glyphs", 2000, made::bmfont, [](Assets& assets, const std::string& path) { assets.font(path); },
            copy_floor),
        asset_format(
            "po", "entries", 2000, made::po, [](Assets& assets, const std::string& path) { assets.catalog(path); },
            copy_floor),
        asset_format("obj", "triangles", 10'000, made::obj, model, copy_floor),
        asset_format("gltf", "triangles", 10'000, made::gltf, model,
                     {"a copy of the positions", [](const std::string&) { keep(std::vector<Vec3>(10'000)); }}),
        {"load-ttf", "glyphs", 10, 150, first_glyphs, "reading the file",
         [](int) { return Job{[] { keep(read_file(sans_font_file)); }}; }},
    };
}

}  // namespace bench
