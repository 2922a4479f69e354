#include "scene/rig.hpp"

namespace parlor::test {
namespace {

struct Stack : ::testing::Test, Rig {};

struct Room : Hooked {
    Room(Log& to, std::string as, Color paint = red, Underneath underneath = Underneath::hidden)
        : Hooked({underneath}), log(to), label(std::move(as)), color(paint) {}

    void on_enter(Context&) override { log.push_back(label + " entered" + (find("hero") ? " with the hero" : "")); }
    void on_cover(Context&) override { log.push_back(label + " covered"); }
    void on_uncover(Context&) override { log.push_back(label + " uncovered"); }
    void on_exit(Context&) override { log.push_back(label + " left"); }
    void on_draw(Context&, Renderer& r) const override { r.fill_rect(Rect::of(r.size()), color); }

    Log& log;
    std::string label;
    Color color;
};

TEST_F(Stack, ChangesWaitForTheTicksEndAndTheLastPopQuits) {
    spy("a");
    Task task;
    tick([&] {
        task = stage.replace<Room>(log, "hall");
        stage.push<Room>(log, "shop");
        EXPECT_TRUE(stage.size() == 1 && !task.done() && log.empty());
    });
    EXPECT_TRUE(task.done());
    EXPECT_THAT(taken(), ElementsAre("a destroy", "hall entered", "hall covered", "shop entered"));

    stage.scene(0).listen<int>([&](int price) { log.push_back("paid " + std::to_string(price)); });
    tick([&] { stage.pop_and_tell(12); });
    EXPECT_THAT(taken(), ElementsAre("shop left", "hall uncovered", "paid 12"));
    EXPECT_TRUE(play.engine().running());
    tick([&] { stage.pop(); });
    EXPECT_FALSE(play.engine().running());
    stage.pop();
    EXPECT_THAT(error_of([&] { play.step(); }), HasSubstr("no scene left"));
}

TEST_F(Stack, ReplacingAllEndsTheScenesFromTheTop) {
    stage.replace<Room>(log, "level");
    stage.push<Room>(log, "menu", red, Underneath::frozen);
    play.step();
    log.clear();
    stage.scene(0).spawn({.name = "hero", .persistent = true});
    tick([&] { stage.replace_all<Room>(log, "title"); });
    EXPECT_THAT(taken(), ElementsAre("menu left", "level left", "title entered with the hero"));
    EXPECT_EQ(stage.size(), 1);
}

TEST_F(Stack, AnOverlaySaysWhatBecomesOfTheSceneUnderIt) {
    for (const Underneath underneath : {Underneath::hidden, Underneath::frozen, Underneath::running}) {
        const Actor actor = spy("a", {.velocity = {64, 0}});
        actor.add_rect({99, 99}, blue);
        const Task task = scene().after(Ticks{3}, [] {});
        tick([&] { stage.push<Hooked>(SceneOptions{underneath}); });
        play.step(5);
        const bool runs = underneath == Underneath::running;
        EXPECT_EQ(actor.position().x, runs ? 6 : 1);
        EXPECT_EQ(task.done(), runs);
        EXPECT_EQ(play.pixel(5, 5), underneath == Underneath::hidden ? Color::black : blue);
        tick([&] { stage.pop(); });
        EXPECT_EQ(taken(), runs ? (Log{"a change", "a change"}) : (Log{"a pause", "a change", "a resume", "a change"}));
        play.step(2);
        EXPECT_EQ(task.done(), runs);
        actor.destroy();
        play.step();
        EXPECT_TRUE(task.done());
        log.clear();
    }
}

TEST_F(Stack, ATaskFromOnEnterCountsFromThatTick) {
    struct Timed : Scene {
        explicit Timed(std::int64_t& result) : ticks(result) {}
        void on_enter(Context& ctx) override {
            after(Ticks{4}, [this, start = ctx.tick()] { ticks = context().tick() - start; });
        }
        std::int64_t& ticks;
    };
    std::int64_t ticks = 0;
    stage.push<Timed>(ticks);
    play.step(9);
    EXPECT_EQ(ticks, 4);

    Stage first;
    first.push<Timed>(ticks = 0);
    testing::Playtest({}, first).step(9);
    EXPECT_EQ(ticks, 4);
}

TEST_F(Stack, APersistentEntityKeepsAllThatItHas) {
    Spy& hero = spy("hero", {.position = {5, 5}, .tags = {"player"}, .persistent = true});
    const Actor sword = scene().spawn({.position = {1, 0}, .parent = hero});
    const Hitbox box = hero.add_collider(Circle{{}, 2});
    hero.add<int>(7);
    hero.after(Ticks{4}, [&] { log.push_back("task at " + std::to_string(now())); });
    hero.listen<float>([&](float) { log.emplace_back("heard"); });
    scene().spawn({.position = {5, 5}, .name = "door"}).add_collider(Circle{{}, 1});

    tick([&] { stage.replace<Room>(log, "cave"); });
    play.step(5);
    scene().broadcast(1.0f);
    EXPECT_THAT(taken(), ElementsAre("hero enter door", "cave entered with the hero", "hero change", "hero exit door",
                                     "task at 4", "heard"));
    EXPECT_TRUE(&sword.scene() == &scene() && sword.parent() == hero && scene().count() == 2 &&
                scene().count("player") == 1);
    EXPECT_TRUE(scene().hitbox(scene().collisions().find_at({5, 5}).value()) == box);
    EXPECT_EQ(*hero.get<int>(), 7);

    hero.hook = [&](const std::string& what) { EXPECT_EQ(hero.scene().is_ending(), what == "destroy"); };
    play.engine().close();
    EXPECT_THAT(taken(), ElementsAre("cave left", "hero destroy"));
}

TEST_F(Stack, APersistentEntityComesBackToTheSceneThatItLeft) {
    const Actor hero = scene().spawn({.persistent = true});
    const auto expect_in = [&](int index, const std::function<void()>& change) {
        change();
        play.step();
        EXPECT_EQ(&hero.scene(), &stage.scene(index)) << now();
    };
    expect_in(0, [&] { stage.push<Hooked>(SceneOptions{Underneath::running}); });
    expect_in(2, [&] { stage.push<Hooked>(); });
    expect_in(2, [&] { stage.replace<Hooked>(); });
    expect_in(0, [&] { stage.pop(); });
    expect_in(0, [&] { stage.replace<Hooked>(SceneOptions{Underneath::frozen}); });
    expect_in(0, [&] { stage.push<Hooked>(); });
    expect_in(0, [&] {
        for (int i = 0; i < 3; ++i) stage.pop();
        stage.push<Hooked>();
    });
}

TEST_F(Stack, AFadeClosesOverAStillSceneAndOpensOnARunningOne) {
    tick([&] { stage.replace<Room>(log, "old", Color{200, 0, 0}); });
    const std::int64_t age = scene().age();
    Task task;
    tick([&] { task = stage.replace_with<Room>(Transition::fade(Ticks{8}), log, "new", Color{0, 200, 0}); });
    for (int step = 0; step < 8; ++step) {
        const Color seen = play.pixel(3, 3);
        EXPECT_NEAR(step < 4 ? seen.r : seen.g, 50 * std::abs(4 - step), 1) << step;
        EXPECT_EQ(scene().age(), step < 4 ? age : step - 3);
        EXPECT_FALSE(task.done());
        play.step();
    }
    EXPECT_TRUE(task.done());
    EXPECT_EQ(play.pixel(3, 3), (Color{0, 200, 0}));
}

TEST_F(Stack, AWipeCrossesTheScreen) {
    tick([&] { stage.replace_with<Hooked>(Transition::wipe(Ticks{8}, blue)); });
    play.step();
    EXPECT_EQ(box_of(play.screenshot(), blue), (Recti{0, 0, 16, 48}));
    play.step(4);
    EXPECT_EQ(box_of(play.screenshot(), blue), (Recti{16, 0, 48, 48}));
    play.step(3);
    tick([&] { stage.replace_with<Hooked>({Transition::Kind::wipe_up, Ticks{8}, blue}); });
    play.step();
    EXPECT_EQ(box_of(play.screenshot(), blue), (Recti{0, 36, 64, 12}));
}

TEST_F(Stack, ATransitionCanBeCancelledOrFinished) {
    for (const bool finishes : {false, true}) {
        const Task task = stage.push_with<Room>(Transition::fade(Ticks{100}, blue), log, "next");
        play.step(20);
        finishes ? task.finish() : task.cancel();
        EXPECT_TRUE(task.done());
        play.step();
        EXPECT_EQ(stage.size(), finishes ? 2 : 1);
        EXPECT_EQ(play.pixel(3, 3), finishes ? red : Color::black);
        const std::int64_t age = scene().age();
        play.step();
        EXPECT_EQ(scene().age(), age + 1);
    }
}

TEST_F(Stack, ASceneThatAlwaysAsksForAnotherIsAnError) {
    struct Restless : Scene {
        void on_enter(Context&) override { stage().replace<Restless>(); }
    };
    stage.push<Restless>();
    EXPECT_THAT(error_of([&] { play.step(); }), HasSubstr("1000 times in one tick"));
}

}  // namespace
}  // namespace parlor::test
