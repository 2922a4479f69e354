#pragma once

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <memory>
#include <optional>
#include <thread>

#include "parlor/image/image.hpp"
#include "support/support.hpp"

namespace parlor::test {

/// Whether `condition` comes true. It allows a minute, which only a failing test ever spends.
inline bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

/// A program that runs beside the test, and never outlives it.
class Process {
public:
    explicit Process(const std::vector<std::string>& words) {
        std::vector<char*> argv;
        for (const std::string& word : words) argv.push_back(const_cast<char*>(word.c_str()));
        argv.push_back(nullptr);
        const int out = open((dir_ / "out").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
        const int err = open((dir_ / "err").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
        id_ = fork();
        if (id_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            dup2(out, STDOUT_FILENO);
            dup2(err, STDERR_FILENO);
            execvp(argv[0], argv.data());
            _exit(127);
        }
        close(out);
        close(err);
        if (id_ < 0) throw std::runtime_error("cannot start " + words[0]);
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        signal(SIGTERM);
        if (wait() >= 0) return;
        signal(SIGKILL);
        wait();
    }

    /// What it has printed so far.
    std::string out() const { return content_of(dir_ / "out"); }
    std::string err() const { return content_of(dir_ / "err"); }

    bool running() {
        int status = 0;
        if (!exit_code_ && waitpid(id_, &status, WNOHANG) == id_) {
            exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        }
        return !exit_code_;
    }

    void signal(int number) {
        if (running()) kill(id_, number);
    }

    /// Its exit code: 128 + N after signal N, and -1 if it does not end.
    int wait() {
        return eventually([&] { return !running(); }) ? *exit_code_ : -1;
    }

    /// Waits until it prints `text`, after the text that the last such call found.
    ::testing::AssertionResult prints(const std::string& text) {
        eventually([&] { return !running() || out().find(text, read_) != std::string::npos; });
        const std::size_t at = out().find(text, read_);
        if (at == std::string::npos)
            return ::testing::AssertionFailure() << "no \"" << text << "\" in:\n" << out() << err();
        read_ = at + text.size();
        return ::testing::AssertionSuccess();
    }

private:
    TempDir dir_;
    pid_t id_ = 0;
    std::optional<int> exit_code_;
    std::size_t read_ = 0;
};

/// An X server of the test's own, with no window manager unless the test starts one. It needs Xvfb and xdotool.
///
///     VirtualDisplay display;
///     Process game(display.command({program("rocks")}));
///     const std::string window = display.focus_window("Rocks");
///     display.xdotool({"key", "Return"});
///     EXPECT_TRUE(eventually([&] { return display.grab(window).get(0, 0) == Color::black; }));
class VirtualDisplay {
public:
    static constexpr Size screen{1400, 900};

    explicit VirtualDisplay(bool shows_cursor = false)
        : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", shows_cursor ? "-br" : "-nocursor",
                   "-fbdir", dir_.path(), "-screen", "0",
                   std::to_string(screen.w) + "x" + std::to_string(screen.h) + "x24"}) {
        if (!server_.prints("\n")) throw std::runtime_error("Xvfb did not start; is it installed? " + server_.err());
        name_ = ":" + std::to_string(std::stoi(server_.out()));
    }

    /// The words that run a program on this display, apart from the user's desktop. `words` may start with NAME=VALUE.
    /// SDL shows frames without OpenGL, which here is a slow emulation, unless they set SDL_RENDER_DRIVER.
    std::vector<std::string> command(std::vector<std::string> words) const {
        words.insert(words.begin(),
                     {"env", "DISPLAY=" + name_, "SDL_VIDEODRIVER=x11", "SDL_RENDER_DRIVER=software",
                      "SDL_FRAMEBUFFER_ACCELERATION=0", "DBUS_SESSION_BUS_ADDRESS=disabled:", "XMODIFIERS=@im=none",
                      "LC_ALL=C.UTF-8", "HOME=" + dir_.path().string(), "XDG_DATA_HOME=" + data_folder().string()});
        return words;
    }

    /// Where the programs on this display keep their data.
    std::filesystem::path data_folder() const { return dir_ / "data"; }

    /// Returns what it prints, and throws if it fails.
    std::string xdotool(const std::vector<std::string>& arguments) const {
        const Outcome outcome = try_xdotool(arguments);
        if (outcome.exit_code != 0) throw std::runtime_error("xdotool " + arguments[0] + " failed: " + outcome.err);
        return outcome.out;
    }

    /// Waits for a visible window whose whole title matches that regular expression, and returns its id.
    std::string find_window(const std::string& title) const {
        std::string ids;
        eventually(
            [&] { return !(ids = try_xdotool({"search", "--onlyvisible", "--name", "^" + title + "$"}).out).empty(); });
        if (ids.empty()) throw std::runtime_error("no window called " + title + " appeared");
        return ids.substr(0, ids.find('\n'));
    }

    /// The same, and gives it the keyboard.
    std::string focus_window(const std::string& title) const {
        const std::string window = find_window(title);
        xdotool({"windowfocus", "--sync", window});
        return window;
    }

    /// Where a window is on the screen. Under a window manager's frame, xdotool gets only the size right.
    Recti area(const std::string& window) const {
        Recti area;
        std::sscanf(xdotool({"getwindowgeometry", "--shell", window}).c_str(),
                    "WINDOW=%*d X=%d Y=%d WIDTH=%d HEIGHT=%d", &area.x, &area.y, &area.w, &area.h);
        return area;
    }

    /// A window's pixels as they are now, which may be halfway between two frames. What is off the screen is
    /// transparent.
    Image grab(const std::string& window) const { return grab(area(window)); }

    Image grab(Recti area = Recti::of(screen)) const {
        // Xvfb keeps the screen in an XWD file: a header of big-endian words, a colour table, then B, G, R, unused.
        const std::string file = content_of(dir_ / "Xvfb_screen0");
        const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(file.at(at)); };
        const auto word = [&](int n) { return byte(4 * n + 1) << 16 | byte(4 * n + 2) << 8 | byte(4 * n + 3); };
        const int start = word(0) + 12 * word(19);
        const int row_bytes = word(12);

        Image image(area.w, area.h);
        const Recti seen = area.intersection(Recti::of(screen));
        for (int y = seen.y; y < seen.y + seen.h; ++y) {
            for (int x = seen.x; x < seen.x + seen.w; ++x) {
                const int at = start + y * row_bytes + 4 * x;
                image.set(x - area.x, y - area.y, {byte(at + 2), byte(at + 1), byte(at)});
            }
        }
        return image;
    }

    /// Starts openbox, with its stock keys, and waits until it is ready.
    void start_window_manager() {
        // The first fake key changes the keyboard's map, and a manager lets go of its shortcuts while it reads that.
        xdotool({"key", "shift"});
        manager_ = std::make_unique<Process>(command({"openbox", "--sm-disable", "--startup", "echo ready"}));
        if (!manager_->prints("ready")) throw std::runtime_error("openbox did not start; is it installed?");
    }

private:
    Outcome try_xdotool(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), "xdotool");
        return run_command(command(arguments));
    }

    TempDir dir_;
    Process server_;
    std::string name_;
    std::unique_ptr<Process> manager_;
};

}  // namespace parlor::test
