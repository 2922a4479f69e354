// What belongs to one machine stays there.
#include <nlohmann/json.hpp>

#include "engine/devices/devices.hpp"
#include "net/tally.hpp"
#include "parlor/testing.hpp"

namespace parlor::test {
namespace {

class OwnMachine : public ::testing::Test {
protected:
    /// Writes a save as an earlier play on that machine would have.
    void save(const std::string& machine, const SaveSlot& slot, const Json& data) {
        testing::Playtest(config, Callbacks{.init = [&](Context& ctx) { ctx.saves().write(slot, data); }},
                          {"--save-dir", dir / machine});
    }
    Json saved(const std::string& machine, const SaveSlot& slot) {
        testing::Playtest play(config, Callbacks{}, {"--save-dir", dir / machine});
        return play.context().saves().read(slot).value_or(nullptr);
    }
    void start_pair(SimulatedMatch& match) {
        for (const std::string name : {"host", "guest"}) match.add_machine({"--save-dir", dir / name});
        match.step(60);
    }

    TempDir dir;
    const Config config{.id = "tally"};
};

TEST_F(OwnMachine, TheHostsSavesAreReadEverywhereAndWrittenOnlyThere) {
    save("host", {"progress"}, 5);
    save("guest", {"progress"}, 70);
    save("host", {"later"}, "read in a tick");
    const auto plays = [](Tally& game, Context& ctx) {
        if (ctx.tick() == 20) ctx.saves().write({"progress"}, ctx.saves().read({"progress"})->get<int>() + 1);
        if (ctx.tick() == 25)
            game.note = ctx.saves().read({"later"})->get<std::string>() + ctx.saves().read({"progress"})->dump();
    };
    SimulatedMatch match(config, tally(plays), 2, {.delay = 0.05});
    start_pair(match);
    match.step(60);
    EXPECT_EQ(match.game<Tally>(1).note, "read in a tick6");
    EXPECT_EQ(saved("host", {"progress"}), 6);
    EXPECT_EQ(saved("guest", {"progress"}), 70);
}

TEST_F(OwnMachine, EachPlayerKeepsTheirOwnBindings) {
    const SaveSlot controls{.name = "controls", .local = true};
    Input chosen;
    chosen.bind("jump", {Key::j, PadButton::south});
    chosen.start_rebinding("jump");
    chosen.advance(std::vector<Event>{KeyEvent{Key::k, true}});
    save("guest", controls, chosen.save_bindings());
    const auto loads = [&controls](Tally&, Context& ctx) {
        ctx.saves().try_read(controls, [&](const Json& data) { ctx.input().load_bindings(data); });
    };
    SimulatedMatch match(config, tally({}, loads), 2);
    start_pair(match);
    for (const int machine : {0, 1}) {
        for (const Key key : {Key::j, Key::k, Key::k}) tap(match, machine, key);
    }
    match.step(30);
    EXPECT_THAT(std::span(match.game<Tally>(0).jumps).first(2), ::testing::ElementsAre(1, 2));
}

TEST_F(OwnMachine, SplittingTheKeyboardTakesNoGuestsPlace) {
    const auto splits = [](Tally& game, Context& ctx) {
        if (ctx.tick() == 0) game.note += std::to_string(ctx.input().split_keyboard());
    };
    SimulatedMatch match(config, tally(splits, splits), 2);
    EXPECT_THAT(errors_of([&] { start_pair(match); }), HasSubstr("the keyboard cannot be split in an online match"));
    tap(match, 1, Key::j);
    match.step(20);
    EXPECT_EQ(match.game<Tally>(0).note, "00");
    EXPECT_THAT(std::span(match.game<Tally>(0).jumps).first(3), ::testing::ElementsAre(0, 1, 0));
}

TEST_F(OwnMachine, RawKeysReadAsUpWithOneWarning) {
    const auto peeks = [](Tally& game, Context& ctx) { game.note += ctx.input().down(Key::j) ? "down" : ""; };
    SimulatedMatch match(config, tally(peeks), 1);
    const std::string warnings = errors_of([&] {
        start(match, 1);
        tap(match, 0, Key::j);
        match.step(20);
    });
    EXPECT_EQ(match.game<Tally>(0).note, "");
    EXPECT_EQ(match.game<Tally>(0).jumps[0], 1);
    EXPECT_THAT(warnings, HasSubstr("keys and buttons read as up"));
    EXPECT_EQ(std::ranges::count(warnings, '\n'), 1);
}

TEST_F(OwnMachine, EachPlayerHasTheirOwnPointerAndUpdateCannotAskWhoIsLocal) {
    const auto asks = [](Tally& game, Context& ctx) {
        if (ctx.tick() == 3) game.note = error_of([&] { ctx.is_local(0); });
    };
    SimulatedMatch match(config, tally(asks), 2);
    start_pair(match);
    match.post(0, PointerEvent{{10, 20}});
    match.post(1, PointerEvent{{30.5f, 40}});
    match.step(20);
    EXPECT_EQ(match.context(1).input().player(0).pointer(), (Vec2{10, 20}));
    EXPECT_EQ(match.context(0).input().player(1).pointer(), (Vec2{30.5f, 40}));
    EXPECT_THAT(match.game<Tally>(1).note, HasSubstr("only for draw"));
}

TEST_F(OwnMachine, DrawKnowsItsLocalPlayers) {
    struct Hud : Game {
        void draw(Context& ctx, Renderer& r) override {
            r.fill_rect({0, 0, 4, 4}, ctx.is_local(1) ? Color::white : Color::black);
        }
    };
    SimulatedMatch match(config, [] { return std::make_unique<Hud>(); }, 2);
    start_pair(match);
    EXPECT_EQ(match.screenshot(0).get(1, 1), Color::black);
    EXPECT_EQ(match.screenshot(1).get(1, 1), Color::white);
}

TEST_F(OwnMachine, UpdateSeesTheHostsFullscreenAndDrawTheLocalOne) {
    struct Hud : Game {
        void update(Context& ctx) override { is_fullscreen = ctx.fullscreen(); }
        void draw(Context& ctx, Renderer& r) override {
            r.fill_rect({0, 0, 4, 4}, ctx.fullscreen() ? Color::white : Color::black);
        }
        bool is_fullscreen = false;
    };
    SimulatedMatch match(config, [] { return std::make_unique<Hud>(); }, 2);
    start_pair(match);
    match.post(0, FullscreenEvent{true});
    match.step(30);
    EXPECT_TRUE(match.game<Hud>(1).is_fullscreen);
    EXPECT_EQ(match.screenshot(0).get(1, 1), Color::white);
    EXPECT_EQ(match.screenshot(1).get(1, 1), Color::black);
}

TEST_F(OwnMachine, AWindowFollowsItsOwnSettingsAndTheCallsThatNameItsPlayer) {
    const SaveSlot local{.name = "cap", .local = true};
    save("host", {"shared cap"}, 50);
    save("guest", local, 30);
    const auto loads = [&local](Tally&, Context& ctx) {
        for (const SaveSlot& slot : {SaveSlot{"shared cap"}, local})
            ctx.saves().try_read(slot, [&](const Json& cap) { ctx.window().set_frame_cap(cap.get<int>()); });
    };
    const auto plays = [](Tally&, Context& ctx) {
        if (ctx.tick() != 100) return;
        ctx.window(0).set_frame_cap(120);
        ctx.window().set_frame_cap(240);
    };
    SimulatedMatch match(config, tally(plays, loads), 2);
    const auto cap_at = [&](int machine) {
        return static_cast<detail::Devices&>(detail::services_of(match.context(machine))).host->window().frame_cap;
    };
    start_pair(match);
    EXPECT_EQ(std::pair(cap_at(0), cap_at(1)), std::pair(50, 30));
    match.step(90);
    EXPECT_EQ(std::pair(cap_at(0), cap_at(1)), std::pair(120, 30));
}

TEST_F(OwnMachine, AGuestWorksTheSharedUiAndTypesIntoIt) {
    const auto has_field = [](Tally& game, Context& ctx) {
        ctx.ui().text_input("Name", game.note);
        ctx.ui().ensure_focus();
    };
    SimulatedMatch match(config, tally(has_field), 2, {.delay = 0.05});
    start_pair(match);
    match.post(1, TextEvent{"Zoë!"});
    match.step(2);
    tap(match, 1, Key::backspace);
    tap(match, 1, Key::j);
    match.step(30);
    EXPECT_EQ(match.game<Tally>(0).note, "Zoë");
    EXPECT_EQ(match.game<Tally>(0).jumps[1], 0);
}

TEST_F(OwnMachine, TextThatIsTooLongForOneTickArrivesWholeInSeveral) {
    const auto reads = [](Tally& game, Context& ctx) {
        if (ctx.input().player_count() > 1) game.note += ctx.input().player(1).text();
    };
    SimulatedMatch match(config, tally(reads), 2, {.delay = 0.05});
    start_pair(match);
    std::string text;
    for (int count = 0; count < 500; ++count) text += "€" + std::to_string(count);
    match.post(1, TextEvent{text});
    match.post(1, TextEvent{"."});
    match.step(60);
    EXPECT_EQ(match.game<Tally>(0).note, text + ".");
}

TEST_F(OwnMachine, AFinishedLoadArrivesInTheSameTickEverywhere) {
    struct Loading : Game {
        void update(Context& ctx) override {
            if (ctx.tick() == 10)
                text = ctx.assets().loader().load("text", [](LoadContext&) { return std::string(50, 'a'); });
            if (ctx.tick() > 10 && ready_at == 0 && text.ready()) ready_at = ctx.tick();
            ctx.watch("ready", ready_at);
        }
        Future<std::string> text;
        std::int64_t ready_at = 0;
    };
    SimulatedMatch match({.id = "tally", .files = memory_files({})}, [] { return std::make_unique<Loading>(); }, 2,
                         {.delay = 0.05});
    start_pair(match);
    EXPECT_GT(match.game<Loading>(1).ready_at, 10);
    EXPECT_GT(agreed_ticks(match, 0, 1), 20);
}

}  // namespace
}  // namespace parlor::test
