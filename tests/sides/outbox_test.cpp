#include <nlohmann/json.hpp>

#include "engine/simulation/simulation.hpp"
#include "engine/subsystems/services.hpp"
#include "parlor/parlor.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using ::testing::ElementsAre;
using Log = std::vector<std::string>;

/// Notes each step that it is called for, and any that is on the wrong side.
struct StepLogger final : detail::Subsystem {
    explicit StepLogger(Log& to) : log(to) {}

    void note(const std::string& step) { log.push_back(step + (detail::current_simulation() ? " in simulation" : "")); }
    void collect_events(std::vector<Event>& events) override {
        note("collect");
        events.emplace_back(DataEvent{"news", "7"});
    }
    void apply_events(std::span<const Event> events) override { note("apply " + std::to_string(events.size())); }
    void after_update() override { note("after update"); }
    void deliver(const detail::DeviceEffect& effect) override {
        note("deliver " + std::get<detail::SetClipboard>(effect).text);
    }
    void end_tick(const detail::TickEnd& end) override { note("end " + std::to_string(end.tick)); }
    void before_shutdown() override { note("before shutdown"); }
    void close() override { note("close"); }

    Log& log;
};

void add_logger(Context& ctx, Log& log) { detail::services_of(ctx).subsystems("add_logger").use<StepLogger>(log); }

TEST(Subsystems, AreCalledForEachStepOfATickInOrder) {
    Log log;
    const auto update = [&](Context& ctx) {
        add_logger(ctx, log);
        ctx.set_clipboard("one");
        ctx.set_clipboard("two");
        log.push_back("update with " + std::to_string(ctx.posted("news").size()));
    };
    Engine engine({.headless = true}, {.init = [&](Context& ctx) { add_logger(ctx, log); },
                                       .update = update,
                                       .shutdown = [](Context& ctx) { ctx.set_clipboard("last"); }});
    engine.step();
    engine.close();
    EXPECT_THAT(log, ElementsAre("after update", "collect", "apply 1", "update with 1", "after update", "deliver one",
                                 "deliver two", "end 0", "before shutdown", "deliver last", "close"));
}

TEST(Outbox, AQuestionSeesTheEffectsBeforeIt) {
    std::string read;
    const auto update = [&](Context& ctx) {
        ctx.set_clipboard("pending");
        EXPECT_EQ(detail::simulation_of(ctx).outbox.size(), 1u);
        read = ctx.clipboard();
    };
    Engine({.headless = true}, {.update = update}).step();
    EXPECT_EQ(read, "pending");
}

TEST(Outbox, IsDeliveredAtOnceBetweenTicksAndAfterAThrow) {
    Log log;
    const auto update = [](Context& ctx) {
        ctx.set_clipboard("before the throw");
        throw Error("broken");
    };
    Engine engine({.headless = true}, {.update = update});
    add_logger(engine.context(), log);
    engine.context().set_clipboard("between ticks");
    EXPECT_THAT(log, ElementsAre("deliver between ticks"));
    EXPECT_THROW(engine.step(), Error);
    EXPECT_EQ(log.back(), "deliver before the throw");
}

TEST(Outbox, AQuestionInOneWindowDeliversTheEffectsOfAll) {
    Log log;
    const auto ask = [&](Context& ctx) {
        ctx.clipboard();
        EXPECT_EQ(log.back(), "deliver from the first");
    };
    Engine engine({.headless = true}, {.update = [](Context& ctx) { ctx.set_clipboard("from the first"); }});
    add_logger(engine.context(), log);
    engine.context().open_window({}, {.update = ask});
    engine.step();
}

TEST(Outbox, AWindowThatOpensBetweenTicksGetsWhatItPostedInItsFirstUpdate) {
    std::size_t arrived = 0;
    Engine engine({.headless = true}, Callbacks{});
    engine.context().open_window({}, {.init = [](Context& ctx) { ctx.post("hello", 1); },
                                      .update = [&](Context& ctx) { arrived = ctx.posted("hello").size(); }});
    engine.step();
    EXPECT_EQ(arrived, 1u);
}

TEST(Subsystems, VoicesEndWithTheEngine) {
    Engine engine({.headless = true}, Callbacks{});
    const Voice voice = engine.context().audio().play(Sound(std::vector<float>(100)), {.loop = true});
    engine.close();
    EXPECT_FALSE(voice.is_playing());
}

}  // namespace
}  // namespace parlor::test
