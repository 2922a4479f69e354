// A game's own conversions, which must win over the engine's. They are called as nlohmann calls them, but not through
// it, whose templates the other tests of this program instantiate with the engine's.
#include <nlohmann/json.hpp>

#include "parlor/core.hpp"
#include "support/support.hpp"

namespace parlor {

static void to_json(Json& json, const Vec2& value) { json = {value.x, value.y}; }
static void from_json(const Json& json, Vec2& value) { value = {json.at(0), json.at(1)}; }
static void to_json(Json& json, Color value) { json = value.r; }

template <typename AnyJson>
static void to_json(AnyJson& json, const Rect& value) {
    json = value.w;
}

namespace test {
namespace {

TEST(JsonValues, AGamesOwnConversionsWin) {
    Json json;
    to_json(json, Color{7, 0, 0});
    EXPECT_EQ(json.dump(), "7");
    to_json(json, Rect{0, 0, 5, 0});
    EXPECT_EQ(json.dump(), "5.0");
    to_json(json, Vec2{1, 2});
    EXPECT_EQ(json.dump(), "[1.0,2.0]");
    Vec2 point;
    from_json(json, point);
    EXPECT_EQ(point.y, 2);
}

}  // namespace
}  // namespace test
}  // namespace parlor
