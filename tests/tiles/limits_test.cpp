#include "support/limits.hpp"

#include "parlor/tiles.hpp"

namespace parlor::test {
namespace {

TEST(Limits, ALayersSideAndATilesId) {
    expect_limit(4'194'304, "4194304", [](int side) {
        TileLayer layer({side, side});
        layer.set({side - 1, side - 1}, 7);
        EXPECT_EQ(layer.get({side - 1, side - 1}), Tile(7));
    });
    expect_limit(TileId{4'194'303}, "ids go up to 4194303", [](TileId id) { EXPECT_EQ(Tile(id).id(), id); });
}

TEST(Limits, ACellsCost) {
    PathGrid grid({3, 3});
    expect_limit(255, "1 to 255", [&](int cost) { grid.set_cost({1, 1}, cost); });
    FlowField field;
    field.aim(grid, {1, 1});
    EXPECT_NEAR(field.cost_from({0, 0}).value(), 256, 0.01);
}

TEST(SlowLimits, APathGridsCells) {
    expect_limit(4096, "16777216 cells", [](int height) {
        EXPECT_EQ(PathGrid({4096, height}).find_path({0, 0}, {4095, height - 1}).cells.back().y, height - 1);
    });
}

TEST(SlowLimits, TheCellsThatALayerKeeps) {
    TileLayer layer({20000, 20000});
    expect_limit(8192, "at most 134217728", [&](int height) { layer.fill({0, 0, 16384, height}, 1); });
    EXPECT_THAT(error_of([&] { layer.set({0, 8192}, 2); }), HasSubstr("more than 134217728 cells"));
    layer.set({0, 0}, 2);
    EXPECT_EQ(layer.get({0, 0}), Tile(2));
    EXPECT_EQ(layer.get({16383, 8191}), Tile(1));
    EXPECT_EQ(layer.get({0, 8192}), Tile());
}

}  // namespace
}  // namespace parlor::test
