#include "engine/loop/runtime.hpp"
#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/fake_host.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

struct NotedWindow : WindowDevice {
    void set_title(const std::string& title) override { titles.push_back(title); }
    void show_cursor(CursorMode new_mode, bool /*is_visible*/) override { mode = new_mode; }

    std::vector<std::string> titles;
    CursorMode mode = CursorMode::free;
};

struct HostWithWindow : FakeHost {
    WindowDevice& window() override { return device; }

    NotedWindow device;
};

struct Aimer : Game {
    void update(Context& ctx) override {
        ctx.watch("width", ctx.window().area().w);
        if (ctx.tick() == 3) ctx.window().set_size({640, 360});
        if (ctx.tick() < 2) return;
        ctx.window().set_title("Aiming");
        ctx.window().set_cursor_mode(CursorMode::relative);
    }
};

TEST(WindowSettings, FollowARestoreAndReachTheWindowOnlyWhenTheyChange) {
    const auto host = std::make_shared<HostWithWindow>();
    const auto factory = []() -> std::unique_ptr<Game> { return std::make_unique<Aimer>(); };
    Runtime runtime(prepare_launch({.title = "Menu", .flight_recorder = false}), detail::GameFactory(factory));
    runtime.start(host);
    runtime.step();
    const auto before = runtime.snapshot();
    for (int tick = 0; tick < 5; ++tick) runtime.step();
    EXPECT_EQ(host->device.mode, CursorMode::relative);
    runtime.restore(before.get(), detail::RestoreKind::play);
    EXPECT_EQ(host->device.mode, CursorMode::free);
    EXPECT_THAT(host->device.titles, ::testing::ElementsAre("Aiming", "Menu"));
    runtime.step();
    EXPECT_EQ(runtime.context().window().area().w, 640) << "the window has kept its size, and the game is told";
}

TEST(WindowSettings, PassTheSyncTest) { EXPECT_NO_THROW(testing::sync_test<Aimer>({}, 30)); }

}  // namespace
}  // namespace parlor::test
