#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "files/os/os.hpp"
#include "parlor/files.hpp"
#include "support/full_disk.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ElementsAre;

class SavesTest : public ::testing::Test {
protected:
    std::string read_error(const SaveSlot& which) {
        return error_of([&] { saves.read(which); });
    }
    std::string write_error(const SaveSlot& which, const Json& data = 1) {
        return error_of([&] { saves.write(which, data); });
    }
    std::string text_read() {
        const std::optional<Json> data = saves.read(slot);
        return data ? data->dump() : "nothing";
    }

    TempDir dir;
    Saves saves{dir.path()};
    const SaveSlot slot{.name = "hero"};
};

TEST_F(SavesTest, TryingLogsWhatWouldBeThrown) {
    int lives = 3;
    const auto take = [&](const Json& data) { lives = data; };
    EXPECT_TRUE(saves.try_read(slot, take)) << "a slot that was never written is no fault";
    EXPECT_EQ(lives, 3);
    EXPECT_TRUE(saves.try_write(slot, 5));
    EXPECT_TRUE(saves.try_read(slot, take));
    EXPECT_EQ(lives, 5);

    saves.write({"hero", 2}, "many");
    EXPECT_THAT(errors_of([&] { EXPECT_FALSE(saves.try_read({"hero", 2}, take)); }),
                AllOf(HasSubstr("\"hero\" was not loaded"), HasSubstr("string")));
    EXPECT_THAT(errors_of([&] { EXPECT_FALSE(saves.try_write(slot, 6)); }), HasSubstr("newer game"));
    EXPECT_EQ(saves.read({"hero", 2})->dump(), "\"many\"");
}

TEST_F(SavesTest, KeepsEveryKindOfValueAndThePreviousCopy) {
    EXPECT_EQ(text_read(), "nothing");
    for (const char* text :
         {"null", "0.1", "18446744073709551615", "[[]]", R"({"a":"\"é\n\u0000","b":[true,-1e+300]})"}) {
        saves.write(slot, Json::parse(text));
        EXPECT_EQ(text_read(), text);
    }
    EXPECT_EQ(content_of(dir / "hero.json.bak"), "{\"format\": 1, \"version\": 1, \"data\": [[]]}\n");
    saves.write({.name = "Zoë's 2nd game 100%"}, 1);
    EXPECT_THAT(saves.names(), ElementsAre("Zoë's 2nd game 100%", "hero"));
    saves.remove("hero");
    saves.remove("hero");
    EXPECT_EQ(text_read(), "nothing");
    EXPECT_THAT(os::names_in(dir.path()), ElementsAre("Zoë's 2nd game 100%.json"));
}

TEST_F(SavesTest, OnlyAWriteMakesTheFolder) {
    Saves deep(dir / "a/b/");
    EXPECT_FALSE(deep.read(slot));
    EXPECT_TRUE(deep.names().empty());
    EXPECT_FALSE(fs::exists(dir / "a"));
    deep.write(slot, 1);
    EXPECT_TRUE(fs::exists(dir / "a/b/hero.json"));
    EXPECT_THAT(error_of([&] { Saves(dir / "a/b/hero.json").write(slot, 1); }), HasSubstr("a file, not a folder"));
}

TEST_F(SavesTest, OpensTheKeptFileOfFormat1) {
    fs::copy(source_dir() / "tests/files/data/format-1.json", dir / "hero.json");
    const Json expected{
        {"gold", 1200}, {"hero", {{"name", "Zoë 🙂"}, {"speed", 1.5}}}, {"keys", {1, 2, 3}}, {"quest", nullptr}};
    EXPECT_EQ(saves.read({.name = "hero", .version = 2})->dump(), expected.dump());
}

TEST_F(SavesTest, ReadsFilesAsEditorsSaveThem) {
    dir.write("hero.json", "\xef\xbb\xbf{\r\n\t\"data\": 7, // cheat\r\n\t\"version\": 1, \"format\": 1\r\n}");
    EXPECT_EQ(text_read(), "7");
    std::string utf16 = "\xff\xfe";
    for (const char c : std::string(R"({"format":1.0,"version":1.0,"data":8})")) utf16 += {c, '\0'};
    dir.write("hero.json", utf16);
    EXPECT_EQ(text_read(), "8");
}

TEST_F(SavesTest, MigratesOneVersionAtATimeAndChangesNoFile) {
    saves.write(slot, Json::array());
    const std::string before = content_of(dir / "hero.json");
    const auto note = [](Json& data, int from) { data.push_back(from); };
    EXPECT_EQ(saves.read({"hero", 4, note})->dump(), "[1,2,3]");
    EXPECT_THAT(read_error({"hero", 2}), AllOf(HasSubstr("version 1 to 2"), HasSubstr("migrate")));
    EXPECT_THAT(read_error({"hero", 2, [](Json& data, int) { data.at("gold"); }}),
                HasSubstr("\"hero\" cannot be brought"));
    EXPECT_EQ(content_of(dir / "hero.json"), before);
}

