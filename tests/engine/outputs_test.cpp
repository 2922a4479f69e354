// Each output is written whole, or leaves the old file alone.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "engine/run_with.hpp"
#include "files/os/os.hpp"
#include "support/full_disk.hpp"

namespace parlor::test {
namespace {

using ::testing::ElementsAre;

/// Each frame is new, and packs badly.
void draw_noise(Context& ctx, Renderer& r) {
    Random random(static_cast<std::uint64_t>(ctx.tick()));
    for (int i = 0; i < 32 * 32; ++i) {
        const auto level = static_cast<std::uint8_t>(random.next());
        r.fill_rect(Recti{i % 32, i / 32, 1, 1}, {level, static_cast<std::uint8_t>(random.next()), 0});
    }
}

class Outputs : public ::testing::Test {
protected:
    static Outcome play(const std::vector<std::string>& flags, std::function<void(Context&)> update = {}) {
        return run_with(flags, {.update = std::move(update), .draw = draw_noise}, {.canvas = {32, 32}, .threads = 1});
    }

    /// The three outputs that are written as the run goes, each over an older file.
    std::vector<std::string> logs() const {
        return {"--frames", "60",
                "--hashes", dir.write("hashes", "old"),
                "--gif",    dir.write("gif", "old"),
                "--wav",    dir.write("wav", "old")};
    }

    void expect_old_logs() const {
        for (const char* name : {"gif", "hashes", "wav"}) EXPECT_EQ(content_of(dir / name), "old") << name;
    }

    void expect_logs_of(int ticks) const {
        EXPECT_EQ(std::ranges::count(content_of(dir / "hashes"), '\n'), ticks);
        EXPECT_EQ(Sound::load(dir / "wav").frames(), ticks * mix_rate / 60);
        EXPECT_TRUE(content_of(dir / "gif").starts_with("GIF89a"));
        EXPECT_TRUE(content_of(dir / "gif").ends_with(std::string("\0;", 2)));
        EXPECT_THAT(os::names_in(dir.path()), ElementsAre("gif", "hashes", "wav"));
    }

    TempDir dir;
};

TEST_F(Outputs, AFullDiskIsAnErrorThatLeavesTheOldFile) {
    const std::string file = dir / "out";
    const std::string script = dir.write("script", "50 capture " + file);
    for (const std::string& flag :
         {"--hashes=" + file, "--gif=" + file, "--wav=" + file, "--capture=" + file, "--script=" + script}) {
        for (const rlim_t room : {500, 800, 1100}) {
            dir.write("out", "old");
            const FullDisk full(room);
            const Outcome outcome = play({"--frames", "70", flag});
            EXPECT_EQ(outcome.exit_code, 1) << flag;
            EXPECT_EQ(outcome.err, file + ": cannot be written: the file is larger than the system allows\n");
            EXPECT_EQ(content_of(file), "old") << flag;
            EXPECT_THAT(os::names_in(dir.path()), ElementsAre("out", "script"));
        }
    }
}

TEST_F(Outputs, ARunThatAFullDiskCutsShortReplacesNone) {
    const std::vector<std::string> flags = logs();
    const FullDisk full(30000);
    EXPECT_EQ(play(flags).exit_code, 1);
    expect_old_logs();
}

TEST_F(Outputs, ARunThatFailsKeepsItsTicksIfItHasAny) {
    EXPECT_EQ(play(logs(), [](Context&) { throw Error("oops"); }).exit_code, 1);
    expect_old_logs();
    const auto fail_later = [&](Context& ctx) {
        expect_old_logs();
        if (ctx.tick() == 10) throw Error("oops");
    };
    EXPECT_EQ(play(logs(), fail_later).exit_code, 1);
    expect_logs_of(10);
}

TEST_F(Outputs, ACrashKeepsItsTicksAndAKillTheOldFiles) {
    const auto stop = [&](int tick, int signal) {
        const auto update = [&](Context& ctx) {
            if (ctx.tick() == tick) std::raise(signal);
        };
        // A death test would start afresh, in another folder.
        const pid_t child = fork();
        if (child == 0) _exit(play(logs(), update).exit_code);
        int status = 0;
        waitpid(child, &status, 0);
        EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == signal);
    };
    stop(0, SIGABRT);
    expect_old_logs();
    stop(10, SIGABRT);
    expect_logs_of(10);
    stop(10, SIGKILL);
    expect_old_logs();
}

TEST_F(Outputs, GoToPipesAndRedirectedStreams) {
    for (const std::string flag : {"--hashes", "--gif", "--wav"}) {
        ASSERT_EQ(play({"--frames", "5", flag, dir / "whole"}).exit_code, 0);
        const std::string whole = content_of(dir / "whole");
        EXPECT_EQ(play({"--frames", "5", flag, "/dev/null"}).exit_code, 0);

        const int log = open(dir.write("log", "before").c_str(), O_WRONLY | O_APPEND);
        EXPECT_EQ(play({"--frames", "5", flag, "/dev/fd/" + std::to_string(log)}).exit_code, 0);
        close(log);
        EXPECT_TRUE(content_of(dir / "log") == "before" + whole) << flag;

        const std::string pipe = dir / ("pipe" + flag);
        ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
        std::vector<std::uint8_t> piped;
        std::thread reader([&] { piped = read_file(pipe); });
        EXPECT_EQ(play({"--frames", "5", flag, pipe}).exit_code, 0);
        reader.join();
        // A piped WAV's header cannot state its length.
        const std::size_t header = flag == "--wav" ? 44 : 0;
        EXPECT_TRUE(std::string(piped.begin(), piped.end()).substr(header) == whole.substr(header)) << flag;
    }
}

TEST_F(Outputs, HelpThatCannotBeWrittenIsAnError) {
    const Outcome outcome = run_command({"sh", "-c", R"("$0" --help >/dev/full)", binary_dir() / "tests/probe"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, HasSubstr("standard output cannot be written"));
}

}  // namespace
}  // namespace parlor::test
