#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "parlor/input.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using Presence = RemoteEvent::Presence;

RemoteEvent phone(int number, Presence presence = Presence::here) { return {number, presence}; }
PadEvent pad(int number, const std::string& identity) { return {.pad = number, .identity = identity}; }

class Players : public ::testing::Test {
protected:
    void send(const std::vector<Event>& events = {}) { input.advance(events); }
    /// The index that the device gets; -1 if none.
    int seat(const Event& arrival) {
        send({arrival});
        return input.player_of(arrival).value_or(-1);
    }
    std::vector<PlayerChange> changes() const { return {input.player_changes().begin(), input.player_changes().end()}; }

    Input input;
};

TEST_F(Players, APhoneTakesTheLowestFreeIndexAndIsSomebodyNew) {
    send({phone(1), phone(2), phone(3)});
    EXPECT_THAT(changes(), ElementsAre(PlayerChange{0, 1}, PlayerChange{1, 2}, PlayerChange{2, 3}));
    send({phone(2, Presence::gone), phone(1, Presence::gone), phone(4)});
    EXPECT_THAT(changes(), ElementsAre(PlayerChange{1, 2, false}, PlayerChange{0, 1, false}, PlayerChange{0, 4}));
    EXPECT_FALSE(input.player(1).is_present());

    send({phone(3, Presence::away)});
    EXPECT_THAT(changes(), IsEmpty());
    EXPECT_TRUE(input.player(2).is_away());
    EXPECT_EQ(seat(phone(5)), 1);
    EXPECT_EQ(seat(phone(6)), 3) << "a place that is held is not free";
    EXPECT_EQ(seat(phone(3)), 2);
    EXPECT_EQ(input.player(2).id(), 3);
    EXPECT_FALSE(input.player(2).is_away());
}

TEST_F(Players, PadsAndRemotesKeepTheirIndexAndIdInAnyOrder) {
    const RemoteEvent tv{9, Presence::here, "127.0.0.9"};
    send({pad(1, "red"), tv, pad(2, "blue")});
    send({PadEvent{1, false}, PadEvent{2, false}, RemoteEvent{9, Presence::gone}});
    EXPECT_EQ(seat(pad(3, "green")), 3);
    EXPECT_EQ(seat(phone(1)), 0);
    EXPECT_EQ(input.id(), 5) << "the phone shares an index with the red pad, but is not its player come back";
    EXPECT_EQ(seat(phone(2)), 4);
    EXPECT_EQ(seat(pad(4, "blue")), 2);
    EXPECT_THAT(changes(), ElementsAre(PlayerChange{2, 3}));
    EXPECT_EQ(seat(RemoteEvent{10, Presence::here, tv.address}), 1);
    EXPECT_TRUE(input.player(1).has_tv_remote());
    EXPECT_EQ(seat(pad(5, "red")), 0);
}

TEST_F(Players, TheFirstIndexKeepsThePromisesOfIds) {
    send({pad(1, "red"), PadEvent{1, false}, phone(1), phone(1, Presence::gone), pad(2, "red")});
    EXPECT_EQ(input.id(), 1);
    send({PadEvent{2, false}, KeyEvent{Key::a}});
    EXPECT_EQ(input.id(), 1) << "they have turned to the keyboard";

    Input party;
    party.set_player_options({.share_first_player = false});
    party.advance(std::vector<Event>{KeyEvent{Key::a}, phone(1)});
    EXPECT_EQ(party.player_changes().back(), (PlayerChange{0, 2}));
}

TEST_F(Players, TheKeyboardCanHaveAnIndexToItself) {
    input.set_player_options({.combine_local_devices = true, .keyboard_apart = true});
    EXPECT_EQ(seat(pad(1, "red")), 1);
    EXPECT_EQ(seat(phone(1)), 2);
    EXPECT_EQ(seat(KeyEvent{Key::a}), 0);
    EXPECT_EQ(input.who_pressed("left"), 0);
    send({PadButtonEvent{1, PadButton::start}});
    EXPECT_EQ(input.who_pressed("pause"), 1);
    EXPECT_EQ(input.who_pressed("left"), std::nullopt);
}

