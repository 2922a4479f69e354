// Ten times the actors, particles or widgets, beside the usual number: a tick and a frame of each, and their memory.
// Also what plain actors cost to move and to replace, and what the checksum adds to their ticks.
#include <malloc.h>

#include <memory>
#include <parlor/parlor.hpp>

#include "duel.hpp"
#include "duels/crowds.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr int usual_count = 1000;

/// All are in view, and each lives for a second.
class Fountain final : public Game {
public:
    explicit Fountain(int count) : particles_({.capacity = count}) {}

    void update(Context& ctx) override {
        particles_.update(ctx.dt());
        particles_.emit({160, 90}, {.speed = {10, 80}, .lifetime = 1}, particles_.capacity() / 50);
    }
    void draw(Context& /*ctx*/, Renderer& r) override { particles_.draw(r); }

private:
    Particles particles_;
};

/// Buttons in a list that scrolls, all declared in each tick.
class LongList final : public Game {
public:
    explicit LongList(int count) {
        for (int i = 0; i < count; ++i) captions_.push_back("Room " + std::to_string(i));
    }

    void update(Context& ctx) override {
        Ui& ui = ctx.ui();
        ui.scroll_list([&] {
            for (const std::string& caption : captions_) ui.button(caption);
        });
    }

private:
    std::vector<std::string> captions_;
};

/// Buttons in a ListView, through which the focus goes down the last 90 rows again and again, a row in each tick.
template <bool IsRetained>
class ListInUse final : public Game {
public:
    explicit ListInUse(int count) : count_(count) {}

    void init(Context& ctx) override {
        const auto build = [](Widget& item, int index) { item.add<Button>(caption_of(index)); };
        if (IsRetained) retained_ = &ctx.ui().root().add<ListView>({.grow = 1}, count_, build);
    }

    void update(Context& ctx) override {
        Ui& ui = ctx.ui();
        const auto declare = [&](int index) { ui.button(caption_of(index)); };
        ListView& list = IsRetained ? *retained_ : ui.list({.grow = 1}, count_, declare);
        list.focus_item(count_ - 90 + static_cast<int>(ctx.tick() % 90));
    }

private:
    static std::string caption_of(int index) { return "Room " + std::to_string(100 + index % 100); }

    int count_;
    ListView* retained_ = nullptr;
};

double heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

template <typename Kind>
struct Running {
    explicit Running(int count) : game(count), engine({.headless = true, .threads = 1}, game) {}

    Kind game;
    Engine engine;
};

/// Sets `bytes` to the heap that it holds, once it is steady.
template <typename Kind>
Work ticking(int count, double& bytes) {
    const double before = heap_bytes();
    const Work work = [running = std::make_shared<Running<Kind>>(count)] {
        running->engine.step();
        running->engine.draw();
        return static_cast<std::uint64_t>(running->engine.context().tick());
    };
    for (int tick = 0; tick < 90; ++tick) work();
    bytes = heap_bytes() - before;
    return work;
}

template <typename Kind>
Duel tenfold(const std::string& things) {
    return {things + "-10k", "1,000 " + things, Ratio::cost, 20, [] {
                double many = 0;
                double usual = 0;
                Sides sides{ticking<Kind>(10 * usual_count, many), ticking<Kind>(usual_count, usual)};
                sides.memory_ratio = many / usual;
                return sides;
            }};
}

template <bool IsRetained>
Duel long_list_duel(const std::string& name) {
    return {name, "100 rows", Ratio::cost, 90, [] {
                double many = 0;
                double few = 0;
                Sides sides{ticking<ListInUse<IsRetained>>(100'000, many), ticking<ListInUse<IsRetained>>(100, few)};
                sides.memory_ratio = many / few;
                return sides;
            }};
}

/// Ten ticks of 10,000 actors that only move, which is the cheapest tick that they can have.
Work ten_ticks(bool with_checksum) {
    class Drifters final : public Stage {
        void init(Context& ctx) override {
            push<parlor::Scene>();
            Stage::init(ctx);
            for (int i = 0; i < 10 * usual_count; ++i) top().spawn({.velocity = ctx.random().direction()});
        }
    };
    const auto game = std::make_shared<Drifters>();
    const auto engine = std::make_shared<Engine>(Config{.headless = true, .threads = 1}, *game);
    // A pair is destroyed from its end, so the engine closes before its game goes.
    return [running = std::pair(game, engine), with_checksum] {
        for (int tick = 0; tick < 10; ++tick) running.second->step();
        if (with_checksum) running.second->checksum();
        return static_cast<std::uint64_t>(running.second->context().tick());
    };
}

/// A recording takes one checksum in every ten ticks.
Duel checksum_duel() {
    return {"checksum-10k", "no checksum", Ratio::cost, 10, [] { return Sides{ten_ticks(true), ten_ticks(false)}; }};
}

}  // namespace

std::vector<Duel> scaling_duels() {
    return {tenfold<Swarm>("actors"),
            tenfold<Movers>("movers"),
            tenfold<Churn>("churn"),
            tenfold<Fountain>("particles"),
            tenfold<LongList>("widgets"),
            long_list_duel<false>("list-100k"),
            long_list_duel<true>("retained-list-100k"),
            checksum_duel()};
}

}  // namespace bench
