// `parlor dev` on a fresh starter, in a real window.
#include <fstream>
#include <nlohmann/json.hpp>

#include "project/commands.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

class Developer {
public:
    Developer() {
        display.start_window_manager();
        EXPECT_TRUE(succeeds({program("parlor"), "new", folder}));
    }

    void start() {
        dev.emplace(display.command(
            {"sh", "-c", R"(cd "$1" && exec "$2" dev -- --mute --scale 2 2>&1)", "sh", folder, program("parlor")}));
    }

    /// Replaces some text of the game, and returns the number of its line.
    int edit(const std::string& old_text, const std::string& new_text) const {
        std::string source = content_of(folder / "src/game.cpp");
        const std::size_t at = source.find(old_text);
        source.replace(at, old_text.size(), new_text);
        std::ofstream(folder / "src/game.cpp") << source;
        return 1 + static_cast<int>(std::count(source.begin(), source.begin() + static_cast<std::ptrdiff_t>(at), '\n'));
    }

    /// Waits until the game is live, and returns the tick from which it is.
    int resumes() {
        const std::string lead = "playing from tick ";
        EXPECT_TRUE(dev->prints(lead) && dev->prints("\n")) << dev->out();
        window = display.focus_window("Zo.* Flies");
        return std::atoi(dev->out().c_str() + dev->out().rfind(lead) + lead.size());
    }

    /// Waits until the square that the test has added to the picture has that colour.
    bool shows(Color color) const {
        return eventually([&] { return display.grab(display.find_window("Zo.* Flies")).get(320, 100) == color; });
    }

    TempDir dir;
    const std::filesystem::path folder = dir / "Zoë Flies";
    VirtualDisplay display;
    std::optional<Process> dev;
    std::string window;
};

TEST(Dev, PlaysOnThroughEditsACompileErrorAndFailures) {
    Developer developer;
    // The game counts its plays in a save, and shows a square that says whether the balloon has flown to the right.
    developer.edit("#include <string>", "#include <cstdio>\n#include <nlohmann/json.hpp>\n#include <string>");
    developer.edit(
        "const Vec2 limit =",
        R"(if (ctx.tick() == 20) ctx.saves().write({"plays"}, ctx.saves().read({"plays"}).value_or(0).get<int>() + 1);
        if (ctx.tick() == 60) std::puts("a second has passed"), std::fflush(stdout);
        const Vec2 limit =)");
    developer.edit(
        R"(r.draw(ctx.assets().texture("star.png"), {6, 5});)",
        R"(r.fill_rect({120, 20, 80, 60}, find("balloon").position().x > 300 ? Color::hex("ff0000") : Color::black);)");
    developer.start();
    ASSERT_EQ(developer.resumes(), 0);
    Process& dev = *developer.dev;
    VirtualDisplay& display = developer.display;
    ASSERT_TRUE(dev.prints("a second has passed"));
    display.xdotool({"windowmove", "--sync", developer.window, "150", "120", "windowsize", "--sync", developer.window,
                     "660", "380"});
    display.xdotool({"keydown", "Right"});
    ASSERT_TRUE(developer.shows(Color::hex("ff0000")));
    display.xdotool({"keyup", "Right"});
    const Recti area = display.area(developer.window);
    const std::filesystem::path save = display.data_folder() / "zoe-flies/plays.json";
    const auto saved_at = std::filesystem::last_write_time(save);

    // An edit. The balloon needs over 160 ticks to get there, and stays there.
    developer.edit("ff0000", "00ff00");
    const int first_resume = developer.resumes();
    EXPECT_GT(first_resume, 220);
    EXPECT_TRUE(developer.shows(Color::hex("00ff00")));
    EXPECT_EQ(display.area(developer.window), area);
    EXPECT_THAT(dev.out(), ::testing::Not(HasSubstr("differs")));

    // A compile error leaves the same window running.
    developer.edit("00ff00\")", "0000ff\") oops");
    ASSERT_TRUE(dev.prints("error:") && dev.prints("the build has failed"));
    EXPECT_EQ(display.find_window("Zo.* Flies"), developer.window);
    developer.edit(" oops", "");
    EXPECT_GT(developer.resumes(), first_resume);
    EXPECT_TRUE(developer.shows(Color::hex("0000ff")));

    // A change to the play is reported from its very tick.
    developer.edit("const Vec2 limit =", "if (ctx.tick() == 37) set_z(1);\n        const Vec2 limit =");
    ASSERT_TRUE(dev.prints("the play differs from the recording at the checksum after tick 37 "));
    const int before_crash = developer.resumes();

    // A crash and then an error each come back paused, with the rest of the play kept for the fix.
    const std::string crash = "*static_cast<volatile int*>(nullptr) = 1";
    const std::string place = "game.cpp:" + std::to_string(developer.edit("set_z(1)", crash));
    const bool has_stack_traces = std::filesystem::exists("/usr/lib/gcc");
    if (has_stack_traces) EXPECT_TRUE(dev.prints(place));
    ASSERT_TRUE(dev.prints("in tick 37, and comes back paused"));
    EXPECT_TRUE(developer.shows(Color::black));
    developer.edit(crash, "Actor().set_z(1)");
    if (has_stack_traces) EXPECT_TRUE(dev.prints("The game's call is at ") && dev.prints(place));
    ASSERT_TRUE(dev.prints("failed in tick 37, and comes back paused"));
    developer.edit("Actor().set_z(1)", "set_z(1)");
    EXPECT_GE(developer.resumes(), before_crash);
    EXPECT_TRUE(developer.shows(Color::hex("0000ff")));
    EXPECT_EQ(std::filesystem::last_write_time(save), saved_at);

    display.xdotool({"key", "F12"});
    EXPECT_EQ(developer.resumes(), 0);
    ASSERT_TRUE(dev.prints("a second has passed"));
    EXPECT_EQ(Json::parse(content_of(save)).at("data"), 2);
    display.xdotool({"key", "alt+F4"});
    EXPECT_EQ(dev.wait(), 0) << dev.out();
}

