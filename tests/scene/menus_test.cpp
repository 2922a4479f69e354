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
