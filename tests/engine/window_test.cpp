#include <numbers>

#include "engine/loop/error_screen.hpp"
#include "engine/replay/writer.hpp"
#include "parlor/engine.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

using ::testing::EndsWith;
using ::testing::Not;

std::string probe() { return binary_dir() / "tests" / "probe"; }

/// The probe's canvas, magnified, in a window of that size.
Image expected_picture(Size window, Vec2i corner, int scale, Size canvas = {100, 50}) {
    Image image(window.w, window.h, Color::black);
    image.fill_rect({corner.x, corner.y, canvas.w * scale, canvas.h * scale}, {0, 0, 255});
    image.fill_rect({corner.x, corner.y, scale, scale}, {255, 0, 0});
    image.fill_rect({corner.x + (canvas.w - 1) * scale, corner.y + (canvas.h - 1) * scale, scale, scale}, {0, 255, 0});
    return image;
}

class Window : public testing::Test {
protected:
    void start(const std::vector<std::string>& words) {
        game.emplace(display.command(words));
        ASSERT_TRUE(game->prints("ready\n"));
        window = display.focus_window("probe");
        ASSERT_TRUE(game->prints("focus 1\n"));
    }

    bool shows(const Image& picture) {
        return eventually([&] { return display.grab(window) == picture; });
    }

    bool has_size(Size size) {
        return eventually([&] { return display.area(window).size() == size; });
    }

    VirtualDisplay display;
    std::optional<Process> game;
    std::string window;
};

TEST_F(Window, KeysAreLabelledByTheLayoutWhateverIsHeldOrLocked) {
    const auto set_layout = [&](const char* name) {
        ASSERT_EQ(run_command(display.command({"setxkbmap", name})).exit_code, 0);
    };
    const auto labels_become = [&](const std::string& line) {
        return eventually([&] {
            display.xdotool({"key", "F2"});
            return game->prints("labels") && game->prints("\n") && game->out().ends_with("labels " + line + "\n");
        });
    };
    const std::string french = "A Z M , Ù 2 Enter, a is on q";
    set_layout("fr");
    start({probe()});
    EXPECT_TRUE(labels_become(french)) << game->out();
    display.xdotool({"key", "Caps_Lock", "key", "Num_Lock", "keydown", "Shift_L"});
    set_layout("us");
    EXPECT_TRUE(labels_become("Q W ; M ' 2 Enter, a is on a")) << game->out();
    set_layout("fr");
    EXPECT_TRUE(labels_become(french)) << game->out();
}

TEST_F(Window, TakesKeysTextAndTheMouse) {
    start({probe()});
    display.xdotool({"keydown", "w", "keydown", "Up", "keyup", "w", "key", "Return"});
    EXPECT_TRUE(game->prints("released confirm\n"));
    EXPECT_THAT(game->out(), HasSubstr("pressed up\n"));
    EXPECT_THAT(game->out(), Not(HasSubstr("released up\n")));
    display.xdotool({"keyup", "Up"});
    EXPECT_TRUE(game->prints("released up\n"));

    display.xdotool({"type", "Q"});
    EXPECT_TRUE(game->prints("text Q\n"));
    display.xdotool({"mousemove", "--window", window, "42", "100", "click", "1"});
    EXPECT_TRUE(game->prints("pointer 10.5 25\n"));
    EXPECT_TRUE(game->prints("pressed click\n"));
    display.xdotool({"click", "4"});
    EXPECT_TRUE(game->prints("wheel 1\n"));
}

TEST_F(Window, PictureAndPointerAgreeThroughResizes) {
    start({probe()});
    EXPECT_TRUE(shows(expected_picture({400, 200}, {0, 0}, 4)));
    display.xdotool({"mousemove", "--window", window, "20", "80"});
    EXPECT_TRUE(game->prints("pointer 5 20\n"));

    display.xdotool({"windowsize", window, "580", "400"});
    EXPECT_TRUE(shows(expected_picture({580, 400}, {40, 75}, 5)));
    EXPECT_TRUE(game->prints("pointer -4 1\n")) << "the mouse is still, but now over a bar";
    display.xdotool({"mousemove", "--window", window, "535", "320"});
    EXPECT_TRUE(game->prints("pointer 99 49\n")) << "that is the green pixel";

    display.xdotool({"windowsize", window, "50", "45"});
    EXPECT_TRUE(eventually([&] {
        const Image image = display.grab(window);
        return image.size() == Size{50, 45} && image.get(25, 9) == Color::black && image.get(25, 10).b > 250 &&
               image.get(0, 10).r > 0 && image.get(49, 34).g > 0 && image.get(25, 35) == Color::black;
    }));
    display.xdotool({"mousemove", "--window", window, "25", "20"});
    EXPECT_TRUE(game->prints("pointer 50 20\n"));
}

