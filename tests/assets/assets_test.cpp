#include <latch>
#include <mutex>
#include <thread>

#include "assets/aseprite_writer.hpp"
#include "assets/levels.hpp"
#include "engine/loop/runtime.hpp"
#include "engine/run_with.hpp"
#include "image/animations.hpp"
#include "parlor/scene.hpp"
#include "parlor/testing.hpp"
#include "support/allocations.hpp"
#include "support/fake_host.hpp"

namespace parlor::test {
namespace {

using parlor::testing::Playtest;
using ::testing::AllOf;

std::string png(const Rows& rows) {
    const std::vector<std::uint8_t> bytes = image_of(rows).to_png();
    return {bytes.begin(), bytes.end()};
}

/// The test data, with a count of the readings of each file.
class CountedFiles final : public FileSystem {
public:
    mutable std::map<std::string, int> reads;

private:
    std::uint64_t stamp_of(const std::string& path) const override { return files_->stamp(path); }
    std::vector<std::string> names_in(const std::string& folder) const override { return files_->list(folder); }
    std::vector<std::uint8_t> content_of(const std::string& path, std::size_t) const override {
        const std::scoped_lock lock(mutex_);
        ++reads[path];
        return files_->read(path);
    }

    SharedFiles files_ = files_with({});
    mutable std::mutex mutex_;
};

using AssetCache = Levels;

TEST_F(AssetCache, ReadsEachFileOnceHoweverItIsAskedFor) {
    const auto files = std::make_shared<CountedFiles>();
    Assets assets(gfx, files, {.threads = 3});
    const Future<const MapLevel> town = assets.preload_level("town.tmx");
    const Future<const MapLevel> world = assets.preload_level("world.ldtk", "cave");
    const Future<const Texture> sheet = assets.preload_texture("tiles.png");
    const Future<const SpriteSheet> mosaic = assets.preload_sprite_sheet("mosaic.aseprite");
    EXPECT_EQ(&assets.level("./town.tmx"), &town.get());
    EXPECT_EQ(&assets.sprite_sheet("mosaic.aseprite"), &mosaic.get());
    EXPECT_EQ(assets.level("town.tmj").map.tile_set().get(1).sprite.texture, sheet.get());
    EXPECT_EQ(assets.image("x\\..\\tiles.png").get(0, 0), red);
    EXPECT_EQ(world.get().id, "cave");
    EXPECT_NE(assets.texture("tiles.png", {Filter::linear}), sheet.get());
    EXPECT_EQ(assets.animator("mosaic.aseprite").current(), "bob");
    EXPECT_EQ(files->reads.size(), 9);
    for (const auto& [path, count] : files->reads) EXPECT_EQ(count, 1) << path;

    const long before = allocations;
    assets.texture("tiles.png");
    assets.level("world.ldtk", "Under/Field");
    assets.sprite_sheet("mosaic.aseprite");
    assets.update();
    EXPECT_EQ(allocations, before);
}

TEST_F(AssetCache, KeepsAGamesOwnTypes) {
    Assets assets(gfx, memory_files({{"a.txt", "four"}}));
    int calls = 0;
    const auto length = [&](const FileSystem& files, std::string_view path) {
        return ++calls, files.read_text(path).size();
    };
    EXPECT_EQ(assets.get("a.txt", length), 4);
    EXPECT_EQ(&assets.get("a.txt", length), &assets.get("./a.txt", length));
    EXPECT_EQ(calls, 1);
    EXPECT_EQ(assets.get("a.txt", [](const FileSystem& files, std::string_view path) { return files.read_text(path); }),
              "four");
    EXPECT_THAT(error_of([&] { assets.get("b.txt", length); }), HasSubstr("b.txt: cannot be read"));
}

TEST_F(AssetCache, MisuseIsExplained) {
    Assets assets(gfx, files_with({}));
    const auto nested = [&](const FileSystem&, std::string_view) { return assets.image("tiles.png").width(); };
    EXPECT_THAT(error_of([&] { assets.get("a.txt", nested); }), HasSubstr("a.txt: its decoding function asks Assets"));
    EXPECT_EQ(assets.image("tiles.png").width(), 4);
    EXPECT_THAT(error_of([&] { assets.texture("mosaic.aseprite"); }), HasSubstr("Assets::sprite_sheet"));
    EXPECT_THAT(error_of([] { memory_files({})->read("a.png"); }), HasSubstr("are the assets missing?"));
    EXPECT_THAT(error_of([] { memory_files({{"assets/hero.png", ""}})->read("hero.png"); }),
                HasSubstr("did you mean \"assets/hero.png\"?"));
}

TEST_F(AssetCache, UnloadingFreesWhatNothingElseUses) {
    const auto files = std::make_shared<CountedFiles>();
    Assets assets(gfx, files);
    const Texture shared = assets.texture("tiles.png");
    assets.level("town.tmx");
    assets.unload("tiles.png");
    EXPECT_TRUE(gfx.alive(shared));
    assets.unload("town.tmx");
    EXPECT_FALSE(gfx.alive(shared));
    EXPECT_TRUE(gfx.alive(assets.texture("tiles.png")));
    EXPECT_EQ(files->reads["tiles.png"], 2);

    const Future<const MapLevel> late = assets.preload_level("town.tmx");
    assets.unload("town.tmx");
    EXPECT_THAT(error_of([&] { late.get(); }), HasSubstr("unloaded before it was ready"));
}

TEST_F(AssetCache, ReferencesOutliveUnloadingAndServeTheNextLoad) {
    Assets assets(gfx, files_with({{"a.txt", "a note that is longer than a short string"}}));
    const auto note = [&]() -> const std::string& {
        return assets.get("a.txt",
                          [](const FileSystem& files, std::string_view path) { return files.read_text(path); });
    };
    const Texture& texture = assets.texture("tiles.png");
    const Image& image = assets.image("tiles.png");
    const MapLevel& level = assets.level("town.tmx");
    const SpriteSheet& sheet = assets.sprite_sheet("mosaic.aseprite");
    const std::string& text = note();
    for (const char* path : {"tiles.png", "town.tmx", "mosaic.aseprite", "a.txt"}) assets.unload(path);
    EXPECT_FALSE(gfx.alive(texture));
    EXPECT_TRUE(image.empty() && level.map.layers().empty() && text.empty());
    EXPECT_THAT(error_of([&] { sheet.frames(); }), HasSubstr("is empty"));

    EXPECT_EQ(&assets.texture("tiles.png"), &texture);
    EXPECT_EQ(&assets.level("town.tmx"), &level);
    EXPECT_EQ(&note(), &text);
    EXPECT_TRUE(gfx.alive(texture));
    EXPECT_FALSE(level.map.layers().empty() || text.empty());
}

TEST_F(AssetCache, AFutureKeepsItsValueAndATemporaryOneGivesACopy) {
    Assets assets(gfx, files_with({}));
    const Future<const MapLevel> future = assets.preload_level("town.tmx");
    future.wait();
    assets.unload("town.tmx");
    EXPECT_EQ(future.get().name, "town");
    const auto make = [](LoadContext&) { return std::string(99, 'a'); };
    const std::string& text = assets.loader().load("text", make).get();
    EXPECT_EQ(text, std::string(99, 'a'));
}

TEST_F(AssetCache, LoadingThrowsOnceTheGraphicsAreGone) {
    std::optional<Graphics> own(std::in_place);
    Assets assets(*own, files_with({}));
    own.reset();
    EXPECT_THAT(error_of([&] { assets.texture("tiles.png"); }),
                HasSubstr("Graphics of these Assets has been destroyed"));
}

class HotReload : public Levels {
protected:
    /// Saves a file, and ticks until the asset has followed.
    void save(const std::string& file, const std::string& content, const std::string& asset) {
        dir.write(file, content);
        for (int tick = 0; tick < 6000; ++tick) {
            assets.update();
            if (assets.reloaded(asset)) return;
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        ADD_FAILURE() << asset << " was never reloaded";
    }

    /// The watcher has looked at all that was saved before, once this has been through it.
    void let_it_look() {
        for (int pass = 0; pass < 2; ++pass) save("clock.png", png({std::string(++saves, 'r')}), "clock.png");
    }

    const TempDir dir;
    Assets assets{gfx, open_folder(dir.path()), {.hot_reload = true}};
    const Texture clock = (dir.write("clock.png", png({"g"})), assets.texture("clock.png"));
    int saves = 0;
};

TEST_F(HotReload, AnImageChangesUnderHandlesThatTheGameHolds) {
    dir.write("a.png", png({"rr"}));
    const Texture copy = assets.texture("a.png");
    const Texture& live = assets.texture("a.png");
    save("a.png", png({"gbg"}), "a.png");
    expect_picture({"gb.", "gbg"}, [&](Renderer& r) { r.draw(copy, {}), r.draw(live, {0, 1}); });
    save("a.png", png({"#"}), "a.png");
    expect_picture({"#..", "#.."}, [&](Renderer& r) { r.draw(copy, {}), r.draw(live, {0, 1}); });
    assets.update();
    EXPECT_FALSE(assets.reloaded("a.png"));
}

TEST_F(HotReload, ABrokenFileKeepsTheOldAssetAndLogsWhyOnce) {
    dir.write("a.png", png({"r"}));
    const Texture& live = assets.texture("a.png");
    const std::string log = errors_of([&] {
        dir.write("a.png", png({"g"}).substr(0, 40));
        let_it_look();
    });
    EXPECT_THAT(log, AllOf(HasSubstr("a.png stays as it was"), HasSubstr("cut short")));
    EXPECT_EQ(std::ranges::count(log, '\n'), 1);
    expect_picture({"r"}, [&](Renderer& r) { r.draw(live, {}); });
    save("a.png", png({"b"}), "a.png");
    expect_picture({"b"}, [&](Renderer& r) { r.draw(live, {}); });
}

TEST_F(HotReload, AnAnimatorThatIsPlayingGetsTheNewFrames) {
    using namespace ase;
    dir.write("a.ase", file({}, {{layer(), tags({{"go", 0, 0}}), dot({}, red)}}));
    Animator animator = assets.animator("a.ase");
    save("a.ase", file({{2, 1}}, {{layer(), tags({{"go", 0, 1}}), dot({}, green)}, {dot({.position = {1, 0}}, blue)}}),
         "a.ase");
    expect_picture({"g."}, [&](Renderer& r) { r.draw(animator.sprite(), {}); });
    animator.update(0.1f);
    expect_picture({".b"}, [&](Renderer& r) { r.draw(animator.sprite(), {}); });
}

TEST_F(HotReload, CopiesOfAnAtlassSpritesKeepTheirPicturesWhenItIsPackedAnew) {
    dir.write("a.png", png({"rrg"}));
    dir.write("a.atlas", "a.png\nwide\nbounds:0,0,2,1\ndot\nbounds:2,0,1,1\n");
    const SpriteSheet& sheet = assets.sprite_sheet("a.atlas");
    const Sprite wide = sheet.sprite("wide");
    const Sprite dot = sheet.sprite("dot");
    save("a.png", png({"b#rgb"}), "a.atlas");
    expect_picture({"b#r"}, [&](Renderer& r) { r.draw(wide, {}), r.draw(dot, {2, 0}); });
    save("a.atlas", "a.png\nnew\nbounds:1,0,1,1\ndot\nbounds:0,0,1,1\nwide\nbounds:2,0,3,1\n", "a.atlas");
    expect_picture({"rgb", "rgb", "#.."}, [&](Renderer& r) {
        r.draw(wide, {});
        r.draw(dot, {2, 0});
        r.draw(sheet.sprite("wide"), {0, 1});
        r.draw(sheet.sprite("new"), {0, 2});
    });
}

TEST_F(HotReload, AGifFollowsItsFile) {
    dir.write("a.gif", gif_file({1, 1}, {{{"r"}}}));
    Animator animator = assets.animator("a.gif");
    save("a.gif", gif_file({1, 1}, {{{"g"}}, {{"b"}}}), "a.gif");
    animator.update(0.1f);
    expect_picture({"b"}, [&](Renderer& r) { r.draw(animator.sprite(), {}); });
}

TEST_F(HotReload, ACopyOfAMapFollowsItsFilesAndKeepsItsAdjustments) {
    const auto map_of = [](const std::string& cells, const std::string& set = "things.tsx") {
        return R"(<map width="2" height="1" tilewidth="2" tileheight="2"><tileset firstgid="1" source=")" + set +
               R"("/><layer><data encoding="csv">)" + cells +
               R"(</data></layer><objectgroup><object gid="1" x="2" y="2"/></objectgroup></map>)";
    };
    for (const char* name : {"things.tsx", "tiles.png"}) dir.write(name, data_file(name));
    dir.write("m.tmx", map_of("2,0"));
    const MapLevel& original = assets.level("m.tmx");
    MapLevel level = original;
    level.spawn("Chest", [](const MapObject&) {});
    level.map.mark("Chest", Solidity::one_way);
    const auto seen = [&] { return level.map.update(0), rows_of(picture(level))[0]; };
    EXPECT_EQ(seen(), "gg..");