TEST_F(Players, RivalsSwapAControlAndAnActionCanGiveUp) {
    input.bind("jump", {Key::space, PadButton::south});
    input.bind("fire", {Key::x, Key::c, PadButton::west});
    const auto rebind_jump = [&](const Event& press) {
        input.start_rebinding("jump", {.rivals = {"jump", "fire"}, .give_up = "pause"});
        send({press});
    };
    send({pad(1, "red")});
    rebind_jump(PadButtonEvent{1, PadButton::start});
    EXPECT_TRUE(input.rebinding().empty() && !input.was_rebound() && !input.pressed("pause"));
    rebind_jump(KeyEvent{Key::x});
    rebind_jump(PadButtonEvent{1, PadButton::west});
    EXPECT_EQ(input.bindings("jump"), (std::vector<Control>{PadButton::west, Key::x}));
    EXPECT_EQ(input.bindings("fire"), (std::vector<Control>{PadButton::south, Key::c}));
    EXPECT_THAT(error_of([&] { input.start_rebinding("jump", {.rivals = {"fier"}}); }), HasSubstr("fier"));
}

TEST_F(Players, RebindingKeepsToItsDeviceAndItsPlayer) {
    send({pad(0, "a"), phone(1), phone(2)});
    input.start_rebinding("up");
    send({PadButtonEvent{0, PadButton::north}, RemoteStickEvent{2, "1", {0, -1}}});
    EXPECT_TRUE(input.player(1).down("up"));

    input.bind("action", {Key::j}, 0);
    input.start_rebinding("action");
    send({KeyEvent{Key::k}, TextEvent{"k"}});
    EXPECT_THAT(input.bindings("action"), ElementsAre(Control(Key::k)));
    EXPECT_EQ(input.text(), "");

    input.start_rebinding("action", {.player = 1});
    send({phone(2, Presence::gone)});
    EXPECT_EQ(input.rebinding(), "");
}

TEST_F(Players, TheOptionsDecideWhoSharesTheFirstIndex) {
    const auto seats = [](PlayerOptions options, std::string_view kinds) {
        Input own;
        own.set_player_options(options);
        own.advance(std::vector<Event>{KeyEvent{Key::a}});
        std::string indexes;
        for (int n = 0; n < std::ssize(kinds); ++n) {
            const Event arrival = kinds[n] == 'P' ? Event(phone(n)) : Event(pad(n, std::to_string(n)));
            own.advance({&arrival, 1});
            indexes += std::to_string(*own.player_of(arrival));
        }
        return indexes;
    };
    EXPECT_EQ(seats({}, "PgPg"), "0012");
    EXPECT_EQ(seats({}, "ggPP"), "0102");
    EXPECT_EQ(seats({}, "PPPg"), "0120");
    EXPECT_EQ(seats({.share_first_player = false}, "PgPg"), "0123");
    EXPECT_EQ(seats({.share_first_player = false}, "gP"), "01");
    EXPECT_EQ(seats({.combine_local_devices = true}, "gPgPg"), "00010");
    EXPECT_EQ(seats({.share_first_player = false, .combine_local_devices = true}, "PgPg"), "1020");
}

TEST_F(Players, WhenEveryIndexIsTakenOnlyAnAbsentPadLosesItsOwn) {
    input.set_player_options({.share_first_player = false});
    for (int n = 0; n < 64; ++n) ASSERT_EQ(seat(pad(n, std::to_string(n))), n);
    EXPECT_EQ(seat(phone(1)), -1);
    send({RemoteButtonEvent{1, "ok"}, PadEvent{40, false}, PadEvent{7, false}});
    EXPECT_EQ(seat(phone(2)), 40);
    EXPECT_EQ(input.player(40).id(), 65);
    EXPECT_EQ(seat(pad(70, "7")), 7);
}

