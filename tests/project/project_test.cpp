#include <fstream>
#include <map>
#include <regex>

#include "parlor/image.hpp"
#include "project/commands.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> sources_in(const fs::path& folder) {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(source_dir() / folder)) {
        if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") files.push_back(entry.path());
    }
    return files;
}

std::vector<std::string> includes_of(const fs::path& file) {
    std::vector<std::string> names;
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("#include ")) names.push_back(line.substr(10, line.find_first_of(">\"", 10) - 10));
    }
    return names;
}

/// "gfx", for "parlor/gfx.hpp", "parlor/gfx/atlas.hpp" and "gfx/box.hpp".
std::string module_of(std::string name) {
    if (name.starts_with("parlor/")) name.erase(0, 7);
    return name.substr(0, name.find_first_of("/."));
}

TEST(Layout, AModuleIncludesOnlyThoseBeforeIt) {
    std::map<std::string, int> rank;
    const std::vector<std::string> facts = build_facts();
    for (int i = 1; i < std::ssize(facts); ++i) rank[facts[i]] = i;
    rank["parlor"] = static_cast<int>(facts.size());
    int checked = 0;
    for (const char* folder : {"src", "include/parlor"}) {
        for (const fs::path& file : sources_in(folder)) {
            const std::string module = module_of(file.lexically_relative(source_dir() / folder));
            ASSERT_TRUE(rank.contains(module)) << file;
            for (const std::string& name : includes_of(file)) {
                if (name.starts_with("box2d")) {
                    EXPECT_EQ(file.parent_path(), source_dir() / "src/physics/box2d") << file;
                }
                if (name.starts_with("SDL")) {
                    EXPECT_EQ(module, "platform") << file;
                }
                if (!name.ends_with(".hpp") || !rank.contains(module_of(name))) continue;
                EXPECT_LE(rank[module_of(name)], rank[module]) << file << " includes " << name;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 100);
}

/// The code that a simulation runs: all that `update` can read or change. tests/sides watches its memory.
TEST(Layout, TheSimulationUsesNoThreadFileSocketClockOrDevice) {
    std::vector<fs::path> files;
    for (const char* folder :
         {"engine/simulation", "scene", "ecs", "collision", "physics", "fx", "tiles", "ui", "input"})
        std::ranges::move(sources_in(fs::path("src") / folder), std::back_inserter(files));
    for (const char* name : {"ledger.cpp", "ledger.hpp", "playback.cpp", "playback.hpp", "voice.cpp"})
        files.push_back(source_dir() / "src/audio" / name);

    const std::regex device_header(
        "thread|mutex|shared_mutex|condition_variable|future|chrono|ctime|filesystem|fstream|iostream|cstdio|random|"
        "(parlor/)?(files|platform|remote)/.*|assets/.*|gfx/(gl|soft)/.*|engine/(?!simulation/).*|"
        "(sys|boost)/.*|unistd.h|windows.h|SDL.*");
    for (const fs::path& file : files) {
        for (const std::string& name : includes_of(file))
            EXPECT_FALSE(std::regex_match(name, device_header)) << file << " includes " << name;
        const std::string code = content_of(file);
        for (const char* name : {"std::thread", "std::mutex", "std::chrono", "std::filesystem", "fopen(", "getenv("})
            EXPECT_EQ(code.find(name), std::string::npos) << file << " uses " << name;
    }
    EXPECT_GT(files.size(), 100u);
}

TEST(Layout, ALargeFolderOfSourcesHasSubfolders) {
    std::map<fs::path, int> counts;
    for (const fs::path& file : sources_in("src")) ++counts[file.parent_path()];
    for (const auto& [folder, count] : counts) EXPECT_LE(count, 28) << folder;
}

/// The linker would silently take the inline functions of one for the other's.
TEST(Layout, NoTwoHeadersDefineTypesOfOneName) {
    const std::regex opening(R"(namespace (\S+) \{)");
    const std::regex definition(R"((?:class|struct) (\w+)(?: final)?(?: : .*| \{.*))");
    std::map<std::string, fs::path> homes;
    for (const char* folder : {"src", "include"}) {
        for (const fs::path& file : sources_in(folder)) {
            if (file.extension() != ".hpp") continue;
            std::vector<std::string> scopes{""};
            std::ifstream lines(file);
            std::smatch match;
            for (std::string line; std::getline(lines, line);) {
                if (line.starts_with("namespace") && std::regex_match(line, match, opening)) {
                    scopes.push_back(scopes.back() + match.str(1) + "::");
                } else if ((line == "}" || line.starts_with("}  // namespace")) && scopes.size() > 2) {
                    scopes.pop_back();
                } else if (std::regex_match(line, match, definition)) {
                    const auto [home, is_new] = homes.emplace(scopes.back() + match.str(1), file);
                    EXPECT_EQ(home->second, file) << home->first;
                }
            }
        }
    }
    EXPECT_TRUE(homes.contains("parlor::detail::Recorder"));
    EXPECT_TRUE(homes.contains("parlor::Scene"));
}

TEST(Layout, PublicHeadersIncludeOnlyEachOtherAndTheStandardLibrary) {
    for (const fs::path& file : sources_in("include")) {
        for (const std::string& name : includes_of(file)) {
            EXPECT_TRUE(name.starts_with("parlor/") || name.find('.') == std::string::npos ||
                        name == "nlohmann/json_fwd.hpp")
                << file << ": " << name;
        }
    }
}

TEST(Layout, PublicNamesSurviveTheMacrosOfWindowsAndXlib) {
    const TempDir dir;
    std::string source = "#include <array>\n#include <filesystem>\n#include <functional>\n#include <variant>\n";
    for (const char* name : {"near", "far", "small", "interface", "ERROR", "DELETE", "None", "Bool", "Status", "Always",
                             "Success", "KeyPress", "FocusIn", "Expose", "Above", "Below", "Convex", "Unsorted"}) {
        source += std::string("#define ") + name + " @\n";
    }
    source += "#include <parlor/parlor.hpp>\n";
    EXPECT_TRUE(succeeds({build_facts().at(0), "-std=c++20", "-fsyntax-only", "-I", source_dir() / "include",
                          dir.write("macros.cpp", source)}));
}

TEST(Uniforms, AnUnsupportedFieldFailsToCompile) {
    const TempDir dir;
    const auto compile = [&](const std::string& fields) {
        const std::string source = "#include <parlor/gfx/uniforms.hpp>\nstruct U { " + fields +
                                   " };\nauto layout = parlor::detail::uniform_layout(U{});";
        return run_command({build_facts().at(0), "-std=c++20", "-fsyntax-only", "-I", source_dir() / "include",
                            dir.write("uniforms.cpp", source)});
    };
    EXPECT_EQ(compile("float a; std::array<parlor::Vec2, 2> b;").exit_code, 0);
    for (const char* field :
         {"double a;", "float* a;", "struct { float x; } a;", "std::array<std::array<int, 2>, 2> a;"})
        EXPECT_THAT(compile(field).err, HasSubstr("a uniform must be bool, int")) << field;
    EXPECT_THAT(compile("int a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q;").err, HasSubstr("1 to 16 fields"));
    EXPECT_NE(compile("float a[2];").exit_code, 0);
}

TEST(Sequences, OneThatCouldDangleFailsToCompile) {
    const TempDir dir;
    const auto compile = [&](const std::string& code) {
        const std::string source = "#include <parlor/scene/sequence.hpp>\n#include <string>\nusing namespace parlor;\n";
        return run_command({build_facts().at(0), "-std=c++20", "-fsyntax-only", "-I", source_dir() / "include",
                            dir.write("sequence.cpp", source + code)});
    };
    EXPECT_EQ(compile("Sequence f(Scene&, Context&, std::string, int) { co_await Ticks{1}; }").err, "");
    for (const char* code :
         {"void g(int n) { auto s = [n]() -> Sequence { co_await Ticks{n}; }(); }",
          "void g(int n) { auto s = [&]() -> Sequence { co_await Ticks{n}; }(); }",
          "Sequence f(const std::string&) { co_return; }", "Sequence f(int*) { co_return; }",
          "Sequence f(std::string_view) { co_return; }", "struct A { Sequence f() { co_return; } };"})
        EXPECT_THAT(compile(code).err, HasSubstr("a Sequence outlives its call")) << code;
}

TEST(Sequences, AnOldGccRefusesThemAndNamesTheWayOutButBuildsOtherGames) {
    const TempDir dir;
    const auto compile = [&](const std::string& code) {
        return run_command({"g++", "-std=c++20", "-fsyntax-only", "-I", source_dir() / "include",
                            dir.write("game.cpp", "#include <parlor/parlor.hpp>\n" + code)});
    };
    EXPECT_EQ(compile("int main() { return parlor::run<parlor::Scene>({}); }").err, "");
    const Outcome sequence = compile("parlor::Sequence f() { co_return; }");
    const bool is_old = std::stoi(run_command({"g++", "-dumpversion"}).out) < 13;
    EXPECT_EQ(sequence.exit_code != 0, is_old);
    EXPECT_EQ(sequence.err.find("build with clang, or g++ 13") != std::string::npos, is_old);
}

TEST(Package, StillWorksAfterItIsMoved) {
    const TempDir dir;
    ASSERT_TRUE(succeeds({"cmake", "--install", binary_dir(), "--prefix", dir / "installed"}));
    fs::rename(dir / "installed", dir / "moved here");
    for (const auto& entry : fs::recursive_directory_iterator(dir / "moved here")) {
        if (entry.path().extension() != ".cmake") continue;
        EXPECT_THAT(content_of(entry), testing::Not(HasSubstr(source_dir().string()))) << entry;
    }

    fs::copy(source_dir() / "tests/project/consumer", dir / "game");
    fs::copy(source_dir() / "examples/hello.cpp", dir / "game");
    ASSERT_TRUE(succeeds({"cmake", "-S", dir / "game", "-B", dir / "build", "-G", "Ninja",
                          "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_CXX_COMPILER=" + build_facts().at(0),
                          "-DCMAKE_PREFIX_PATH=" + (dir / "moved here").string()}));
    ASSERT_TRUE(succeeds({"cmake", "--build", dir / "build"}));
    EXPECT_THAT(content_of(dir / "build/compile_commands.json"), HasSubstr("-ffp-contract=off"));
    ASSERT_TRUE(succeeds({dir / "build/hello", "--headless", "--frames", "1", "--capture", dir / "hello.png"}));
    EXPECT_EQ(Image::load(dir / "hello.png").get(160, 90), Color::hex("ffec27"));
    EXPECT_TRUE(succeeds({dir / "moved here/bin/parlor", "inspect", dir / "hello.png"}));
}

TEST(Dev, NamesWhatItDoesNotKnow) {
    const Outcome command = run_command({source_dir() / "dev", "dance"});
    EXPECT_EQ(command.exit_code, 2);
    EXPECT_THAT(command.err, HasSubstr("no command \"dance\""));
    const Outcome game = run_command({source_dir() / "dev", "play", "chess"});
    EXPECT_EQ(game.exit_code, 2);
    EXPECT_THAT(game.err, HasSubstr("lantern"));
}

}  // namespace
}  // namespace parlor::test
