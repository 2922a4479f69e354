#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <iostream>
#include <thread>

#include "files/draft.hpp"
#include "parlor/files.hpp"
#include "support/full_disk.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;

long files_in(const TempDir& dir) { return std::distance(fs::directory_iterator(dir.path()), {}); }

TEST(Files, EveryByteComesBack) {
    const TempDir dir;
    for (const std::size_t size : {0, 1, 65536, 200000}) {
        std::vector<std::uint8_t> bytes(size);
        for (std::size_t i = 0; i < size; ++i) bytes[i] = static_cast<std::uint8_t>(i * 7);
        write_file(dir / "data", bytes);
        EXPECT_EQ(read_file(dir / "data"), bytes);
    }
    write_file(dir / std::string(255, 'n'), "the longest name");
    EXPECT_EQ(files_in(dir), 2);
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const TempDir dir;
    EXPECT_THAT(error_of([&] { read_file(dir / u8"café {}.txt"); }),
                HasSubstr("café {}.txt: cannot be read: there is no such file"));
    EXPECT_THAT(error_of([&] { read_file(dir.path()); }), HasSubstr("it is a folder"));
    EXPECT_THAT(error_of([&] { read_file(""); }), HasSubstr("name is empty"));
    EXPECT_THAT(error_of([&] { write_file(dir.path(), "x"); }), HasSubstr("it is a folder"));
    EXPECT_THAT(error_of([&] { write_file(dir / "no" / "a.txt", "x"); }),
                HasSubstr("a.txt: cannot be written: its folder does not exist"));
    EXPECT_THAT(error_of([&] { write_file("/dev/full", "x"); }), HasSubstr("the disk is full"));
    fs::create_symlink("loop", dir / "loop");
    EXPECT_THAT(error_of([&] { write_file(dir / "loop", "x"); }), HasSubstr("form a loop"));
}

TEST(Files, ReadingStopsAtTheLimit) {
    const TempDir dir;
    const fs::path file = dir.write("five", "12345");
    EXPECT_EQ(read_file(file, 5).size(), 5u);
    EXPECT_THAT(error_of([&] { read_file(file, 4); }), HasSubstr("too large; the limit is 4 bytes"));
    EXPECT_THAT(error_of([&] { read_file("/dev/zero", 100000); }), HasSubstr("too large"));
}

TEST(Files, AFailedWriteLeavesTheOldFile) {
    const TempDir dir;
    const fs::path file = dir.write("save", "old");
    std::optional<FullDisk> full(std::in_place, 10);
    const std::string error = error_of([&] { write_file(file, std::string(100, 'x')); });
    full.reset();

    EXPECT_THAT(error, HasSubstr("larger than the system allows"));
    EXPECT_EQ(content_of(file), "old");
    EXPECT_EQ(files_in(dir), 1);
}

TEST(Files, PermissionsAreKeptAndObeyed) {
    const TempDir dir;
    const fs::path file = dir.write("private", "old");
    const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, owner_only);
    write_file(file, "new");
    EXPECT_EQ(fs::status(file).permissions(), owner_only);

    fs::permissions(file, fs::perms::none);
    const auto as_plain_user = [&] {
        if (getuid() == 0 && setuid(65534) != 0) _exit(1);
        std::cerr << error_of([&] { read_file(file); }) << error_of([&] { write_file(file, "x"); });
        _exit(0);
    };
    EXPECT_EXIT(as_plain_user(), testing::ExitedWithCode(0), "read: permission is denied.*written: permission is");
}

TEST(Files, APrivateFileIsItsOwnersAloneEvenAsADraft) {
    const TempDir dir;
    const mode_t usual_mask = umask(0);
    make_folder(dir / "a/b/", Readers::owner);
    write_file(dir / "a/b/log", "old");
    Draft draft(dir / "a/b/log", "new", Durability::survives_crash, Readers::owner);
    umask(usual_mask);

    const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    EXPECT_EQ(fs::status(dir / ("a/b/.parlor-" + std::to_string(getpid()) + "-0.tmp")).permissions(), owner_only);
    draft.commit();
    EXPECT_EQ(fs::status(dir / "a/b/log").permissions(), owner_only);
    for (const char* folder : {"a", "a/b"}) EXPECT_EQ(fs::status(dir / folder).permissions(), fs::perms::owner_all);
}

TEST(Files, LinksAreFollowedAndKept) {
    const TempDir dir;
    fs::create_symlink("real", dir / "link");
    for (const char* text : {"made", "replaced"}) {
        write_file(dir / "link", text);
        EXPECT_TRUE(fs::is_symlink(dir / "link"));
        EXPECT_EQ(content_of(dir / "real"), text);
    }
}

TEST(Files, PipesAreWrittenAndRead) {
    const TempDir dir;
    ASSERT_EQ(mkfifo((dir / "pipe").c_str(), 0600), 0);
    const std::jthread writer([&] { write_file(dir / "pipe", "hi"); });
    EXPECT_THAT(read_file(dir / "pipe"), testing::ElementsAre('h', 'i'));
    EXPECT_TRUE(fs::is_fifo(dir / "pipe"));
}

TEST(Files, RedirectedOutputKeepsWhatCameBefore) {
    const TempDir dir;
    const int output = open(dir.write("log", "one ").c_str(), O_WRONLY | O_APPEND);
    write_file("/dev/fd/" + std::to_string(output), "two ");
    EXPECT_EQ(write(output, "three", 5), 5);
    close(output);
    EXPECT_EQ(content_of(dir / "log"), "one two three");
}

}  // namespace
}  // namespace parlor::test
