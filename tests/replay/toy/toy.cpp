// A game with a planted bug, which strikes when up, left and action are pressed in a row.
// Cancel quits, and --fault says what the bug does.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>
#include <thread>

namespace {

using namespace parlor;

std::string fault = "throw";

int recurse(int depth) {
    const volatile int kept = depth;
    return kept < 0 ? 0 : recurse(depth + 1) + kept;
}

class Toy : public Game {
    void update(Context& ctx) override {
        if (ctx.tick() % 100 == 0) std::printf("tick %d\n", static_cast<int>(ctx.tick()));
        if (fault == "slow" && ctx.tick() == 0) ctx.post("day", 25);
        if (fault == "slow") std::this_thread::sleep_for(std::chrono::milliseconds(1));
        for (const std::string& action : ctx.input().action_names()) {
            if (!ctx.input().pressed(action)) continue;
            presses_ += action + " ";
            std::printf("pressed %s at %d\n", action.c_str(), static_cast<int>(ctx.tick()));
        }
        if (ctx.input().pressed("cancel")) ctx.quit();
        if (presses_.ends_with("up left action ")) strike(ctx);
        // A decoy, for a shrinker that takes any failure: it is easier to reach, but the monkey never does.
        if (presses_ == "left action ") throw Error("another bug");
        ctx.watch("presses", presses_);
        dot_ = ctx.random().point_in(Rect::of(ctx.canvas()));
    }

    void strike(Context& ctx) {
        if (fault == "throw" || fault == "slow")
            throw Error("the planted bug struck in tick " + std::to_string(ctx.tick()));
        if (fault == "abort") std::abort();
        if (fault == "thread") std::thread([] { std::raise(SIGFPE); }).join();
        if (fault == "overflow") recurse(0);
        if (fault == "exit") std::_Exit(3);
        while (fault == "hang") std::this_thread::sleep_for(std::chrono::seconds(1));
        is_broken_ = true;
    }

    void draw(Context&, Renderer& r) override {
        if (is_broken_ && fault == "draw") throw Error("the planted bug struck in draw");
        r.clear({0, 0, 255});
        r.fill_rect({dot_.x, dot_.y, 2, 2}, Color::white);
    }

    std::string presses_;
    Vec2 dot_;
    bool is_broken_ = false;
};

}  // namespace

int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    return run({.canvas = {160, 90},
                .window = {640, 360},
                .args = {argc, argv},
                .flags = {{"--fault", fault, "What the bug does"}}},
               [] { return std::make_unique<Toy>(); });
}
