#include <sys/stat.h>

#include <ranges>

#include "parlor/files.hpp"
#include "support/support.hpp"
#include "test_files.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;

const std::vector<MemoryFile> samples{{"a.txt", "first"},
                                      {"Maps/Пещера 1.tmx", "cave"},
                                      {"Maps/caf\u0065\u0301.txt", "coffee"},
                                      {"Maps/deep/empty", ""},
                                      {".git/config", "hidden"}};

void put(const TempDir& dir, const std::string& path, std::string_view content) {
    fs::create_directories((dir / path).parent_path());
    dir.write(path, std::string(content));
}

std::string as_string(const std::vector<std::uint8_t>& bytes) { return {bytes.begin(), bytes.end()}; }

class EveryMount : public testing::TestWithParam<std::string> {
protected:
    EveryMount() {
        for (const MemoryFile& file : samples) put(dir, "assets/" + std::string(file.path), file.content);
        dir.write("secret", "outside");
        write_file(dir / "a.pak", make_pack(*memory_files(samples)));
        if (GetParam() == "Folder") files = open_folder(dir / "assets");
        if (GetParam() == "Pack") files = open_pack(dir / "a.pak");
        if (GetParam() == "Memory") files = memory_files(samples, "memory");
        if (GetParam() == "Overlay") files = overlay({memory_files({{"a.txt", "first"}}), open_pack(dir / "a.pak")});
    }

    const TempDir dir;
    SharedFiles files;
};

INSTANTIATE_TEST_SUITE_P(Files, EveryMount, testing::Values("Folder", "Pack", "Memory", "Overlay"),
                         [](const auto& test) { return test.param; });

TEST_P(EveryMount, ReadsAFileHoweverItsPathIsSpelt) {
    for (const char* path : {"Maps/Пещера 1.tmx", "Maps\\Пещера 1.tmx", "./Maps//deep/../Пещера 1.tmx"}) {
        EXPECT_EQ(files->read_text(path), "cave");
        EXPECT_TRUE(files->exists(path));
    }
    EXPECT_EQ(files->read_text("Maps/caf\u00e9.txt"), "coffee");
    EXPECT_EQ(files->read_text("Maps/caf\u0065\u0301.txt"), "coffee");
    EXPECT_TRUE(files->exists("Maps/caf\u00e9.txt"));
    EXPECT_TRUE(files->read("Maps/deep/empty").empty());
}

TEST_P(EveryMount, ListsItsFiles) {
    EXPECT_THAT(files->list("Maps"), ElementsAre(HasSubstr("caf"), "deep/", "Пещера 1.tmx"));
    EXPECT_THAT(files->walk(), ElementsAre(HasSubstr("Maps/caf"), "Maps/deep/empty", "Maps/Пещера 1.tmx", "a.txt"));
    EXPECT_TRUE(files->list("nowhere").empty());
    EXPECT_FALSE(files->exists("Maps"));
}

TEST_P(EveryMount, TheWrongLetterCaseFailsAndGivesTheRightOne) {
    EXPECT_FALSE(files->exists("A.txt"));
    EXPECT_FALSE(files->exists("Maps/пещера 1.tmx"));
    EXPECT_THAT(
        error_of([&] { files->read("maps/пещера 1.TMX"); }),
        AllOf(HasSubstr("maps/пещера 1.TMX"), HasSubstr("letter case counts, and the file is \"Maps/Пещера 1.tmx\"")));
}

TEST_P(EveryMount, SaysWhyAFileCannotBeRead) {
    EXPECT_THAT(error_of([&] { files->read("a.txz"); }),
                HasSubstr("a.txz: cannot be read: there is no such file; did you mean \"a.txt\"?"));
    EXPECT_THAT(error_of([&] { files->read("Maps"); }), HasSubstr("it is a folder"));
    EXPECT_THAT(error_of([&] { files->read(""); }), HasSubstr("name is empty"));
    EXPECT_THAT(error_of([&] { files->read("a.txt", 4); }),
                HasSubstr("a.txt: the file is too large; the limit is 4 bytes"));
    EXPECT_EQ(files->read("a.txt", 5).size(), 5);
}

TEST_P(EveryMount, NoPathLeadsOutside) {
    for (const std::string& path :
         std::vector<std::string>{"../secret", "Maps/../../secret", "..\\secret", dir / "secret", "C:\\secret",
                                  "\\\\host\\secret", std::string("a.txt\0x", 7)}) {
        EXPECT_FALSE(files->exists(path)) << path;
        EXPECT_THAT(error_of([&] { files->read(path); }), testing::ContainsRegex("outside|absolute|zero byte"));
    }
    EXPECT_THAT(error_of([&] { files->list(".."); }), HasSubstr("outside"));
}

