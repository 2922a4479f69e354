#include "topple/results.hpp"
#include "topple/table.hpp"

namespace topple {
namespace {

struct Rules : ::testing::Test, Table {};

TEST_F(Rules, APieceIsSteeredRotatedAndLandsOnTheDeck) {
    begin(2, 0);
    play.hold("right", 12);
    play.press("rotate");
    play.step(10);
    const float x = tower(0).position().x;
    EXPECT_TRUE(x > tower(0).lane() + 15 && x < tower(0).lane() + 45) << x;
    play.press("drop");
    const Actor piece = pieces(0).at(0);
    EXPECT_NEAR(piece.position().x, x, 0.01);
    EXPECT_NEAR(piece.rotation(), math::pi / 2, 0.001);
    play.step(90);
    EXPECT_NEAR(piece.colliders()[0].shape().bounds().end().y, -deck_height - deck_size.y / 2, 4);
    EXPECT_TRUE(pieces(1).empty() && tower(0).hearts() == 3);
    EXPECT_NEAR(tower(0).top(), piece.colliders()[0].shape().bounds().y, 1);
}

TEST_F(Rules, ABalloonStaysInItsLane) {
    begin(2, 0);
    play.hold("left", 120);
    EXPECT_EQ(tower(0).position().x, tower(0).lane() - balloon_range);
}

TEST_F(Rules, APieceDropsByItselfAndAllTowersGetTheSameOnes) {
    begin(2, 0);
    play.step(295);
    EXPECT_TRUE(pieces(0).empty());
    play.step(10);
    EXPECT_EQ(pieces(0).size(), 1u);
    for (int drop = 0; drop < 4; ++drop) {
        ASSERT_TRUE(play.step_until([&] { return tower(0).held() != nullptr; }, 60));
        EXPECT_EQ(tower(0).held(), tower(1).held());
        EXPECT_FALSE(tower(0).trick());
        play.down("drop", 1);
        play.press("drop");
        play.up("drop", 1);
    }
    EXPECT_TRUE(tower(0).trick()) << "it comes with the fifth piece";
}

TEST_F(Rules, OneSpillCostsOneHeartHoweverManyPiecesFall) {
    begin(2, 0);
    spill(0);
    spill(0);
    EXPECT_EQ(tower(0).hearts(), 2);
    EXPECT_EQ(tower(1).hearts(), 3);
    play.step(180);
    EXPECT_TRUE(pieces(0).empty()) << "they have sunk";
    spill(0);
    EXPECT_EQ(tower(0).hearts(), 1);
}

TEST_F(Rules, TheLastTowerWinsTheRoundAndEnoughRoundsWinTheMatch) {
    game.settings.wins_needed = 2;
    begin(2, 0);
    for (int number = 0; number < 2; ++number) {
        ASSERT_TRUE(play.step_until([&] { return round().number() == number && round().is_contested(); }, 600));
        for (int heart = 0; heart < 3; ++heart) {
            play.step(heart == 0 ? 0 : 181);
            spill(0);
        }
        EXPECT_EQ(round().winner(), 1);
        spill(1);
        EXPECT_EQ(tower(1).hearts(), 3) << "the winner is safe";
        ASSERT_TRUE(comes_to<Results>());
        EXPECT_EQ(game.find<Results>()->ends_match(), number == 1);
        EXPECT_GT(tower(0).deck_position().y, -1) << "the loser's deck is in the sea";
    }
    EXPECT_EQ(game.seats[1].wins, 2);
    play.press("confirm");
    play.step(400);
    ASSERT_NE(game.find<Results>(), nullptr) << "a late Drop chooses nothing";
    play.press("confirm");
    ASSERT_TRUE(comes_to<Round>());
    EXPECT_TRUE(round().number() == 0 && game.seats[1].wins == 0);
}

TEST_F(Rules, APlayerWhoIsOutStillGetsTricks) {
    begin(3, 0);
    for (int heart = 0; heart < 3; ++heart) {
        spill(0);
        play.step(181);
    }
    ASSERT_TRUE(tower(0).is_out() && !round().winner());
    ASSERT_TRUE(play.step_until([&] { return tower(0).trick().has_value(); }, 600));
    EXPECT_TRUE(tower(0).trick() != Trick::glue && tower(0).held() == nullptr);
}

TEST_F(Rules, BumpHitsTheTallestRival) {
    begin(4, 0);
    Actor top;
    for (int floor = 0; floor < 3; ++floor) {
        top = put_crate(2, {0, tower(2).top() - tower(2).deck_position().y - 35});
        play.step(40);
    }
    const Vec2 before = top.position();
    tower(0).give_trick(Trick::bump);
    play.press("trick");
    EXPECT_FALSE(tower(0).trick());
    play.step(130);
    EXPECT_GT(top.position().x, before.x + 10);
}

TEST_F(Rules, BlowPushesEverybodyElseAway) {
    begin(3, 0);
    std::vector<Actor> falling;
    for (int team = 0; team < 3; ++team) falling.push_back(put_crate(team, {0, -2000}));
    tower(1).give_trick(Trick::blow);
    play.press("trick", 1);
    play.step(60);
    EXPECT_LT(falling[0].velocity().x, -50);
    EXPECT_EQ(falling[1].velocity().x, 0);
    EXPECT_GT(falling[2].velocity().x, 50);
    EXPECT_LT(tower(0).position().x, tower(0).lane() - 20);
    EXPECT_EQ(tower(1).position().x, tower(1).lane());
}

TEST_F(Rules, GlueHoldsAPieceThatWouldFall) {
    begin(2, 0);
    put_crate(0, {deck_size.x / 2 + 15, -40}, true);
    put_crate(1, {deck_size.x / 2 + 15, -40});
    play.step(120);
    EXPECT_EQ(tower(0).hearts(), 3);
    EXPECT_EQ(tower(1).hearts(), 2);

    tower(0).give_trick(Trick::glue);
    play.press("trick");
    play.press("drop");
    play.step(60);
    const Actor glued = pieces(0).back();
    glued.set_velocity({0, -600});
    play.step(20);
    EXPECT_LT(distance(glued.position(), tower(0).deck_position()), 50);
}

using Arenas = ::testing::TestWithParam<int>;
INSTANTIATE_TEST_SUITE_P(All, Arenas, ::testing::Range(0, 4));

TEST_P(Arenas, SwayButHoldACrate) {
    Table table;
    table.begin(2, 0, GetParam());
    const Actor crate = table.put_crate(0, {0, -34});
    float left = 1e9;
    float right = -1e9;
    for (int tick = 0; tick < 280; ++tick) {
        table.play.step();
        // Where the top of a tower of 200 units would be.
        const float x = crate.position().x + 200 * crate.rotation();
        left = std::min(left, x);
        right = std::max(right, x);
    }
    EXPECT_TRUE(right - left > 8 && right - left < 90) << right - left;
    EXPECT_EQ(table.tower(0).hearts(), 3);
}

TEST_P(Arenas, ComputersBuildTowersAndFinishARound) {
    Table table;
    table.begin(0, 4, GetParam());
    float highest = 0;
    const auto is_over = [&] {
        highest = std::min(highest, table.round().highest_top());
        return table.round().winner().has_value();
    };
    ASSERT_TRUE(table.play.step_until(is_over, 60 * 180));
    EXPECT_GT(table.round().time(), 25);
    EXPECT_LT(highest, -deck_height - 150);
}

TEST(Computers, OfMoreSkillStackMorePieces) {
    const auto pieces_before_a_spill = [](Skill skill) {
        std::size_t pieces = 0;
        for (int number = 0; number < 8; ++number) {
            Table table({"--seed", std::to_string(number)});
            table.game.settings.computer_skill = skill;
            table.begin(0, 2, number);
            EXPECT_TRUE(
                table.play.step_until([&] { return table.tower(0).hearts() + table.tower(1).hearts() < 6; }, 60 * 180));
            pieces += table.pieces(0).size();
        }
        return pieces;
    };
    EXPECT_GT(pieces_before_a_spill(Skill::masterly), pieces_before_a_spill(Skill::clumsy));
}

}  // namespace
}  // namespace topple
