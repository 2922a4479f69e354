#include <map>

#include "examples/programs.hpp"
#include "project/markdown.hpp"

namespace parlor::test::manual {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

bool is_relative(const Line& link) { return link.text.find("://") == std::string::npos; }

/// From the project's root, and with no anchor.
std::string target_of(const Page& page, const Line& link) {
    const std::string file = link.text.substr(0, link.text.find('#'));
    return file.empty() ? page.path
                        : (std::filesystem::path(page.path).parent_path() / file).lexically_normal().string();
}

std::set<std::string> targets_of(const Page& page) {
    std::set<std::string> targets;
    for (const Line& link : page.links) targets.insert(target_of(page, link));
    return targets;
}

std::vector<std::string> broken_links(const std::vector<Page>& all) {
    std::vector<std::string> broken;
    for (const Page& page : all) {
        for (const Line& link : page.links) {
            if (!is_relative(link)) continue;
            const std::string target = target_of(page, link);
            bool resolves = !target.starts_with("..") && !target.starts_with("build/") && !target.starts_with('/') &&
                            std::filesystem::exists(source_dir() / target);
            if (const auto hash = link.text.find('#'); hash != std::string::npos) {
                const auto other = std::ranges::find(all, target, &Page::path);
                resolves = other != all.end() && other->anchors.contains(link.text.substr(hash + 1));
            }
            if (!resolves) broken.push_back(page.path + ':' + std::to_string(link.number) + ": " + link.text);
        }
    }
    return broken;
}

TEST(Manual, EveryLinkAndAnchorResolves) { EXPECT_THAT(broken_links(pages()), IsEmpty()); }

TEST(Manual, ABrokenLinkIsNamedByItsLine) {
    const Page page("docs/new.md",
                    "# A game's `own` flags\n"
                    "[a](#a-games-own-flags), [b](../LICENSE), `f[0](code)`, [c](https://example.org/#top)\n"
                    "```cpp\n[](int) {}\n```\n"
                    "[d](#flags) <img src=\"pictures/none.png\"> [e](none.md)\n");
    EXPECT_THAT(broken_links({page}),
                ElementsAre("docs/new.md:6: #flags", "docs/new.md:6: none.md", "docs/new.md:6: pictures/none.png"));
}

TEST(Manual, AllOfDocsIsReachedFromTheReadme) {
    const std::vector<Page> all = pages();
    std::set<std::string> reached{"README.md"};
    for (std::size_t before = 0; before != reached.size();) {
        before = reached.size();
        for (const Page& page : all) {
            if (reached.contains(page.path)) reached.merge(targets_of(page));
        }
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / "docs")) {
        const std::string path = entry.path().lexically_relative(source_dir());
        const bool is_hidden = entry.path().filename().string().starts_with('.');
        EXPECT_TRUE(entry.is_directory() || is_hidden || reached.contains(path)) << "nothing links to " << path;
    }
}

TEST(Manual, TheContentsGiveEachModuleAPage) {
    const std::string contents = content_of(source_dir() / "docs/README.md");
    for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "include/parlor")) {
        if (!entry.is_directory()) continue;
        EXPECT_THAT(contents, HasSubstr("\n| `" + entry.path().filename().string() + "` | ["));
    }
}

TEST(Manual, TheGalleryShowsEveryExampleAndGame) {
    std::map<std::string, std::string> sources;
    for (const std::string& name : example_names()) sources[name] = "examples/" + name + ".cpp";
    for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "games")) {
        if (entry.is_directory()) sources[entry.path().filename()] = "games/" + entry.path().filename().string();
    }
    const std::set<std::string> shown = targets_of({"docs/gallery.md", content_of(source_dir() / "docs/gallery.md")});
    for (const auto& [name, source] : sources) {
        EXPECT_TRUE(shown.contains(source)) << "docs/gallery.md has no link to " << source;
        EXPECT_TRUE(shown.contains("docs/pictures/" + name + ".png") ||
                    shown.contains("docs/pictures/" + name + ".gif"))
            << "docs/gallery.md has no picture of " << name << "; ./dev pictures makes one";
    }
    EXPECT_THAT(sources, Contains(std::pair<const std::string, std::string>("rocks", "games/rocks")));
}

}  // namespace
}  // namespace parlor::test::manual