RC_GTEST_PROP(Registry, NeverSharesALaterIndexNorReusesAnId, (bool shares)) {
    Input input;
    input.set_player_options({.share_first_player = shares});
    std::map<int, Event> plugged;  // Devices under 5 are pads.
    std::map<int, int> home;
    std::map<int, int> index_of_id;
    std::set<int> present;
    for (int step = 0; step < 60; ++step) {
        const int device = *rc::gen::resize(100, rc::gen::inRange(0, 10));
        const bool is_pad = device < 5;
        Event event = is_pad ? Event(pad(step, std::to_string(device))) : Event(phone(step));
        if (auto leaver = plugged.extract(device)) {
            event = is_pad ? Event(PadEvent{std::get<PadEvent>(leaver.mapped()).pad, false})
                           : Event(phone(std::get<RemoteEvent>(leaver.mapped()).remote, Presence::gone));
        } else {
            plugged[device] = event;
        }
        input.advance({&event, 1});

        for (const auto& [player, id, joined] : input.player_changes()) {
            const bool is_a_change = joined ? present.insert(id).second : present.erase(id) == 1;
            RC_ASSERT(is_a_change);
            RC_ASSERT(index_of_id.try_emplace(id, player).second || is_pad || !joined);
            RC_ASSERT(index_of_id[id] == player);
        }
        std::map<int, int> devices_at;
        for (const auto& [each, arrival] : plugged) {
            const int player = input.player_of(arrival).value();
            RC_ASSERT(++devices_at[player] <= (player == 0 && shares ? 2 : 1));
            RC_ASSERT(each >= 5 || home.try_emplace(each, player).first->second == player);
            RC_ASSERT(present.contains(input.player(player).id()));
        }
        RC_ASSERT(present.size() == devices_at.size());
    }
}

TEST_F(Players, TheKeyboardJoinsByPlayingAndCanBeSplit) {
    EXPECT_FALSE(input.is_present());
    send({KeyEvent{Key::left}, pad(1, "a"), pad(2, "b")});
    EXPECT_THAT(changes(), ElementsAre(PlayerChange{0, 1}, PlayerChange{1, 2}));
    EXPECT_EQ(input.split_keyboard(), 2);
    send({KeyEvent{Key::left, false}, KeyEvent{Key::w}, KeyEvent{Key::down}, KeyEvent{Key::right_shift}});
    EXPECT_THAT(changes(), ElementsAre(PlayerChange{2, 3}));
    EXPECT_EQ(input.axis("move"), (Vec2{0, -1}));
    EXPECT_EQ(input.player(2).axis("move"), (Vec2{0, 1}));
    EXPECT_TRUE(input.player(2).pressed("action"));
    EXPECT_FALSE(input.down("action"));
    EXPECT_EQ(seat(pad(3, "c")), 3);

    EXPECT_EQ(input.split_keyboard({}), 0);
    send({KeyEvent{Key::down, false}, KeyEvent{Key::enter}});
    EXPECT_THAT(changes(), ElementsAre(PlayerChange{2, 3, false}));
    EXPECT_FALSE(input.player(2).down("down"));
    EXPECT_TRUE(input.pressed("confirm"));
}

TEST_F(Players, DevicesThatShareAnIndexDoNotDisturbEachOther) {
    input.set_player_options({.combine_local_devices = true});
    send({pad(1, "a"), pad(2, "b"), phone(1), PadButtonEvent{1, PadButton::south}, PadButtonEvent{2, PadButton::south},
          PadAxisEvent{1, PadAxis::left_x, 0.05f}, PadAxisEvent{2, PadAxis::left_x, -1}, RemoteButtonEvent{1, "b"}});
    send({KeyEvent{Key::w}, PadEvent{1, false}});
    send({KeyEvent{Key::w, false}});
    send();
    EXPECT_TRUE(input.down("confirm"));
    EXPECT_EQ(input.axis("move"), (Vec2{-1, 0}));

    send({FocusEvent{false}});
    EXPECT_TRUE(input.released("confirm"));
    EXPECT_TRUE(input.down("action")) << "a phone needs no focus";
    send({RemoteStickEvent{1, "1", {1, 0}}, RemoteTextEvent{1, RemoteTextEvent::Kind::custom, "[7]"}});
    EXPECT_EQ(input.custom(), Json::array({7}));
    send({phone(1, Presence::away)});
    EXPECT_TRUE(input.released("action"));
    EXPECT_EQ(input.stick("1"), Vec2{});
    EXPECT_TRUE(input.custom().is_null());
}

