// A write never destroys a version that its writer has not loaded.
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <set>

#include "files/os/os.hpp"
#include "files/saves/save_files.hpp"
#include "files/saves/save_store.hpp"
#include "parlor/files.hpp"
#include "support/full_disk.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

class UnreadSaves : public ::testing::Test {
protected:
    void SetUp() override { ::testing::internal::CaptureStderr(); }
    void TearDown() override { ::testing::internal::GetCapturedStderr(); }

    /// An earlier run, which leaves 1 in the previous copy and 2 in the slot.
    void play_earlier(const SaveSlot& which) {
        Saves earlier(dir.path());
        for (const int value : {1, 2}) earlier.write(which, value);
    }

    /// The data of each unread copy, from the oldest.
    std::vector<int> copies() {
        Saves later(dir.path());
        std::vector<int> values;
        for (const int number : later.unread_copies("hero"))
            values.push_back(later.read_copy({"hero", 9, [](Json&, int) {}}, number)->get<int>());
        return values;
    }

    void autosave(const SaveSlot& which) {
        for (const int value : {10, 11, 12}) saves.write(which, value);
    }

    TempDir dir;
    Saves saves{dir.path()};
    const SaveSlot slot{"hero"};
};

TEST_F(UnreadSaves, ASaveThatWasLoadedIsSimplyReplaced) {
    play_earlier(slot);
    EXPECT_TRUE(saves.try_read({"hero", 2, [](Json&, int) {}}, [&](const Json&) { saves.write({"hero", 2}, 3); }));
    autosave({"hero", 2});
    EXPECT_THAT(os::names_in(dir.path()), ElementsAre("hero.json", "hero.json.bak"));
}

TEST_F(UnreadSaves, OneThatWasNeverReadIsKeptAndCanBeRecovered) {
    play_earlier(slot);
    autosave(slot);
    EXPECT_THAT(copies(), ElementsAre(1, 2));
    EXPECT_THAT(saves.names(), ElementsAre("hero"));

    saves.write(slot, *saves.read_copy(slot, 2));
    saves.remove_copy("hero", 2);
    EXPECT_EQ(Saves(dir.path()).read(slot), Json(2));
    EXPECT_THAT(copies(), ElementsAre(1));
    EXPECT_FALSE(saves.read_copy(slot, 2));
}

TEST_F(UnreadSaves, OneWithNoMigrationIsKeptThoughThisRunWroteIt) {
    for (const int value : {1, 2}) saves.write(slot, value);
    EXPECT_FALSE(saves.try_read({"hero", 2}, [](const Json&) {}));
    autosave({"hero", 2});
    EXPECT_THAT(copies(), ElementsAre(1, 2));
}

TEST_F(UnreadSaves, OneThatUseRefusedIsKept) {
    play_earlier(slot);
    EXPECT_FALSE(saves.try_read(slot, [](const Json& data) { data.at("level"); }));
    autosave(slot);
    EXPECT_THAT(copies(), ElementsAre(1, 2));
}

TEST_F(UnreadSaves, OneThatUseRefusedIsKeptThoughItIsLookedAtAgain) {
    const TempDir own;
    Saves(own.path()).write({"slot"}, 4242);
    Saves run(own.path());
    run.try_read({"slot"}, [](const Json&) { throw Error("no"); });
    EXPECT_TRUE(run.read({"slot"}).has_value());
    for (int autosave = 1; autosave <= 2; ++autosave) run.write({"slot"}, autosave);
    ASSERT_EQ(run.unread_copies("slot"), std::vector{1});
    EXPECT_EQ(run.read_copy({"slot"}, 1), 4242);
}

TEST_F(UnreadSaves, WritingTheSameBytesLeavesThePreviousCopy) {
    const TempDir own;
    Saves first(own.path());
    for (const int level : {4242, 7}) first.write({"slot"}, level);
    Saves(own.path()).write({"slot"}, 7);
    EXPECT_THAT(content_of(own / "slot.json.bak"), HasSubstr("4242"));
}

TEST_F(UnreadSaves, RemovingKeepsOneFromANewerGameOnce) {
    play_earlier({"hero", 5});
    EXPECT_FALSE(saves.try_read(slot, [](const Json&) {}));
    saves.remove("hero");
    EXPECT_FALSE(saves.read(slot));
    autosave(slot);
    saves.remove("hero");
    EXPECT_THAT(copies(), ElementsAre(1, 2));

    play_earlier({"hero", 5});
    saves.remove("hero");
    EXPECT_THAT(copies(), ElementsAre(1, 2)) << "equal data is not kept twice";
}

TEST_F(UnreadSaves, APreviousCopyThatIsAllThereIsIsKept) {
    play_earlier(slot);
    fs::remove(dir / "hero.json");
    autosave(slot);
    EXPECT_THAT(copies(), ElementsAre(1));
}

TEST_F(UnreadSaves, WithNoRoomToKeepItTheWriteFails) {
    Saves(dir.path()).write(slot, std::string(2000, 'x'));
    const std::string before = content_of(dir / "hero.json");
    const FullDisk full(1000);
    EXPECT_THAT(error_of([&] { saves.write(slot, 1); }), HasSubstr("cannot be written"));
    EXPECT_THAT(error_of([&] { saves.remove("hero"); }), HasSubstr("cannot be written"));
    EXPECT_EQ(content_of(dir / "hero.json"), before);
    EXPECT_THAT(os::names_in(dir.path()), ElementsAre("hero.json"));
}