    save("m.tmx", map_of("3,0"), "m.tmx");
    EXPECT_EQ(seen(), "bb..");
    EXPECT_EQ(level.map.tile_set().get(1).solidity, Solidity::one_way);
    EXPECT_EQ(original.map.layer(0).get({0, 0}), Tile(3));

    level.map.layer(0).set({1, 0}, 3);
    save("tiles.png", png({"rrrr", "rrrr", "####", "####"}), "m.tmx");
    EXPECT_EQ(seen(), "####");

    EXPECT_THAT(errors_of([&] { dir.write("m.tmx", map_of("1,0", "late.tsx")), let_it_look(); }),
                HasSubstr("late.tsx: cannot be read"));
    EXPECT_EQ(seen(), "####");
    save("late.tsx", data_file("things.tsx"), "m.tmx");
    EXPECT_EQ(seen(), "rr..");
}

TEST_F(HotReload, ReferencesIntoASpriteOrAnImageKeepTheOldContent) {
    using namespace ase;
    dir.write("a.ase", file({}, {{layer(), tags({{"go", 0, 0}}), dot({}, red)}}));
    dir.write("a.png", png({"r"}));
    const SpriteSheet& sheet = assets.sprite_sheet("a.ase");
    const std::span<const Sprite> frames = sheet.frames();
    const std::span<const Sprite> of_clip = sheet.clip("go").frames();
    const SpriteTag& tag = sheet.info().tags[0];
    const std::span<const Color> pixels = assets.image("a.png").pixels();
    const Sprite first = frames[0];
    save("a.ase", file({{2, 1}}, {{layer(), tags({{"go", 0, 1}}), dot({}, green)}, {dot({}, blue)}}), "a.ase");
    save("a.png", png({"gggg"}), "a.png");
    EXPECT_EQ(sheet.frames().size(), 2);
    EXPECT_TRUE(frames[0] == first && of_clip[0] == first);
    EXPECT_EQ(tag.last, 0);
    EXPECT_EQ(pixels[0], red);
}

TEST_F(HotReload, ReferencesIntoALevelAndToItsCopysLayersStayGood) {
    const auto map_of = [](const std::string& layers) {
        return R"(<map width="1" height="1" tilewidth="2" tileheight="2"><tileset firstgid="1" source="things.tsx"/>)" +
               layers + "</map>";
    };
    const auto layer = [](const std::string& name, const std::string& cell) {
        return "<layer name=\"" + name + R"("><data encoding="csv">)" + cell + "</data></layer>";
    };
    for (const char* name : {"things.tsx", "tiles.png"}) dir.write(name, data_file(name));
    dir.write("m.tmx", map_of(layer("ground", "1") + layer("roof", "2") +
                              R"(<objectgroup><object id="1" name="door" x="2" y="2"/></objectgroup>)"));
    const MapObject& door = assets.level("m.tmx").object("door");
    TileMap map = assets.level("m.tmx").map;
    const TileLayer& ground = map.layer("ground");
    const TileLayer& roof = map.layer("roof");
    const TileType& type = map.tile_set().get(1);
    save("m.tmx", map_of(layer("sky", "2") + layer("ground", "3")), "m.tmx");
    map.update(0);
    EXPECT_EQ(&map.layer(1), &ground);
    EXPECT_EQ(ground.get({}), Tile(3));
    EXPECT_EQ(roof.get({}), Tile(2));
    EXPECT_EQ(type.tags, map.tile_set().get(1).tags);
    EXPECT_EQ(door.name, "door");
}

