// What a recording keeps of a player's typing and voice, and who can read it.
#include <rapidcheck/gtest.h>
#include <sys/stat.h>

#include <sstream>

#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "replay/recorded.hpp"

namespace parlor::test {
namespace {

using ::testing::Not;
using testing::Playtest;

/// Records a game, and checks that its replay sees what the play did.
class Privacy : public ::testing::Test {
protected:
    void start(Config config = {}) {
        settings = std::move(config);
        play.emplace(settings, callbacks(), std::vector<std::string>{"--record", file});
    }

    Callbacks callbacks() {
        return {.init = [this](Context& ctx) { init(ctx); }, .update = [this](Context& ctx) { update(ctx); }};
    }

    void post(const std::vector<Event>& events) {
        for (const Event& event : events) play->post(event);
    }

    void type(std::string_view word) {
        for (const char character : word) {
            post(keystroke(character));
            play->step();
        }
    }

    /// Ends the play, and returns what the game has seen by the end of the replay.
    std::string replayed() {
        play->step();
        play.reset();
        seen.clear();
        Playtest(settings, callbacks(), {"--replay", file}).play_to_end();
        return seen;
    }

    TempDir dir;
    const std::string file = dir / "play.replay";
    Config settings;
    std::function<void(Context&)> init = [](Context&) {};
    std::function<void(Context&)> update = [](Context&) {};
    std::string seen;
    std::optional<Playtest> play;
};

TEST_F(Privacy, AGameThatAsksForNoTextRecordsOnlyTheKeysThatItUses) {
    update = [&](Context& ctx) {
        if (ctx.input().pressed("down")) seen += "down ";
        if (ctx.input().pressed(Key::e)) seen += "e ";
    };
    start();
    type("hunter2s");
    post({CompositionEvent{"ni", 1}, RemoteEvent{7, {}, "127.0.0.1"}, RemoteTextEvent{7, {}, "pin"}});
    EXPECT_EQ(replayed(), "e down ");
    EXPECT_EQ(text_in(file), "");
    EXPECT_EQ(keys_in(file), "? ? ? ? e ? ? s");
}

TEST_F(Privacy, SceneGamesRecordKeysOnlyForABehaviourThatTakesEvents) {
    struct Walker : Behavior {};
    struct Listener : Behavior {
        void on_input(const Event& event) override { keys += std::holds_alternative<KeyEvent>(event); }
        int keys = 0;
    };
    Stage stage;
    stage.push<Scene>();
    play.emplace(Config{}, stage, std::vector<std::string>{"--record", file});
    stage.top().spawn<Walker>();
    type("ab");
    const Listener& listener = stage.top().spawn<Listener>();
    type("ef");
    EXPECT_EQ(listener.keys, 4);
    play.reset();
    EXPECT_EQ(keys_in(file), "a ? e f");
    EXPECT_EQ(text_in(file), "");
}

TEST_F(Privacy, TextIsRecordedFromTheFirstTickThatReadsItToTheLast) {
    update = [&](Context& ctx) {
        if (ctx.tick() >= 3 && ctx.tick() < 6) seen += ctx.input().text();
    };
    start();
    type("hijklmnoq");
    EXPECT_EQ(seen, "klm");
    EXPECT_EQ(replayed(), "klm");
    EXPECT_EQ(text_in(file), "klm");
}

TEST_F(Privacy, EventsHaveTextOnlyWhenTheGameHasAskedForIt) {
    update = [&](Context& ctx) {
        ctx.input().set_text_events(ctx.tick() == 1);
        if (ctx.tick() == 3) ctx.input().composition();
        for (const Event& event : ctx.input().events()) {
            if (const auto* text = std::get_if<TextEvent>(&event)) seen += text->text;
        }
    };
    start();
    for (const char* text : {"a", "b", "c", "d", "e", "f"}) play->type(text);
    EXPECT_EQ(seen, "be");
    EXPECT_EQ(replayed(), "be");
    EXPECT_EQ(text_in(file), "bde");
}

TEST_F(Privacy, WhatWasWithheldAndIsStillGoingOnIsThereWhenTheGameFirstLooks) {
    update = [&](Context& ctx) {
        if (ctx.tick() != 40) return;
        ctx.input().bind("jump", {Key::j});
        seen = ctx.input().composition().text + std::to_string(static_cast<int>(ctx.input().held_time(Key::h) * 60)) +
               (ctx.input().down("jump") ? " jump" : "");
    };
    start();
    post({KeyEvent{Key::h}, KeyEvent{Key::k}, KeyEvent{Key::j}});
    play->step(5);
    post({CompositionEvent{"ni", 1}});
    play->step(50);
    const std::string live = seen;
    EXPECT_THAT(live, ::testing::MatchesRegex("ni(39|40) jump"));
    EXPECT_EQ(replayed(), live);
    EXPECT_EQ(keys_in(file), "h ? j");
}

RC_GTEST_FIXTURE_PROP(Privacy, AReplaySeesAllThatThePlayDidWheneverItLooks, (std::uint64_t seed)) {
    update = [&](Context& ctx) {
        Input& input = ctx.input();
        const auto any_key = [&] { return static_cast<Key>(ctx.random().integer(4, 11)); };
        seen += '\n';
        switch (ctx.random().integer(0, 14)) {
        case 0: seen += input.text(); break;
        case 1: seen += input.composition().text; break;
        case 2: seen += std::to_string(input.held_time(any_key())); break;
        case 3: seen += input.released(any_key()) ? 'r' : '-'; break;
        case 4:
            for (const Control& control : input.held()) seen += control.name();
            break;
        case 5:
            for (const Event& event : input.events()) replay::encode_tick(seen, 0, {&event, 1});
            break;
        case 6: input.bind("action", {any_key()}); break;
        case 7: input.set_text_events(ctx.random().chance(0.3f)); break;
        case 8: input.split_keyboard(std::vector<Key>(ctx.random().integer(0, 1), Key::f)); break;
        default: seen += input.down("action") || input.player(1).down("action") ? 'a' : '.';
        }
    };
    start();
    Random player(seed);
    for (int tick = 0; tick < 120; ++tick) {
        while (player.chance(0.5f)) {
            const std::string text(player.integer(0, 1), static_cast<char>(player.integer('a', 'z')));
            const KeyEvent key{static_cast<Key>(player.integer(4, 11)), player.chance(0.5f)};
            const std::vector<Event> kinds{key, key, key, key, TextEvent{text}, CompositionEvent{text}};
            play->post(player.chance(0.02f) ? FocusEvent{false} : player.pick(kinds));
        }
        play->step();
    }
    const std::string live = seen;
    RC_ASSERT(replayed().substr(0, live.size()) == live);
}

TEST_F(Privacy, TheConsoleRecordsWhatIsTypedInIt) {
    init = [&](Context& ctx) { ctx.console().command("hi", "", [&](Console::Arguments) { seen += "hello"; }); };
    start({.console = true});
    type("no");
    post({KeyEvent{Key::backquote}, TextEvent{"`"}, KeyEvent{Key::backquote, false}});
    post(keystroke('h'));
    type("i");
    play->press(Key::enter);
    play->press(Key::escape);
    type("no");
    EXPECT_EQ(replayed(), "hello");
    EXPECT_THAT(text_in(file), Not(HasSubstr("n")));
}

/// A form with a name and a password.
class Secret : public Privacy {
protected:
    Secret() {
        update = [this](Context& ctx) {
            if (ctx.tick() == 0) name = password = "";
            Ui& ui = ctx.ui();
            ui.options().screen_keyboard = true;
            ui.column([&] {
                ui.text_input("Name", name);
                if (ui.text_input("Password", password, {.secret = true, .show_secret = !is_masked}).submitted)
                    seen += name + ":" + password;
            });
        };
        start();
        play->step();
    }

