#include "engine/inspector/inspector.hpp"

#include "engine/loop/loop.hpp"
#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/fake_host.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsSupersetOf;

struct Armour {
    int plates = 3;
};

struct Walker : Behavior {
    void on_create() override {
        add_collider(add_rect({10, 10}, Color::white));
        add<Armour>();
        add_tag("friendly");
        after(Ticks{500}, [] {});
    }
    void on_update(Context& ctx) override {
        watch("steps", ++steps);
        if (ctx.input().pressed(MouseButton::left)) ++clicks;
    }

    int steps = 0;
    int clicks = 0;
};

struct Meadow : Scene {
    void on_enter(Context& /*ctx*/) override {
        spawn({.position = {240, 90}, .name = "field"}).add_rect({150, 170}, Color::black);
        const Actor hero = spawn<Walker>({.position = {200, 60}, .name = "hero"});
        spawn({.position = {200, 140}, .name = "hat"}).set_parent(hero);
    }
    void on_update(Context& ctx) override { ctx.watch("weather", "fine"); }
};

std::unique_ptr<Game> make_meadow() {
    auto stage = std::make_unique<Stage>();
    stage->push<Meadow>();
    return stage;
}

/// The window is 640x360, so the inspector's pixels are the window's, and half the size of the canvas's.
class Inspecting : public ::testing::TestWithParam<YAxis> {
protected:
    Inspecting() {
        host->status.picture = {640, 360};
        launch = prepare_launch(config);
        launch.record = dir / "play.replay";
        runtime.emplace(launch, detail::GameFactory(factory)).start(host);
        loop.emplace(*runtime, &inspector.emplace(launch, *host));
        run(10);
    }

    void run(int frames, const std::vector<Event>& events = {}) {
        host->events = events;
        for (int frame = 0; frame < frames; ++frame) loop->frame();
    }
    void press(Key key) { run(2, {KeyEvent{key}, KeyEvent{key, false}}); }
    void click(Vec2 on_canvas) {
        run(1, {PointerEvent{on_canvas}, MouseButtonEvent{MouseButton::left, true}});
        run(2, {MouseButtonEvent{MouseButton::left, false}});
    }
    void click(const char* id) { click(inspector->ui().find(id)->bounds().center() / 2); }
    void type_into(const char* id, const std::string& text) {
        click(id);
        run(2, {KeyEvent{Key::left_ctrl}, KeyEvent{Key::a}, KeyEvent{Key::a, false}, KeyEvent{Key::left_ctrl, false}});
        run(2, {TextEvent{text}});
        press(Key::enter);
    }

    Actor hero() { return static_cast<Stage*>(runtime->made_game())->top().find("hero"); }
    Vec2 hero_on_canvas() const { return {200, GetParam() == YAxis::up ? 120.0f : 60.0f}; }
    std::string selection() { return GameOutline(runtime->simulation()).label(inspector->selected); }
    std::vector<std::string> fields() {
        std::vector<std::string> lines;
        for (const auto& field : GameOutline(runtime->simulation()).fields(inspector->selected))
            lines.push_back(field.name + ": " + field.value);
        return lines;
    }

    TempDir dir;
    const Config config = [] {
        Config own{.id = "meadow", .canvas = {320, 180}};
        own.y_axis = GetParam();
        own.console = true;
        return own;
    }();
    const std::function<std::unique_ptr<Game>()> factory = make_meadow;
    std::shared_ptr<FakeHost> host = std::make_shared<FakeHost>();
    Launch launch;
    std::optional<Runtime> runtime;
    std::optional<Inspector> inspector;
    std::optional<Loop> loop;
};

INSTANTIATE_TEST_SUITE_P(BothWaysUp, Inspecting, ::testing::Values(YAxis::down, YAxis::up));

TEST_P(Inspecting, TheTreeHasTheScenesAndEachFamilyInOrder) {
    const GameOutline outline(runtime->simulation());
    std::vector<std::string> rows;
    for (const auto& [id, depth] : outline.tree()) rows.push_back(std::string(depth, ' ') + outline.label(id));
    EXPECT_THAT(rows, ElementsAre("Game", "Meadow", " RectDrawable \"field\"", " Walker \"hero\"", "  Actor \"hat\""));
    EXPECT_THAT(fields(), ElementsAre("Watched values: ", "weather: \"fine\""));
}

