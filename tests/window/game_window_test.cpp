#include <sys/stat.h>

#include <climits>

#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "platform/window_device.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

TEST(GameWindow, AnAreaThatFitsNoDisplayIsBroughtOntoOne) {
    const std::array<Recti, 2> screens{{{0, 0, 1920, 1080}, {1920, 0, 1280, 720}}};
    const auto fitted = [&](Recti wanted) { return WindowDevice::fitted_on(screens, wanted); };
    EXPECT_EQ(fitted({1800, 100, 640, 360}), (Recti{1800, 100, 640, 360})) << "it may lie across both";
    EXPECT_EQ(fitted({3000, 600, 640, 360}), (Recti{2560, 360, 640, 360}));
    EXPECT_EQ(fitted({-50, -50, 640, 360}), (Recti{0, 0, 640, 360}));
    EXPECT_EQ(fitted({-4000, 0, 640, 360}), (Recti{640, 360, 640, 360})) << "its display has been unplugged";
    EXPECT_EQ(fitted({0, 0, 3840, 2160}), (Recti{0, 0, 1920, 1080}));
}

TEST(GameWindow, AHeadlessRunHasAnImaginaryDesktopWhichItsReplayHolds) {
    const TempDir dir;
    std::vector<Recti> seen;
    const Callbacks game{.update = [&](Context& ctx) {
        seen.push_back(ctx.window().area());
        if (ctx.tick() == 0) ctx.window().set_size({640, 360});
        if (ctx.tick() == 1) ctx.window().set_area({INT_MAX, INT_MIN, -5, INT_MAX});
    }};
    {
        testing::Playtest play({}, game, {"--record", dir / "play"});
        play.step(3);
        EXPECT_EQ(play.context().window().displays().at(0).sizes.back(), (Size{1920, 1080}));
    }
    const std::vector<Recti> expected{{320, 180, 1280, 720}, {640, 360, 640, 360}, {320, 0, 1280, 1080}};
    EXPECT_EQ(std::exchange(seen, {}), expected);
    testing::Playtest({.window = {100, 100}}, game, {"--replay", dir / "play"}).step(3);
    EXPECT_EQ(seen, expected);
}

TEST(GameWindow, BadArgumentsAndChangesInDrawAreErrors) {
    testing::Playtest play({}, Callbacks{.draw = [](Context& ctx, Renderer&) { ctx.window().set_title("late"); }});
    const GameWindow window = play.context().window();
    for (const char* url : {"file:///etc/passwd", "javascript:alert(1)", "example.com", " http://a", "http://a b",
                            "http://a\nb", "-http://a"})
        EXPECT_THAT(error_of([&] { window.open_url(url); }), HasSubstr("must start with http://")) << url;
    EXPECT_NO_THROW(window.open_url("HTTPS://example.com/é?a=1"));
    EXPECT_THAT(error_of([&] { window.set_size({0, 5}); }), HasSubstr("0x5"));
    EXPECT_THAT(error_of([&] { window.set_frame_cap(-1); }), HasSubstr("from 0 to 1000"));
    EXPECT_THAT(error_of([&] { window.set_cursor(Image(129, 4)); }), HasSubstr("129x4"));
    EXPECT_THAT(error_of([&] { window.set_cursor(Image(4, 4), {4, 0}); }), HasSubstr("hotspot"));
    EXPECT_EQ(window.native_handle(), 0u);
    EXPECT_THAT(error_of([&] { play.screenshot(); }), HasSubstr("ctx.window()"));
}

class RealWindow : public ::testing::Test {
protected:
    RealWindow() {
        display.start_window_manager();
        // This stands in for the system's launcher, so no browser opens.
        chmod(dir.write("xdg-open", "#!/bin/sh\nprintf %s \"$1\" >\"$(dirname \"$0\")/opened\"\n").c_str(), 0700);
        game.emplace(display.command(
            {"PATH=" + dir.path().string() + ":" + std::getenv("PATH"), binary_dir() / "tests/window_probe"}));
        window = display.focus_window("Window probe");
    }

