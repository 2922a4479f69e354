// Compiles the C++ of the manual, as it stands on the pages.
//
// A block is compiled at namespace scope, unless surroundings/PAGE.in has a place for it. That file is C++ in which a
// line `@ TEXT` stands for the block that has a line starting with TEXT. Several places in one block cut it: each but
// the first takes it from its own line on. Surroundings name real types, with no templates, so that they hide nothing.
#include <map>

#include "project/markdown.hpp"

namespace parlor::test::manual {
namespace {

/// Pages' code, each in a namespace of its own.
class Unit {
public:
    /// Throws if a place does not name exactly one line of the page's code.
    void add(const Page& page, const std::string& surroundings_path, const std::string& surroundings) {
        std::map<int, int> places;  // From a line of the page to one of the surroundings.
        const std::vector<Line> lines = lines_of(surroundings);
        for (const Line& line : lines) {
            const std::string text = unindented(line.text);
            if (!text.starts_with("@ ")) continue;
            const int named = line_starting(page, text.substr(2));
            if (named == 0 || !places.emplace(named, line.number).second) {
                throw Error(surroundings_path + ':' + std::to_string(line.number) + ": \"" + text.substr(2) +
                            "\" must start exactly one line of the code in " + page.path);
            }
        }

        std::map<int, Block> pieces;  // By their places; those with none are at 0.
        for (const Block& block : page.code) {
            const auto first =
                std::ranges::find_if(block, [&](const Line& line) { return places.contains(line.number); });
            int place = first == block.end() ? 0 : places[first->number];
            for (const Line& line : block) {
                if (places.contains(line.number)) place = places[line.number];
                pieces[place].push_back(line);
            }
        }

        body_ += "namespace page_" + std::to_string(++page_count_) + " {\n";
        for (const Line& line : lines) {
            if (!pieces.contains(line.number)) put(surroundings_path, line);
            for (const Line& each : pieces[line.number]) put(page.path, each);
        }
        for (const Line& line : pieces[0]) put(page.path, line);
        body_ += "}\n";
    }

    /// The compiler's complaints, if it has any.
    std::string errors() const {
        const TempDir dir;
        const std::string compiler = lines_of(content_of(binary_dir() / "tests/project.txt")).at(0).text;
        const Outcome outcome = run_command(
            {compiler, "-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", "-Werror", "-Wno-unused-parameter",
             "-Wno-unused-variable", "-Wno-unused-but-set-variable", "-I", source_dir() / "include", "-I",
             source_dir() / "tests/project/surroundings", dir.write("manual.cpp", includes_ + body_)});
        return outcome.exit_code == 0 ? "" : "the compiler said:\n" + outcome.err;
    }

private:
    /// 0 unless there is exactly one.
    static int line_starting(const Page& page, const std::string& start) {
        std::vector<int> found;
        for (const Block& block : page.code) {
            for (const Line& line : block) {
                if (unindented(line.text).starts_with(start)) found.push_back(line.number);
            }
        }
        return found.size() == 1 ? found[0] : 0;
    }

    void put(const std::string& path, const Line& line) {
        const std::string mark = "#line " + std::to_string(line.number) + " \"" + path + "\"\n";
        if (line.text.starts_with("#include")) {
            includes_ += mark + line.text + '\n';
        } else {
            // Only where lines jump, since one may be inside a raw string.
            if (path != next_path_ || line.number != next_number_) body_ += mark;
            body_ += line.text + '\n';
            next_path_ = path;
            next_number_ = line.number + 1;
        }
    }

    std::string includes_ = "#include <parlor/parlor.hpp>\n";
    std::string body_;
    std::string next_path_;
    int next_number_ = 0;
    int page_count_ = 0;
};

bool includes_more(const Block& block) {
    return std::ranges::any_of(block, [](const Line& line) {
        return line.text.starts_with("#include") && line.text.find(".h") != std::string::npos &&
               line.text.find("<parlor/parlor.hpp>") == std::string::npos;
    });
}

/// Pages with only parlor.hpp and the standard library are kept from the rest, whose headers would hide a missing one.
std::string errors_in_pages(bool that_include_more) {
    Unit unit;
    int blocks = 0;
    for (const Page& page : pages()) {
        // Its blocks are the steps of one project, which a test of its own builds.
        if (page.path == "docs/tutorial.md") continue;
        const std::string path =
            "tests/project/surroundings/" + std::filesystem::path(page.path).stem().string() + ".in";
        const std::string surroundings = exists(source_dir() / path) ? content_of(source_dir() / path) : "";
        const bool needs_more = std::ranges::any_of(page.code, includes_more) || includes_more(lines_of(surroundings));
        if (needs_more != that_include_more) continue;
        unit.add(page, path, surroundings);
        blocks += static_cast<int>(page.code.size());
    }
    return blocks == 0 ? "no code was found" : unit.errors();
}

constexpr const char* snippet_advice = "\nA fragment needs a place in tests/project/surroundings/PAGE.in.";

TEST(Snippets, ThoseThatNeedOnlyParlorCompile) {
    const std::string errors = errors_in_pages(false);
    EXPECT_TRUE(errors.empty()) << errors << snippet_advice;
}

TEST(Snippets, ThoseThatIncludeMoreCompile) {
    const std::string errors = errors_in_pages(true);
    EXPECT_TRUE(errors.empty()) << errors << snippet_advice;
}

TEST(Snippets, AMistakeIsNamedByItsPageAndLineWhetherOrNotItHasAPlace) {
    const Page page("docs/new.md",
                    "```cpp\nVec2 at;\nr.fill_circle(at, 1, {});\nr.fill_disc(at);\n```\n"
                    "```cpp\nint good = 1;\nint bad = \"\";\n```\n");
    Unit unit;
    unit.add(page, "new.in", "using namespace parlor;\n@ Vec2\nvoid draw(Renderer& r) {\n    @ r.fill_circle\n}\n");
    std::vector<std::string> places;
    for (const Line& line : lines_of(unit.errors())) {
        if (line.text.find("error:") != std::string::npos) places.push_back(line.text.substr(0, 14));
    }
    EXPECT_THAT(places, testing::ElementsAre("docs/new.md:4:", "docs/new.md:8:"));

    EXPECT_THAT(error_of([&] { unit.add(page, "new.in", "\n@ gone"); }), HasSubstr("new.in:2: \"gone\" must start"));
    EXPECT_THAT(error_of([&] { unit.add(page, "new.in", "@ int"); }), HasSubstr("exactly one line"));
}

}  // namespace
}  // namespace parlor::test::manual
