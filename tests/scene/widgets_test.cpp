#include "scene/rig.hpp"

namespace parlor::test {
namespace {

/// Has three retained buttons, whose ids start with its name, and notes which are used.
struct RetainedMenu : Scene {
    RetainedMenu(Log& to, std::string as, Underneath below = Underneath::hidden, Color fill = red)
        : Scene({below}), log(to), name(std::move(as)), color(fill) {}

    void on_enter(Context&) override {
        const auto style = [this](Theme& theme) { theme.panel = {color}; };
        auto& panel = widgets().add<Panel>({.anchor = color == red ? anchor::left : anchor::right, .style = style});
        for (const std::string& id : {name + "1", name + "2", name + "3"})
            panel.add<Button>({.id = id}, id, [this, id](Button&) { log.push_back(id); });
    }

    Log& log;
    std::string name;
    Color color;
};

struct SceneWidgets : ::testing::Test {
    SceneWidgets() { play.step(); }

    Ui& ui() { return play.context().ui(); }
    std::string focused() { return ui().focused() != nullptr ? ui().focused()->id : ""; }
    bool shows(Color color) { return !box_of(play.screenshot(), color).empty(); }
    void click(Vec2 point) {
        play.engine().post(PointerEvent{point});
        for (const bool down : {true, false}) {
            play.engine().post(MouseButtonEvent{MouseButton::left, down});
            play.step();
        }
    }

    Log log;
    Stage stage;
    testing::Playtest play{{}, (stage.push<RetainedMenu>(std::ref(log), "a"), stage)};
};

TEST_F(SceneWidgets, LeaveWithTheirScene) {
    ui().root().add<Label>({.id = "lasting", .anchor = anchor::top}, "Score");
    play.click_widget("a2");
    stage.replace<RetainedMenu>(std::ref(log), "b", Underneath::hidden, blue);
    play.step();

    EXPECT_EQ(ui().find("a2"), nullptr);
    EXPECT_NE(ui().find("lasting"), nullptr);
    EXPECT_FALSE(shows(red));
    EXPECT_TRUE(shows(blue));
    play.click_widget("b1");
    EXPECT_THAT(log, ElementsAre("a2", "b1"));
}

TEST_F(SceneWidgets, ShowAndTakeInputAsTheirSceneDoes) {
    const Vec2 button = ui().find("a1")->bounds().center();
    for (const Underneath below : {Underneath::hidden, Underneath::frozen, Underneath::running}) {
        stage.push<RetainedMenu>(std::ref(log), "b", below, blue);
        play.step();
        click(button);
        EXPECT_EQ(shows(red), below != Underneath::hidden);
        EXPECT_EQ(std::exchange(log, {}), below == Underneath::running ? Log{"a1"} : Log{});

        stage.pop();
        play.step();
        click(button);
        EXPECT_TRUE(shows(red));
        EXPECT_FALSE(shows(blue));
        EXPECT_THAT(std::exchange(log, {}), ElementsAre("a1"));
    }
}

TEST_F(SceneWidgets, GetTheirFocusBack) {
    ui().focus("a3");
    stage.push<RetainedMenu>(std::ref(log), "b", Underneath::frozen, blue);
    play.step();
    ui().ensure_focus();
    EXPECT_EQ(focused(), "b1");
    stage.pop();
    play.step(2);
    EXPECT_EQ(focused(), "a3");
}

TEST_F(SceneWidgets, AModalOneDoesNotBlockTheSceneAbove) {
    const auto style = [](Theme& theme) { theme.panel = {green}; };
    stage.top().widgets().add<Panel>({.modal = true, .style = style}).add<Button>({.id = "ok"}, "OK");
    play.step();
    stage.push<RetainedMenu>(std::ref(log), "b", Underneath::frozen, blue);
    play.step();
    play.click_widget("b2");
    EXPECT_THAT(log, ElementsAre("b2"));
    EXPECT_TRUE(shows(green));
    EXPECT_TRUE(shows(blue));
}

TEST_F(SceneWidgets, ClearingTheUiLeavesTheRootUsable) {
    Widget& root = stage.top().widgets();
    ui().clear();
    play.step();
    EXPECT_EQ(ui().find("a1"), nullptr);
    EXPECT_EQ(&stage.top().widgets(), &root);
    EXPECT_THROW(root.remove(), Error);
    root.add<Button>({.id = "new"}, "New");
    EXPECT_NE(ui().find("new"), nullptr);
}

TEST_F(SceneWidgets, AButtonCanEndItsOwnScene) {
    stage.top().widgets().add<Button>({.id = "next", .anchor = anchor::top}, "Next",
                                      [this](Button&) { stage.replace<RetainedMenu>(std::ref(log), "b"); });
    play.step();
    play.click_widget("next");
    play.step();
    EXPECT_EQ(ui().find("next"), nullptr);
    EXPECT_NE(ui().find("b1"), nullptr);
}

TEST_F(SceneWidgets, GoBehindATransitionsCurtain) {
    stage.replace_with<Scene>(Transition::fade(Ticks{20}, green));
    EXPECT_TRUE(play.step_until([&] { return play.pixel(1, 1).g > 200; }, 20));
    ASSERT_NE(ui().find("a1"), nullptr);
    EXPECT_FALSE(shows(red));
}

TEST_F(SceneWidgets, AnIdIsFoundInTheTopSceneThatHasIt) {
    stage.push<RetainedMenu>(std::ref(log), "a", Underneath::hidden, blue);
    play.step();
    EXPECT_EQ(ui().find("a1")->parent()->parent(), &stage.top().widgets());
    EXPECT_TRUE(ui().focus("a1"));
}

TEST_F(SceneWidgets, AreFreedBeforeTheirScene) {
    struct Witness : Widget {
        explicit Witness(Log& to) : log(to) {}
        ~Witness() override { log.push_back("widget"); }
        Log& log;
    };
    struct Owner : Scene {
        explicit Owner(Log& to) : log(to) {}
        ~Owner() override { log.push_back("scene"); }
        void on_enter(Context&) override { widgets().add<Witness>(log); }
        Log& log;
    };
    stage.push<Owner>(std::ref(log));
    play.step();
    stage.pop();
    play.step();
    EXPECT_THAT(log, ElementsAre("widget", "scene"));
}

}  // namespace
}  // namespace parlor::test