TEST(Folder, FollowsOnlyLinksThatStayInside) {
    const TempDir dir;
    put(dir, "assets/real", "inside");
    put(dir, "assets-too/secret", "outside");
    fs::create_symlink("real", dir / "assets/alias");
    fs::create_symlink("../assets-too/secret", dir / "assets/leak");
    fs::create_directory_symlink("../assets-too", dir / "assets/out");
    fs::create_directory_symlink(".", dir / "assets/again");
    fs::create_directory_symlink("assets", dir / "link");
    ASSERT_EQ(mkfifo((dir / "assets/pipe").c_str(), 0600), 0);

    const SharedFiles files = open_folder(dir / "link");
    EXPECT_EQ(files->read_text("alias"), "inside");
    for (const char* path : {"leak", "out/secret"})
        EXPECT_THAT(error_of([&] { files->read(path); }), HasSubstr("link leads outside"));
    EXPECT_THAT(error_of([&] { files->list("again"); }), HasSubstr("form a loop"));
    EXPECT_FALSE(files->exists("pipe"));
    EXPECT_THAT(error_of([&] { open_folder(dir / "gone"); }), HasSubstr("gone: there is no such folder"));
}

TEST(Overlay, TheFirstMountWinsAndAStampFollowsIt) {
    const TempDir dir;
    const SharedFiles files = overlay({open_folder(dir.path()), memory_files({{"a", "below"}, {"b", "only"}})});
    const std::uint64_t before = files->stamp("a");
    EXPECT_EQ(files->read_text("a"), "below");
    dir.write("a", "above");
    EXPECT_EQ(files->read_text("a"), "above");
    EXPECT_NE(files->stamp("a"), before);
    EXPECT_THAT(files->walk(), ElementsAre("a", "b"));
    EXPECT_THAT(error_of([] { overlay({nullptr}); }), HasSubstr("null"));
}

TEST(Embedded, FilesAreInTheProgram) {
    const SharedFiles files = test_files();
    EXPECT_EQ(as_string(files->read("tiles.png")), content_of(source_dir() / "tests/assets/data/tiles.png"));
    EXPECT_EQ(files->walk(), open_folder(source_dir() / "tests/assets/data")->walk());
}

TEST(Pack, ItsBytesDependOnNamesAndContentAlone) {
    const TempDir dir;
    for (const MemoryFile& file : samples | std::views::reverse) put(dir, std::string(file.path), file.content);
    fs::permissions(dir / "a.txt", fs::perms::owner_all);
    fs::last_write_time(dir / "a.txt", fs::last_write_time(dir / "a.txt") - std::chrono::hours(999));
    EXPECT_EQ(make_pack(*open_folder(dir.path())), make_pack(*memory_files(samples)));
    EXPECT_THAT(error_of([&] { make_pack(*memory_files({}, "bare")); }), HasSubstr("bare: there are no files"));
    put(dir, "caf\xe9", "");
    EXPECT_THAT(error_of([&] { make_pack(*open_folder(dir.path())); }), HasSubstr("must be UTF-8"));
}

TEST(Pack, DamageIsRefused) {
    const std::string good = as_string(make_pack(*memory_files({{"ab/c.txt", std::string(5000, 'x')}})));
    const auto error_with = [&](const std::string& bytes) {
        return error_of([&] { open_pack({bytes.begin(), bytes.end()}, "a.pak")->read("ab/c.txt"); });
    };
    const std::size_t entry = good.find("PK\1\2");
    EXPECT_EQ(error_with(good), "(no error)");
    for (const std::size_t size : {std::size_t{0}, good.size() / 2, good.size() - 1}) {
        EXPECT_THAT(error_with(good.substr(0, size)), HasSubstr("a.pak: the pack is empty, cut short"));
    }
    EXPECT_THAT(error_with(std::string(good).replace(entry + 16, 1, "?")),
                HasSubstr("a.pak/ab/c.txt: the pack is damaged"));
    EXPECT_THAT(error_with(std::string(good).replace(entry + 25, 1, "\1")),
                HasSubstr("inflates past its declared 392 bytes"));
    EXPECT_THAT(error_with(std::string(good).replace(entry + 46, 2, "..")),
                HasSubstr("a.pak: the path \"../c.txt\" leads outside"));
    EXPECT_EQ(error_with(std::string(good).replace(entry + 48, 1, "\\")), "(no error)");
}

TEST(FileReaders, OutliveTheirMounts) {
    const std::string text(5000, 'a');
    std::vector<std::unique_ptr<FileReader>> readers;
    readers.push_back(memory_files({{"a", text}})->open("a"));
    readers.push_back(overlay({open_pack(make_pack(*memory_files({{"a", text}})), "pack")})->open("a"));
    for (const auto& reader : readers) {
        std::vector<std::uint8_t> bytes(text.size());
        EXPECT_EQ(reader->read(0, bytes), text.size());
        EXPECT_TRUE(std::ranges::equal(bytes, text));
    }
}

}  // namespace
}  // namespace parlor::test
