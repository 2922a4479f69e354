#include <fmt/format.h>

#include "run_with.hpp"

namespace parlor::test {
namespace {

using namespace std::string_literals;

/// Plays a script, and tells what the game saw at which tick, and how many ticks ran; or else the error.
std::string play(const std::string& script, std::vector<std::string> flags = {}, YAxis y_axis = YAxis::down) {
    std::string log;
    const auto update = [&](Context& ctx) {
        const Input& input = ctx.input();
        const auto note = [&](const std::string& what) { log += fmt::format("{}:{} ", ctx.tick(), what); };
        for (int p = 0; p < input.player_count(); ++p) {
            const std::string who = p == 0 ? "" : fmt::format("p{}", p + 1);
            for (const std::string& action : input.action_names()) {
                if (input.player(p).released(action)) note(who + "-" + action);
                if (input.player(p).pressed(action)) note(who + "+" + action);
            }
            const Vec2 move = input.player(p).axis("move");
            if (move != Vec2{}) note(fmt::format("{}({},{})", who, move.x, move.y));
        }
        if (!input.text().empty()) note(fmt::format("<{}>", input.text()));
        if (input.pressed(MouseButton::left)) note(fmt::format("click({},{})", input.pointer().x, input.pointer().y));
    };
    const TempDir dir;
    flags.insert(flags.end(), {"--script", dir.write("s.script", script)});
    const Outcome outcome = run_with(flags,
                                     {.init = [](Context& ctx) { ctx.input().bind("jump", {MouseButton::right}); },
                                      .update = update,
                                      .shutdown = [&](Context& ctx) { log += fmt::format("={}", ctx.tick()); }},
                                     {.y_axis = y_axis});
    EXPECT_EQ(outcome.exit_code, outcome.err.empty() ? 0 : 1);
    return outcome.err.empty() ? log : outcome.err.substr(dir.path().string().size() + 1);
}

TEST(Script, EachCommandIsSeenAtItsTick) {
    EXPECT_EQ(play("0 press confirm"), "0:+confirm 1:-confirm =2");
    EXPECT_EQ(play("2 hold right 2"), "2:+right 2:(1,0) 3:(1,0) 4:-right =5");
    EXPECT_EQ(play("3 down jump\n+4 up jump"), "3:+jump 7:-jump =8");
    EXPECT_EQ(play("1 axis move -.5 +0.25\n+2 axis move 0 0"), "1:(-0.5,0.25) 2:(-0.5,0.25) =4");
    EXPECT_EQ(play("5 key Space"), "5:+action 6:-action =7");
    EXPECT_EQ(play("5 key Space 3\n6 click right 10"), "5:+action 6:+jump 8:-action 16:-jump =17");
    EXPECT_EQ(play("1 pointer 10 -2.5\n+0 click\n3 click right"), "1:click(10,-2.5) 3:+jump 4:-jump =5");
    EXPECT_EQ(play("30 p2 press confirm\n30 p1 press pause\n31 p3 axis move 1 0"),
              "30:+pause 30:p2+confirm 31:-pause 31:p2-confirm 31:p3(1,0) =32");
    EXPECT_EQ(play("2 quit\n9 press jump", {"--frames=20"}), "=3");
    EXPECT_EQ(play("# nothing\n"), "=0");
}

TEST(Script, FramesDecidesTheLength) {
    EXPECT_EQ(play("1 press jump", {"--frames=9"}), "1:+jump 2:-jump =9");
    EXPECT_EQ(play("1 press jump", {"--frames=1"}), "=1");
}

TEST(Script, AxesAreInTheWorldsConvention) {
    EXPECT_EQ(play("0 press up\n1 axis move 0 -1", {}, YAxis::up), "0:+up 0:(0,1) 1:-up 1:(0,-1) =2");
}

TEST(Script, EveryPressIsAPress) {
    EXPECT_EQ(play("1 press jump\n2 press jump"), "1:+jump 2:-jump 2:+jump 3:-jump =4");
    EXPECT_EQ(play("0 hold jump 10\n5 hold jump 10"), "0:+jump 5:-jump 5:+jump 15:-jump =16");
    EXPECT_EQ(play("0 hold jump 10\n3 up jump"), "0:+jump 3:-jump =4");
    EXPECT_EQ(play("0 hold jump 3\n1 down jump\n9 up jump"), "0:+jump 9:-jump =10");
    EXPECT_EQ(play("8 press jump\n2 p2 press jump\n+1 press pause"),
              "2:p2+jump 3:+pause 3:p2-jump 4:-pause 8:+jump 9:-jump =10");
}

TEST(Script, TypeKeepsItsText) {
    EXPECT_EQ(play("0 type  Zoë  said \"hi\" {} %s 🙂\t# comment"), "0:<Zoë  said \"hi\" {} %s 🙂> =1");
    EXPECT_EQ(play("0 type C# it's\\"), "0:<C# it's\\> =1");
    EXPECT_EQ(play(R"(0 type " a # \"b\" \\ \c " # comment)"), R"(0:< a # "b" \ \c > =1)");
}

TEST(Script, WorksAsPeopleSaveIt) {
    const std::string expected = "1:+jump 2:-jump 3:<é🙂> =4";
    EXPECT_EQ(play("\xef\xbb\xbf# title\r\n\r\n  1\tpress \t jump#go\r\n\t\r\n+2 type é🙂 \r\n"), expected);
    EXPECT_EQ(play("1 press jump\r003 type é🙂\r"), expected);
    EXPECT_EQ(play("# caf\xe9 in Latin-1\n1\u00a0press \"jump\"\n3 type é🙂"), expected);

    std::string little;
    std::string big;
    for (const char16_t unit : u"\ufeff1 press jump\r\n3 type é🙂\r\n"s) {
        little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
        big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
    }
    EXPECT_EQ(play(little), expected);
    EXPECT_EQ(play(big), expected);
    // With no byte order mark, UTF-16 is not guessed at.
    EXPECT_THAT(play(little.substr(2)), HasSubstr("s.script:1: this line holds the control character 0"));
}

TEST(Script, AnErrorNamesTheLineAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"press jump", "a line starts with a tick, such as 30 or +5, not \"press\""},
        {"-1 quit", "not \"-1\""},
        {"1.5 quit", "not \"1.5\""},
        {"+9223372036854775807 quit", "is past the last"},
        {"5", "the command is missing"},
        {"5 prses jump", "there is no command \"prses\"; did you mean \"press\"?"},
        {"5 dance", "the commands are press, hold,"},
        {"5 press", "the action is missing"},
        {"900 press jmup", "there is no action \"jmup\"; did you mean \"jump\"?"},
        {"5 press jump 3", "\"3\" is one word too many"},
        {"5 hold jump", "the number of ticks to hold it is missing"},
        {"5 hold jump 0", "a hold lasts from 1"},
        {"5 axis mvoe 0 0", "there is no axis \"mvoe\"; did you mean \"move\"?"},
        {"5 axis move 0,5 0", "X must be a number from -1 to 1, such as 0.5, not \"0,5\""},
        {"5 axis move 0 nan", "Y must be a number"},
        {"5 pointer 1e99 0", "X must be a number"},
        {"5 pointer 1", "Y is missing"},
        {"5 key entre", "there is no key \"entre\"; did you mean \"enter\"?"},
        {"5 click 160 90", "put \"pointer X Y\" on a line before it"},
        {"5 click twice", "there is no mouse button \"twice\""},
        {"5 p0 press jump", "players go from p1 to p64"},
        {"5 p2 key a", "the keyboard and the mouse are p1's"},
        {"5 type # lost", "the text is missing"},
        {"5 type \"open", "the closing quote is missing"},
        {"5 type caf\xe9", "not valid UTF-8"},
        {"5 type a\0b"s, "control character 0"},
        {"5 capture no/such/folder.png", "no/such/folder.png: cannot be written"},
        {std::string(100000, 'x'), "xxx...\"\n"},
    };
    for (const auto& [line, cause] : cases) {
        EXPECT_THAT(play("# first\r\n1 press pause\n" + line + "\n", {"--frames=1"}),
                    testing::AllOf(testing::StartsWith("s.script:3: "), HasSubstr(cause)));
    }
    const Outcome missing = run_with({"--script", "missing.script"});
    EXPECT_EQ(missing.exit_code, 1);
    EXPECT_THAT(missing.err, HasSubstr("missing.script"));
}

TEST(Script, CapturesTheFrameAfterThatTicksUpdate) {
    const TempDir dir;
    const std::string script = "2 capture " + (dir / "a shot.png").string() + "\n2 press action\n5 quit";
    bool lit = false;
    const Callbacks game{.update = [&](Context& ctx) { lit = ctx.input().down("action"); },
                         .draw = [&](Context&, Renderer& r) { r.clear(lit ? Color::white : Color::black); }};
    EXPECT_EQ(run_with({"--script", dir.write("s", script)}, game).err, "");
    EXPECT_EQ(Image::load(dir / "a shot.png"), Image(320, 180, Color::white));
}

}  // namespace
}  // namespace parlor::test