TEST(Dev, KeepsSavesKeysAndPausesRightAcrossRestartsAndLeavesNoGameBehind) {
    Developer developer;
    developer.edit("#include <string>", "#include <cstdio>\n#include <nlohmann/json.hpp>\n#include <string>");
    developer.edit(
        "const Vec2 limit =",
        R"(const auto say = [&](const char* news) { std::printf("%s in %d\n", news, static_cast<int>(ctx.tick())), std::fflush(stdout); };
        if (ctx.tick() == 0) say("start");
        if (ctx.input().pressed(Key::space)) { Actor().set_z(1); ctx.saves().write({"level"}, 2); }
        if (ctx.input().pressed(Key::h)) for (say("hang");;) std::fflush(stdout);
        const Vec2 limit =)");
    developer.edit("class Star :",
                   R"(struct Banker : Behavior { void on_destroy() override { context().saves().write({"bank"}, 1); } };
        class Star :)");
    developer.edit("spawn<Balloon>(", "spawn<Banker>();\n    spawn<Balloon>(");
    developer.start();
    ASSERT_EQ(developer.resumes(), 0);
    Process& dev = *developer.dev;
    VirtualDisplay& display = developer.display;
    const std::filesystem::path saves = display.data_folder() / "zoe-flies";
    const Outcome second =
        run_command({"sh", "-c", R"(cd "$1" && "$2" dev)", "sh", developer.folder, program("parlor")});
    EXPECT_THAT(second.err, HasSubstr("already running"));

    // The fix also reads a key that the old code did not.
    display.xdotool({"key", "j", "sleep", "0.1", "key", "space"});
    ASSERT_TRUE(dev.prints("comes back paused"));
    developer.edit("Actor().set_z(1);", "");
    developer.edit("const Vec2 limit =", R"(if (ctx.input().pressed(Key::j)) say("jump");
        const Vec2 limit =)");
    EXPECT_TRUE(dev.prints("jump in "));
    const int resumed = developer.resumes();
    EXPECT_EQ(Json::parse(content_of(saves / "level.json")).at("data"), 2) << "the tick that failed was to write it";
    EXPECT_FALSE(std::filesystem::exists(saves / "bank.json")) << "the play has not ended";

    // A paused game comes back paused, and can step on. A second game in the project changes nothing.
    display.xdotool({"key", "F2", "F5"});
    const auto paused_at = [&] {
        return Json::parse(content_of(developer.folder / "build/debug/dev/place.json")).value("paused at", -1);
    };
    ASSERT_TRUE(eventually([&] { return paused_at() >= resumed; }));
    const int pause = paused_at();
    std::ofstream(developer.folder / "CMakeLists.txt", std::ios::app)
        << "parlor_add_game(other SOURCES src/main.cpp)\n";
    developer.edit("\"start\"", "\"again\"");
    ASSERT_TRUE(dev.prints("again in 0"));
    display.focus_window("Zo.* Flies");
    display.xdotool({"key", "F7"});
    EXPECT_EQ(developer.resumes(), pause);
    EXPECT_TRUE(eventually([&] { return paused_at() == pause + 1; }));

    display.xdotool({"key", "F2", "key", "h"});
    ASSERT_TRUE(dev.prints("hang in "));
    const std::string game = "/proc/" + std::to_string(std::stoi(display.xdotool({"getwindowpid", developer.window})));
    dev.signal(SIGKILL);
    EXPECT_TRUE(eventually([&] { return !std::filesystem::exists(game + "/exe"); }));
}

TEST(Dev, OutsideAProjectItSaysWhatToDo) {
    const TempDir dir;
    const Outcome outcome = run_command({"sh", "-c", R"(cd "$1" && "$2" dev)", "sh", dir.path(), program("parlor")});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, HasSubstr("it has no CMakeLists.txt"));
    EXPECT_TRUE(std::filesystem::is_empty(dir.path()));
}

}  // namespace
}  // namespace parlor::test
