#include "support/limits.hpp"

#include "assets/aseprite_writer.hpp"
#include "assets/levels.hpp"
#include "parlor/space.hpp"

namespace parlor::test {
namespace {

// Aseprite.

SpriteData import_sprite(Size size, const std::vector<ase::Chunks>& frames, const ImportOptions& options = {}) {
    return import_aseprite(*memory_files({{"a.ase", ase::file({size}, frames)}}), "a.ase", options);
}

/// A frame can count only 65,535 chunks.
std::vector<ase::Chunks> spread_over_two_frames(int count, const std::string& chunk) {
    return {ase::Chunks(count / 2, chunk), ase::Chunks(count - count / 2, chunk)};
}

TEST(Limits, ASpritesSideAndTheFramesOfItsTags) {
    expect_limit(16384, "from 1 to 16384", [](int side) { import_sprite({side, 1}, {{}}); });
    expect_limit(16384, "from 1 to 16384", [](int side) { import_sprite({1, side}, {{}}); });
    expect_limit(1'048'576, "more than 1048576 frames", [](int count) {
        std::vector<ase::Tag> tags(31, {"long", 0, 0, 0, 32768});
        tags.push_back({"rest", 0, 0, 0, count - 31 * 32768});
        import_sprite({1, 1}, {{ase::tags(tags)}});
    });
}

TEST(Limits, TheNestingOfASpritesProperties) {
    using ase::bytes;
    expect_limit(64, "nested more than 64 deep", [](int depth) {
        // Each map holds one value: another map, or at last a boolean.
        const std::string one = bytes(4, {1}) + ase::text("p");
        const std::string maps = times(depth, one + bytes(2, {0x12})) + one + bytes(2, {1}) + bytes(1, {1});
        import_sprite({1, 1}, {{ase::layer(), ase::chunk(0x2020, bytes(4, {4, std::ssize(maps) + 12, 1, 0}) + maps)}});
    });
}

/// These two go by `max_pixels`, which is small here: a quarter of it, and four times it.
TEST(Limits, ThePixelsOfASpritesCels) {
    const auto cel = [](int layer, int width) {
        return ase::cel({layer}, {width, 1}, ase::zeros(std::size_t{4} * width));
    };
    expect_limit(64, "one may have 64",
                 [&](int width) { import_sprite({1, 1}, {{ase::layer(), cel(0, width)}}, {.max_pixels = 256}); });
    expect_limit(1024, "and all 1024", [&](int pixels) {
        ase::Chunks chunks(pixels, ase::layer());
        for (int layer = 0; layer < pixels; ++layer) chunks.push_back(cel(layer, 1));
        import_sprite({1, 1}, {chunks}, {.max_pixels = 256});
    });
}

TEST(SlowLimits, ASpritesPixelsLayersTagsAndSlices) {
    expect_limit(256, "more than 268435456 pixels", [](int count) {
        EXPECT_EQ(std::ssize(import_sprite({1024, 1024}, std::vector<ase::Chunks>(count)).frames), count);
    });
    expect_limit(65535, "more than 65535 layers",
                 [](int count) { import_sprite({1, 1}, spread_over_two_frames(count, ase::layer())); });
    expect_limit(65535, "more than 65535 tags",
                 [](int count) { import_sprite({1, 1}, spread_over_two_frames(count, ase::tags({{"t", 0, 0}}))); });
    expect_limit(65535, "more than 65535 slices", [](int count) {
        import_sprite({1, 1}, spread_over_two_frames(count, ase::slice("s", 1, 0, {0, 0, 0, 1, 1})));
    });
}

// Levels.

std::string map_of(const std::string& content, Size size = {1, 1}) {
    return "<map width=\"" + std::to_string(size.w) + "\" height=\"" + std::to_string(size.h) +
           R"(" tilewidth="1" tileheight="1">)" + content + "</map>";
}

std::string set_of(int first_id, const std::string& image, int tile_side) {
    const std::string side = std::to_string(tile_side);
    return "<tileset firstgid=\"" + std::to_string(first_id) + "\" tilewidth=\"" + side + "\" tileheight=\"" + side +
           "\"><image source=\"" + image + "\"/></tileset>";
}

/// With the PNG files large.png, of that size, and dot.png.
SharedFiles beside_images(const TempDir& dir, Size large, const std::string& name, const std::string& content) {
    if (!std::filesystem::exists(dir / "large.png")) Image(large.w, large.h, Color::white).save(dir / "large.png");
    Image(1, 1, Color::white).save(dir / "dot.png");
    dir.write(name, content);
    return open_folder(dir.path());
}

TEST(Limits, AMapsTileSets) {
    expect_limit(4096, "more than 4096 tile sets", [](int count) {
        std::string sets;
        for (int i = 0; i < count; ++i) sets += set_of(1 + 4 * i, "tiles.png", 2);
        import_levels(*files_with({{"m.tmx", map_of(sets)}}), "m.tmx");
    });
}

TEST(SlowLimits, ALevelsFile) {
    for (const char* name : {"town.tmx", "town.tmj", "world.ldtk"}) {
        expect_limit(256 * mebibyte, std::string(name) + ": the file is too large",
                     [&](int size) { import_levels(*files_with({{name, padded(data_file(name), size)}}), name); });
    }
}

TEST(SlowLimits, AMapsCells) {
    expect_limit(8192, "more than 67108864 cells", [](int height) {
        const std::string cells = times(8192 * height - 1, "1,") + "2";
        const std::string map = map_of(
            set_of(1, "tiles.png", 2) + "<layer><data encoding=\"csv\">" + cells + "</data></layer>", {8192, height});
        const LevelData data = import_levels(*files_with({{"m.tmx", map}}), "m.tmx");
        EXPECT_EQ(data.levels.at(0).map.layers().front().get({8191, 8191}).id(), 2);
    });
}

TEST(SlowLimits, AnLdtkProjectsCells) {
    expect_limit(8192, "more than 67108864 cells", [](int height) {
        const std::string project = R"({"jsonVersion": "1.5.3", "defs": {"layers": [{"uid": 1}],
            "tilesets": [{"uid": 2, "relPath": "tiles.png", "tileGridSize": 2, "spacing": 0, "padding": 0}]},
            "levels": [{"identifier": "Vast", "iid": "vast", "worldX": 0, "worldY": 0, "pxWid": 16384, "pxHei": 16384,
            "layerInstances": [{"__identifier": "Art", "__type": "Tiles", "layerDefUid": 1, "__gridSize": 2,
            "__tilesetDefUid": 2, "gridTiles": [{"px": [16382, 16382], "src": [2, 0], "f": 0}],
            "__cWid": 8192, "__cHei": )" +
                                    std::to_string(height) + "}]}]}";
        const LevelData data = import_levels(*files_with({{"p.ldtk", project}}), "p.ldtk");
        EXPECT_NE(data.levels.at(0).map.layers().front().get({8191, 8191}).id(), 0);
    });
}

TEST(SlowLimits, AMapsKindsOfTileAndTheirPixels) {
    const auto import_with = [](const TempDir& dir, Size large, int tile_side, int dots) {
        const std::string sets = set_of(1, "large.png", tile_side) + times(dots, set_of(600'000, "dot.png", 1));
        import_levels(*beside_images(dir, large, "m.tmx", map_of(sets)), "m.tmx");
    };
    const TempDir many;
    expect_limit(0, "more than 524288 tiles", [&](int dots) { import_with(many, {1024, 512}, 1, dots); });
    const TempDir vast;
    expect_limit(0, "more than 268435456 pixels", [&](int dots) { import_with(vast, {16384, 16384}, 4096, dots); });
}

TEST(SlowLimits, AMapsObjects) {
    expect_edge(290'000, 300'000, "more than 128 MiB", [](int count) {
        std::string objects;
        for (int id = 1; id <= count; ++id) objects += "<object id=\"" + std::to_string(id) + R"(" x="1" y="1"/>)";
        const Texts texts{{"m.tmx", map_of("<objectgroup>" + objects + "</objectgroup>")}};
        EXPECT_EQ(std::ssize(import_levels(*files_with(texts), "m.tmx").levels.at(0).objects), count);
    });
}

// Fonts.

std::string font_with_pages(const std::vector<std::string>& pages) {
    std::string text = "info size=1\ncommon lineHeight=1 base=1 pages=" + std::to_string(pages.size()) + "\n";
    for (std::size_t page = 0; page < pages.size(); ++page) {
        const std::string id = std::to_string(page);
        text += "page id=" + id + " file=\"" + pages[page] + "\"\n";
        text += "char id=" + std::to_string(256 + page) +
                " x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=" + id + "\n";
    }
    return text;
}

TEST(Limits, ABmfontsPages) {
    expect_limit(256, "from 0 to 255", [](int count) {
        const std::string font = font_with_pages(std::vector<std::string>(count, "0.png"));
        EXPECT_EQ(std::ssize(import_bmfont(*files_with({{"a.fnt", font}}), "a.fnt").pages), count);
    });
}

TEST(SlowLimits, ABmfontsSizeAndPixels) {
    expect_limit(64 * mebibyte, "a.fnt: the file is too large", [](int size) {
        import_bmfont(*files_with({{"a.fnt", padded(data_file("tiny.fnt"), size)}}), "a.fnt");
    });
    const TempDir dir;
    expect_limit(0, "more than 268435456 pixels", [&](int dots) {
        std::vector<std::string> pages(16, "large.png");
        pages.resize(16 + dots, "dot.png");
        import_bmfont(*beside_images(dir, {4096, 4096}, "a.fnt", font_with_pages(pages)), "a.fnt");
    });
}

// Models.

const std::string three_corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

ModelData import_obj(const std::string& text) { return import_model(*memory_files({{"a.obj", text}}), "a.obj"); }

TEST(Limits, TheCornersOfAFace) {
    expect_limit(4096, "at most 4096 corners", [](int count) {
        std::string text;
        std::string face = "f";
        for (int i = 0; i < count; ++i) {
            const Vec2 corner =
                Vec2::from_angle(2 * math::pi * static_cast<float>(i) / static_cast<float>(count)) * 1000;
            text += "v " + std::to_string(corner.x) + " " + std::to_string(corner.y) + " 0\n";
            face += " " + std::to_string(i + 1);
        }
        EXPECT_EQ(std::ssize(import_obj(text + face).parts.at(0).mesh.indices), 3 * (count - 2));
    });
}

TEST(SlowLimits, AModelsSize) {
    expect_limit(512 * mebibyte, "a.obj: the file is too large",
                 [](int size) { import_obj(padded(three_corners + "f 1 2 3\n#", size)); });
    expect_limit(256 * mebibyte, "a.gltf: the file is too large", [](int size) {
        import_model(*files_with({{"a.gltf", padded(data_file("flag.gltf"), size)}}), "a.gltf");
    });
}

TEST(SlowLimits, TheJsonOfAGlb) {
    // A chunk's size is a multiple of four.
    expect_edge(256 * mebibyte, 256 * mebibyte + 4, "a.glb: the file is too large", [](int size) {
        const std::string header = "glTF" + ase::bytes(4, {2, 20 + size, size}) + "JSON";
        import_model(*files_with({{"a.glb", header + padded(data_file("flag.gltf"), size)}}), "a.glb");
    });
}

TEST(SlowLimits, AModelsTrianglesAndVertices) {
    const std::string with_normal = three_corners + "vn 0 0 1\n";
    expect_limit(4'194'304, "4194304", [&](int count) {
        const ModelData model = import_obj(with_normal + times(count, "f 1//1 2//1 3//1\n"));
        EXPECT_EQ(std::ssize(model.parts.at(0).mesh.indices), 3 * count);
    });
    expect_limit(4'194'304, "4194304", [&](int count) {
        // Each new vertex makes a triangle with the first two.
        const ModelData model =
            import_obj(with_normal + "f 1//1 2//1 3//1\n" + times(count - 3, "v 0 1 0\nf 1//1 2//1 -1//1\n"));
        EXPECT_EQ(std::ssize(model.parts.at(0).mesh.vertices), count);
    });
}

TEST(SlowLimits, ThePixelsOfAModelsTextures) {
    const TempDir dir;
    expect_limit(0, "more than 268435456 pixels", [&](int dots) {
        std::string gltf = data_file("flag.gltf");
        const auto material = [](const std::string& index) {
            return R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": )" + index + "}}}, ";
        };
        gltf = replaced(gltf, R"("materials": [)",
                        R"("images": [{"uri": "large.png"}, {"uri": "dot.png"}],
            "textures": [{"source": 0}, {"source": 1}], "materials": [)" +
                            material("0") + material(std::to_string(dots)));
        gltf = replaced(gltf, R"("primitives": [)",
                        R"("primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 1}, )");
        const ModelData model = import_model(*beside_images(dir, {16384, 16384}, "a.gltf", gltf), "a.gltf");
        EXPECT_EQ(model.parts.at(0).image->width(), 16384);
    });
}

// The rest.

TEST(Limits, AShadersSizeAndALoadersThreads) {
    Graphics gfx;
    expect_limit(4 * mebibyte, "a.glsl: the file is too large", [&](int size) {
        const std::string glsl = padded("vec4 shade(Fragment f) { return vec4(1.0); }", size);
        Assets(gfx, memory_files({{"a.glsl", glsl}})).shader("a.glsl");
    });
    expect_range(0, 64, "1 to 64", [&](int threads) { Assets(gfx, memory_files({}), {.threads = threads}).loader(); });
}

}  // namespace
}  // namespace parlor::test
