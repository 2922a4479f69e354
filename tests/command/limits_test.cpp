// A file past a limit is refused by name in 256 MB of address space, through each way in.
#include "support/limits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zip.h>

#include "assets/aseprite_writer.hpp"
#include "engine/replay/blocks.hpp"
#include "engine/replay/entries.hpp"
#include "parlor/image.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;

constexpr std::int64_t gibibyte = 1 << 30;

class CappedLimits : public ::testing::Test {
protected:
    void SetUp() override {
        if (is_sanitized) GTEST_SKIP() << "a sanitizer needs more address space";
    }

    static Outcome capped(std::vector<std::string> words) {
        words.insert(words.begin(), {"sh", "-c", R"(ulimit -v 262144 && exec "$0" "$@")"});
        return run_command(words);
    }

    static void expect_refusal(const std::vector<std::string>& words, const std::string& name,
                               const std::string& limit) {
        const Outcome outcome = capped(words);
        EXPECT_EQ(outcome.exit_code, 1) << fmt::format("{}", fmt::join(words, " "));
        EXPECT_THAT(outcome.err, AllOf(HasSubstr(name), HasSubstr(limit))) << fmt::format("{}", fmt::join(words, " "));
    }

    /// Tries an asset in the folder, through each way in, and then removes it.
    void expect_refused(const fs::path& file, const std::string& limit) {
        const std::string name = file.filename();
        const std::string parlor = program("parlor");
        const std::string game = binary_dir() / "tests/load-asset";
        const std::string kind = file.extension();
        std::vector<std::vector<std::string>> ways{{game, "assets", dir.path(), name},
                                                   {game, "loader", dir.path(), name}};
        if (kind != ".glsl") ways.insert(ways.end(), {{parlor, "check", file}, {parlor, "check", dir.path()}});
        if (kind != ".glsl" && kind != ".po")
            ways.insert(ways.end(), {{parlor, "inspect", file}, {parlor, "render", file, "-o", elsewhere / "a.png"}});
        // Packing more takes long, and a pack refuses by a file's size in one place.
        if (fs::file_size(file) < 300 * mebibyte) {
            ways.push_back({game, "assets", pack_folder(), name});
            if (kind != ".glsl") ways.push_back({parlor, "check", elsewhere / "a.pak"});
        }
        for (const std::vector<std::string>& words : ways) expect_refusal(words, name, limit);
        fs::remove(file);
    }

    void expect_refused(const std::string& name, const std::string& content, const std::string& limit) {
        expect_refused(dir.write(name, content), limit);
    }

    /// Expects a file one byte past `most`, and all zeros after `start`, to be refused.
    void expect_too_large(const std::string& name, std::int64_t most, const std::string& start) {
        expect_refused(sparse_file(dir, name, most + 1, start), fmt::format("the limit is {} bytes", most));
    }

    /// `make_pack` would squeeze harder, and take far longer.
    fs::path pack_folder() const {
        const fs::path pack = elsewhere / "a.pak";
        zip_t* archive = zip_open(pack.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& entry : fs::directory_iterator(dir.path())) {
            zip_source_t* source = zip_source_file(archive, entry.path().c_str(), 0, -1);
            const zip_int64_t index = zip_file_add(archive, entry.path().filename().c_str(), source, 0);
            zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
        }
        EXPECT_EQ(zip_close(archive), 0);
        return pack;
    }

    /// The start of a PNG of that size, which has no pixels.
    static std::string png_header(int width, int height) {
        const std::vector<std::uint8_t> dot = Image(1, 1).to_png();
        std::string bytes(dot.begin(), dot.begin() + 33);
        const auto put = [&](int at, int number) {
            for (int i = 0; i < 4; ++i) bytes[at + i] = static_cast<char>(number >> (24 - 8 * i));
        };
        put(16, width);
        put(20, height);
        return bytes;
    }

    static std::string tmx(const std::string& content, int width = 1, int height = 1) {
        return fmt::format(R"(<map width="{}" height="{}" tilewidth="1" tileheight="1">{}</map>)", width, height,
                           content);
    }