TEST_F(Window, LooksTheSameThroughOpenGl) {
    // Mesa keeps memory until the process ends, and is unloaded before LeakSanitizer can see that.
    start({"SDL_RENDER_DRIVER=opengl", "ASAN_OPTIONS=detect_leaks=0", probe(), "--scale", "3"});
    EXPECT_TRUE(shows(expected_picture({300, 150}, {0, 0}, 3)));
    display.xdotool({"windowsize", window, "451", "300"});
    EXPECT_TRUE(shows(expected_picture({451, 300}, {25, 50}, 4)));
}

/// Each way in which a frame reaches a window.
class ShownWindow : public Window, public testing::WithParamInterface<int> {
protected:
    /// Returns the window's pixels once it is 550 wide, which is 5.5 times the canvas.
    Image shown_with(const std::string& scaling) {
        start({GetParam() == 1 ? "SDL_RENDER_DRIVER=opengl" : "SDL_RENDER_DRIVER=software",
               "ASAN_OPTIONS=detect_leaks=0", "PROBE_STRIPES=1", scaling, probe(), "--backend",
               GetParam() == 2 ? "gpu" : "software"});
        display.xdotool({"windowsize", window, "550", "275"});
        Image image;
        EXPECT_TRUE(eventually([&] {
            const Image before = std::exchange(image, display.grab(window));
            return image == before && image.size() == Size{550, 275} && image.get(547, 272) == Color{0, 255, 0};
        }));
        return image;
    }
};
INSTANTIATE_TEST_SUITE_P(SoftwareOpenGlAndGpu, ShownWindow, testing::Values(0, 1, 2));

TEST_P(ShownWindow, FitKeepsPixelsEvenAndCrisp) {
    const Image image = shown_with("PROBE_FIT=1");
    for (int stripe = 1; stripe < 48; ++stripe) {
        double width = 0;
        int blended = 0;
        for (int x = stripe * 11 - 3; x < stripe * 11 + 8; ++x) {
            const int level = image.get(x, 137).r;
            width += level / 255.0;
            blended += level > 3 && level < 252 ? 1 : 0;
        }
        EXPECT_NEAR(width, 5.5, 0.15) << stripe;
        EXPECT_LE(blended, 2) << stripe;
    }
}

TEST_P(ShownWindow, NativeScalingDrawsWithTheWindowsOwnPixels) {
    const Image image = shown_with("PROBE_NATIVE=1");
    double area = 0;
    for (int y = 180; y < 260; ++y) {
        for (int x = 235; x < 315; ++x) {
            const double level = image.get(x, y).r / 255.0;
            const double distance = std::hypot(x + 0.5 - 275, y + 0.5 - 220);
            if (std::abs(distance - 33) > 0.75) ASSERT_EQ(level, distance < 33 ? 1 : 0) << x << ", " << y;
            area += level;
        }
    }
    EXPECT_NEAR(area, std::numbers::pi * 33 * 33, 3);
    display.xdotool({"mousemove", "--window", window, "110", "55"});
    EXPECT_TRUE(game->prints("pointer 20 10\n"));
}

TEST_F(Window, AnIdleGamesCanvasExpandsWithIt) {
    start({"PROBE_EXPAND=1", "PROBE_IDLE=1", probe()});
    display.xdotool({"windowsize", window, "600", "200"});
    EXPECT_TRUE(game->prints("canvas 150x50\n"));
    EXPECT_TRUE(shows(expected_picture({600, 200}, {0, 0}, 4, {150, 50})));
    game->signal(SIGINT);
    EXPECT_EQ(game->wait(), 0);
    EXPECT_THAT(game->out(), EndsWith("shutdown\ncleanup\n"));
}

TEST_F(Window, SwitchesFullscreenAndClosesUnderAWindowManager) {
    display.start_window_manager();
    start({probe()});
    display.xdotool({"key", "F11"});
    EXPECT_TRUE(game->prints("fullscreen 1\n"));
    EXPECT_TRUE(shows(expected_picture(VirtualDisplay::screen, {0, 100}, 14)));

    display.xdotool({"keydown", "alt", "keydown", "Return"});
    EXPECT_TRUE(game->prints("fullscreen 0\n"));
    EXPECT_TRUE(has_size({400, 200}));
    display.xdotool({"keyup", "alt", "keyup", "Return", "key", "space"});
    EXPECT_TRUE(game->prints("pressed action\n"));

    display.xdotool({"key", "alt+F4"});
    EXPECT_EQ(game->wait(), 0);
    EXPECT_THAT(game->out(), EndsWith("shutdown\ncleanup\n"));
    EXPECT_THAT(game->out(), Not(HasSubstr("confirm")));
}

