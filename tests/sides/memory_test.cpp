// Holds the line between a simulation and its devices by watching the heap, as a snapshot would.
#include <malloc.h>

#include <map>

#include "core/ownership/sides.hpp"
#include "parlor/parlor.hpp"
#include "support/allocations.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

/// Keeps track of the blocks that this thread takes, and of the side that takes each.
class Heap final : HeapListener {
public:
    using Contents = std::map<void*, std::string>;

    Heap() { heap_listener = this; }
    ~Heap() override { heap_listener = nullptr; }

    std::size_t bytes() const { return bytes_; }

    /// Copies all of the simulation's blocks.
    Contents copy_simulation() {
        heap_listener = nullptr;
        Contents contents;
        for (const auto& [memory, block] : blocks_) {
            if (block.is_of_simulation) contents[memory].assign(static_cast<const char*>(memory), block.size);
        }
        heap_listener = this;
        return contents;
    }

private:
    struct Block {
        std::size_t size;
        bool is_of_simulation;
    };

    void on_take(void* memory) override {
        heap_listener = nullptr;
        bytes_ += (blocks_[memory] = {malloc_usable_size(memory), detail::current_simulation() != nullptr}).size;
        heap_listener = this;
    }

    void on_free(void* memory) override {
        heap_listener = nullptr;
        if (const auto block = blocks_.extract(memory)) bytes_ -= block.mapped().size;
        heap_listener = this;
    }

    std::map<void*, Block> blocks_;
    std::size_t bytes_ = 0;
};

std::vector<std::size_t> sizes_of_changed(const Heap::Contents& before, const Heap::Contents& after) {
    std::vector<std::size_t> sizes;
    for (const auto& [memory, content] : before) {
        if (!after.contains(memory) || after.at(memory) != content) sizes.push_back(content.size());
    }
    return sizes;
}

/// Has one of most things that can be drawn.
struct Showcase : Scene {
    void on_enter(Context& ctx) override {
        const Texture texture = ctx.gfx().texture(Image(8, 8, Color::white));
        TileMap map(TileSet::from_sheet(texture, {8, 8}));
        map.add(TileLayer::from_ascii({"##", "##"}, {{'#', 1}}));
        spawn().add_tile_map(map);
        for (int i = 0; i < 20; ++i) {
            const Actor actor = spawn({.position = {8.0f * i, 40}, .velocity = {3, 1}, .spin = 1, .layer = i % 3});
            actor.add_sprite(texture);
            actor.add_rect({4, 4}, Color::white);
            actor.add_circle(3, Color::white);
            actor.add_polygon({{0, 0}, {5, 0}, {0, 5}}, Color::white);
            actor.add_text("Actor " + std::to_string(i));
            actor.add_emitter(Emitter({}, {.rate = 30}));
            actor.add_light({.radius = 20});
        }
        lights();
        widgets().add<Button>("Retained");
        layout.set(ctx.font(), "Laid out in update, and drawn later", {.wrap_width = 50});
    }
    void on_update(Context& ctx) override {
        ctx.ui().panel([&] { ctx.ui().text_input("Name", name); });
    }
    void on_draw(Context& ctx, Renderer& r) const override {
        layout.draw(r, {4, 4});
        ctx.font().draw(r, "Tick " + std::to_string(ctx.tick()), {4, 100});
    }

    TextLayout layout;
    std::string name = "Ann";
};

TEST(Sides, DrawChangesNoMemoryOfTheSimulation) {
    Heap heap;
    Stage stage;
    stage.push<Showcase>();
    Engine engine({.headless = true, .threads = 1}, stage);
    for (int frame = 0; frame < 3; ++frame) {
        for (int tick = 0; tick < 10; ++tick) engine.step();
        const Heap::Contents before = heap.copy_simulation();
        ASSERT_GT(before.size(), 100u);
        engine.draw();
        const Heap::Contents after = heap.copy_simulation();
        EXPECT_EQ(after.size(), before.size());
        EXPECT_THAT(sizes_of_changed(before, after), ::testing::IsEmpty()) << "in frame " << frame;
    }
}

TEST(Sides, ASoundsSamplesAreTheDevicesAndNotTheSimulations) {
    Heap heap;
    Sound sound;
    Engine engine({.headless = true},
                  {.init = [&](Context&) { sound = Sound(std::vector<float>(100'000), 1, 48000); }});
    for (const auto& [memory, content] : heap.copy_simulation()) EXPECT_LT(content.size(), 100'000u);
    EXPECT_EQ(sound.frames(), 100'000);
}

TEST(Sides, MakingAndDroppingSoundsKeepsMemoryFlat) {
    const std::vector<float> samples(100, 0.5f);
    const Heap heap;
    Sound latest;
    const auto update = [&](Context& ctx) {
        for (int i = 0; i < 100; ++i) latest = Sound(samples, 1, 48000);
        ctx.audio().play(latest);
    };
    Engine engine({.headless = true}, {.update = update});
    for (int tick = 0; tick < 10; ++tick) engine.step();
    const std::size_t early = heap.bytes();
    for (int tick = 0; tick < 1000; ++tick) engine.step();
    EXPECT_LT(heap.bytes(), early + 2000);

    engine.close();
    for (int i = 0; i < 100'000; ++i) latest = Sound(samples, 1, 48000);
    EXPECT_LT(heap.bytes(), early + 2000);
}

TEST(Sides, ValuesThatASimulationHasCopiedOutliveIt) {
    std::optional<Sound> original(std::in_place, std::vector<float>{0.25f, 0.5f}, 1, 48000);
    Sound copy;
    {
        Engine engine({.headless = true}, {.update = [&](Context&) { copy = *original; }});
        engine.step();
        original.reset();
    }
    EXPECT_THAT(copy.samples(0), ::testing::ElementsAre(0.25f, 0.5f));
}

TEST(Sides, AMovingActorWithARectangleTakesAtMost400Bytes) {
    constexpr int count = 10'000;
    Stage stage;
    stage.push<Scene>();
    Engine engine({.headless = true}, stage);
    const Heap heap;
    for (int i = 0; i < count; ++i) stage.top().spawn({.velocity = {1, 1}}).add_rect({2, 2}, Color::white);
    engine.step();
    EXPECT_LE(heap.bytes() / count, 400u);
}

}  // namespace
}  // namespace parlor::test