    void focus_password() {
        play->press(Key::tab);
        play->press(Key::tab);
    }

    std::string name;
    std::string password;
    bool is_masked = true;
};

TEST_F(Secret, ALoginThatIsTypedInOneTickLeavesOnlyTheName) {
    for (const char character : std::string("owl")) post(keystroke(character));
    post({KeyEvent{Key::tab}, KeyEvent{Key::tab, false}, KeyEvent{Key::left_shift}, KeyEvent{Key::h}, TextEvent{"H"},
          KeyEvent{Key::h, false}, KeyEvent{Key::left_shift, false}, CompositionEvent{"e"}, TextEvent{"e\u0301"}});
    for (const char character : std::string("saw2x")) post(keystroke(character));
    post(
        {KeyEvent{Key::backspace}, KeyEvent{Key::backspace, false}, KeyEvent{Key::enter}, KeyEvent{Key::enter, false}});
    play->step(30);
    EXPECT_EQ(seen, "owl:He\u0301saw2");
    EXPECT_EQ(replayed(), "owl:*******");
    EXPECT_EQ(text_in(file), "owl********");
    EXPECT_EQ(keys_in(file), "o w l tab backspace enter");
}

TEST_F(Privacy, APasswordThatFollowsTheEnterWhichBringsUpItsInputIsNotRecorded) {
    init = [&](Context& ctx) {
        Ui& ui = ctx.ui();
        TextInput& name = ui.root().add<TextInput>("Name");
        ui.focus(name);
        name.on_submit = [&](TextInput&) {
            TextInput& password = ui.root().add<TextInput>("Password", "", TextInputOptions{.secret = true});
            password.on_change = [&](TextInput& input) { seen = input.text; };
            ui.focus(password);
        };
    };
    start();
    post({TextEvent{"owl"}, KeyEvent{Key::enter}, KeyEvent{Key::enter, false}});
    for (const char character : std::string("saw2")) post(keystroke(character));
    play->step(10);
    EXPECT_EQ(seen, "saw2");
    EXPECT_EQ(replayed(), "****");
    EXPECT_EQ(keys_in(file), "enter");
}

TEST_F(Secret, ItShowsOnlyItsLengthAndCannotBeCopied) {
    focus_password();
    play->type("é星 a");
    const Image first = play->screenshot();
    play->context().set_clipboard("before");
    post({KeyEvent{Key::left_ctrl}, KeyEvent{Key::a}, KeyEvent{Key::c}, KeyEvent{Key::x},
          KeyEvent{Key::left_ctrl, false}});
    play->step(4);
    EXPECT_EQ(play->context().clipboard(), "before");
    EXPECT_EQ(password, "é星 a");
    play->type("WWWW");
    EXPECT_EQ(password, "WWWW") << "Ctrl+A has selected it all";
    EXPECT_TRUE(play->screenshot() == first);
}

TEST_F(Secret, WhatIsPastedOrTypedWhileItIsShownIsNotRecordedEither) {
    is_masked = false;
    focus_password();
    play->context().set_clipboard("hunter 2");
    post({KeyEvent{Key::left_ctrl}, KeyEvent{Key::v}, KeyEvent{Key::v, false}, KeyEvent{Key::left_ctrl, false}});
    play->step();
    type("qq");
    play->press(Key::enter);
    EXPECT_EQ(seen, ":hunter 2qq");
    EXPECT_EQ(replayed(), ":**********");
    EXPECT_THAT(replay::read_stream(content_of(file)).bytes, Not(HasSubstr("hunter")));
    EXPECT_EQ(keys_in(file), "tab tab left_ctrl v enter");
}

TEST_F(Secret, TheMovesAndTapsOnItsScreenKeyboardAreNotRecorded) {
    focus_password();
    play->press(PadButton::south);
    play->step();
    using enum PadButton;
    for (const PadButton button : {dpad_down, south, dpad_right, dpad_right, south}) {
        play->press(button);
        play->step();
    }
    EXPECT_EQ(password, "qe");
    play->post(PadAxisEvent{0, PadAxis::left_y, 1});
    play->step();
    play->post(PadAxisEvent{0, PadAxis::left_y, 0});
    play->press(south);
    play->step();
    EXPECT_EQ(password, "qed");
    play->click({114, 23});
    EXPECT_EQ(password, "qed1");
    // From the top row, up leads to the bottom one, and left from its first key to Done.
    for (const PadButton button : {dpad_up, dpad_left, south}) {
        play->press(button);
        play->step();
    }
    EXPECT_EQ(seen, ":qed1");
    EXPECT_EQ(replayed(), ":****");
    const std::vector<Event> events = events_in(file);
    EXPECT_EQ(std::ranges::count_if(events,
                                    [](const Event& event) {
                                        const auto* button = std::get_if<PadButtonEvent>(&event);
                                        const auto* axis = std::get_if<PadAxisEvent>(&event);
                                        return (button != nullptr && button->down) ||
                                               (axis != nullptr && axis->value != 0) ||
                                               std::holds_alternative<MouseButtonEvent>(event);
                                    }),
              1)
        << "only the press that opened the keyboard";
}

TEST_F(Privacy, OnlyItsOwnerCanReadARecording) {
    const mode_t usual = umask(022);
    dir.write("play.replay", "an older one");
    start();
    play->step();
    umask(usual);
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
}

}  // namespace
}  // namespace parlor::test