TEST_F(Window, CanStartInFullscreenAndLetsGoWhenMinimised) {
    display.start_window_manager();
    start({probe(), "--fullscreen"});
    EXPECT_TRUE(shows(expected_picture(VirtualDisplay::screen, {0, 100}, 14)));
    display.xdotool({"keydown", "Left"});
    EXPECT_TRUE(game->prints("pressed left\n"));
    display.xdotool({"windowminimize", "--sync", window, "keyup", "Left"});
    display.xdotool({"windowactivate", "--sync", window});
    EXPECT_TRUE(game->prints("released left\n"));
    EXPECT_TRUE(shows(expected_picture(VirtualDisplay::screen, {0, 100}, 14)));
}

TEST_F(Window, ShowsAFatalErrorAfterTheTeardown) {
    start({probe()});
    display.xdotool({"key", "F1"});
    window = display.focus_window("probe has stopped");
    const std::string message = "the probe was told to fail: 100% \"déjà\"";
    EXPECT_THAT(game->out(), EndsWith("shutdown\ncleanup\n"));
    const std::string play = display.data_folder() / "probe/replays/play-000001.replay";
    const std::string report = message + "\n" + replay::directions_to(play);
    EXPECT_THAT(game->err(), HasSubstr(report + "\n"));

    const ErrorScreen screen("probe", report);
    Engine reference({.canvas = screen.config.canvas, .headless = true, .background = screen.config.background},
                     screen.callbacks);
    const Image small = reference.screenshot();
    EXPECT_GT(std::ranges::count(small.pixels(), Color::white), 200) << "the message is the only white";
    Image doubled(2 * small.width(), 2 * small.height());
    for (int y = 0; y < doubled.height(); ++y) {
        for (int x = 0; x < doubled.width(); ++x) doubled.set(x, y, small.get(x / 2, y / 2));
    }
    EXPECT_TRUE(shows(doubled));
    display.xdotool({"key", "Escape"});
    EXPECT_EQ(game->wait(), 1);
}

TEST_F(Window, ShowsNoErrorScreenWhenUnattended) {
    const TempDir dir;
    game.emplace(display.command({probe(), "--script", dir.write("fail.script", "2 press fail")}));
    EXPECT_EQ(game->wait(), 1);
    EXPECT_THAT(game->err(), HasSubstr("told to fail"));
}

TEST(NoDisplay, IsAnErrorUnlessADriverIsChosen) {
    const TempDir empty;
    const auto run_with = [&](const std::string& driver) {
        std::vector<std::string> words{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER"};
        if (!driver.empty()) words.push_back("SDL_VIDEODRIVER=" + driver);
        words.insert(words.end(), {"XDG_RUNTIME_DIR=" + empty.path().string(),
                                   "DBUS_SESSION_BUS_ADDRESS=disabled:", probe(), "--frames=2"});
        return run_command(words);
    };
    const Outcome refused = run_with("");
    EXPECT_EQ(refused.exit_code, 1);
    EXPECT_THAT(refused.err,
                HasSubstr(runs_on_sdl3() ? "there is no display (No available video device); run with --headless"
                                         : "there is no display to open a window on; run with --headless"));
    EXPECT_EQ(refused.out, "");
    EXPECT_THAT(run_with("x11").err, HasSubstr("there is no display (x11 not available)"));
    EXPECT_EQ(run_with("dummy").exit_code, 0);
}

TEST(NoDisplay, SignalsEndAHeadlessRunThroughTheTeardown) {
    for (const int number : {SIGINT, SIGTERM}) {
        const TempDir dir;
        Process game({"env", "SDL_VIDEODRIVER=never-asked", probe(), "--headless", "--capture", dir / "last.png"});
        ASSERT_TRUE(game.prints("ready\n"));
        game.signal(number);
        EXPECT_EQ(game.wait(), 0);
        EXPECT_EQ(game.out(), "ready\nshutdown\ncleanup\n");
        EXPECT_EQ(Image::load(dir / "last.png"), expected_picture({100, 50}, {0, 0}, 1));
    }
}

}  // namespace
}  // namespace parlor::test