TEST(Sticks, AnAxisReadsThePhoneThenThePadThenTheCross) {
    for (const auto& [y_axis, up] : {std::pair{YAxis::down, -1.0f}, std::pair{YAxis::up, 1.0f}}) {
        Input input(y_axis);
        const auto after = [&](const std::vector<Event>& events) {
            input.advance(events);
            return input.axis("move");
        };
        EXPECT_EQ(after({pad(1, ""), phone(1), PadButtonEvent{1, PadButton::dpad_down}}), (Vec2{0, -up}));
        EXPECT_EQ(after({PadAxisEvent{1, PadAxis::left_x, 1}}), (Vec2{1, 0}));
        EXPECT_EQ(after({RemoteStickEvent{1, "1", {0, -1}}}), (Vec2{0, up}));
        EXPECT_EQ(after({}), (Vec2{0, up}));
        EXPECT_TRUE(input.down("up"));
        EXPECT_EQ(input.dpad(), (Vec2{0, -up}));
        EXPECT_EQ(after({RemoteStickEvent{1, "1", {0, -0.125f}}}), (Vec2{1, 0}));
        EXPECT_EQ(input.raw_axis("move"), (Vec2{0, up * 0.125f}));

        after({RemoteStickEvent{1, "tilt", {0.5f, 0}}, PadAxisEvent{1, PadAxis::right_y, -0.25f}});
        EXPECT_EQ(input.stick("tilt"), (Vec2{0.5f, 0}));
        EXPECT_EQ(input.stick("2"), (Vec2{0, up * 0.25f}));
        EXPECT_EQ(input.stick("anything"), (Vec2{1, 0}));
    }
}

TEST(Held, HasNamesAndTimes) {
    Input input(YAxis::down, 10);
    input.advance(std::vector<Event>{phone(1), pad(1, ""), RemoteButtonEvent{1, "ok"}});
    EXPECT_EQ(input.held_time("confirm"), 0);
    input.advance(std::vector<Event>{KeyEvent{Key::q}, PadButtonEvent{1, PadButton::south}});
    std::vector<std::string> names;
    for (const Control& control : input.held()) names.emplace_back(control.name());
    EXPECT_THAT(names, ElementsAre("ok", "q", "south"));
    input.advance(std::vector<Event>{RemoteButtonEvent{1, "ok", false}});
    EXPECT_FLOAT_EQ(input.held_time(RemoteButton{"ok"}), 0.2f);
    EXPECT_FLOAT_EQ(input.held_time(Key::q), 0.1f);
    input.advance({});
    EXPECT_EQ(input.held_time(RemoteButton{"ok"}), 0);
    EXPECT_FLOAT_EQ(input.held_time("confirm"), 0.3f);
}

TEST_F(Players, BindingsAndLabelsCanBeOnePlayers) {
    input.bind("action", {PadButton::north}, 1);
    input.bind_axis("aim", {.stick = Stick::right}, 1);
    input.set_label("action", "Fire");
    input.set_label("action", "Heal", 1);
    send({pad(0, "a"), pad(1, "b"), PadButtonEvent{0, PadButton::north}, PadButtonEvent{1, PadButton::north},
          PadAxisEvent{0, PadAxis::right_x, 1}, PadAxisEvent{1, PadAxis::right_x, 1}});
    EXPECT_FALSE(input.down("action"));
    EXPECT_TRUE(input.player(1).down("action"));
    EXPECT_FALSE(input.has_axis("aim"));
    EXPECT_EQ(input.axis("aim"), Vec2{});
    EXPECT_TRUE(input.player(1).has_axis("aim"));
    EXPECT_EQ(input.player(1).axis("aim"), (Vec2{1, 0}));
    EXPECT_EQ(input.label("action") + input.player(1).label("action") + input.label("move"), "FireHealmove");
    EXPECT_THAT(error_of([&] { input.set_label("acton", "x"); }), HasSubstr("did you mean \"action\"?"));
    EXPECT_THAT(error_of([&] { input.bind("action", {}, 64); }), HasSubstr("no player 64"));
}

