#include <nlohmann/json.hpp>

#include "image/art.hpp"
#include "parlor/files.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

/// A green map, and a blue one that is a cell to its left and half a cell lower.
class WorldCommand : public testing::Test {
protected:
    WorldCommand() {
        std::filesystem::copy(source_dir() / "tests/assets/data/tiles.png", dir / "tiles.png");
        write_map("field.tmx", "Grass", "2");
        write_map("sea_-1_0.tmx", "Water", "3");
        dir.write("land.world", R"w({"maps": [{"fileName": "field.tmx", "x": 10, "y": 20}], "patterns": [
            {"regexp": "sea_(-?\\d+)_(-?\\d+)", "multiplierX": 2, "multiplierY": 2, "offsetX": 10, "offsetY": 21}]})w");
    }

    void write_map(const std::string& name, const std::string& layer, const std::string& cell) const {
        dir.write(name, R"(<map width="1" height="1" tilewidth="2" tileheight="2">
            <tileset firstgid="1" tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>
            <layer name=")" +
                            layer + R"("><data encoding="csv">)" + cell + "</data></layer></map>");
    }

    Outcome render(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {program("parlor"), "render", dir / "land.world", "-o", dir / "out.png"});
        return run_command(flags);
    }

    Image rendered(std::vector<std::string> flags = {}) const {
        const Outcome outcome = render(std::move(flags));
        EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
        return Image::load(dir / "out.png");
    }

    const TempDir dir;
};

TEST_F(WorldCommand, RendersTheWholeWorldOrOneMapOrOneLayer) {
    EXPECT_EQ(rendered(), art({"..gg", "bbgg", "bb.."}));
    EXPECT_EQ(rendered({"--level", "sea_-1_0"}), art({"bb", "bb"}));
    EXPECT_EQ(rendered({"--level", "field.tmx"}), art({"gg", "gg"}));
    EXPECT_EQ(rendered({"--layer", "Water"}), art({"....", "bb..", "bb.."}));
    EXPECT_THAT(render({"--layer", "Watr"}).err, HasSubstr("there is no layer \"Watr\"; did you mean \"Water\"?"));
}

TEST_F(WorldCommand, InspectGivesPlacesAndNeighbours) {
    const Json levels = Json::parse(run_command({program("parlor"), "inspect", dir / "land.world"}).out).at("levels");
    ASSERT_EQ(levels.size(), 2);
    EXPECT_EQ(levels[1].at("id"), "sea_-1_0.tmx");
    EXPECT_EQ(levels[1].at("world"), "land");
    EXPECT_EQ(levels[1].at("world_position"), Json::parse(R"({"x": 8, "y": 21})"));
    EXPECT_EQ(levels[1].at("neighbors"), Json::parse(R"([{"id": "field.tmx", "side": "right"}])"));
}

TEST_F(WorldCommand, CheckFindsAMissingMap) {
    EXPECT_EQ(run_command({program("parlor"), "check", dir.path()}).exit_code, 0);
    std::filesystem::remove(dir / "field.tmx");
    const Outcome outcome = run_command({program("parlor"), "check", dir.path()});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("land.world:1"), HasSubstr("field.tmx: cannot be read")));
}

}  // namespace
}  // namespace parlor::test