/// Notes each change that it sees in two loads.
struct LoadWatcher {
    Callbacks callbacks() {
        return {.init =
                    [this](Context& ctx) {
                        slow = ctx.assets().loader().load("slow", [this](LoadContext& load) { return work(load), 7; });
                        art = ctx.assets().preload_texture("a.png");
                    },
                .update =
                    [this](Context& ctx) {
                        const std::string now = std::to_string(math::round_to_int(slow.progress() * 100)) +
                                                (art.failed() ? "F" : (art.ready() ? "A" : ""));
                        if (now != std::exchange(last, now)) diary += std::to_string(ctx.tick()) + ":" + now + " ";
                    }};
    }

    std::function<void(LoadContext&)> work = [](LoadContext&) {};
    Future<int> slow;
    Future<const Texture> art;
    std::string last = "0";
    std::string diary;
};

TEST(Loading, AHeadlessRunGetsOneLoadATickHoweverLongEachTakes) {
    for (const int milliseconds : {0, 50}) {
        LoadWatcher game;
        game.work = [=](LoadContext& load) {
            load.report(0.5f), std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
        };
        Playtest({.files = memory_files({{"a.png", png({"r"})}})}, game.callbacks()).step(5);
        EXPECT_EQ(game.diary, "0:100 1:100A ");
        EXPECT_EQ(game.slow.get(), 7);
    }
}