    static std::string tmj(const std::string& layers, int width = 1, int height = 1) {
        return fmt::format(
            R"({{"layers": [{}], "type": "map", "width": {}, "height": {}, "tilewidth": 1, "tileheight": 1}})", layers,
            width, height);
    }

    static std::string tile_set(int first_id, const std::string& image, int side) {
        return fmt::format(R"(<tileset firstgid="{}" tilewidth="{}" tileheight="{}"><image source="{}"/></tileset>)",
                           first_id, side, side, image);
    }

    static std::string ldtk(const std::string& layers, const std::string& tile_sets = "") {
        return fmt::format(R"({{"jsonVersion": "1.5.3", "defs": {{"layers": [{{"uid": 1}}], "tilesets": [{}]}},
            "levels": [{{"identifier": "A", "iid": "a", "pxWid": 16, "pxHei": 16, "layerInstances": [{}]}}]}})",
                           tile_sets, layers);
    }

    static std::string ldtk_layer(const std::string& type, int width, int height, const std::string& rest) {
        return fmt::format(R"({{"__identifier": "L", "__type": "{}", "layerDefUid": 1, "__gridSize": 1, "__cWid": {},
            "__cHei": {}, {}}})",
                           type, width, height, rest);
    }

    /// `pattern` for each number from 0, with any separator between them.
    static std::string numbered(int count, const std::string& pattern, const std::string& separator = "") {
        std::string all;
        for (int number = 0; number < count; ++number) {
            if (number > 0) all += separator;
            fmt::format_to(std::back_inserter(all), fmt::runtime(pattern), number, number + 1);
        }
        return all;
    }

    /// Writes 0.png to 64.png, of 2048x2048 each: one more than an import may have.
    void write_many_pixels() const {
        Image(2048, 2048, Color::white).save(dir / "0.png");
        for (int number = 1; number <= 64; ++number) fs::copy(dir / "0.png", dir / fmt::format("{}.png", number));
    }

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    static constexpr bool is_sanitized = true;
#elif defined(__clang__)
    static constexpr bool is_sanitized = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
    static constexpr bool is_sanitized = false;
#endif

    TempDir dir;
    TempDir elsewhere;
};

using SlowCappedLimits = CappedLimits;

TEST_F(CappedLimits, FilesThatAreTooLarge) {
    expect_too_large("a.png", 1536 * mebibyte, png_header(1, 1));
    expect_too_large("a.hdr", 1536 * mebibyte, "#?RADIANCE\n");
    expect_too_large("a.ase", gibibyte, ase::file({}, {{}}));
    expect_too_large("a.obj", 512 * mebibyte, "v 0 0 0\n");
    expect_too_large("a.glb", 512 * mebibyte, "glTF");
    expect_too_large("a.tune", mebibyte, "C4 ");
    expect_too_large("a.glsl", 4 * mebibyte, "// ");
    for (const std::string start : {"<map ", "{ "}) {
        expect_refused(sparse_file(dir, start[0] == '<' ? "a.tmx" : "a.json", 300 * mebibyte, start),
                       "the limit is 268435456 bytes");
    }
    expect_refused(sparse_file(dir, "a.fnt", 300 * mebibyte, "info size=1\n"), "the limit is 67108864 bytes");
}

TEST_F(SlowCappedLimits, FilesThatAreJustTooLarge) {
    expect_too_large("a.tmx", 256 * mebibyte, "<map ");
    for (const char* name : {"a.tmj", "a.ldtk", "a.gltf"}) expect_too_large(name, 256 * mebibyte, "{ ");
    expect_too_large("a.fnt", 64 * mebibyte, "info size=1\n");
    expect_too_large("a.po", 64 * mebibyte, "# ");
    const std::string glb = "glTF" + ase::bytes(4, {2, 256 * mebibyte + 24, 256 * mebibyte + 4}) + "JSON{";
    expect_refused(sparse_file(dir, "a.glb", 256 * mebibyte + 24, glb), "the limit is 268435456 bytes");
}