TEST_F(Players, RebindingTakesTheNextPressAndHidesIt) {
    input.bind("jump", {Key::j, MouseButton::left, PadButton::north});
    send({pad(0, "a"), pad(1, "b"), KeyEvent{Key::q}});
    input.start_rebinding("jump");
    send();
    EXPECT_EQ(input.rebinding(), "jump") << "what was held already does not count";
    send({KeyEvent{Key::enter}});
    EXPECT_TRUE(input.was_rebound());
    EXPECT_THAT(input.bindings("jump"),
                ElementsAre(Control(Key::enter), Control(MouseButton::left), Control(PadButton::north)));
    EXPECT_FALSE(input.down("jump") || input.down("confirm") || input.down(Key::enter));
    send({KeyEvent{Key::enter, false}});
    EXPECT_FALSE(input.released("jump") || input.was_rebound());
    send({KeyEvent{Key::enter}});
    EXPECT_TRUE(input.pressed("jump"));

    input.start_rebinding("jump", {.player = 1});
    send({PadButtonEvent{0, PadButton::east}, PadAxisEvent{1, PadAxis::left_trigger, 1}});
    EXPECT_TRUE(input.pressed("cancel"));
    EXPECT_THAT(input.player(1).bindings("jump"),
                ElementsAre(Control(PadButton::left_trigger), Control(Key::enter), Control(MouseButton::left)));
    EXPECT_EQ(input.bindings("jump").back(), Control(PadButton::north));

    input.start_rebinding("jump", {.player = 1});
    send({KeyEvent{Key::escape}});
    EXPECT_EQ(input.rebinding(), "") << "whoever is at the keyboard can give up for a player with a pad";
    EXPECT_FALSE(input.was_rebound() || input.down(Key::escape));
}

TEST_F(Players, SavedBindingsComeBack) {
    const Json defaults = input.save_bindings();
    input.load_bindings(Json::parse(content_of(source_dir() / "tests/input/data/bindings-1.json")));
    EXPECT_THAT(input.bindings("jump"), ElementsAre(Control(Key::space), Control(static_cast<Key>(135)),
                                                    Control(MouseButton::back), Control(RemoteButton{"a:é"})));
    EXPECT_THAT(input.player(3).bindings("confirm"), ElementsAre(Control(PadButton::back)));
    EXPECT_EQ(input.bindings("confirm").front(), Control(Key::enter));
    send({phone(1), RemoteStickEvent{1, "tilt", {0.75f, 0}}});
    EXPECT_EQ(input.axis("aim"), (Vec2{0.5f, 0}));

    Input other;
    other.load_bindings(Json::parse(input.save_bindings().dump()));
    EXPECT_EQ(other.save_bindings(), input.save_bindings());
    input.load_bindings(defaults);
    EXPECT_EQ(input.player(3).bindings("confirm"), input.bindings("confirm"));
}

TEST_F(Players, BadBindingsAreNamedAndChangeNothing) {
    const Json before = input.save_bindings();
    for (const auto& [text, cause] : std::map<std::string, std::string>{
             {"[]", "no \"format\""},
             {R"({"format": 2})", "format 2, from a newer engine"},
             {R"({"format": 1, "actions": []})", "\"actions\" must be an object"},
             {R"({"format": 1, "actions": {"a": {"0": []}, "up": {"0": ["key:spcae"]}}})",
              "actions.up: \"key:spcae\" is no control"},
             {R"({"format": 1, "actions": {"up": {"64": []}}})", "no player 64"},
             {R"({"format": 1, "actions": {"up": {"me": []}}})", "neither \"everyone\""},
             {R"({"format": 1, "axes": {"move": {"0": {"left": "port"}}}})", "axes.move: there is no action \"port\""},
             {R"({"format": 1, "axes": {"move": {"0": {"dead_zone": 1e300}}}})", "dead_zone"}}) {
        EXPECT_THAT(error_of([&] { input.load_bindings(Json::parse(text)); }), HasSubstr(cause));
        EXPECT_EQ(input.save_bindings(), before);
    }
}

