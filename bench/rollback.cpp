// Times snapshots. It is a program of its own, because linking them replaces `operator new` for every row.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>
#include <deque>

#include "crowds.hpp"
#include "engine/replay/keyframes.hpp"
#include "keep/keep.hpp"
#include "lantern/lantern.hpp"
#include "report.hpp"
#include "rocks/rocks.hpp"
#include "snake/screens.hpp"
#include "topple/topple.hpp"

namespace bench {
namespace {

using namespace parlor;

constexpr int rollback_ticks = 8;
constexpr int ticks_in_a_turn = 800;
constexpr int ticks_in_a_new_game = 2400;
constexpr std::int64_t ticks_in_an_hour = 216'000;

struct Subject {
    std::string name;
    Config config;
    std::function<std::unique_ptr<Game>()> make;
    int first_tick = 100;  ///< Each turn plays the ticks of its demo from this one on.
    bool is_shipped = true;

    /// Keeps the flags that its configs point to.
    Config with_flags(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), name);
        static std::deque<std::pair<std::vector<std::string>, std::vector<const char*>>> lines;
        auto& [words, pointers] = lines.emplace_back(std::move(flags), std::vector<const char*>());
        for (const std::string& word : words) pointers.push_back(word.c_str());
        Config result = config;
        result.args = {static_cast<int>(pointers.size()), pointers.data()};
        result.headless = true;
        result.threads = 1;
        return result;
    }
    Config with_demo() const {
        return is_shipped ? with_flags({"--script", fmt::format("{}/{}/demo.script", GAMES_FOLDER, name)})
                          : with_flags({});
    }
};