TEST_F(CappedLimits, LargeFilesWhoseHeadersPassALimit) {
    const auto large = [&](const std::string& name, const std::string& header) {
        return sparse_file(dir, name, gibibyte, header);
    };
    expect_refused(large("a.png", png_header(16385, 16385)), "16384 pixels a side");
    expect_refused(large("a.bmp", "BM" + ase::bytes(4, {0, 0, 54, 40, 16385, 16385})), "16384 pixels a side");
    expect_refused(large("a.tga", ase::bytes(2, {0, 2, 0, 0, 0, 0, 16385, 16385, 24})), "16384 pixels a side");
    expect_refused(large("a.jpg", std::string("\xff\xd8\xff\xc0\0\x0b\x08\x40\x01\x40\x01\x01\x01\x11\0", 15)),
                   "16384 pixels a side");
    expect_refused(large("a.hdr", "#?RADIANCE\n\n-Y 8193 +X 16384\n"), "134217728 pixels");
}

TEST_F(CappedLimits, Sounds) {
    const auto wav = [](int rate, std::int64_t size) {
        return "RIFF" + ase::bytes(4, {size + 36}) + "WAVEfmt " +
               ase::bytes(4, {16, 0x10001, rate, 2 * rate, 0x100002}) + "data" + ase::bytes(4, {size});
    };
    expect_refused("a.wav", wav(768001, 2) + "ab", "the limit is 768000");
    // It would be good as Music, so `parlor` takes it.
    constexpr std::int64_t size = 2 * ((1 << 27) + 1);
    sparse_file(dir, "long.wav", 44 + size, wav(48000, size));
    for (const char* way : {"assets", "loader"})
        expect_refusal({binary_dir() / "tests/load-asset", way, dir.path(), "long.wav"}, "long.wav",
                       "134217728 samples");
}

