// Loads one file as a game does, and prints the error: load-asset assets|loader|saves FOLDER_OR_PACK PATH
#include <cstdio>
#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>

namespace {

using namespace parlor;

/// Does nothing for a kind of file that has no call to load it in the background.
void preload(Assets& assets, const std::string& path, const std::string& kind) {
    const auto finish = [](const auto& future) {
        future.wait();
        future.get();
    };
    if (kind == ".tmx" || kind == ".tmj" || kind == ".ldtk") finish(assets.preload_level(path));
    if (kind == ".obj" || kind == ".gltf" || kind == ".glb") finish(assets.preload_model(path));
    if (kind == ".wav" || kind == ".tune") finish(assets.preload_sound(path));
    if (kind == ".ase") finish(assets.preload_sprite_sheet(path));
    if (kind == ".fnt") finish(assets.preload_font(path));
    if (kind == ".png" && !path.ends_with(".9.png")) finish(assets.preload_texture(path));
}

void load(Assets& assets, const std::string& path, const std::string& kind) {
    if (kind == ".tmx" || kind == ".tmj" || kind == ".ldtk" || kind == ".json") {
        assets.level(path);
    } else if (kind == ".obj" || kind == ".gltf" || kind == ".glb") {
        assets.model(path);
    } else if (kind == ".wav" || kind == ".tune") {
        assets.sound(path);
    } else if (kind == ".ase") {
        assets.sprite_sheet(path);
    } else if (kind == ".fnt") {
        assets.font(path);
    } else if (kind == ".po") {
        assets.catalog(path);
    } else if (kind == ".glsl") {
        assets.shader(path);
    } else if (kind == ".hdr") {
        assets.environment(path);
    } else if (path.ends_with(".9.png")) {
        assets.background(path);
    } else {
        assets.texture(path);
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 4) return 2;
    const std::string way = argv[1];
    const std::filesystem::path source = argv[2];
    const std::filesystem::path file = argv[3];
    if (way == "saves") return Saves(source).read({file.stem()}) ? 0 : 3;

    Graphics gfx({.threads = 1});
    Assets assets(gfx, std::filesystem::is_directory(source) ? open_folder(source) : open_pack(source));
    if (way == "loader") preload(assets, file, file.extension());
    load(assets, file, file.extension());
    return 0;
} catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
