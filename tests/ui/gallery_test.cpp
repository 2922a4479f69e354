#include <nlohmann/json.hpp>

#include "support/virtual_display.hpp"
#include "ui/menu.hpp"

namespace parlor::test {
namespace {

TEST(Gallery, WorksInARealWindowAndItsReplayHolds) {
    const TempDir dir;
    const VirtualDisplay display;
    Process game(display.command({program("example-ui"), "--scale", "2", "--record", dir / "r"}));
    const std::string window = display.focus_window("UI");
    const auto shows = [&](Vec2i at, Color color) {
        return eventually([&] { return display.grab(window).get(at.x * 2, at.y * 2) == color; });
    };
    const auto click = [&](int x, int y) {
        display.xdotool({"mousemove", "--window", window, std::to_string(x * 2), std::to_string(y * 2), "click", "1"});
    };
    ASSERT_TRUE(shows({60, 140}, Color::hex("1b1f2f")));

    click(150, 40);
    display.xdotool({"type", "was z"});
    display.xdotool({"key", "BackSpace", "ctrl+a", "ctrl+c", "End", "ctrl+v", "Down", "Left", "Left"});
    display.xdotool({"key", "Down", "Down", "Down", "Return", "End", "Up", "Return", "F3", "grave"});
    EXPECT_TRUE(shows({318, 1}, Color::hex("0b0d16")));
    display.xdotool({"type", "reset"});
    display.xdotool({"key", "Return", "grave"});
    EXPECT_TRUE(shows({160, 70}, Color::hex("1b1f2f")));
    ASSERT_TRUE(eventually([&] { return display.grab(window).get(120, 280).r < 20; })) << "the dialog dims the rest";
    game.signal(SIGINT);
    ASSERT_EQ(game.wait(), 0) << game.err();

    const auto values = nlohmann::json::parse(run_command({program("parlor"), "inspect", dir / "r"}).out)["last_check"];
    EXPECT_THAT(values["name"].get<std::string>(), HasSubstr("was was "));
    EXPECT_THAT(values["volume"].get<std::string>(), ::testing::StartsWith("0.6"));
    EXPECT_EQ(values["room"], "9998");
    const Outcome replayed = run_command({program("example-ui"), "--headless", "--replay", dir / "r"});
    EXPECT_EQ(std::pair(replayed.exit_code, replayed.err), std::pair(0, std::string()));
}

class Churn : public Menu {
protected:
    Churn() : Menu({.console = true}, {"--monkey"}) {}

    /// Adds a widget somewhere, or changes or removes one.
    void stir() {
        std::vector<Widget*> all{&ui.root()};
        for (std::size_t i = 0; i < all.size(); ++i) std::ranges::copy(all[i]->children(), std::back_inserter(all));
        Widget& some = *random.pick(all);
        const int deed = random.integer(0, 17);
        if (&some != &ui.root()) {
            if (deed == 0 || all.size() > 30) return some.remove();
            if (deed == 1) some.visible = !some.visible;
            if (deed == 2) some.enabled = !some.enabled;
            if (deed == 3) some.modal = random.chance(0.3f);
            if (deed == 4) some.player = random.integer(-1, 1);
        }
        if (dynamic_cast<ListView*>(&some) != nullptr) return;
        const auto again = [this](Widget&) { stir(); };
        if (deed == 5) some.add<Button>("b", again);
        if (deed == 6) some.add<Slider>().on_change = again;
        if (deed == 7) some.add<TextInput>().on_change = again;
        if (deed == 8)
            some.add<Select>("s", std::vector<std::string>(20, "x"), SelectOptions{.popup = true}).on_change = again;
        if (deed == 9) some.add<Panel>();
        if (deed == 10) some.add<ScrollList>({.size = {0, 30}});
        if (deed == 12) some.add<GridView>(2);
        if (deed == 13) some.add<TabView>().on_change = again;
        if (deed == 14) some.add<TabPage>("t");
        if (deed == 15)
            some.add<ItemSlot>(SlotAddress{"s", random.integer(0, 9)}, SlotOptions{.text = "i"}).on_drop =
                [this](ItemSlot&, const SlotAddress&) { stir(); };
        if (deed == 16) some.tooltip = "tip";
        if (deed == 17 && all.size() < 15)
            some.add<ListView>({.size = {0, 30}}, 50, [again](Widget& item, int) { item.add<Button>("b", again); });
        if (deed == 11) ui.options().mode = static_cast<FocusMode>(random.integer(0, 2));
    }

    Random random{7};
};

TEST_F(Churn, TheFocusIsAlwaysOnSomethingUsable) {
    ui.options().screen_keyboard = true;
    each_tick = [&] {
        if (random.chance(0.3f)) stir();
    };
    int focused_ticks = 0;
    for (int tick = 0; tick < 20'000; ++tick) {
        game.step();
        if (tick % 50 == 0) game.engine().draw();
        focused_ticks += ui.focused(0) != nullptr ? 1 : 0;
        for (const Widget* each = ui.focused(0); each != nullptr; each = each->parent())
            ASSERT_TRUE(each->visible && each->enabled) << "tick " << tick;
    }
    EXPECT_GT(focused_ticks, 2000);
}

}  // namespace
}  // namespace parlor::test
