#include "scene/rig.hpp"

namespace parlor::test {
namespace {

struct Menu : Scene {
    explicit Menu(std::vector<std::string> texts, Underneath below = Underneath::hidden)
        : Scene({below}), buttons(std::move(texts)) {}

    void on_update(Context& ctx) override {
        ctx.ui().panel([&] {
            for (const std::string& text : buttons) {
                if (!ctx.ui().button(text)) continue;
                text == "Back" ? close() : stage().push<Menu>(std::vector<std::string>{"Sound", "Back"});
            }
        });
        ctx.ui().ensure_focus();
        if (!insists_on.empty()) ctx.ui().focus(insists_on);
    }

    std::vector<std::string> buttons;
    std::string insists_on;
};

TEST(SceneMenus, GetTheirFocusBackUnlessTheGameMovesIt) {
    for (const std::string insisted : {"", "Quit"}) {
        Stage stage;
        stage.push<Menu>(std::vector<std::string>{"Play", "Options", "Quit"});
        testing::Playtest play({}, stage);
        play.step();
        play.click_widget("Options");
        play.step();
        ASSERT_EQ(stage.size(), 2);
        static_cast<Menu&>(stage.scene(0)).insists_on = insisted;
        play.click_widget("Back");
        play.step();
        const Ui& ui = play.context().ui();
        ASSERT_EQ(stage.size(), 1);
        EXPECT_EQ(ui.focused(), ui.find(insisted.empty() ? "Options" : insisted));
    }
}

/// Each of its three buttons opens another menu.
struct Shelf : Scene {
    explicit Shelf(bool alike) : are_alike(alike) {}

    void on_update(Context& ctx) override {
        ctx.ui().panel([&] {
            for (int place = 0; place < 3; ++place) {
                if (!ctx.ui().button(are_alike ? "Buy" : std::to_string(place) + " in " + ctx.language())) continue;
                used.push_back(place);
                stage().push<Menu>(std::vector<std::string>{"Back"});
            }
        });
        ctx.ui().ensure_focus();
    }

    bool are_alike;
    std::vector<int> used;
};

TEST(SceneMenus, GetTheirFocusBackOnATwinAndInAnotherLanguage) {
    for (const bool are_alike : {true, false}) {
        Stage stage;
        stage.push<Shelf>(are_alike);
        testing::Playtest play({}, stage);
        play.step();
        for (const char* action : {"down", "down", "confirm"}) {
            play.press(action);
            play.step(2);
        }
        ASSERT_EQ(stage.size(), 2);
        if (!are_alike) play.context().set_language("fr");
        play.step(5);
        play.click_widget("Back");
        play.step(2);
        play.press("confirm");
        play.step();
        EXPECT_EQ(static_cast<Shelf&>(stage.scene(0)).used, (std::vector{2, 2})) << "alike: " << are_alike;
    }
}

TEST(SceneMenus, LetTheShakeBeneathThemDieAway) {
    Rig rig;
    const Camera2D& camera = rig.scene().camera();
    rig.tick([&] {
        rig.scene().camera().shake(1);
        rig.stage.push<Menu>(std::vector<std::string>{}, Underneath::frozen);
    });
    EXPECT_NE(camera.shake_offset(), Vec2{});
    rig.play.step(64);
    EXPECT_EQ(camera.shake_offset(), Vec2{});
}

}  // namespace
}  // namespace parlor::test
