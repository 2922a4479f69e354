// Retained widgets that build and carry things, and the effects of buses, through restores.
#include "rollback/toys.hpp"

namespace parlor::test {
namespace {

class Storeroom final : public Game {
public:
    void init(Context& ctx) override {
        auto& tabs = ctx.ui().root().add<TabView>({.grow = 1});
        ctx.ui().options().tooltip_delay = 0.05f;
        for (const char* name : {"shelf", "cellar"}) {
            const auto build = [this, name](Widget& item, int index) {
                auto& slot = item.add<ItemSlot>({.tooltip = name}, SlotAddress{name, index}, SlotOptions{.text = "x"});
                slot.on_drop = [this](ItemSlot&, const SlotAddress&) { ++drops; };
            };
            tabs.add<TabPage>(name).add<ListView>({.grow = 1}, 100'000, build, ListOptions{.columns = 4});
        }
    }
    void update(Context& ctx) override { ctx.watch("drops", drops); }

    int drops = 0;
};

TEST(RolledBackWidgets, PassTheSyncTest) {
    Playtest play({}, [] { return std::make_unique<Storeroom>(); }, {"--monkey", "--sync-test"});
    EXPECT_EQ(error_of([&] { play.step(1000); }), "(no error)");
    EXPECT_GT(play.engine().game<Storeroom>().drops, 0);
}

TEST(RolledBackWidgets, CarryTheirItemAgain) {
    Playtest play({}, [] { return std::make_unique<Storeroom>(); });
    play.step();
    for (const char* action : {"down", "down", "right", "confirm"}) play.press(action);
    const Snapshot carrying = play.engine().snapshot();
    const Image frame = play.screenshot();
    play.hold("down", 200);
    play.press("confirm");
    EXPECT_EQ(play.engine().game<Storeroom>().drops, 1);
    play.engine().restore(carrying);
    EXPECT_EQ(play.context().ui().dragged(), (SlotAddress{"shelf", 1}));
    EXPECT_TRUE(play.screenshot() == frame);
}

/// Level music, which "action" takes away with a filter and "confirm" halves by ducking.
class Droning final : public Game {
public:
    void init(Context& ctx) override {
        ctx.audio().play_music(Sound(std::vector<float>(9600, 0.5f), 2));
        ctx.audio().play(Sound(std::vector<float>(9600, 0.125f), 2), {.loop = true});
    }
    void update(Context& ctx) override {
        if (ctx.input().pressed("action")) ctx.audio().set_high_pass(Bus::music, 300, 0.05f);
        if (ctx.input().pressed("confirm")) ctx.audio().duck(Bus::music, Bus::effects, {.volume = 0.5f, .release = 0});
    }
};

TEST(RolledBackBuses, SoundAsTheyDidAtTheSnapshot) {
    const TempDir dir;
    const auto last_level = [&](const char* action, bool is_undone) {
        Playtest play({}, [] { return std::make_unique<Droning>(); }, {"--wav", dir / "a.wav"});
        play.step(10);
        const Snapshot before = play.engine().snapshot();
        play.press(action);
        play.step(10);
        const Snapshot after = play.engine().snapshot();
        play.engine().restore(before);
        play.step(10);
        if (!is_undone) play.engine().restore(after);
        play.step(30);
        play.engine().close();
        return Sound::load(dir / "a.wav").samples().back();
    };
    EXPECT_NEAR(last_level("action", true), 0.625f, 1e-3);
    EXPECT_NEAR(last_level("action", false), 0.125f, 1e-3);
    EXPECT_NEAR(last_level("confirm", true), 0.625f, 1e-3);
    EXPECT_NEAR(last_level("confirm", false), 0.375f, 1e-3);
}

TEST(RolledBackBuses, GiveTheSameSamplesUnderTheSyncTestAndInAReplay) {
    const TempDir dir;
    const auto heard = [&](std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--wav", dir / "a.wav"});
        Playtest({}, [] { return std::make_unique<Droning>(); }, flags).play_to_end();
        return content_of(dir / "a.wav");
    };
    const std::string script = dir.write("script", "5 press confirm\n20 press action\n40 quit");
    const std::string plain = heard({"--script", script, "--record", dir / "play"});
    EXPECT_TRUE(heard({"--script", script, "--sync-test"}) == plain);
    EXPECT_TRUE(heard({"--replay", dir / "play"}) == plain);
    EXPECT_FALSE(heard({"--frames", "41"}) == plain);
}

}  // namespace
}  // namespace parlor::test
