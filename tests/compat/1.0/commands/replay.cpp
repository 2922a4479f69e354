#include <parlor/testing.hpp>

#include "../courier/courier.hpp"
#include "shell.hpp"

namespace compat {

/// One for each tick, from tick 1, with the line that the courier prints for it.
std::vector<std::pair<Event, std::string>> deliveries() {
    using Text = RemoteTextEvent::Kind;
    using Presence = RemoteEvent::Presence;
    return {
        {KeyEvent{.key = Key::right, .down = true}, "key 79 1"},
        {TextEvent{.text = "é星"}, "text é星"},
        {CompositionEvent{.text = "ni", .caret = 1}, "composition ni 1"},
        {PointerEvent{.position = {1.5f, -2}}, "pointer 1.5 -2"},
        {MouseButtonEvent{.button = MouseButton::right, .down = true}, "mouse_button 2 1"},
        {WheelEvent{.notches = {0, -1}}, "wheel 0 -1"},
        {KeyEvent{Key::right, false}, "key 79 0"},
        {FingerEvent{.id = -3, .position = {4, 5}, .down = true}, "finger -3 4 5 1"},
        {PadEvent{.pad = 7, .connected = true, .abilities = {"Pad", 511, 63, true}, .identity = "x1"},
         "pad 7 1 Pad 511 63 1 x1"},
        {PadButtonEvent{.pad = 7, .button = PadButton::north, .down = true}, "pad_button 7 3 1"},
        {PadAxisEvent{.pad = 7, .axis = PadAxis::right_y, .value = 0.25f}, "pad_axis 7 3 0.25"},
        {ActionEvent{.action = "confirm", .down = true, .player = 2}, "action confirm 1 2"},
        {AxisEvent{.axis = "move", .value = {1, 0}, .player = 2}, "axis move 1 0 2"},
        {FocusEvent{.focused = false}, "focus 0"},
        {CanvasEvent{.size = {70, 50}}, "canvas 70 50"},
        {FullscreenEvent{.fullscreen = true}, "fullscreen 1"},
        {KeyLabelEvent{.key = Key::w, .label = "Z"}, "key_label 26 Z"},
        {LanguageEvent{.tag = "fr"}, "language fr"},
        {DataEvent{.name = "news", .json = "[1]"}, "data news [1]"},
        {ReloadEvent{.path = "notes.txt"}, "reload notes.txt"},
        {RemoteEvent{.remote = 90, .presence = Presence::here, .address = ""}, "remote 90 0 \"\""},
        {RemoteButtonEvent{.remote = 90, .button = "ok", .down = true}, "remote_button 90 ok 1"},
        {RemoteStickEvent{.remote = 90, .stick = "aim", .value = {0, 1}}, "remote_stick 90 aim 0 1"},
        {RemoteTextEvent{.remote = 90, .kind = Text::answer, .text = "Owl"}, "remote_text 90 1 Owl"},
        {RemoteTextEvent{90, Text::message, "2"}, "remote_text 90 2 2"},
        {RemoteTextEvent{90, Text::custom, "3"}, "remote_text 90 3 3"},
        {RemoteEvent{90, Presence::away}, "remote 90 1 \"\""},
        {RemoteEvent{90, Presence::gone}, "remote 90 2 \"\""},
        {RemoteEvent{91, Presence::here, "127.0.0.1"}, "remote 91 0 \"127.0.0.1\""},
        {RemoteTextEvent{91, Text::typed, "a"}, "remote_text 91 0 a"},
        {CommandEvent{.line = "screenshot shot.png"}, "command screenshot shot.png"},
    };
}

/// The right key is down for six ticks, at two pixels a tick.
std::string expected_lines() {
    std::string lines = "0 name Zoë\n0 saves 2 4 3\n0 clipboard \n0 listening 1 1 1\n0 data day 12\n";
    int tick = 0;
    for (const auto& [event, line] : deliveries()) lines += words(++tick, line) + '\n';
    return lines + "32 window key 16 1\n40 loaded 2000 failed\n40 heard 6000\n130 quit\n131 end 20 8\n";
}

CASE(stored_replay) {
    const std::string replay = stored("courier.replay"), hashes = content_of(stored("courier.hashes"));
    const Outcome played = courier({"--replay", replay, "--hashes", "fast", "--threads", "2", "--simd", "best"});
    CHECK(played.code == 0 && played.out == expected_lines() && content_of("fast") == hashes);
    CHECK(courier({"--replay", replay, "--hashes", "plain", "--threads", "1", "--simd", "scalar"}).code == 0);
    CHECK(content_of("plain") == hashes && !std::filesystem::exists("voice.wav"));

    // A game that plays otherwise is told where.
    const Outcome faster = courier({"--replay", replay, "--speed", "180"});
    CHECK(faster.code == 1 && has(faster.err, "position") && has(faster.err, "60"));
}

/// This play is the one that made the stored replay and its hashes.
CASE(fresh_replay) {
    std::filesystem::copy(stored("saves"), "saves");
    std::ostringstream out;
    Courier game(out);
    testing::Playtest play(
        game.config(), game,
        {"--ask", "--speed", "120", "--name", "Zoë", "--seed", "77", "--assets", stored("assets.pak"), "--save-dir",
         "saves", "--record", "courier.replay", "--hashes", "courier.hashes"});
    play.step();
    for (const auto& [event, line] : deliveries()) {
        play.post(event);
        play.step();
    }
    game.window.post(KeyEvent{Key::m});
    play.step(130 - static_cast<int>(play.context().tick()));
    play.post(QuitEvent{});
    play.play_to_end();
    CHECK(out.str() == expected_lines());
    CHECK(courier({"--replay", "courier.replay", "--hashes", "again"}).code == 0);
    CHECK(content_of("again") == content_of("courier.hashes"));

    CHECK(Event(WindowEvent{.window = 1}).index() == 26);
}

}  // namespace compat
