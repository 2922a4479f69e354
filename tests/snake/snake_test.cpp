#include "parlor/testing.hpp"
#include "snake/garden.hpp"
#include "snake/screens.hpp"
#include "support/support.hpp"

namespace snake {
namespace {

using namespace parlor;
using namespace parlor::test;

struct Playing {
    explicit Playing(Config settings = config()) : play(settings, (stage.push<Title>(), stage)) {
        play.press("confirm");
        play.step(30);
    }

    Garden& garden() const { return *stage.find<Garden>(); }
    Actor head() const { return garden().find("head"); }
    bool is_over() const { return stage.find<GameOver>() != nullptr; }
    void step() {
        const Vec2 from = head().position();
        ASSERT_TRUE(play.step_until([&] { return head().position() != from; }, 60));
    }

    /// Heads for the apple by any cell that is free.
    void eat(int apples) {
        const std::pair<const char*, Vec2> ways[]{
            {"up", {0, cell}}, {"down", {0, -cell}}, {"left", {-cell, 0}}, {"right", {cell, 0}}};
        while (garden().score() < apples && !is_over()) {
            const auto cost = [&](const auto& way) {
                const Vec2 next = head().position() + way.second;
                const bool is_blocked = garden().collisions().find_at(next, {.mask = group::hazard}).has_value();
                return distance(next, garden().tagged("apple").at(0).position()) + (is_blocked ? 1000 : 0);
            };
            play.down(std::ranges::min(ways, {}, cost).first);
            step();
            for (const auto& way : ways) play.up(way.first);
        }
    }

    Stage stage;
    parlor::testing::Playtest play;
};

TEST(Snake, UpMovesUpTheScreen) {
    Playing game;
    ASSERT_EQ(game.play.context().y_axis(), YAxis::up);
    const Vec2 start = game.head().position();
    EXPECT_EQ(start, (Vec2{75, 75}));
    EXPECT_EQ(game.play.pixel(73, 105), gold);
    EXPECT_NE(game.play.pixel(75, 87), gold);
    game.play.press("up");
    game.step();
    game.step();
    EXPECT_EQ(game.head().position(), (Vec2{75, 95}));
    EXPECT_EQ(game.play.pixel(75, 87), gold);
}

TEST(Snake, TiltingChangesThePictureAndNotThePlay) {
    Playing flat;
    Playing tilted;
    flat.play.step();
    tilted.play.press(Key::t);
    for (Playing* game : {&flat, &tilted}) game->eat(7);
    ASSERT_EQ(flat.garden().camera_3d(), nullptr);
    ASSERT_NE(tilted.garden().camera_3d(), nullptr);
    EXPECT_EQ(flat.garden().score(), 7);
    EXPECT_EQ(tilted.garden().score(), 7);
    EXPECT_EQ(flat.play.context().tick(), tilted.play.context().tick());
    EXPECT_EQ(flat.head().position(), tilted.head().position());

    const Vec2 top = *tilted.garden().camera_3d()->world_to_screen(at_height(tilted.head().position(), snake_height));
    const Image head =
        tilted.play.screenshot().cropped({static_cast<int>(top.x) - 2, static_cast<int>(top.y) - 1, 4, 3});
    EXPECT_GT(std::ranges::count(head.pixels(), gold), 3);
    EXPECT_FALSE(flat.play.screenshot() == tilted.play.screenshot());
    tilted.play.press(Key::t);
    flat.play.step();
    for (Playing* game : {&flat, &tilted}) game->play.step(31);
    EXPECT_TRUE(flat.play.screenshot() == tilted.play.screenshot());
}

TEST(Snake, EachColliderCoversExactlyItsDrawnPixels) {
    for (const YAxis y_axis : {YAxis::up, YAxis::down}) {
        Config settings = config();
        settings.y_axis = y_axis;
        Playing game(settings);
        game.eat(4);
        game.play.step();
        Garden& garden = game.garden();
        garden.pause();
        std::vector<Actor> actors;
        garden.each([&](const Actor& actor) {
            if (!actor.colliders().empty()) actors.push_back(actor);
            actor.set_visible(false);
        });
        ASSERT_GE(actors.size(), 4u + 1 + 1 + 7) << "the hedges, the apple, a stone and the snake";

        Camera2D& camera = garden.camera();
        camera.set_zoom(3);
        for (const Actor& actor : actors) {
            // Its first drawable is its body, and the rest are trimmings.
            Drawable* body = actor.get<Drawable>();
            actor.set_visible(true);
            body->layer = 9;
            body->tint = body->outline = Color::black;
            camera.center_on(actor.position() + Vec2{17, -11});
            const Image frame = game.play.screenshot();
            int covered = 0;
            for (int y = 0; y < frame.height(); ++y) {
                for (int x = 0; x < frame.width(); ++x) {
                    bool is_covered = false;
                    garden.collisions().each_at(camera.screen_to_world({x + 0.5f, y + 0.5f}), [&](const Hit& hit) {
                        is_covered |= hit.owner == actor.entity().id();
                    });
                    ASSERT_EQ(frame.get(x, y) == Color::black, is_covered)
                        << actor.position() << " at " << x << "," << y;
                    covered += is_covered;
                }
            }
            EXPECT_GT(covered, 30);
            actor.set_visible(false);
        }
    }
}

TEST(Snake, GrowsAndMeetsStonesAsItEats) {
    Playing game;
    game.eat(6);
    ASSERT_FALSE(game.is_over());
    game.step();
    EXPECT_EQ(game.garden().count("segment"), starting_length - 1 + 6);
    EXPECT_EQ(game.garden().count("stone"), 2);
    EXPECT_EQ(game.garden().count("apple"), 1);

    const Vec2 ahead = Vec2::from_angle(game.head().rotation());
    const bool is_level = std::abs(ahead.x) > 0.5f;
    const char* back = is_level ? (ahead.x > 0 ? "left" : "right") : (ahead.y > 0 ? "down" : "up");
    for (const char* turn : {is_level ? "up" : "left", back, is_level ? "down" : "right"}) {
        game.play.press(turn);
        if (!game.is_over()) game.step();
    }
    game.play.step();
    EXPECT_TRUE(game.is_over()) << "it bit itself";
}

TEST(Snake, CannotTurnBackAndStopsAtTheHedgeAndStartsAgain) {
    Playing game;
    game.play.press("left");
    ASSERT_TRUE(game.play.step_until([&] { return game.is_over(); }, 600));
    EXPECT_EQ(game.head().position(), center_of({31, 7}));
    game.play.press("confirm");
    game.play.step(30);
    EXPECT_EQ(game.stage.size(), 1);
    EXPECT_EQ(game.head().position(), center_of({7, 7}));
}

TEST(Snake, AMonkeysPlayReplaysToTheSameFrames) {
    const TempDir dir;
    ASSERT_EQ(run_command({program("snake"), "--headless", "--monkey", "--frames", "1500", "--record", dir / "play",
                           "--hashes", dir / "a"})
                  .err,
              "");
    EXPECT_EQ(run_command(
                  {program("snake"), "--headless", "--replay", dir / "play", "--simd", "scalar", "--hashes", dir / "b"})
                  .exit_code,
              0);
    EXPECT_TRUE(content_of(dir / "a") == content_of(dir / "b"));
    EXPECT_EQ(run_command({program("snake"), "--headless", "--replay", dir / "play"}).exit_code, 0)
        << "and without drawing";
}

}  // namespace
}  // namespace snake
