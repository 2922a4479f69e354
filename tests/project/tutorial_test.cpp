#include <sstream>

#include "parlor/image.hpp"
#include "project/commands.hpp"

namespace parlor::test {
namespace {

struct Listing {
    std::string language;
    std::vector<std::string> lines;
};

std::vector<Listing> listings_in(const std::string& page) {
    std::vector<Listing> listings;
    std::istringstream lines(page);
    bool is_inside = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) {
            is_inside = !is_inside;
            if (is_inside) listings.push_back({line.substr(3), {}});
        } else if (is_inside) {
            listings.back().lines.push_back(line);
        }
    }
    return listings;
}

/// Edits a file as a reader would, who must find just one place that looks like each part of the listing.
void follow_edit(const std::filesystem::path& project, std::vector<std::string> lines) {
    ASSERT_TRUE(lines.at(0).starts_with("+++ "));
    const std::filesystem::path file = project / lines[0].substr(4);
    std::string text = std::filesystem::exists(file) ? content_of(file) : "";
    std::string before;
    std::string after;
    lines.emplace_back("@@");
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::string& line = lines[i];
        if (line != "@@") {
            const std::string content = line.substr(line.empty() ? 0 : 1) + '\n';
            if (!line.starts_with('+')) before += content;
            if (!line.starts_with('-')) after += content;
            continue;
        }
        const std::size_t at = text.find(before);
        ASSERT_NE(at, std::string::npos) << file << " lacks:\n" << before;
        ASSERT_EQ(at, text.rfind(before)) << file << " has this twice:\n" << before;
        text.replace(at, before.size(), after);
        before.clear();
        after.clear();
    }
    std::ofstream(file) << text;
}

TEST(Tutorial, WorksAsWritten) {
    const TempDir dir;
    const std::filesystem::path home = dir / "Jeux de Zoë";
    std::filesystem::create_directory(home);
    // Only `parlor` is known, as by an alias, so the project has to find the engine by itself.
    // `parlor dev` plays for a moment, and is followed by the starter's own test, with its golden frame.
    const std::string opening = R"(command=$1; cd "$2"; unset PARLOR_UPDATE_GOLDENS
        parlor() {
            if [ "$1" != dev ]; then "$command" "$@"; return; fi
            timeout 200 "$command" dev -- --headless --frames 10 </dev/null
            cmake --build --preset debug
            ctest --test-dir build/debug --output-on-failure --no-tests=error
        })";
    std::filesystem::path folder = home;

    for (const Listing& listing : listings_in(content_of(source_dir() / "docs/tutorial.md"))) {
        if (listing.language == "diff") {
            ASSERT_NO_FATAL_FAILURE(follow_edit(folder, listing.lines));
            continue;
        }
        ASSERT_EQ(listing.language, "sh");
        std::string script = opening + '\n';
        for (const std::string& line : listing.lines) script += line + '\n';
        ASSERT_TRUE(succeeds(
            {"sh", "-ec", script + R"(printf %s "$PWD" >"$3")", "sh", program("parlor"), folder, dir / "folder"}))
            << script;
        folder = content_of(dir / "folder");
    }

    // The three lives in the corner have the balloon's red, which the sky does not.
    const Image frame = Image::load(home / "shipped.png");
    EXPECT_EQ(frame.get(309, 9), Color::hex("e8505b"));
    EXPECT_NE(Image::load(folder / "tests/golden/flight.png"),
              Image::load(source_dir() / "starter/tests/golden/flight.png"));
}

}  // namespace
}  // namespace parlor::test