TEST_F(SlowCappedLimits, Tunes) {
    expect_refused("a.tune", "tempo 60\nsteps 1\n" + times(601, "C4 "), "the limit is 600");
    expect_refused("a.tune", "tempo 60\nsteps 1\nC4 " + times(70, "- "), "over 60 s");
    expect_refused("a.tune", "tempo 60\nsteps 1\n" + times(600, "C4+D4+E4+F4+G4+A4+B4 "), "over 3600 s in all");
    expect_refused("a.tune", times(100'001, "C4 "), "at most 100000 notes");
    expect_refused("a.tune", numbered(65, "voice v{0} square\nC4\n"), "at most 64 voices");
}

TEST_F(CappedLimits, NinePatchesAndTranslations) {
    Image patch(2 * 65 + 2, 3);
    for (int run = 0; run < 65; ++run) patch.set(1 + 2 * run, 0, Color::black);
    patch.set(0, 1, Color::black);
    patch.save(dir / "a.9.png");
    expect_refused(dir / "a.9.png", "64");
    expect_refused("a.po", "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=17; plural=0;\\n\"\n", "16");
}

TEST_F(SlowCappedLimits, Sprites) {
    const auto expect_sprite = [&](Size size, const std::vector<ase::Chunks>& frames, const std::string& limit) {
        expect_refused("a.ase", ase::file({size}, frames), limit);
    };
    expect_sprite({16385, 1}, {{}}, "from 1 to 16384");
    expect_sprite({1024, 1024}, std::vector<ase::Chunks>(257), "more than 268435456 pixels");
    expect_sprite({1, 1}, {{ase::layer(), ase::cel({}, {8192, 8193}, "")}}, "one may have 67108864");
    ase::Chunks cels(17, ase::layer());
    for (int layer = 0; layer < 17; ++layer) cels.push_back(ase::cel({layer}, {8192, 8192}, ""));
    expect_sprite({1, 1}, {cels}, "all 1073741824");
    for (const std::string& chunk : {ase::layer(), ase::tags({{"t", 0, 0}}), ase::slice("s", 1, 0, {0, 0, 0, 1, 1})})
        expect_sprite({1, 1}, {2, ase::Chunks(32768, chunk)}, "more than 65535");
    expect_sprite({1, 1}, {{ase::tags({33, {"t", 0, 0, 0, 32768}})}}, "more than 1048576 frames");
    ase::Chunks groups;
    for (int level = 0; level < 65; ++level) groups.push_back(ase::layer({.type = 1, .level = level}));
    expect_sprite({1, 1}, {groups}, "more than 64 deep");
}

TEST_F(SlowCappedLimits, Cells) {
    const std::string limit = "more than 67108864 cells";
    const std::string half = times(4096, times(8192, "0,"));
    const std::string more = half + times(8191, "0,") + "0";
    expect_refused("a.tmx", tmx(R"(<layer><data encoding="csv">)" + half + more + "</data></layer>", 8192, 8193),
                   limit);
    expect_refused("a.tmj", tmj(R"({"type": "tilelayer", "data": [)" + half + more + "]}", 8192, 8193), limit);
    const std::string layer = ldtk_layer("IntGrid", 8192, 4097, R"("intGridCsv": [)" + more + "]");
    expect_refused("a.ldtk", ldtk(layer + "," + layer), limit);
}

TEST_F(SlowCappedLimits, Objects) {
    const std::string limit = "more than 128 MiB";
    for (const int count : {300'000, 400'000, 3'000'000})
        expect_refused(
            "a.tmx",
            tmx("<objectgroup>" + numbered(count, "<object id=\"{1}\" x=\"1\" y=\"1\"/>\n") + "</objectgroup>"), limit);
    const std::string object =
        R"({{"height":0,"id":{1},"name":"","rotation":0,"type":"","visible":true,"width":0,"x":1,"y":1}})";
    for (const char* name : {"a.tmj", "a.json"})
        expect_refused(name, tmj(R"({"type": "objectgroup", "objects": [)" + numbered(400'000, object, ",") + "]}"),
                       limit);
    const std::string entity = R"({{"__identifier":"E","iid":"{0}","px":[0,0],"__pivot":[0,0],"width":1,"height":1}})";
    expect_refused("a.ldtk",
                   ldtk(ldtk_layer("Entities", 1, 1, R"("entityInstances": [)" + numbered(400'000, entity, ",") + "]")),
                   limit);
}

TEST_F(SlowCappedLimits, TilesAndNesting) {
    Image(1024, 512).save(dir / "large.png");
    Image(1024, 513).save(dir / "larger.png");
    Image(1, 1).save(dir / "dot.png");
    expect_refused("a.tmx", tmx(tile_set(1, "large.png", 1) + tile_set(600'000, "dot.png", 1)),
                   "more than 524288 tiles");
    expect_refused("a.ldtk",
                   ldtk(ldtk_layer("Tiles", 1, 1, R"("__tilesetDefUid": 2, "gridTiles": [])"),
                        R"({"uid": 2, "relPath": "larger.png", "tileGridSize": 1})"),
                   "more than 524288 tiles");
    expect_refused("a.tmx", tmx(numbered(4097, R"(<tileset firstgid="{1}"/>)")), "more than 4096 tile sets");
    for (const int depth : {65, 100'000})
        expect_refused("a.tmx", tmx(times(depth, "<group>") + times(depth, "</group>")), "64");
    expect_refused("a.tmj", tmj(times(mebibyte, "[") + times(mebibyte, "]")), "64");
}

TEST_F(SlowCappedLimits, ThePixelsOfManyImages) {
    write_many_pixels();
    const std::string limit = "more than 268435456 pixels";
    expect_refused("a.tmx", tmx(numbered(65, R"(<imagelayer><image source="{0}.png"/></imagelayer>)")), limit);
    const std::string page =
        "page id={0} file=\"{0}.png\"\nchar id={1} x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page={0}\n";
    expect_refused("a.fnt", "info size=1\ncommon lineHeight=1 base=1 pages=65\n" + numbered(65, page), limit);
    expect_refused("a.fnt", "info size=1\ncommon lineHeight=1 base=1\n" + numbered(257, page), "from 0 to 255");
    expect_refused(
        "a.gltf",
        fmt::format(R"({{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}], "meshes": [{{"primitives": [{}]}}],
                       "accessors": [{{"componentType": 5126, "count": 3, "type": "VEC3"}}],
                       "materials": [{}], "textures": [{}], "images": [{}]}})",
                    numbered(65, R"({{"attributes": {{"POSITION": 0}}, "material": {0}}})", ","),
                    numbered(65, R"({{"pbrMetallicRoughness": {{"baseColorTexture": {{"index": {0}}}}}}})", ","),
                    numbered(65, R"({{"source": {0}}})", ","), numbered(65, R"({{"uri": "{0}.png"}})", ",")),
        limit);
}

TEST_F(SlowCappedLimits, VerticesAndTriangles) {
    const std::string limit = "more than 4194304 vertices or triangles";
    const std::string corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    expect_refused("a.obj", times(4'194'305, "v 0.123456 0.123456 0.123456\n"), limit);
    expect_refused("a.obj", corners + times(4'194'305, "f 1 2 3\n"), limit);
    expect_refused("a.obj", corners + "f" + times(4097, " 1"), "at most 4096 corners");
    expect_refused("a.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}, {"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"componentType": 5126, "count": 3000000, "type": "VEC3"}]})",
                   limit);
}

TEST_F(SlowCappedLimits, Saves) {
    const auto expect_save = [&](const std::string& data) {
        dir.write("a.json", R"({"format": 1, "version": 1, "data": )" + data + "}");
        return capped({binary_dir() / "tests/load-asset", "saves", dir.path(), "a.json"}).err;
    };
    const std::string limit = "a.json: the save is too large; the limit is 67108864 bytes";
    EXPECT_THAT(expect_save("[" + times(32, times(mebibyte, "1,")).substr(2) + "1]"), HasSubstr(limit));
    EXPECT_THAT(expect_save("[" + times(120, times(mebibyte, "1,")) + "1]"), HasSubstr(limit));
    EXPECT_THAT(expect_save(std::string(60 * mebibyte, '[')), HasSubstr("more than 200 levels"));
}

TEST_F(SlowCappedLimits, ReplaysScriptsAndPacks) {
    const std::string parlor = program("parlor");
    const std::string game = program("example-hello");
    const auto expect_replay = [&](const fs::path& file, const std::string& limit) {
        for (const std::vector<std::string>& words : {std::vector<std::string>{game, "--headless", "--replay", file},
                                                      {parlor, "check", file},
                                                      {parlor, "inspect", file},
                                                      {parlor, "shrink", file, "-o", elsewhere / "out", "--", game}})
            expect_refusal(words, "a.replay", limit);
    };
    const auto packed = [&](const std::string& first, const std::string& piece, int count) {
        std::string stream;
        replay::encode(stream, replay::Header{});
        stream += first;
        std::string file = replay::signature();
        replay::append_packed_blocks(file, stream, 0);
        for (int i = 0; i < count; ++i) replay::append_packed_blocks(file, piece, stream.size() + i * piece.size());
        return dir.write("a.replay", file);
    };
    expect_replay(sparse_file(dir, "a.replay", 512 * mebibyte + 1, replay::signature()), "536870912 bytes");
    expect_replay(packed("", std::string(mebibyte, 'a'), 512), "536870912 bytes");
    // A tick, after no quiet ones, with 1,048,577 events.
    expect_replay(packed(std::string("\0\0\x81\x80\x40", 5), "", 0), "1048576");
    std::string answer;
    replay::encode(answer, replay::Entry(replay::Answer{"q"}));
    expect_replay(packed(answer, times(1 << 16, answer), 64), "more than 4194304 answers");

    for (const fs::path& script : {sparse_file(dir, "a.script", 64 * mebibyte + 1), fs::path("/dev/zero")})
        expect_refusal({game, "--headless", "--script", script}, script.filename(), "67108864 bytes");

    for (const char* name : {"a", "b"}) sparse_file(dir, name, gibibyte);
    expect_refusal({parlor, "pack", dir.path(), "-o", elsewhere / "out"}, dir.path(), "at most 2 GiB");
    sparse_file(dir, "a", gibibyte + 1);
    expect_refusal({parlor, "pack", dir.path(), "-o", elsewhere / "out"}, "/a: ", "1073741824 bytes");
}

TEST_F(CappedLimits, AFileWithinTheLimitsThatDoesNotFitIsNamed) {
    expect_refused(sparse_file(dir, "a.png", 400 * mebibyte, png_header(1, 1)), "not enough memory");
}

}  // namespace
}  // namespace parlor::test