std::vector<Subject> subjects() {
    Config lantern_config = lantern::Lantern::config();
    lantern_config.files = open_folder(GAMES_FOLDER "/lantern/assets");
    const auto make_snake = [] {
        auto stage = std::make_unique<Stage>();
        stage->push<snake::Title>();
        return stage;
    };
    return {
        {"keep", keep::Keep::config(), [] { return std::make_unique<keep::Keep>(); }},
        {"lantern", lantern_config,
         [] { return std::make_unique<lantern::Lantern>(remote::PhoneOptions{.address = "127.0.0.1", .port = 0}); }},
        {"rocks", rocks::Rocks::config(), [] { return std::make_unique<rocks::Rocks>(); }},
        {"snake", snake::config(), make_snake},
        {"topple", topple::Topple::config(),
         [] { return std::make_unique<topple::Topple>(topple::Options{.address = "127.0.0.1", .port = 0}); }, 1500},
        {"actors-10k", {}, [] { return std::make_unique<Swarm>(10'000); }, 100, false},
        {"movers-10k", {}, [] { return std::make_unique<Movers>(10'000); }, 100, false},
        {"churn-10k", {}, [] { return std::make_unique<Churn>(10'000); }, 100, false}};
}

/// Plays the same ticks in each turn, eight at a time.
class Rollbacks {
public:
    explicit Rollbacks(const Subject& subject) : engine_(subject.with_demo(), subject.make) {
        while (engine_.context().tick() < subject.first_tick) engine_.step();
        first_ = recent_.back() = engine_.snapshot();
    }

    std::uint64_t roll_back() {
        engine_.restore(is_at_end() ? first_ : recent_.back());
        for (Snapshot& snapshot : recent_) {
            engine_.step();
            snapshot = engine_.snapshot();
        }
        return engine_.context().tick();
    }

    std::uint64_t play_on() {
        if (is_at_end()) engine_.restore(first_);
        for (int tick = 0; tick < rollback_ticks; ++tick) engine_.step();
        return engine_.context().tick();
    }

private:
    bool is_at_end() { return engine_.context().tick() == first_.tick() + ticks_in_a_turn; }

    Engine engine_;
    Snapshot first_;
    std::array<Snapshot, rollback_ticks> recent_;
};

Duel rollback_duel(const Subject& subject) {
    return {subject.name, "the 8 ticks alone", floor_only, ticks_in_a_turn / rollback_ticks, [&subject] {
                return Sides{[own = std::make_shared<Rollbacks>(subject)] { return own->roll_back(); },
                             [own = std::make_shared<Rollbacks>(subject)] { return own->play_on(); }};
            }};
}

/// The work is a new game and its first ticks, since a game with no factory cannot be put back.
Duel arena_duel(const Subject& subject) {
    const auto play = [](Engine& engine) {
        while (engine.context().tick() < ticks_in_a_new_game) engine.step();
        return engine.checksum();
    };
    const auto in_arena = [&subject, play] {
        Engine engine(subject.with_demo(), subject.make);
        return play(engine);
    };
    const auto on_heap = [&subject, play] {
        const std::unique_ptr<Game> game = subject.make();
        Engine engine(subject.with_demo(), *game);
        return play(engine);
    };
    return {subject.name, "the ordinary heap", within(1.05), 1, [=] { return Sides{in_arena, on_heap}; }};
}

/// Plays a monkey's hour as the viewer does, and then seeks to ticks at random.
void time_seeks(const Subject& subject) {
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / fmt::format("parlor-bench-{}.replay", wall_ms());
    for (Engine engine(subject.with_flags({"--monkey", "--record", file.string()}), subject.make);
         engine.context().tick() < ticks_in_an_hour;)
        engine.step();
    Runtime runtime(prepare_launch(subject.with_flags({"--replay", file.string()})), detail::GameFactory(subject.make));
    std::filesystem::remove(file);
    runtime.start(open_headless(nullptr));

    replay::Keyframes keyframes;
    std::size_t most_bytes = 0;
    const auto seek = [&](std::int64_t target) {
        const double start = wall_ms();
        if (!keyframes.approach(runtime, target)) throw Error(subject.name + " cannot seek");
        while (runtime.ticks() < target) {
            keyframes.add(runtime);
            most_bytes = std::max(most_bytes, runtime.rollback()->bytes());
            runtime.step();
        }
        runtime.draw(1);
        return wall_ms() - start;
    };
    seek(ticks_in_an_hour);
    Random random(1);
    std::vector<double> times(200);
    for (double& time : times) time = seek(random.integer(1, ticks_in_an_hour));
    std::ranges::sort(times);
    fmt::print("{:<14}median {:.1f} ms, worst {:.1f} ms, in at most {} MB\n", subject.name, times[times.size() / 2],
               times.back(), most_bytes >> 20);
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
    std::vector<bench::Subject> subjects = bench::subjects();
    std::vector<std::string> names;
    std::ranges::transform(subjects, std::back_inserter(names), &bench::Subject::name);
    std::vector<std::string> chosen;
    int rounds = 9;
    bool has_no_seeks = false;
    CLI::App app("Times rollbacks, the arena, and seeking in a replay.", "./dev bench rollback");
    app.add_option("row", chosen, "The rows to run; all by default")->check(CLI::IsMember(names));
    app.add_option("--rounds", rounds, "How many turns each side gets")->check(CLI::Range(1, 1000));
    app.add_flag("--no-seeks", has_no_seeks, "Leave out seeking, which plays an hour of each game twice");
    CLI11_PARSE(app, argc, argv);
    std::erase_if(subjects, [&](const bench::Subject& each) {
        return !chosen.empty() && std::ranges::count(chosen, each.name) == 0;
    });

    fmt::print("Milliseconds for a restore, 8 ticks and their snapshots, best (median).\n");
    for (const bench::Subject& subject : subjects)
        bench::print_row(bench::measure(bench::rollback_duel(subject), rounds));
    fmt::print("\nMilliseconds for a game's first 2,400 ticks in the arena, with no snapshot.\n");
    for (const bench::Subject& subject : subjects) bench::print_row(bench::measure(bench::arena_duel(subject), rounds));
    if (has_no_seeks) return 0;
    fmt::print("\nSeeking in an hour's replay that has been played through, and drawing the frame.\n");
    for (const bench::Subject& subject : subjects) {
        if (subject.is_shipped) bench::time_seeks(subject);
    }
    return 0;
} catch (const parlor::Error& error) {
    fmt::print(stderr, "bench: {}\n", error.what());
    return 1;
}
