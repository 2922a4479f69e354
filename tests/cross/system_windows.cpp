// The operating-system layer on Windows. With `--child JOB`, this program is the one that the tests run.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <thread>

#include "engine/replay/replay.hpp"
#include "files/draft.hpp"
#include "files/os/os.hpp"
#include "parlor/parlor.hpp"
#include "platform/system/network.hpp"
#include "platform/system/process.hpp"

// clang-format off
#include "files/os/windows.hpp"
// clang-format on

namespace parlor::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string error_of(FunctionRef<void()> action) try {
    action();
    return "(no error)";
} catch (const Error& error) {
    return error.what();
}

std::string text_of(const fs::path& file) {
    const std::vector<std::uint8_t> bytes = read_file(file);
    return {bytes.begin(), bytes.end()};
}

ProcessResult run_child(std::vector<std::string> words, double patience = 120) {
    words.insert(words.begin(), {to_utf8(os::program_file()), "--child"});
    return run_process(words, [&](double seconds) { return seconds > patience; });
}

class Windows : public testing::Test {
protected:
    Windows() { make_folder(folder); }

    ScratchFolder scratch;
    fs::path folder = scratch.path() / u8"Zoë's 星 игра 🎮";
};

TEST(Resources, AGameHasItsTitleVersionAndIcon) {
    const std::wstring file = os::program_file().replace_filename("window_probe.exe");
    std::vector<char> information(GetFileVersionInfoSizeW(file.c_str(), nullptr));
    ASSERT_TRUE(GetFileVersionInfoW(file.c_str(), 0, static_cast<DWORD>(information.size()), information.data()));
    const auto value = [&](const wchar_t* name) {
        void* found = nullptr;
        UINT size = 0;
        EXPECT_TRUE(VerQueryValueW(information.data(), name, &found, &size));
        return found;
    };
    EXPECT_STREQ(static_cast<wchar_t*>(value(LR"(\StringFileInfo\040904b0\ProductName)")), L"Zoë's \"星\" \\ probe");
    EXPECT_EQ(HIWORD(static_cast<VS_FIXEDFILEINFO*>(value(L"\\"))->dwFileVersionMS), PARLOR_MAJOR_VERSION);

    HMODULE program = LoadLibraryExW(file.c_str(), nullptr, LOAD_LIBRARY_AS_DATAFILE);
    ICONINFO icon{};
    ASSERT_TRUE(
        GetIconInfo(static_cast<HICON>(LoadImageW(program, MAKEINTRESOURCEW(1), IMAGE_ICON, 256, 256, 0)), &icon));
    HDC canvas = CreateCompatibleDC(nullptr);
    SelectObject(canvas, icon.hbmColor);
    const Color middle = Image::load(fs::path(PARLOR_SOURCE_DIR) / "starter/icon.png").get(128, 80);
    EXPECT_EQ(GetPixel(canvas, 128, 80), RGB(middle.r, middle.g, middle.b));
}

TEST_F(Windows, SavesAreReplacedAndKeepTheirPreviousCopy) {
    Saves saves(folder / "saves");
    for (const int score : {1, 2, 3}) saves.write({"счёт"}, score);
    EXPECT_EQ(saves.read({"счёт"}), 3);
    EXPECT_THAT(os::names_in(folder / "saves"), testing::ElementsAre(".lock", "счёт.json", "счёт.json.bak"));
}

TEST_F(Windows, AFileIsReplacedOnceAScannerHasLetGoOfIt) {
    write_file(folder / "a", "old");
    // The C library opens a file without sharing the right to delete it, as many scanners do.
    std::FILE* scanned = _wfopen((folder / "a").c_str(), L"rb");
    ASSERT_NE(scanned, nullptr);
    std::thread scanner([scanned] {
        std::this_thread::sleep_for(std::chrono::milliseconds(60));
        std::fclose(scanned);
    });
    EXPECT_NO_THROW(write_file(folder / "a", "new"));
    scanner.join();
    EXPECT_EQ(text_of(folder / "a"), "new");
}

TEST_F(Windows, BytesAreWrittenAsTheyAre) {
    write_file(folder / "a", "1\n\x1a\r\n");
    os::write(os::open(folder / "a", "ab").get(), "2\n");
    EXPECT_EQ(text_of(folder / "a"), "1\n\x1a\r\n2\n");
    EXPECT_FALSE(os::open(folder / "a", "wbx"));
    EXPECT_EQ(os::last_error(), std::errc::file_exists);
}

TEST_F(Windows, ErrorsNameTheFileAndTheCause) {
    EXPECT_THAT(error_of([&] { read_file(folder / "none"); }),
                HasSubstr("🎮\\none: cannot be read: there is no such file"));
    EXPECT_THAT(error_of([&] { read_file(folder); }), HasSubstr("it is a folder, not a file"));
    EXPECT_THAT(error_of([&] { write_file(folder / "none" / "a", ""); }), HasSubstr("its folder does not exist"));
}