TEST(Loading, AReplayHasTheTicksTheProgressAndTheErrorsOfAPlayInAWindow) {
    const TempDir dir;
    const std::string file = dir / "play.replay";
    LoadWatcher played;
    {
        std::latch halfway(1);
        std::latch may_end(1);
        played.work = [&](LoadContext& load) { load.report(0.4f), halfway.count_down(), may_end.wait(); };
        Launch launch = prepare_launch({.id = "demo", .files = memory_files({})});
        launch.record = file;
        Runtime runtime(launch, played.callbacks());
        runtime.start(std::make_shared<FakeHost>());
        halfway.wait();
        for (int tick = 0; tick < 30; ++tick) runtime.step();
        EXPECT_TRUE(runtime.has_work());
        may_end.count_down();
        while (!played.slow.ready() || !played.art.ready()) runtime.step();
    }
    EXPECT_THAT(played.diary, AllOf(::testing::StartsWith("0:40"), HasSubstr(":100F")));

    LoadWatcher again;
    const Outcome outcome =
        run_with({"--replay", file}, again.callbacks(), {.files = memory_files({{"a.png", png({"r"})}})});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_EQ(again.diary, played.diary);
    EXPECT_EQ(again.art.error(), played.art.error());
}

TEST(Loading, AReplayWarnsOfOtherFilesAndOfHotReloads) {
    const TempDir dir;
    std::int64_t reloaded_at = -1;
    const Callbacks game{.update = [&](Context& ctx) {
        ctx.assets().texture("a.png");
        if (ctx.assets().reloaded("a.png")) reloaded_at = ctx.tick();
    }};
    const Config config{.id = "demo", .files = memory_files({{"a.png", png({"r"})}})};
    {
        Playtest play(config, game, {"--record", dir / "r"});
        play.step(3);
        play.post(ReloadEvent{"a.png"});
        play.step(2);
    }
    reloaded_at = -1;
    EXPECT_THAT(run_with({"--replay", dir / "r"}, game, config).err,
                AllOf(HasSubstr("tick 3: a.png was hot reloaded"), ::testing::Not(HasSubstr("other assets"))));
    EXPECT_EQ(reloaded_at, 3);
    dir.write("a.png", png({"g"}));
    EXPECT_THAT(run_with({"--replay", dir / "r", "--assets", dir.path()}, game, config).err,
                HasSubstr("recorded with other assets, and may play differently: a.png"));
}

