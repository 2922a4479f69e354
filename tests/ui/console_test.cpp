#include "engine/loop/loop.hpp"
#include "engine/run_with.hpp"
#include "support/fake_host.hpp"
#include "ui/menu.hpp"

namespace parlor::test {
namespace {

using ::testing::EndsWith;

class Commanding : public Menu {
protected:
    Commanding() : Menu({.console = true}) {
        console.variable("speed", speed, "How fast");
        console.command("spawn", "", [&](Console::Arguments words) { log.assign(words.begin(), words.end()); });
    }

    void toggle() { send({KeyEvent{Key::backquote}, TextEvent{"`"}, KeyEvent{Key::backquote, false}}); }

    void enter(const std::string& line) {
        game.type(line);
        tap(Key::enter);
        game.step();
    }

    Console& console = ctx.console();
    float speed = 1;
};

TEST_F(Commanding, ItOpensAboveEverythingAndTakesTheKeyboard) {
    ui.theme().panel = {red};
    button(ui.root().add<Panel>({.grow = 1, .modal = true}), "a");
    toggle();
    EXPECT_TRUE(console.is_open());
    EXPECT_GT(where_is(red).y, 80);
    send({KeyEvent{Key::s}, TextEvent{"s"}, KeyEvent{Key::s, false}});
    enter("peed 2.5");
    tap(Key::escape);
    EXPECT_FALSE(console.is_open());
    EXPECT_EQ(speed, 2.5f);
    EXPECT_EQ(console.log(), "> speed 2.5\nspeed = 2.5\n");
    EXPECT_EQ(focus(), "-");
    EXPECT_THAT(leaked, ElementsAre(Event(CommandEvent{"speed 2.5"})));
}

TEST_F(Commanding, AKeyThatWasHeldWhenItOpenedIsLetGo) {
    send({KeyEvent{Key::d}});
    toggle();
    send({KeyEvent{Key::d, false}});
    EXPECT_FALSE(ctx.input().down("right"));
}

TEST_F(Commanding, HistoryAndCompletion) {
    toggle();
    game.type("sp");
    tap(Key::tab);
    EXPECT_EQ(console.log(), "spawn  speed\n");
    game.type("a");
    tap(Key::tab);
    enter("\"big {} rock\" 3");
    EXPECT_THAT(log, ElementsAre("big {} rock", "3"));
    enter("speed 4");
    for (const Key key : {Key::up, Key::up, Key::up, Key::down}) tap(key);
    enter("2");
    EXPECT_EQ(speed, 42);
}

TEST_F(Commanding, MistakesAreShownAndChangeNothing) {
    bool god = false;
    console.variable("god", god);
    toggle();
    for (const auto& [line, answer] : {std::pair{"sped 1", "did you mean \"speed\"?\n"},
                                       {"speed fast", "such as 0.5\n"},
                                       {"speed inf", "such as 0.5\n"},
                                       {"god maybe", "neither on nor off\n"},
                                       {"spawn \"a", "not closed\n"},
                                       {"screenshot notes.txt", "ends in .png\n"},
                                       {"god on", "god = true\n"},
                                       {"help spe", "speed: How fast\n"},
                                       {"time_scale 0.5", "time_scale = 0.5\n"}}) {
        enter(line);
        EXPECT_THAT(console.log(), EndsWith(answer));
    }
    EXPECT_EQ(std::pair(speed, ctx.time_scale()), std::pair(1.0f, 0.5f));
    for (int i = 0; i < 600; ++i) console.print("line");
    EXPECT_EQ(console.log().size(), 500 * 5);
}

TEST_F(Commanding, AScreenshotLeavesItOut) {
    const TempDir dir;
    toggle();
    enter("screenshot \"" + (dir / "a b.png").string() + '"');
    EXPECT_EQ(Image::load(dir / "a b.png"), Image(320, 180, Color::black));
    EXPECT_NE(game.screenshot(), Image(320, 180, Color::black));
}

TEST_F(Menu, WithoutTheSettingThereIsNoConsole) {
    ctx.console().command("go", "", [&](Console::Arguments) { log.emplace_back("go"); });
    send({KeyEvent{Key::backquote}, KeyEvent{Key::f3}, CommandEvent{"go"}});
    EXPECT_EQ(leaked.size(), 3);
    EXPECT_THAT(log, IsEmpty());
}

TEST(ConsoleReplay, HoldsEvenInABuildWithNoConsoleAndWritesNoFiles) {
    const TempDir dir;
    const auto script = dir.write("s", "1 key backquote\n3 type lives 7\n4 key enter\n8 console screenshot " +
                                           (dir / "shot.png").string() + "\n9 console lives 9\n12 quit");
    const auto play = [&](std::vector<std::string> flags, bool has_console) {
        int lives = 0;
        std::string history;
        flags.insert(flags.end(), {"--hashes", dir / "hashes"});
        const Outcome outcome = run_with(flags,
                                         {.init = [&](Context& ctx) { ctx.console().variable("lives", lives); },
                                          .update = [&](Context&) { history += std::to_string(lives); }},
                                         {.console = has_console});
        EXPECT_EQ(outcome.err, "");
        EXPECT_EQ(history, "0000077779999");
        return content_of(dir / "hashes");
    };
    const std::string hashes = play({"--script", script, "--record", dir / "r"}, true);
    EXPECT_TRUE(std::filesystem::remove(dir / "shot.png"));
    EXPECT_EQ(play({"--replay", dir / "r"}, false), hashes);
    EXPECT_FALSE(std::filesystem::exists(dir / "shot.png"));
}

TEST(ConsoleHost, F3IsDrawnByTheWindowAndNotInTheFrame) {
    const auto host = std::make_shared<FakeHost>();
    Runtime runtime(prepare_launch({.flight_recorder = false, .console = true}),
                    Callbacks{.update = [](Context& ctx) { ctx.console().count("rocks", 3); }});
    runtime.start(host);
    runtime.post(KeyEvent{Key::f3});
    runtime.step();
    runtime.draw(1);
    EXPECT_EQ(host->corner, (Size{176, 6 * 11 + 60}));
    EXPECT_EQ(runtime.screenshot(), Image(320, 180, Color::black));
    runtime.post(KeyEvent{Key::f3});
    runtime.post(KeyEvent{Key::backquote});
    runtime.step();
    EXPECT_EQ(host->corner, Size{});
    EXPECT_EQ(host->caret.h, 11) << "an input method is told where the caret is";
}

TEST(ConsoleHost, TheWindowTakesTextOnlyWhileSomethingReadsIt) {
    const auto host = std::make_shared<FakeHost>();
    std::function<void(Context&)> update;
    Runtime runtime(prepare_launch({.flight_recorder = false, .console = true}),
                    Callbacks{.update = [&](Context& ctx) { update(ctx); }});
    runtime.start(host);
    const auto wants_text_with = [&](std::function<void(Context&)> each_tick) {
        update = std::move(each_tick);
        runtime.step();
        runtime.step();
        return host->wants_text;
    };
    std::string name;
    EXPECT_FALSE(wants_text_with([](Context&) {}));
    EXPECT_TRUE(wants_text_with([&](Context& ctx) { name += ctx.input().text(); }));
    EXPECT_TRUE(wants_text_with([&](Context& ctx) { ctx.ui().text_input("Name", name); })) << "the first key types";
    EXPECT_FALSE(wants_text_with([](Context& ctx) { ctx.ui().button("Play"); }));
    EXPECT_TRUE(wants_text_with([](Context& ctx) { ctx.input().set_text_events(true); }));
    EXPECT_FALSE(wants_text_with([](Context& ctx) { ctx.input().set_text_events(false); }));
    runtime.post(KeyEvent{Key::backquote});
    EXPECT_TRUE(wants_text_with([](Context&) {}));
}

TEST(ConsoleHost, AnIdleGameStaysAwakeWhileADirectionIsHeld) {
    Runtime runtime(prepare_launch({.idle = true, .flight_recorder = false}),
                    Callbacks{.update = [](Context& ctx) { ctx.ui().button("a"); }});
    runtime.start(std::make_shared<FakeHost>());
    runtime.step();
    EXPECT_FALSE(runtime.has_work());
    for (const bool down : {true, false}) {
        runtime.post(KeyEvent{Key::down, down});
        runtime.step();
        runtime.step();
        EXPECT_EQ(runtime.has_work(), down);
    }
}

TEST_F(Commanding, TheBackquoteKeyTypesInATextInput) {
    auto& field = ui.root().add<TextInput>();
    ui.focus(field);
    game.step();
    toggle();
    game.type("x");
    EXPECT_EQ(field.text, "`x");
    field.visible = false;
    game.step();
    toggle();
    enter("speed 3");
    EXPECT_EQ(speed, 3);
}

}  // namespace
}  // namespace parlor::test