TEST_F(Windows, AFolderOfAssetsKeepsLetterCaseAndSeesChanges) {
    make_folder(folder / "art");
    write_file(folder / "art/Hero.txt", "one");
    const SharedFiles files = open_folder(folder);
    EXPECT_THAT(files->walk(), testing::ElementsAre("art/Hero.txt"));
    EXPECT_EQ(files->read_text("art/Hero.txt"), "one");
    EXPECT_FALSE(files->exists("art/hero.txt"));
    EXPECT_FALSE(files->exists("art"));
    const std::uint64_t stamp = files->stamp("art/Hero.txt");
    write_file(folder / "art/Hero.txt", "two");
    EXPECT_NE(files->stamp("art/Hero.txt"), stamp);
}

TEST_F(Windows, APathMayBeLong) {
    const fs::path deep = folder / std::string(200, 'a') / std::string(200, 'b');
    Saves(deep).write({"slot"}, 7);
    EXPECT_EQ(Saves(deep).read({"slot"}), 7);
}

TEST_F(Windows, OnlyTheDraftsOfDeadProgramsAreRemoved) {
    const std::string own = ".parlor-" + std::to_string(os::process_id()) + "-9.tmp";
    write_file(folder / own, "");
    write_file(folder / ".parlor-99999996-0.tmp", "");
    remove_stale_drafts(folder);
    EXPECT_THAT(os::names_in(folder), testing::ElementsAre(own));
}

TEST_F(Windows, ArgumentsArriveAsUtf8) {
    const ProcessResult result = run_child({"echo", "星 🎮", "", R"(a "b" \" c\)"});
    EXPECT_EQ(result.errors, R"([星 🎮][][a "b" \" c\])");
    EXPECT_EQ(result.code, 3);
}

TEST_F(Windows, AProgramCanBeStopped) { EXPECT_EQ(run_child({"hang"}, 0.1).end, ProcessResult::End::stopped); }

// Not an overflow of the stack: Wine ignores SetThreadStackGuarantee, and so has no room to report one.
TEST_F(Windows, ACrashEndsTheReplay) {
    for (const auto& [job, cause] : {std::pair{"fault", "SIGSEGV"}, {"abort", "SIGABRT"}}) {
        const ProcessResult result = run_child({job, "--headless", "--record", to_utf8(folder / job)});
        EXPECT_NE(result.code, 0) << job;
        EXPECT_THAT(result.errors, HasSubstr("The game has crashed")) << job;
        const replay::Replay replay = replay::Replay::load(folder / job);
        EXPECT_EQ(replay.ending.value_or(replay::Ending{}).message, cause) << job;
    }
}

TEST_F(Windows, ALongReplayIsPackedWhileItIsOpen) {
    const ProcessResult result =
        run_child({"play", "--headless", "--monkey", "--frames", "20000", "--record", to_utf8(folder / "long")});
    EXPECT_EQ(result.errors, "");
    EXPECT_EQ(replay::Replay::load(folder / "long").ticks, 20000);
}

TEST_F(Windows, ItKnowsItsNetworkAndHasEntropy) {
    const std::array<std::uint8_t, 4> loopback{127, 0, 0, 1};
    EXPECT_THAT(network_interfaces(), testing::Contains(testing::Field(&NetworkInterface::address, loopback)));
    EXPECT_EQ(random_hex(16).size(), 32u);
    EXPECT_NE(random_hex(16), random_hex(16));
}

TEST_F(Windows, CompressedSoundIsDecoded) {
    for (const char* name : {"no-length.mp3", "sweep.ogg"}) {
        const Sound sound = Sound::load(fs::path(PARLOR_SOURCE_DIR) / "tests/audio/data" / name);
        EXPECT_THAT(sound.samples(), testing::Contains(testing::Gt(0.05f))) << name;
    }
}

/// `args` starts with the job.
int be_the_child(Args args) {
    const std::string_view job = args.values[0];
    if (job == "hang") std::this_thread::sleep_for(std::chrono::minutes(1));
    if (job == "echo") {
        for (int i = 1; i < args.count; ++i) std::fprintf(stderr, "[%s]", args.values[i]);
        return 3;
    }
    return run({.args = args}, {.update = [&](Context& ctx) {
                   if (ctx.tick() != 5) return;
                   // NOLINTNEXTLINE(clang-analyzer-core.NullDereference)
                   if (job == "fault") *static_cast<volatile int*>(nullptr) = 1;
                   if (job == "abort") std::abort();
               }});
}

}  // namespace
}  // namespace parlor::test

int main(int argc, char** argv) {
    if (argc > 2 && argv[1] == std::string_view("--child")) return parlor::test::be_the_child({argc - 2, argv + 2});
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
