#include "parlor/files.hpp"
#include "project/commands.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Not;

/// A project whose parlor::parlor is empty, so that it builds at once.
class AddGame : public testing::Test {
protected:
    AddGame() { write("main.cpp", "int main() {}"); }

    void write(const std::string& name, const std::string& content) const {
        std::filesystem::create_directories((project / name).parent_path());
        std::ofstream(project / name) << content;
    }

    Outcome configure(const std::string& lines) const {
        write("CMakeLists.txt",
              "cmake_minimum_required(VERSION 3.25)\nproject(games VERSION 2.1 LANGUAGES CXX)\n"
              "add_library(engine INTERFACE)\nadd_library(parlor::parlor ALIAS engine)\n"
              "include(${engine}/cmake/ParlorGame.cmake)\nset_property(GLOBAL PROPERTY PARLOR_NOTICES ${notices})\n" +
                  lines);
        return run_command({"cmake", "-S", project, "-B", project / "build", "-G", "Ninja",
                            "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_CXX_COMPILER=" + build_facts().at(0),
                            "-Dengine=" + source_dir().string(), "-Dnotices=" + (binary_dir() / "notices").string()});
    }

    Outcome build(const std::string& target) const {
        return run_command({"env", "LC_ALL=C", "cmake", "--build", project / "build", "--target", target});
    }

    std::vector<std::string> packed_after_a_build() const {
        const Outcome outcome = build("one");
        EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
        return open_pack(pack)->walk();
    }

    const TempDir dir;
    const std::filesystem::path project = dir / "Zoë's 星 games";
    const std::filesystem::path pack = project / "build/one.pak";
};

TEST_F(AddGame, ThePackFollowsItsFolder) {
    write("art/-a $b #c.txt", "a");
    write("art/maps/é [1].txt", "b");
    write("art/.git/config", "hidden");
    std::filesystem::create_symlink("../main.cpp", project / "art/link");
    write("older.txt", "c");
    ASSERT_EQ(configure("parlor_add_game(one SOURCES main.cpp ASSETS art/)").err, "");
    EXPECT_THAT(packed_after_a_build(), ElementsAre("-a $b #c.txt", "link", "maps/é [1].txt"));
    EXPECT_EQ(open_pack(pack)->read_text("link"), "int main() {}");

    const auto made = std::filesystem::last_write_time(pack);
    packed_after_a_build();
    EXPECT_TRUE(std::filesystem::last_write_time(pack) == made);

    std::filesystem::rename(project / "older.txt", project / "art/maps/é [1].txt");
    packed_after_a_build();
    EXPECT_EQ(open_pack(pack)->read_text("maps/é [1].txt"), "c");

    std::filesystem::remove_all(project / "art/maps");
    write("art/new", "");
    EXPECT_THAT(packed_after_a_build(), ElementsAre("-a $b #c.txt", "link", "new"));

    write("art/a;b", "");
    EXPECT_THAT(build("one").out, HasSubstr("cannot take"));
    EXPECT_EQ(open_pack(pack)->walk().size(), 3U);

    std::filesystem::remove_all(project / "art");
    write("art/.gitkeep", "");
    EXPECT_EQ(build("one").exit_code, 0);
    EXPECT_FALSE(std::filesystem::exists(pack));
}

TEST_F(AddGame, AGameHasTheDecodersOfTheFormatsThatItUses) {
    write("main.cpp", R"(#include <cstdio>
        namespace parlor::codecs {
        struct AnimationDecoder;
        [[gnu::weak]] const AnimationDecoder* gif_decoder() { return std::puts("gif"), nullptr; }
        [[gnu::weak]] const AnimationDecoder* webp_decoder() { return std::puts("webp"), nullptr; }
        }
        int main() { parlor::codecs::gif_decoder(), parlor::codecs::webp_decoder(); })");
    const auto decoders = [&] {
        EXPECT_EQ(build("one").exit_code, 0);
        return run_command({project / "build/one"}).out;
    };
    write("art/a.txt", "a");
    ASSERT_EQ(configure("parlor_add_game(one SOURCES main.cpp ASSETS art)").err, "");
    EXPECT_EQ(decoders(), "");
    write("art/from the web.png", "RIFF....WEBPVP8L");
    EXPECT_EQ(decoders(), "webp\n");
    ASSERT_EQ(configure("parlor_add_game(one SOURCES main.cpp ASSETS art FORMATS gif)").err, "");
    EXPECT_EQ(decoders(), "gif\nwebp\n");
    EXPECT_THAT(configure("parlor_add_game(one SOURCES main.cpp FORMATS tiff)").err, HasSubstr("FORMATS takes any of"));
}

