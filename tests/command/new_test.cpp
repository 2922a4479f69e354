#include "parlor/files.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using testing::ContainsRegex;

Outcome parlor_new(const std::filesystem::path& folder) { return run_command({program("parlor"), "new", folder}); }

TEST(New, WritesAllOfTheStarter) {
    const TempDir dir;
    // With the starter's own name, nothing in it changes but its title and its storage key.
    ASSERT_EQ(parlor_new(dir / "deep/er/starter_game/").err, "");
    const SharedFiles made = open_folder(dir / "deep/er/starter_game");
    const SharedFiles starter = open_folder(source_dir() / "starter");
    std::vector<std::string> paths = starter->walk();
    std::erase_if(paths, [](const std::string& path) { return path.starts_with("build/"); });
    EXPECT_EQ(made->walk(), paths);
    paths.emplace_back(".gitignore");
    for (const std::string& path : paths)
        EXPECT_EQ(made->read(path) == starter->read(path),
                  path != "README.md" && path != "src/game.cpp" && path != "CMakeLists.txt")
            << path;
    ASSERT_EQ(parlor_new(dir / "other/starter_game").err, "");
    const std::string project = made->read_text("CMakeLists.txt");
    EXPECT_THAT(project, ::testing::ContainsRegex("WEB_STORAGE_KEY [0-9a-f]{16}\n"));
    EXPECT_NE(project, content_of(dir / "other/starter_game/CMakeLists.txt"));
    EXPECT_EQ(made->read_text(".parlor-prefix"), std::filesystem::canonical(binary_dir()).string() + '\n');
}

TEST(New, GivesAnyFolderAProgramNameThatCMakeTakes) {
    const TempDir dir;
    const std::pair<std::string, std::string> names[] = {
        {"My Game!", "my-game"},      {"my_game", "my_game"},
        {"Zoë’s Café", "zoes-cafe"},  {"2048", "2048"},
        {"Test", "test-game"},        {"package", "package-game"},
        {"parlor", "parlor-game"},    {"parlor_core", "parlor-core"},
        {"con", "con-game"},          {"_deps", "deps"},
        {"星", "game-[0-9a-f]{4}"},   {"Игра 2", "2-[0-9a-f]{4}"},
        {"...!", "game-[0-9a-f]{4}"}, {std::string(200, 'a'), "a{48}-[0-9a-f]{4}"},
    };
    for (const auto& [folder, name] : names) {
        EXPECT_THAT(parlor_new(dir / folder).out, ContainsRegex("whose program is " + name + "\\. ")) << folder;
        EXPECT_THAT(content_of(dir / folder / "CMakeLists.txt"), ContainsRegex("parlor_add_game\\(" + name + " "));
    }
}

TEST(New, TheTitleStaysText) {
    const TempDir dir;
    const std::string title = "Bo's \"<b>\" *星* $(x) ?\?! starter_game";
    const Outcome outcome = parlor_new(dir / title);
    EXPECT_THAT(content_of(dir / title / "src/game.cpp"),
                HasSubstr(R"(.title = "Bo's \"<b>\" *星* $(x) ?\?! starter_game")"));
    EXPECT_THAT(content_of(dir / title / "README.md"),
                testing::StartsWith("# Bo's \"\\<b\\>\" \\*星\\* \\$(x) ?\?! starter\\_game\n"));
    EXPECT_THAT(outcome.err, HasSubstr("a folder whose path has <"));
    const std::size_t cd = outcome.out.find("    cd ");
    const std::string line = outcome.out.substr(cd, outcome.out.find('\n', cd) - cd);
    EXPECT_EQ(run_command({"sh", "-c", line + " && pwd"}).out, (dir / title).string() + '\n');
}

TEST(New, JoinsAFolderButOverwritesNothing) {
    const TempDir dir;
    dir.write("README.md", "Mine");
    const Outcome refused = parlor_new(dir.path());
    EXPECT_EQ(refused.exit_code, 1);
    EXPECT_THAT(refused.err, HasSubstr("README.md: it is there already"));
    EXPECT_EQ(content_of(dir / "README.md"), "Mine");
    EXPECT_THAT(parlor_new(dir / "README.md").err, HasSubstr("README.md: it is a file"));

    // This is found only after other files have been written.
    std::filesystem::rename(dir / "README.md", dir / "tests");
    EXPECT_THAT(parlor_new(dir.path()).err, HasSubstr("tests: it is a file"));
    EXPECT_THAT(parlor_new(dir / "two\nlines").err, HasSubstr("no control characters"));
    EXPECT_THAT(parlor_new(dir / "caf\xe9").err, HasSubstr("must be UTF-8"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir.path()), {}), 1);

    std::filesystem::create_directories(dir / "Pond/.git");
    EXPECT_EQ(run_command({"env", "-C", dir / "Pond", program("parlor"), "new", "."}).exit_code, 0);
    EXPECT_THAT(content_of(dir / "Pond/src/game.cpp"), HasSubstr(R"(.title = "Pond", .id = "pond")"));
}

}  // namespace
}  // namespace parlor::test