TEST(Loading, AReplayHasTheErrorsOfWaitsAndTheHashesOfFilesThatAreReadRaw) {
    const TempDir dir;
    bool failed = false;
    const Callbacks game{.init = [&](Context& ctx) {
        ctx.assets().files().read("rules.txt");
        const Future<const Texture> art = ctx.assets().preload_texture("a.png");
        art.wait();
        failed = art.failed();
    }};
    Playtest({.id = "demo", .files = memory_files({{"rules.txt", "1"}})}, game, {"--record", dir / "r"}).step(1);
    failed = false;
    const SharedFiles others = memory_files({{"rules.txt", "2"}, {"a.png", png({"r"})}});
    EXPECT_THAT(run_with({"--replay", dir / "r"}, game, {.files = others}).err, HasSubstr("differently: rules.txt"));
    EXPECT_TRUE(failed);
}

TEST(Loading, ALoadThatNobodyHoldsSkipsItsLastStepAndLogsItsError) {
    Loader loader(memory_files({}));
    bool finished = false;
    (void)loader.load("a", [](LoadContext&) { return 1; }, [&](int) { return finished = true; });
    (void)loader.load("b", [](LoadContext& load) { return load.files().read("b"); });
    EXPECT_THAT(errors_of([&] { loader.wait(); }), HasSubstr("b: cannot be read"));
    EXPECT_FALSE(finished);
}

