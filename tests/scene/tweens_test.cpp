// Which variables a scene can tween, and that each tween ends with the object that holds its variable.
#include "scene/rig.hpp"

namespace parlor::test {
namespace {

struct Meter {
    float shown = 0;
};

/// Its variable lies far beyond the bytes of the base class.
template <typename Base>
struct WithVariable : Base {
    std::array<char, 4096> padding{};
    float variable = 0;
};

auto names_the_function_form() { return AllOf(HasSubstr("tween:"), HasSubstr("the form that takes a function")); }

TEST(SceneTweens, AVariableWhoseLifetimeIsUnknownThrows) {
    Rig t;
    const Actor actor = t.scene().spawn();
    float local = 0;
    std::vector<Vec2> elements(1);
    const auto allocated = std::make_unique<Color>();
    Meter& in_array = t.scene().world().require<Meter>(t.scene().world().spawn(Meter{}));
    EXPECT_THAT(error_of([&] { t.scene().tween(local, 1, Ticks{2}); }), names_the_function_form());
    EXPECT_THAT(error_of([&] { actor.tween(elements[0], {1, 1}, Ticks{2}); }), names_the_function_form());
    EXPECT_THAT(error_of([&] { t.spy("a").tween(*allocated, red, Ticks{2}); }), names_the_function_form());
    EXPECT_THAT(error_of([&] { actor.tween(in_array.shown, 1, Ticks{2}); }), names_the_function_form());
    EXPECT_THAT(error_of([&] { actor.tween(actor.get<Pose>()->z, 1, Ticks{2}); }), names_the_function_form());
    t.play.step(3);
    EXPECT_EQ(local, 0);
}

TEST(SceneTweens, ABehaviourWhoseOnCreateThrowsIsRemovedWithItsTasks) {
    struct Bars : Spy {
        using Spy::Spy;
        void on_create() override {
            notes_updates = true;
            after(Ticks{1}, [this] { note("task"); });
            tween(heights[0], 1, Ticks{2});
        }
        std::vector<float> heights{0};
    };
    Rig t;
    const Actor actor = t.scene().spawn();
    EXPECT_THAT(error_of([&] { actor.add<Bars>(t.log, "bars"); }), names_the_function_form());
    EXPECT_EQ(actor.get<Bars>(), nullptr);
    t.play.step(3);
    EXPECT_THAT(t.log, IsEmpty());
    EXPECT_TRUE(actor.alive());
}

TEST(SceneTweens, AMemberOfASceneEndsWithItHoweverItWasMade) {
    struct alignas(128) Aligned : WithVariable<Scene> {};
    struct Outer : WithVariable<Scene> {
        explicit Outer(std::unique_ptr<Scene> /*inner*/) {}
    };
    const std::vector<std::function<Scene*()>> makers{[] { return new WithVariable<Scene>; },
                                                      [] { return new Aligned; },
                                                      [] { return new Outer(std::make_unique<Scene>()); }};
    for (const auto& make : makers) {
        Rig t;
        Scene& below = t.scene();
        t.stage.push(std::unique_ptr<Scene>(make()));
        t.play.step();
        auto& scene = static_cast<WithVariable<Scene>&>(t.stage.top());
        scene.tween(scene.variable, 4, Ticks{2});
        t.play.step(3);
        EXPECT_EQ(scene.variable, 4);

        const Task member = below.tween(scene.variable, 0, Ticks{99});
        const Task fog = below.tween(scene.atmosphere().fog.end, 9, Ticks{99});
        t.stage.pop();
        t.play.step();
        EXPECT_TRUE(member.done() && fog.done());
    }
}

TEST(SceneTweens, AMemberOfTheGameCanBeTweened) {
    const auto check = [](auto& game, float& variable, Stage& stage) {
        stage.push<Scene>();
        Engine engine({.headless = true}, game);
        stage.top().tween(variable, 4, Ticks{2});
        for (int tick = 0; tick < 3; ++tick) engine.step();
        EXPECT_EQ(variable, 4);
    };
    WithVariable<Stage> local;
    check(local, local.variable, local);

    const auto allocated = std::make_unique<WithVariable<Stage>>();
    check(static_cast<Game&>(*allocated), allocated->variable, *allocated);

    struct Holder : WithVariable<Game> {
        void init(Context& ctx) override { stage.init(ctx); }
        void update(Context& ctx) override { stage.update(ctx); }
        Stage stage;
    } holder;
    check(holder, holder.variable, holder.stage);
}

TEST(SceneTweens, AMemberOfAnotherWindowsGameCanBeTweened) {
    struct Map : Stage {
        float zoom = 0;
    } map;
    map.push<Scene>();
    parlor::testing::Playtest play({}, Callbacks{});
    play.context().open_window({}, map);
    map.top().tween(map.zoom, 2, Ticks{2});
    play.step(3);
    EXPECT_EQ(map.zoom, 2);
}

TEST(SceneTweens, AComponentsTweenFollowsItAndEndsWithIt) {
    Rig t;
    const Actor first = t.scene().spawn();
    const Actor second = t.scene().spawn();
    const Task of_first = t.scene().tween(first.add<Meter>().shown, 100, Ticks{8});
    t.scene().tween(second.add<Meter>().shown, 7, Ticks{8});
    first.destroy();
    t.play.step();
    EXPECT_TRUE(of_first.done());
    const Actor third = t.scene().spawn();
    Meter& reused = third.add<Meter>(3.0f);
    t.play.step(9);
    EXPECT_EQ(second.get<Meter>()->shown, 7);
    EXPECT_EQ(reused.shown, 3);

    const Task replaced = third.tween(reused.shown, 0, Ticks{8});
    third.add<Meter>();
    EXPECT_TRUE(replaced.done());
    const Task removed = third.tween(reused.shown, 0, Ticks{8});
    t.scene().world().remove<Meter>(third.entity());
    EXPECT_TRUE(removed.done());
    EXPECT_THAT(error_of([&] { third.tween(reused.shown, 0, Ticks{8}); }), names_the_function_form());
}

TEST(SceneTweens, ResourcesWidgetsAndTheThemeCanBeTweened) {
    Rig t;
    Ui& ui = t.play.context().ui();
    auto& bar = ui.root().add<ProgressBar>();
    Meter& meter = t.scene().world().set_resource(Meter{});
    const Task of_widget = t.scene().tween(bar.fraction, 1, Ticks{4});
    const Task of_resource = t.scene().tween(meter.shown, 4, Ticks{4});
    t.scene().tween(ui.theme().text, red, Ticks{2});
    t.play.step(3);
    EXPECT_EQ(bar.fraction, 0.5f);
    EXPECT_EQ(meter.shown, 2);
    EXPECT_EQ(ui.theme().text, red);

    bar.remove();
    t.scene().world().set_resource(Meter{});
    EXPECT_TRUE(of_resource.done());
    t.play.step();
    EXPECT_TRUE(of_widget.done());
}

TEST(Tweens, ALaterTweenOfAPoseTakesOverAndSoDoesAnotherScenes) {
    Rig rig;
    const Actor actor = rig.scene().spawn();
    auto& body = actor.add_rect({4, 4}, red);
    actor.tween_position({60, 0}, Ticks{60});
    actor.tween_rotation(3, Ticks{60});
    actor.tween(body.z, 60, Ticks{60});
    rig.play.step(10);
    actor.tween_position({-5, 0}, Ticks{5});
    rig.play.step(10);

    rig.stage.push<Hooked>();
    rig.play.step();
    rig.stage.top().tween(body.z, -5, Ticks{5});
    rig.play.step(10);
    rig.stage.pop();
    rig.play.step(80);
    EXPECT_EQ(actor.position(), (Vec2{-5, 0}));
    EXPECT_EQ(actor.rotation(), 3);
    EXPECT_EQ(body.z, -5);
}

}  // namespace
}  // namespace parlor::test