TEST_F(SavesTest, RefusesANewerSlotUntouched) {
    for (const std::string newer : {R"({"format":1,"version":2,"data":0})", R"({"format":2,"unheard of":0})"}) {
        dir.write("hero.json", newer);
        EXPECT_THAT(read_error(slot), AllOf(HasSubstr("hero.json"), HasSubstr("newer")));
        EXPECT_THAT(write_error(slot), HasSubstr("newer"));
        EXPECT_EQ(content_of(dir / "hero.json"), newer);
        EXPECT_THAT(os::names_in(dir.path()), ElementsAre("hero.json"));
    }
}

TEST_F(SavesTest, SetsACorruptSlotAsideAndLoadsThePreviousCopy) {
    saves.write(slot, "old");
    saves.write(slot, "new");
    const std::string whole = content_of(dir / "hero.json");
    int number = 0;
    for (const std::string& corrupt :
         {whole.substr(0, 20), std::string(), std::string(40, '\0'), std::string("[1]"), whole + std::string(3, '\0'),
          std::string(100000, '['), std::string(R"({"format":1,"version":0,"data":1})"),
          R"({"format":1,"version":1,"data":)" + std::string(100000, '[') + std::string(100000, ']') + "}"}) {
        dir.write("hero.json", corrupt);
        const std::string aside = "hero.json.corrupt-" + std::to_string(++number);
        EXPECT_THAT(errors_of([&] { EXPECT_EQ(text_read(), "\"old\""); }),
                    AllOf(HasSubstr(aside), HasSubstr("previous copy")));
        EXPECT_TRUE(content_of(dir / aside) == corrupt);
        EXPECT_EQ(errors_of([&] { EXPECT_EQ(text_read(), "\"old\""); }), "");
    }
    EXPECT_THAT(saves.names(), ElementsAre("hero"));
}

TEST_F(SavesTest, AWriteNeverOverwritesACorruptSlotOrSpoilsTheGoodCopy) {
    saves.write(slot, "good");
    saves.write(slot, "to be spoilt");
    dir.write("hero.json", "{spoilt");
    EXPECT_THAT(errors_of([&] { saves.write(slot, "next"); }), HasSubstr("corrupt"));
    EXPECT_EQ(content_of(dir / "hero.json.corrupt-1"), "{spoilt");
    EXPECT_THAT(content_of(dir / "hero.json.bak"), HasSubstr("good"));

    dir.write("hero.json", "a");
    dir.write("hero.json.bak", "b");
    errors_of([&] { EXPECT_EQ(text_read(), "nothing"); });
    EXPECT_EQ(content_of(dir / "hero.json.corrupt-2") + content_of(dir / "hero.json.bak.corrupt-1"), "ab");
}

TEST_F(SavesTest, AWriteWithNoRoomLeavesBothCopies) {
    saves.write(slot, "first");
    saves.write(slot, "second");
    std::optional<FullDisk> full(std::in_place, 1000);
    const std::string error = write_error(slot, std::string(2000, 'x'));
    full.reset();

    EXPECT_THAT(error, HasSubstr("hero.json: cannot be written"));
    EXPECT_EQ(text_read(), "\"second\"");
    EXPECT_THAT(content_of(dir / "hero.json.bak"), HasSubstr("first"));
    EXPECT_THAT(os::names_in(dir.path()), ElementsAre("hero.json", "hero.json.bak"));
}

TEST_F(SavesTest, RefusesNamesThatCouldLeaveTheFolderAndDataThatWouldNotComeBack) {
    for (const std::string& name : std::vector<std::string>{"",
                                                            "..",
                                                            "../x",
                                                            "/tmp/x",
                                                            "a\\b",
                                                            "c:",
                                                            ".x",
                                                            "x ",
                                                            "NUL",
                                                            "com1.a",
                                                            "a\nb",
                                                            {"a\0b", 3},
                                                            "\xff",
                                                            std::string(129, 'a')}) {
        EXPECT_THAT(write_error({name}), HasSubstr("cannot name a file"));
        EXPECT_THAT(read_error({name}), HasSubstr("cannot name a file"));
        EXPECT_THAT(error_of([&] { saves.remove(name); }), HasSubstr("cannot name a file"));
    }
    EXPECT_THAT(write_error({"hero", 0}), HasSubstr("versions start at 1"));
    EXPECT_THAT(write_error(slot, {{"speed", {1.0, NAN}}}), HasSubstr("\"speed\" holds a number that is not finite"));
    EXPECT_THAT(write_error(slot, "\xff"), HasSubstr("UTF-8"));
    Json deep = Json::parse(std::string(200, '[') + std::string(200, ']'));
    EXPECT_THAT(write_error(slot, Json::array({deep})), HasSubstr("200 levels"));
    EXPECT_TRUE(fs::is_empty(dir.path()));

    saves.write({std::string(128, 'a')}, deep);
    EXPECT_TRUE(*saves.read({std::string(128, 'a')}) == deep);
}

