// The example `inventory`, used with each device.
#include "ui/menu.hpp"

// Scripts have no fingers and no pads, so the example's game is compiled in.
#define main inventory_main  // NOLINT(readability-identifier-naming)
#include "../../examples/inventory.cpp"
#undef main

namespace parlor::test {
namespace {

class InventoryExample : public ::testing::Test {
protected:
    InventoryExample() { play.step(2); }

    void send(std::initializer_list<Event> events) {
        for (const Event& event : events) play.post(event);
        play.step(2);
    }
    template <typename Control>
    void press_each(std::initializer_list<Control> controls) {
        for (const Control control : controls) {
            play.press(control);
            play.step(2);
        }
    }
    Vec2 middle_of(std::string_view slot) { return play.context().ui().find(slot)->bounds().center(); }
    /// The name of the item in a slot and its count, as its tooltip and its text give them.
    std::string item_in(std::string_view name) {
        const auto& slot = dynamic_cast<const ItemSlot&>(*play.context().ui().find(name));
        return slot.icon.source.empty() ? "" : slot.tooltip.substr(0, slot.tooltip.find('\n')) + slot.text;
    }

    Inventory inventory;
    parlor::testing::Playtest play{{}, inventory};
};

TEST_F(InventoryExample, APadWearsTheSwordButNotOnTheHead) {
    using enum PadButton;
    press_each({dpad_down, dpad_right, south, dpad_left, south});
    EXPECT_EQ(item_in("worn 0"), "");
    press_each({dpad_down, south});
    EXPECT_EQ(item_in("worn 1"), "Sword");
    EXPECT_EQ(item_in("bag 0"), "");
    press_each({south, right_shoulder, south});
    EXPECT_EQ(item_in("vault 0"), "Sword");
}

TEST_F(InventoryExample, TheKeyboardFetchesASwordFromTheEndOfTheVault) {
    press_each({Key::e, Key::down, Key::end, Key::enter, Key::q, Key::down, Key::enter});
    EXPECT_EQ(item_in("worn 1"), "Sword");
    press_each({Key::e, Key::end});
    EXPECT_EQ(item_in("vault 99999"), "");
}

TEST_F(InventoryExample, TheMouseTopsUpAStack) {
    send({PointerEvent{middle_of("bag 1")}, MouseButtonEvent{}});
    send({PointerEvent{middle_of("bag 7")}});
    send({MouseButtonEvent{.down = false}});
    EXPECT_EQ(item_in("bag 7"), "Potion9");
    EXPECT_EQ(item_in("bag 1"), "Potion2");
}

TEST_F(InventoryExample, AFingerReadsDragsAndTaps) {
    send({FingerEvent{0, middle_of("bag 8")}});
    play.step(30);
    EXPECT_EQ(play.context().ui().tooltip_owner(), play.context().ui().find("bag 8"));
    send({FingerEvent{0, middle_of("worn 0")}});
    send({FingerEvent{0, middle_of("worn 0"), false}});
    EXPECT_EQ(item_in("worn 0"), "Helmet");
    for (const char* name : {"bag 2", "Vault", "vault 2"})
        send({FingerEvent{0, middle_of(name)}, FingerEvent{0, middle_of(name), false}});
    EXPECT_EQ(item_in("vault 2"), "Gem12");
}

TEST(InventoryProgram, PassesTheSyncTest) {
    const Outcome outcome =
        run_command({program("example-inventory"), "--headless", "--sync-test", "--monkey", "--frames", "1000"});
    EXPECT_EQ(std::pair(outcome.exit_code, outcome.err), std::pair(0, std::string()));
}

}  // namespace
}  // namespace parlor::test
