#include <bit>
#include <cfloat>
#include <climits>
#include <nlohmann/json.hpp>

#include "parlor/core.hpp"
#include "parlor/files/saves.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

Json through_a_save(const Json& data) {
    const TempDir dir;
    Saves(dir.path()).write({"run"}, data);
    return Saves(dir.path()).read({"run"}).value();
}

template <typename Value>
std::string error_reading(const char* text) {
    return error_of([&] { Json::parse(text).get<Value>(); });
}

TEST(JsonValues, HaveTheFormsThatTheManualGives) {
    EXPECT_EQ(Json(Vec2{1.5f, -2}).dump(), R"({"x":1.5,"y":-2.0})");
    EXPECT_EQ(Json(Vec2i{1, -2}).dump(), R"({"x":1,"y":-2})");
    EXPECT_EQ(Json(Size{3, 4}).dump(), R"({"h":4,"w":3})");
    EXPECT_EQ(Json(Rect{1, 2, 3, 4.25f}).dump(), R"({"h":4.25,"w":3.0,"x":1.0,"y":2.0})");
    EXPECT_EQ(Json(Recti{1, 2, 3, 4}).dump(), R"({"h":4,"w":3,"x":1,"y":2})");
    EXPECT_EQ(Json(Color{255, 0, 77, 8}).dump(), R"("#ff004d08")");
    // The state of the reference PCG32 after pcg32_srandom(42, 54).
    EXPECT_EQ(Json(Random(42, 54)).dump(), R"({"increment":"000000000000006d","state":"185706b82c2e03f8"})");
}

TEST(JsonValues, KeepEveryBitOfAFloatThroughASave) {
    std::vector<Vec2> points{{-0.0f, 0.0f}, {FLT_MAX, -FLT_MAX}, {FLT_MIN, FLT_TRUE_MIN}, {0.1f, 16'777'216}};
    for (std::uint64_t bits = 1; bits < 0x7f800000; bits += 104'729) {
        const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        points.push_back({value, -value});
    }
    const auto loaded = through_a_save(points).get<std::vector<Vec2>>();
    ASSERT_EQ(loaded.size(), points.size());
    for (std::size_t at = 0; at < points.size(); ++at)
        ASSERT_EQ(std::bit_cast<std::uint64_t>(loaded[at]), std::bit_cast<std::uint64_t>(points[at])) << points[at].x;
}

TEST(JsonValues, ComeBackFromASave) {
    const Rect rect{0.1f, -1e-30f, 1e30f, 1.0f / 3};
    const Recti cells{INT_MIN, -1, INT_MAX, 0};
    const Json data = through_a_save(
        {{"rect", rect}, {"cells", cells}, {"cell", Vec2i{-7, 9}}, {"size", Size{5, 6}}, {"color", Color{1, 2, 3, 0}}});
    EXPECT_EQ(data.at("rect").get<Rect>(), rect);
    EXPECT_EQ(data.at("cells").get<Recti>(), cells);
    EXPECT_EQ(data.at("cell").get<Vec2i>(), (Vec2i{-7, 9}));
    EXPECT_EQ(data.at("size").get<Size>(), (Size{5, 6}));
    EXPECT_EQ(data.value("color", Color::white), (Color{1, 2, 3, 0}));
}

TEST(JsonValues, ARandomStreamGoesOnWhereItWas) {
    Random first(~std::uint64_t{0}, 0x7edcba9876543211);
    first.normal(0, 1);
    Random second;
    through_a_save(first).get_to(second);
    EXPECT_EQ(second, first);
    for (int draw = 0; draw < 100; ++draw) ASSERT_EQ(second.next(), first.next());
}

TEST(JsonValues, TakeWhatAnEditorMayWrite) {
    EXPECT_EQ(Json::parse(R"({"x": 3, "y": 3.4028235e38, "note": 1})").get<Vec2>(), (Vec2{3, FLT_MAX}));
    EXPECT_EQ(Json::parse(R"({"w": 3.0, "h": 1e2})").get<Size>(), (Size{3, 100}));
    EXPECT_EQ(Json("#f00").get<Color>(), (Color{255, 0, 0}));
}

TEST(JsonValues, BadJsonGetsAClearErrorAndChangesNothing) {
    EXPECT_EQ(error_reading<Vec2>("[1, 2]"),
              R"(the JSON of a Vec2 is an array; it must be an object with "x" and "y")");
    EXPECT_EQ(error_reading<Size>(R"({"w": 1})"), R"(the JSON of a Size has no "h"; it needs "w" and "h")");
    EXPECT_EQ(error_reading<Vec2>(R"({"x": null, "y": 0})"),
              R"("x" in the JSON of a Vec2 is null; it must be a number that fits a float)");
    EXPECT_THAT(error_reading<Vec2>(R"({"x": 0, "y": 1e39})"), HasSubstr("is 1e+39; it must be a number that fits"));
    EXPECT_THAT(error_reading<Vec2i>(R"({"x": 0.5, "y": 0})"), HasSubstr("is 0.5; it must be a whole number"));
    EXPECT_THAT(error_reading<Vec2i>(R"({"x": 2147483648, "y": 0})"), HasSubstr("fits an int"));
    EXPECT_THAT(error_reading<Color>("255"), HasSubstr("a Color is 255; it must be a string"));
    EXPECT_THAT(error_reading<Color>(R"("red")"), HasSubstr("\"red\" is not a colour"));
    EXPECT_THAT(error_reading<Random>(R"({"state": 1, "increment": 1})"), HasSubstr("16 hex digits"));
    EXPECT_THAT(error_reading<Random>(R"({"state": "-000000000000001", "increment": 1})"), HasSubstr("\"state\""));
    EXPECT_THAT(error_reading<Random>(R"({"state": "0000000000000000", "increment": "0000000000000000"})"),
                HasSubstr("it must be odd"));

    Rect kept{1, 2, 3, 4};
    EXPECT_THROW((Json{{"x", 9}, {"y", 9}, {"w", 9}}.get_to(kept)), Error);
    EXPECT_EQ(kept, (Rect{1, 2, 3, 4}));
    EXPECT_THAT(error_of([] { through_a_save(Vec2{NAN, 0}); }), HasSubstr("not finite"));
}

}  // namespace
}  // namespace parlor::test