TEST_F(AddGame, NamesItsMistakes) {
    EXPECT_THAT(configure("parlor_add_game(one main.cpp)").err, HasSubstr("takes NAME SOURCES"));
    EXPECT_THAT(configure("parlor_add_game(one SOURCES main.cpp ASSETS art)").err, HasSubstr("there is no folder"));
    ASSERT_EQ(configure("parlor_add_game(one SOURCES main.cpp FILES notices)").err, "");
    EXPECT_THAT(build("package").out, HasSubstr("There is no"));
    write("notices", "");
    EXPECT_THAT(build("package").out, HasSubstr("cannot go"));
    EXPECT_FALSE(std::filesystem::exists(project / "build/packages"));
}

TEST_F(AddGame, LeavesPackageToCPack) {
    ASSERT_EQ(configure("parlor_add_game(one SOURCES main.cpp)\ninclude(CPack)").err, "");
    EXPECT_EQ(build("one_package").exit_code, 0);
    EXPECT_FALSE(std::filesystem::is_empty(project / "build/packages"));
}

TEST_F(AddGame, EachArchiveCarriesWhatItsGameNeeds) {
    if (std::getenv("PARLOR_IN_CONDA") != nullptr) GTEST_SKIP() << "it is about Debian's libraries";
    write("deep.cpp", "int deep() { return 42; }");
    write("rules.cpp", "int deep(); int rules() { return deep(); }");
    write("two/two.cpp", R"(int rules(); extern "C" int SDL_GetTicks(), mpg123_init(), gr_str_to_tag();
        int main(int argc, char**) { return argc == 1 ? rules() : SDL_GetTicks() + mpg123_init() +
        gr_str_to_tag(); })");
    write("two/art/a.txt", "a");
    write("two/read me.txt", "Hello");
    write("two/manual/é.txt", "Page");
    write("two/CMakeLists.txt", R"(parlor_add_game(two SOURCES two.cpp ASSETS art LIBRARIES rules SDL2 mpg123 graphite2
        FILES "read me.txt" manual)
        set_target_properties(two PROPERTIES OUTPUT_NAME "Game Two"))");
    ASSERT_EQ(configure("add_library(deep SHARED deep.cpp)\nset_target_properties(deep PROPERTIES VERSION 1.2 "
                        "SOVERSION 1)\nadd_library(rules SHARED rules.cpp)\ntarget_link_libraries(rules PRIVATE deep)\n"
                        "add_subdirectory(two)\nparlor_add_game(one SOURCES main.cpp)")
                  .err,
              "");
    const Outcome made = build("package");
    ASSERT_EQ(made.exit_code, 0) << made.out;
    EXPECT_THAT(made.out, AllOf(HasSubstr("dpkg has no notice"), HasSubstr("librules.so")));
    for (const auto& archive : std::filesystem::directory_iterator(project / "build/packages"))
        ASSERT_TRUE(succeeds({"tar", "-xzf", archive.path(), "-C", dir.path()}));
    std::filesystem::remove_all(project);

    const std::string machine = run_command({"uname", "-m"}).out;
    const std::string ending = "-2.1-linux-" + machine.substr(0, machine.size() - 1);
    EXPECT_THAT(open_folder(dir / ("one" + ending))->list(), ElementsAre("lib/", "notices/", "one"));
    const std::filesystem::path folder = dir / ("Game Two" + ending);
    const SharedFiles two = open_folder(folder);
    EXPECT_THAT(two->list(), ElementsAre("Game Two", "Game Two.pak", "lib/", "manual/", "notices/", "read me.txt"));
    EXPECT_EQ(two->read_text("manual/é.txt"), "Page");
    // SDL brings libmpg123.
    EXPECT_THAT(two->list("lib"), ElementsAre("libdeep.so.1", "libgraphite2.so.3", "librules.so"));
    EXPECT_EQ(run_command({folder / "Game Two"}).exit_code, 42);
    for (const char* file : {"Game Two", "lib/librules.so"})
        EXPECT_THAT(run_command({"objdump", "-p", folder / file}).out, Not(HasSubstr("/build")));

    EXPECT_EQ(two->read_text("notices/parlor.txt"), content_of(source_dir() / "LICENSE"));
    EXPECT_THAT(two->read_text("notices/graphite2.txt"), HasSubstr("apt-get source graphite2="));
    EXPECT_THAT(two->read_text("notices/common-licenses/LGPL-2.1"), HasSubstr("GNU LESSER GENERAL PUBLIC LICENSE"));
    EXPECT_THAT(two->read_text("notices/nlohmann-json3.txt"), HasSubstr("Permission is hereby granted"));
    EXPECT_THAT(two->read_text("notices/boost1.81.txt"), HasSubstr("Boost Software License"));
}

}  // namespace
}  // namespace parlor::test