    /// Presses a key, and waits until the game has had it.
    void press(const char* key) {
        for (const char* each : {key, "n", "n"}) {
            display.xdotool({"key", each});
            if (each != key) ASSERT_TRUE(game->prints("tick "));
        }
    }
    ::testing::AssertionResult area_after(const char* key, const std::string& area) {
        display.xdotool({"key", key});
        return game->prints("area " + area + "\n");
    }
    bool has_pixel(Color color) const {
        const Image screen = display.grab();
        return std::ranges::count(screen.pixels(), color) > 0;
    }
    Vec2i mouse() const {
        Vec2i at;
        std::sscanf(display.xdotool({"getmouselocation"}).c_str(), "x:%d y:%d", &at.x, &at.y);
        return at;
    }

    TempDir dir;
    VirtualDisplay display{true};
    std::optional<Process> game;
    std::string window;
};

TEST_F(RealWindow, HasItsTitleIconsHandleAndDisplay) {
    EXPECT_TRUE(game->prints("display 1400x900, sizes up to 1400x900, handle " + window + "\n"));
    // The property is the width, the height, and then each pixel as ARGB.
    const auto icon = [&] {
        return run_command(display.command({"xprop", "-id", window, "-len", "64", "-f", "_NET_WM_ICON", "32x", " $0+",
                                            "_NET_WM_ICON"}))
            .out;
    };
    EXPECT_THAT(icon(), HasSubstr("0x100, 0x100, 0xff3b3a78")) << "that is the ICON of parlor_add_game";
    press("i");
    EXPECT_THAT(icon(), HasSubstr("0x20, 0x20, 0xff00ff00"));
    press("t");
    EXPECT_EQ(display.find_window("Renamed"), window);
}

TEST_F(RealWindow, MovesResizesAndStaysOnTheScreen) {
    EXPECT_TRUE(area_after("a", "150 120 500 300"));
    EXPECT_TRUE(eventually([&] { return display.area(window).size() == Size{500, 300}; }));
    EXPECT_TRUE(area_after("s", "80 90 640 360"));
    EXPECT_TRUE(area_after("d", "380 270 640 360"));
    // The title bar takes 20 rows.
    EXPECT_TRUE(area_after("l", "380 280 640 360"));
    EXPECT_TRUE(area_after("b", "0 20 1400 880"));
}

TEST_F(RealWindow, HasACursorOfItsOwnWhichCanBeHiddenConfinedOrRelative) {
    display.xdotool({"mousemove", "700", "450"});
    press("c");
    EXPECT_TRUE(eventually([&] { return display.grab().get(694, 444) == Color::hex("ff00ff"); }));
    press("h");
    EXPECT_TRUE(eventually([&] { return !has_pixel(Color::hex("ff00ff")); }));

    press("k");
    display.xdotool({"mousemove_relative", "600", "0"});
    EXPECT_LT(mouse().x, 910);
    press("r");
    press("m");
    for (int push = 0; push < 10; ++push) display.xdotool({"mousemove_relative", "100", "0"});
    display.xdotool({"key", "m"});
    EXPECT_TRUE(game->prints("travel 1000\n")) << "that is over twice the window's width";
    press("f");
    display.xdotool({"mousemove", "1300", "450"});
    EXPECT_EQ(mouse().x, 1300);
}

TEST_F(RealWindow, CapsItsFramesAndOpensAUrl) {
    press("v");
    display.xdotool({"key", "x"});
    ASSERT_TRUE(game->prints(" frames in 60 ticks"));
    const std::string out = game->out();
    EXPECT_LE(std::atoi(out.c_str() + out.rfind('\n', out.find(" frames in")) + 1), 21);
    press("u");
    EXPECT_TRUE(eventually([&] { return content_of(dir / "opened") == "https://example.com/a?b=1&c=$(d)"; }));
}

TEST_F(RealWindow, RunsNoTickWithoutTheFocus) {
    press("p");
    Process other(display.command({binary_dir() / "tests/probe"}));
    display.focus_window("probe");
    ASSERT_TRUE(game->prints("focus 0 in tick ") && game->prints("\n"));
    const int lost = std::atoi(game->out().c_str() + game->out().rfind(' '));
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    display.focus_window("Window probe");
    EXPECT_TRUE(game->prints("focus 1 in tick " + std::to_string(lost + 1) + "\n"));
}

}  // namespace
}  // namespace parlor::test