TEST_F(SavesTest, TwoHundredKillsWhileSavingNeverLoseTheSlot) {
    // The number of the last write that returned.
    auto* const done =
        static_cast<volatile int*>(mmap(nullptr, 4, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    const auto data = [](int number) {
        return Json{{"number", number}, {"bulk", std::string(3000, 'a' + number % 26)}};
    };
    saves.write(slot, data(0));
    Random random(1);
    int drafts_left = 0;
    for (int kill_number = 0; kill_number < 200; ++kill_number) {
        const int start = *done;
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            for (int number = start + 1;; ++number) {
                saves.write(slot, data(number));
                *done = number;
            }
        }
        while (*done == start && waitpid(child, nullptr, WNOHANG) == 0) usleep(100);
        usleep(random.integer(0, 4000));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        drafts_left += os::names_in(dir.path()).size() > 2;
        std::optional<Json> found;
        ASSERT_EQ(errors_of([&] { found = saves.read(slot); }), "");
        ASSERT_TRUE(found && (*found == data(*done) || *found == data(*done + 1))) << "kill " << kill_number;
    }
    EXPECT_GT(drafts_left, 10) << "the kills must land inside writes";
    saves.write(slot, 1);
    EXPECT_THAT(os::names_in(dir.path()), ElementsAre("hero.json", "hero.json.bak"));
}

TEST_F(SavesTest, AWriteInTheBackgroundStoresWhatAPlainOneDoes) {
    const Json data{{"text", "é\n\"" + std::string(300, 'x')},
                    {"least", INT64_MIN},
                    {"most", UINT64_MAX},
                    {"minus", -1},
                    {"reals", {0.1, -0.0, 1e300, 2.0}},
                    {"rest", {nullptr, true, false, Json::array(), Json::object(), ""}},
                    {std::string(24, 'k'), std::string(23, 'v')}};
    saves.write({"plain", 3}, data);
    Saves(dir.path()).write_in_background({"later", 3}, data);
    EXPECT_EQ(content_of(dir / "later.json"), content_of(dir / "plain.json"));
}

TEST_F(SavesTest, CallsAfterAWriteInTheBackgroundComeAfterIt) {
    for (int i = 0; i <= 50; ++i) saves.write_in_background(slot, i);
    EXPECT_EQ(text_read(), "50");
    saves.write_in_background(slot, 51);
    saves.write(slot, 52);
    EXPECT_EQ(text_read(), "52");
    saves.write_in_background(slot, 53);
    saves.remove(slot.name);
    EXPECT_EQ(text_read(), "nothing");
    EXPECT_TRUE(saves.unread_copies(slot.name).empty());
}

TEST_F(SavesTest, AWriteInTheBackgroundNeverReplacesANewerVersionThatIsWaiting) {
    errors_of([&] {
        saves.write_in_background({"large"}, std::string(1 << 22, 'x'));
        saves.write_in_background({"hero", 2}, "newer");
        saves.write_in_background({"hero", 1}, "older");
        EXPECT_EQ(saves.read({"hero", 2}), Json("newer"));
    });
}

TEST_F(SavesTest, ExitWaitsForAWriteInTheBackground) {
    const auto save_and_exit = [&] {
        saves.write_in_background(slot, 7);
        std::exit(0);
    };
    EXPECT_EXIT(save_and_exit(), ::testing::ExitedWithCode(0), "");
    EXPECT_EQ(text_read(), "7");
}

TEST_F(SavesTest, AWriteInTheBackgroundRefusesBadDataAtOnceAndLogsAFailure) {
    const auto error_for = [&](const Json& data) { return error_of([&] { saves.write_in_background(slot, data); }); };
    EXPECT_THAT(error_for({{"speed", NAN}}),
                AllOf(HasSubstr("\"hero\""), HasSubstr("\"speed\""), HasSubstr("not finite")));
    EXPECT_THAT(error_for("\xff"), HasSubstr("not UTF-8"));
    Json deep = 1;
    for (int i = 0; i < 300; ++i) deep = Json::array({std::move(deep)});
    EXPECT_THAT(error_for(deep), HasSubstr("nested"));

    saves.write({"hero", 2}, "newer");
    EXPECT_THAT(errors_of([&] { saves.write_in_background(slot, 1), saves.names(); }),
                AllOf(HasSubstr("was not written"), HasSubstr("newer game")));
    EXPECT_EQ(saves.read({"hero", 2}), Json("newer"));
}

}  // namespace
}  // namespace parlor::test
