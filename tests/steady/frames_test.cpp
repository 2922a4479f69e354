// A frame is steady unless the scene is changing, the game saves, or something comes or goes: an actor, a tween, or
// room in a list that is longer than it has ever been. That is, it keeps a block that it took, or frees an older one.
#include "examples/programs.hpp"
#include "support/allocations.hpp"
#include "support/games.hpp"

namespace parlor::test {
namespace {

using parlor::testing::Playtest;

/// Half of the longest transition.
constexpr std::int64_t ticks_around_a_change = 91;
/// Drawing each of them would take minutes under the sanitizers.
constexpr int ticks_per_draw = 7;

struct FrameCost {
    std::int64_t tick = 0;
    long allocations = 0;
    bool changes_heap = false;
    bool changes_scene = false;
    bool saves = false;
    bool is_play = false;
};

/// Notes what happens to the heap while it lives.
class FrameWatch final : HeapListener {
public:
    explicit FrameWatch(FrameCost& cost) : cost_(cost) {
        taken_.reserve(1024);
        heap_listener = this;
    }
    FrameWatch(const FrameWatch&) = delete;
    FrameWatch& operator=(const FrameWatch&) = delete;
    ~FrameWatch() override {
        heap_listener = nullptr;
        if (!taken_.empty()) cost_.changes_heap = true;
    }

private:
    void on_take(void* memory) override {
        ++cost_.allocations;
        if (taken_.size() < taken_.capacity()) taken_.push_back(memory);
    }
    void on_free(void* memory) override {
        if (!cost_.changes_heap && std::erase(taken_, memory) == 0) cost_.changes_heap = true;
    }

    FrameCost& cost_;
    std::vector<void*> taken_;
};

/// Heads for the apple by any cell that is free.
void steer_snake(const Stage& stage, Playtest& play) {
    if (!is_a<snake::Garden>(stage.top())) {
        play.post(ActionEvent{"confirm", play.context().tick() % 2 == 0});
        return;
    }
    const Scene& garden = stage.top();
    const std::pair<const char*, Vec2> ways[]{{"up", {0, 1}}, {"down", {0, -1}}, {"left", {-1, 0}}, {"right", {1, 0}}};
    const auto cost = [&](const auto& way) {
        const Vec2 next = garden.find("head").position() + way.second * snake::cell;
        const bool is_blocked = garden.collisions().find_at(next, {.mask = snake::group::hazard}).has_value();
        return distance(next, garden.tagged("apple").at(0).position()) + (is_blocked ? 1000 : 0);
    };
    const auto* best = std::ranges::min_element(ways, {}, cost);
    for (const auto& way : ways) {
        if (play.context().input().down(way.first) != (&way == best)) play.post(ActionEvent{way.first, &way == best});
    }
}

std::string saves_in(const TempDir& dir) {
    std::string all;
    for (const auto& entry : std::filesystem::directory_iterator(dir.path())) all += content_of(entry.path());
    return all;
}

/// Plays the game's demo, which for Lantern and The Keep is all of it. It is recorded, as any play in a window is.
std::vector<FrameCost> costs_of(const std::string& name) {
    const GameUnderTest game = make_game(name);
    const TempDir dir;
    std::vector<std::string> flags{"--threads", "1", "--record", "/dev/null", "--save-dir", dir.path()};
    if (name == "snake") {
        // Its demo is over in seconds.
        flags.insert(flags.end(), {"--frames", "3000"});
    } else {
        flags.insert(flags.end(), {"--script", source_dir() / "games" / name / "demo.script"});
    }
    Playtest play(game.config, *game.stage, flags);
    std::vector<FrameCost> costs;
    std::string saves;
    while (play.engine().running()) {
        if (name == "snake") steer_snake(*game.stage, play);
        const std::int64_t age = game.stage->top().age();
        FrameCost cost{.tick = std::ssize(costs)};
        {
            const FrameWatch watch(cost);
            play.step();
            if (cost.tick % ticks_per_draw == 0) play.engine().draw();
        }
        cost.changes_scene = game.stage->top().age() != age + 1;
        if (cost.allocations > 0) {
            const std::string earlier = std::exchange(saves, saves_in(dir));
            cost.saves = saves != earlier;
        }
        cost.is_play = game.is_in_play();
        costs.push_back(cost);
    }
    return costs;
}

std::vector<FrameCost> away_from_changes(const std::vector<FrameCost>& costs) {
    std::vector<std::int64_t> changes{0};
    for (const FrameCost& cost : costs) {
        if (cost.changes_scene) changes.push_back(cost.tick);
    }
    std::vector<FrameCost> kept = costs;
    std::erase_if(kept, [&](const FrameCost& cost) {
        return std::ranges::any_of(changes,
                                   [&](auto tick) { return std::abs(tick - cost.tick) <= ticks_around_a_change; });
    });
    return kept;
}

using SteadyFrames = ::testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(All, SteadyFrames, ::testing::ValuesIn(game_names()),
                         [](const auto& test) { return test.param; });

TEST_P(SteadyFrames, AllocateNothing) {
    const std::vector<FrameCost> costs = away_from_changes(costs_of(GetParam()));
    std::vector<std::int64_t> ticks_that_allocate;
    int in_play = 0;
    int steady_in_play = 0;
    for (const FrameCost& cost : costs) {
        const bool is_steady = !cost.changes_heap && !cost.saves;
        if (is_steady && cost.allocations > 0) ticks_that_allocate.push_back(cost.tick);
        if (cost.is_play) ++in_play;
        if (cost.is_play && is_steady) ++steady_in_play;
    }
    std::cout << steady_in_play << " of " << in_play << " frames of play are steady\n";
    EXPECT_THAT(ticks_that_allocate, ::testing::IsEmpty());
    EXPECT_GE(in_play, 600);
    // Or a heap that changed in every frame would pass. In Rocks, each shot is an actor.
    EXPECT_GE(steady_in_play, in_play * (GetParam() == "rocks" ? 75 : 90) / 100);
}

}  // namespace
}  // namespace parlor::test