TEST_F(Players, ALayoutGivesLabelsAndAllTheKeysForASymbol) {
    send({KeyLabelEvent{Key::q, "A"}, KeyLabelEvent{Key::a, "Q"}, KeyLabelEvent{Key::apostrophe, "Ù"},
          KeyLabelEvent{Key::backslash, "*"}});
    const KeyboardLayout french = input.keyboard_layout();
    send({KeyLabelEvent{Key::q, ""}});
    EXPECT_EQ(french.label(Key::q), "A");
    EXPECT_EQ(french.label(Key::enter), "enter");
    EXPECT_EQ(input.control_label(Key::q), "Q");
    EXPECT_THAT(french.keys_for("a"), ElementsAre(Key::q));
    EXPECT_THAT(french.keys_for("ù"), ElementsAre(Key::apostrophe));
    EXPECT_THAT(french.keys_for("*"), ElementsAre(Key::backslash, Key::keypad_multiply));
    EXPECT_THAT(french.keys_for("0"), ElementsAre(Key::digit_0, Key::keypad_0));
    EXPECT_THAT(french.keys_for("ж"), IsEmpty());
}

TEST_F(Players, AProtectedFirstPlayerKeepsTheirPlace) {
    input.set_player_options({.share_first_player = false, .protect_first_player = true, .max_players = 3});
    EXPECT_EQ(seat(phone(1)), 1);
    EXPECT_EQ(seat(pad(0, "a")), 2);
    EXPECT_EQ(seat(phone(2)), 0) << "nobody is there, and no other place is left";
    send({phone(2, Presence::gone), KeyEvent{Key::up}});
    const int host = input.id();
    EXPECT_EQ(seat(phone(3)), -1);
    EXPECT_EQ(input.id(), host);
}

TEST_F(Players, APadThatFindsTheGameFullGetsTheNextFreePlace) {
    input.set_player_options({.share_first_player = false, .max_players = 2});
    send({phone(1), phone(2)});
    EXPECT_EQ(seat(phone(3)), -1);
    send({pad(7, "a"), pad(8, "b"), PadEvent{7, false}});
    EXPECT_EQ(input.player_count(), 2);
    send({phone(1, Presence::gone)});
    EXPECT_EQ(input.player_of(PadButtonEvent{8}), 0);
    EXPECT_THAT(changes(), ElementsAre(PlayerChange{0, 1, false}, PlayerChange{0, 3, true}));
    EXPECT_THAT(error_of([&] { input.set_player_options({.max_players = 0}); }), HasSubstr("from 1 to 64"));
}

TEST_F(Players, AStickInsideALargeDeadZoneReadsZeroThoughItPressesAnAction) {
    input.bind_axis("move", {.left = "left", .right = "right", .stick = Stick::left, .dead_zone = 0.75f});
    send({pad(0, "a"), phone(1), PadAxisEvent{0, PadAxis::left_x, 0.6f}});
    EXPECT_TRUE(input.down("right"));
    EXPECT_EQ(input.axis("move"), Vec2{});
    send({PadAxisEvent{0, PadAxis::left_x, 0}, RemoteStickEvent{1, "1", {-0.6f, 0}}});
    EXPECT_EQ(input.axis("move"), Vec2{});
    send({KeyEvent{Key::left}});
    EXPECT_EQ(input.axis("move"), (Vec2{-1, 0})) << "the keys still count";
    send({KeyEvent{Key::left, false}, RemoteStickEvent{1, "1", {-0.875f, 0}}});
    EXPECT_EQ(input.axis("move"), (Vec2{-0.5f, 0}));
}

TEST_F(Players, AClickDuringRebindingKeepsTheKeysAndATouchGivesUp) {
    input.bind("jump", {Key::space, MouseButton::right, Key::z});
    input.start_rebinding("jump");
    send({MouseButtonEvent{}, MouseButtonEvent{.down = false}});
    EXPECT_THAT(input.bindings("jump"), ElementsAre(Control(MouseButton::left), Control(Key::space), Control(Key::z)));

    input.bind("jump", {Key::space});
    input.start_rebinding("jump");
    send({MouseButtonEvent{}, FingerEvent{}});
    EXPECT_EQ(input.rebinding(), "");
    EXPECT_THAT(input.bindings("jump"), ElementsAre(Control(Key::space)));
}

}  // namespace
}  // namespace parlor::test