TEST_P(Inspecting, AClickPicksTheSmallestActorAndThenTheNextAndNeverReachesTheGame) {
    press(Key::f2);
    click(hero_on_canvas());
    EXPECT_EQ(selection(), "Walker \"hero\"");
    // Its box is from 195 to 205 on the canvas, and the outline lies just outside that.
    const auto y = static_cast<std::ptrdiff_t>(2 * hero_on_canvas().y);
    EXPECT_NE(host->whole.pixels[y * host->whole.stride + 389], 0u);
    EXPECT_EQ(host->whole.pixels[y * host->whole.stride + 390], 0u);
    click(hero_on_canvas());
    EXPECT_EQ(selection(), "RectDrawable \"field\"");
    EXPECT_EQ(hero().get<Walker>()->clicks, 0);

    press(Key::f2);
    EXPECT_EQ(host->whole.size, Size{});
    click(hero_on_canvas());
    EXPECT_EQ(hero().get<Walker>()->clicks, 1);
}

TEST_P(Inspecting, AnActorShowsItsPoseTagsPartsTasksAndWatchedValues) {
    press(Key::f2);
    press(Key::f5);
    click(hero_on_canvas());
    const std::int64_t ticks = runtime->ticks();
    EXPECT_THAT(fields(),
                IsSupersetOf<std::string>({"position: 200, 60", "scale: 1, 1", "tags: friendly", "behaviour: Walker",
                                           "drawable: RectDrawable", "collider: 10×10, trigger", "component: Armour",
                                           "steps: " + std::to_string(ticks),
                                           "after: in " + std::to_string(500 - ticks) + " ticks"}));
}

TEST_P(Inspecting, ItPausesStepsAndStepsBack) {
    press(Key::f2);
    click("pause");
    const std::int64_t ticks = runtime->ticks();
    const std::uint64_t checksum = runtime->checksum().total();
    run(30);
    EXPECT_EQ(runtime->ticks(), ticks);
    press(Key::f7);
    click("step");
    EXPECT_EQ(hero().get<Walker>()->steps, ticks + 2);
    press(Key::f6);
    click("back");
    EXPECT_EQ(hero().get<Walker>()->steps, ticks);
    EXPECT_EQ(runtime->checksum().total(), checksum);
    for (int count = 0; count < ticks; ++count) press(Key::f6);
    EXPECT_EQ(runtime->ticks(), 1);
    EXPECT_THAT(inspector->notice, HasSubstr("No earlier tick"));
    press(Key::f2);
    run(10);
    EXPECT_GT(runtime->ticks(), 10);
}

TEST_P(Inspecting, AnEditIsInTheReplayAndABadOneIsExplained) {
    press(Key::f2);
    press(Key::f5);
    click(hero_on_canvas());
    type_into("position", "250, 70.5");
    EXPECT_EQ(hero().position(), (Vec2{250, 70.5f}));
    errors_of([&] { type_into("rotation", "left"); });
    EXPECT_THAT(inspector->notice, HasSubstr("\"left\" is not a number"));
    type_into("tags", "angry \"very tall\"");
    press(Key::f7);
    press(Key::f6);
    press(Key::f5);
    run(20);
    EXPECT_TRUE(hero().has_tag("very tall") && !hero().has_tag("friendly"));
    const std::uint64_t checksum = runtime->checksum().total();
    runtime->close();

    const std::string file = dir / "play.replay";
    const std::array<const char*, 4> words{"meadow", "--headless", "--replay", file.c_str()};
    Config replaying = config;
    replaying.args = {4, words.data()};
    Engine again(replaying, make_meadow);
    errors_of([&] {
        while (again.running()) again.step();
    });
    EXPECT_EQ(again.checksum(), checksum);
    EXPECT_EQ(again.game<Stage>().top().find("hero").position(), (Vec2{250, 70.5f}));
}

TEST(Watch, AnActorsValuesAreInTheChecksum) {
    const auto checksum_with = [](int steps) {
        Engine engine({.headless = true}, make_meadow);
        engine.edit<Stage>([&](Stage& stage) { stage.top().find("hero").get<Walker>()->steps = steps; });
        engine.step();
        return engine.checksum();
    };
    EXPECT_EQ(checksum_with(4), checksum_with(4));
    EXPECT_NE(checksum_with(4), checksum_with(5));
}

}  // namespace
}  // namespace parlor::test