TEST_F(UnreadSaves, CopiesOfAGameKeepEachOthersLatestAndFewFiles) {
    Random random(21);
    std::array<std::unique_ptr<Saves>, 3> games;
    for (auto& game : games) game = std::make_unique<Saves>(dir.path());
    std::map<int, int> latest;
    for (int value = 0; value < 150; ++value) {
        const int writer = random.integer(0, 2);
        games.at(writer)->write(slot, latest[writer] = value);
        const std::vector<int> kept = copies();
        for (const auto& [game, last] : latest) {
            if (game != writer) {
                ASSERT_THAT(kept, ::testing::Contains(last));
            }
        }
        ASSERT_LE(kept.size(), 4U) << "two for each of the others";
    }
}

TEST_F(UnreadSaves, ProcessesThatWriteAtOnceLoseNothing) {
    constexpr int processes = 4;
    constexpr int writes = 12;
    for (int process = 0; process < processes; ++process) {
        if (fork() != 0) continue;
        // Each Saves is new, so no write has read what it replaces.
        for (int write = 0; write < writes; ++write) {
            if (!Saves(dir.path()).try_write(slot, process * writes + write)) _exit(1);
        }
        _exit(0);
    }
    for (int process = 0, status = 0; process < processes; ++process) EXPECT_TRUE(wait(&status) > 0 && status == 0);
    std::vector<int> all = copies();
    all.push_back(saves.read(slot)->get<int>());
    EXPECT_EQ(std::ssize(all), processes * writes);
    EXPECT_EQ(std::ssize(std::set(all.begin(), all.end())), processes * writes);
}

/// Files on the disk that behave as a browser's storage does.
class LikeBrowser final : public SaveFiles {
public:
    explicit LikeBrowser(const fs::path& folder) : disk_(open_save_files(folder)) {}

    std::string describe(const std::string& name) const override { return name; }
    bool keeps_previous_copies() const override { return false; }
    void prepare_to_write() override {}
    void with_lock(FunctionRef<void()> body) override { body(); }
    std::vector<std::string> names() override { return disk_->names(); }
    std::unique_ptr<FileReader> open(const std::string& name) override { return disk_->open(name); }
    void write(const std::string& name, std::string_view bytes, FunctionRef<void()> before_replacing) override {
        before_replacing();
        disk_->write(name, bytes, [] {});
    }
    void rename(const std::string& from, const std::string& to) override { disk_->rename(from, to); }
    void remove(const std::string& name) override { disk_->remove(name); }
    void make_private(const std::string& /*name*/) override {}

private:
    std::unique_ptr<SaveFiles> disk_;
};

TEST_F(UnreadSaves, TwoTabsKeepOneCopy) {
    const std::array tabs{open_save_store(std::make_unique<LikeBrowser>(dir.path()), nullptr),
                          open_save_store(std::make_unique<LikeBrowser>(dir.path()), nullptr)};
    for (int value = 0; value < 10; ++value) tabs.at(value % 2)->write("hero", {1, std::to_string(value)});
    EXPECT_THAT(copies(), ElementsAre(8));
    EXPECT_EQ(os::names_in(dir.path()).size(), 2U);
}

// What Parlor 1.0.0 left.

fs::perms open_to_others(const fs::path& path) {
    return fs::status(path).permissions() & (fs::perms::group_all | fs::perms::others_all);
}

TEST_F(UnreadSaves, EveryFileAndNewFolderIsItsOwnersAlone) {
    const mode_t usual_mask = umask(0);
    for (const int value : {1, 2}) Saves(dir / "a/b").write(slot, value);
    umask(usual_mask);
    EXPECT_THAT(os::names_in(dir / "a/b"), ElementsAre("hero.json", "hero.json.bak", "hero.json.unread-1"));
    EXPECT_EQ(open_to_others(dir / "a"), fs::perms::none);
    for (const auto& entry : fs::recursive_directory_iterator(dir / "a"))
        EXPECT_EQ(open_to_others(entry), fs::perms::none) << entry;
}

TEST_F(UnreadSaves, OlderSavesBecomePrivateButNoOtherFileDoes) {
    const std::string stored = content_of(source_dir() / "tests/compat/1.0/data/saves/progress.json");
    const std::array ours{dir.write("a.json", stored), dir.write("a.json.bak", stored),
                          dir.write("b.json.corrupt-1", "{"),
                          dir.write("hero.json", R"({ "data": 1, "version": 1, "format": 1 })")};
    const fs::path theirs = dir.write("package.json", "{}");
    for (const auto& entry : fs::directory_iterator(dir.path())) chmod(entry.path().c_str(), 0644);

    EXPECT_EQ(saves.read(slot), Json(1));
    for (const fs::path& file : ours) EXPECT_EQ(open_to_others(file), fs::perms::none) << file;
    EXPECT_NE(open_to_others(theirs), fs::perms::none);
    EXPECT_EQ(content_of(dir / "a.json"), stored);
    EXPECT_THAT(copies(), IsEmpty());
}

}  // namespace
}  // namespace parlor::test
