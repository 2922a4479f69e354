#include <latch>
#include <thread>

#include "parlor/assets.hpp"
#include "parlor/gfx.hpp"
#include "parlor/image.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

TEST(Loader, DecodesOnAWorkerAndFinishesOnTheCallersThread) {
    Loader loader(memory_files({{"a", "text"}}));
    std::latch halfway(1);
    std::latch may_end(1);
    std::thread::id worker;
    const Future<std::unique_ptr<std::string>> future = loader.load(
        "a",
        [&](LoadContext& load) {
            worker = std::this_thread::get_id();
            load.report(0.5f);
            halfway.count_down();
            may_end.wait();
            return load.files().read_text("a");
        },
        [&, caller = std::this_thread::get_id()](const std::string& text) {
            EXPECT_EQ(std::this_thread::get_id(), caller);
            EXPECT_NE(worker, caller);
            return std::make_unique<std::string>(text);
        });
    halfway.wait();
    EXPECT_EQ(future.progress(), 0);
    loader.update();
    EXPECT_EQ(future.progress(), 0.5f);
    EXPECT_EQ(loader.progress(), 0.5f);
    EXPECT_FALSE(future.ready());
    may_end.count_down();
    EXPECT_EQ(*future.get(), "text");
    EXPECT_FALSE(loader.busy());
    EXPECT_EQ(loader.progress(), 1);
}

TEST(Loader, WhatIsThrownBecomesTheFuturesError) {
    Loader loader(memory_files({}));
    const auto missing = loader.load("a.txt", [](LoadContext& load) { return load.files().read("a.txt"); });
    const auto odd = loader.load("song", [](LoadContext&) -> int { throw 3; });
    const auto late =
        loader.load("atlas", [](LoadContext&) { return 1; }, [](int) -> int { throw std::runtime_error("no room"); });
    loader.wait();
    EXPECT_TRUE(missing.ready() && missing.failed());
    EXPECT_EQ(missing.error(), "a.txt: cannot be read: there is no such file, nor any other; are the assets missing?");
    EXPECT_THAT(odd.error(), HasSubstr("song: it threw"));
    EXPECT_EQ(error_of([&] { late.get(); }), "atlas: no room");
    EXPECT_THAT(error_of([] { Future<int>().get(); }), HasSubstr("empty"));
}

TEST(Loader, ClosingWaitsForAllItsWorkAndKeepsTheFilesAliveThatLong) {
    SharedFiles files = memory_files({{"a", "x"}});
    const std::weak_ptr<const FileSystem> alive = files;
    Loader loader(std::move(files), {.threads = 4});
    std::vector<Future<std::size_t>> futures;
    for (std::size_t i = 0; i < 200; ++i)
        futures.push_back(loader.load("a", [i](LoadContext& load) { return i + load.files().read("a").size(); }));
    loader.close();
    EXPECT_TRUE(alive.expired());
    for (std::size_t i = 0; i < 200; ++i) EXPECT_TRUE(futures[i].ready() && futures[i].get() == i + 1);
    EXPECT_THAT(error_of([&] { (void)loader.load("b", [](LoadContext&) { return 0; }); }), HasSubstr("has closed"));

    Future<int> outliving;
    outliving = Loader(memory_files({})).load("n", [](LoadContext&) { return 5; });
    EXPECT_EQ(outliving.get(), 5);
}

TEST(Loader, WorkersTheWatcherAndTheGameShareOnePack) {
    Graphics gfx;
    Assets assets(gfx, open_pack(make_pack(*open_folder(source_dir() / "examples/assets")), "a.pak"),
                  {.threads = 4, .hot_reload = true});
    for (int round = 0; round < 10; ++round) {
        const auto level = assets.preload_level("meadow.tmx");
        const auto texture = assets.preload_texture("meadow.png");
        assets.preload_level("crypt.ldtk");
        assets.preload_sprite_sheet("hero.aseprite");
        EXPECT_EQ(assets.level("meadow.tmx").map.tile_set().get(1).sprite.texture, texture.get());
        while (assets.loader().busy()) assets.update();
        EXPECT_EQ(level.get().name, "meadow");
        for (const std::string& path : assets.files().walk()) assets.unload(path);
    }
}

}  // namespace
}  // namespace parlor::test