TEST(Loading, APausedSceneTakesUpAChangedMap) {
    const TempDir dir;
    const auto save = [&](const std::string& cell) {
        dir.write("m.tmx",
                  R"(<map width="1" height="1" tilewidth="2" tileheight="2"><tileset firstgid="1" source="things.tsx"/>
            <layer><data encoding="csv">)" +
                      cell + "</data></layer></map>");
    };
    struct Paused : Scene {
        void on_enter(Context& ctx) override {
            spawn().add_tile_map(ctx.assets().level("m.tmx").map);
            pause();
        }
    };
    save("2");
    Stage stage;
    stage.push<Paused>();
    Playtest play({.files = overlay({open_folder(dir.path()), files_with({})}), .hot_reload = true}, stage);
    save(" 3");
    for (int tick = 0; tick < 6000 && !play.context().assets().reloaded("m.tmx"); ++tick) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        play.step();
    }
    EXPECT_EQ(play.pixel(0, 0), blue);
}

TEST(Loading, DrawMayLoadButNotStartOrAwaitBackgroundWork) {
    Future<int> future;
    std::function<void(Context&, Renderer&)> draw;
    Playtest play(
        {.files = memory_files({{"a.png", png({"r"})}})},
        {.init = [&](Context& ctx) { future = ctx.assets().loader().load("n", [](LoadContext&) { return 1; }); },
         .draw = [&](Context& ctx, Renderer& r) { draw(ctx, r); }});
    draw = [](Context& ctx, Renderer& r) { r.draw(ctx.assets().texture("a.png"), {}); };
    EXPECT_EQ(play.pixel(0, 0), red);
    for (const decltype(draw)&misuse : {decltype(draw)([&](Context&, Renderer&) { future.get(); }),
                                        {[](Context& ctx, Renderer&) { ctx.assets().preload_texture("a.png"); }},
                                        {[](Context& ctx, Renderer&) { ctx.assets().unload("a.png"); }}}) {
        draw = misuse;
        EXPECT_THAT(error_of([&] { play.screenshot(); }), HasSubstr("was called in draw"));
    }
    EXPECT_THAT(error_of([&] { play.context().assets().update(); }), HasSubstr("the engine updates its own assets"));
}

TEST(Loading, AGameFindsItsAssetsBesideItsProgramFromAnyFolder) {
    const TempDir dir;
    const std::string game = dir / "my game";
    std::filesystem::copy(program("example-aseprite"), game);
    const auto start = [&] { return run_command({"sh", "-c", R"(cd / && exec "$0" --headless --frames 2)", game}); };
    EXPECT_THAT(start().err, HasSubstr(dir / "assets/hero.aseprite: cannot be read: there is no such file"));
    write_file(game + ".pak", make_pack(*open_folder(source_dir() / "examples/assets")));
    EXPECT_EQ(start().exit_code, 0);
    std::filesystem::create_directory(dir / "assets");
    dir.write("assets/hero.aseprite", "the folder comes first");
    EXPECT_THAT(start().err, HasSubstr("not an Aseprite sprite"));
}

}  // namespace
}  // namespace parlor::test
