// The checksum, and how it exposes a replay that plays differently.
#include "engine/simulation/checksum.hpp"

#include <fmt/format.h>

#include "engine/run_with.hpp"
#include "parlor/testing.hpp"
#include "replay/recorded.hpp"

namespace parlor::test {
namespace {

using ::testing::AllOf;
using ::testing::Not;
using testing::Playtest;

using Change = std::function<void(Scene&, Context&)>;

/// Two actors that drift. A test changes something in tick 34.
struct Drift : Scene {
    explicit Drift(Change what) : change(std::move(what)) {}

    void on_enter(Context&) override {
        spawn({.velocity = {1, 2}, .name = "first"});
        spawn({.position = {5, 5}, .name = "second"});
    }
    void on_update(Context& ctx) override {
        if (ctx.tick() == 34 && change) change(*this, ctx);
    }

    Change change;
};

class Checksums : public ::testing::Test {
protected:
    std::uint64_t play(const Change& change, std::vector<std::string> flags = {}, YAxis y_axis = YAxis::down) {
        Stage stage;
        stage.push<Drift>(change);
        Playtest test({.y_axis = y_axis}, stage, std::move(flags));
        test.step(55);
        const std::uint64_t checksum = test.engine().checksum();
        test.engine().close();
        return checksum;
    }

    /// Rewrites each section of the recorded checksums.
    void edit_sections(const std::function<void(replay::SectionHash&)>& edit) {
        const replay::Replay old = replay::Replay::load(file);
        std::string stream;
        encode(stream, old.header);
        old.for_each_entry([&](replay::Entry& entry, std::int64_t) {
            if (auto* checksum = std::get_if<replay::Checksum>(&entry)) std::ranges::for_each(checksum->sections, edit);
            encode(stream, entry);
        });
        std::string bytes = replay::signature();
        replay::append_plain_blocks(bytes, stream, 0);
        dir.write("play.replay", bytes);
    }

    TempDir dir;
    const std::string file = dir / "play.replay";
    const Change nudge = [](Scene& scene, Context&) { scene.find("second").set_position({5, 5.0001f}); };
};

TEST_F(Checksums, TheHashOfNoValuesIsXxh3s) { EXPECT_EQ(ValueHasher().finish(), 0x2d06800538d394c2u); }

TEST_F(Checksums, EveryNanHashesAlike) {
    const auto hash = [](float value) {
        ValueHasher hasher;
        hasher.add(value);
        return hasher.finish();
    };
    EXPECT_EQ(hash(std::bit_cast<float>(0xffc00001u)), hash(std::bit_cast<float>(0x7fc00000u)));
}

TEST_F(Checksums, EachKindOfValueChangesItAndRecordingDoesNot) {
    const std::vector<Change> changes{
        {},
        nudge,
        [](Scene& scene, Context&) { scene.find("second").set_rotation(1); },
        [](Scene& scene, Context&) { scene.find("second").set_scale(2); },
        [](Scene& scene, Context&) { scene.find("second").set_z(1); },
        [](Scene& scene, Context&) { scene.find("second").set_velocity({1e-20f, 0}); },
        [](Scene& scene, Context&) { scene.find("second").destroy(); },
        [](Scene& scene, Context&) { scene.spawn(); },
        [](Scene& scene, Context&) { scene.stage().push<Scene>(SceneOptions{.underneath = Underneath::running}); },
        [](Scene&, Context& ctx) { ctx.random().next(); },
        [](Scene&, Context& ctx) { ctx.watch("score", 1); },
        [](Scene&, Context& ctx) { ctx.watch("score", 2); },
        [](Scene&, Context& ctx) { ctx.watch("score", "two"); },
        [](Scene&, Context& ctx) { ctx.open_window({}, Callbacks{}); }};
    std::set<std::uint64_t> checksums;
    for (const Change& change : changes) {
        const std::uint64_t plain = play(change);
        EXPECT_EQ(play(change, {"--record", file}), plain);
        EXPECT_EQ(play(change, {"--replay", file}), plain);
        EXPECT_TRUE(checksums.insert(plain).second) << checksums.size();
    }
}

TEST_F(Checksums, TheFlagWritesOneForEachTickUnlessTheGameHasItsOwn) {
    const std::uint64_t last = play({}, {"--checksums", dir / "plain"});
    play(nudge, {"--checksums", dir / "nudged"});
    const std::string plain = content_of(dir / "plain");
    EXPECT_EQ(std::ranges::count(plain, '\n'), 55);
    EXPECT_TRUE(plain.ends_with(fmt::format("\n54 {:016x}\n", last)));
    const std::string nudged = content_of(dir / "nudged");
    const std::string same(plain.begin(), std::ranges::mismatch(plain, nudged).in1);
    EXPECT_EQ(std::ranges::count(same, '\n'), 34);

    bool own = false;
    EXPECT_EQ(run_with({"--checksums", "--frames", "1"}, {}, {.flags = {{"--checksums", own, ""}}}).exit_code, 0);
    EXPECT_TRUE(own);
}

TEST_F(Checksums, AMismatchNamesTheTickAndTheSectionInBothConventions) {
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        play({}, {"--record", file}, y_axis);
        EXPECT_THAT(error_of([&] { play(nudge, {"--replay", file}, y_axis); }),
                    AllOf(HasSubstr(file), HasSubstr("after tick 40 (the one after tick 30 was good), in the actors"),
                          Not(HasSubstr("stack"))));
    }
    const Change cover = [](Scene& scene, Context&) {
        scene.stage().push<Scene>(SceneOptions{.underneath = Underneath::running});
    };
    play({}, {"--record", file});
    EXPECT_THAT(error_of([&] { play(cover, {"--replay", file}); }), ::testing::EndsWith("in the scene stack"));
}

TEST_F(Checksums, TheKeptFileOfFormat2HasItsTextAndItsChecksums) {
    const std::string kept = source_dir() / "tests/replay/data/format-2.replay";
    std::string typed;
    const Change read = [&](Scene&, Context& ctx) { typed = ctx.input().text(); };
    play(read, {"--replay", kept});
    EXPECT_EQ(typed, "hi");
    EXPECT_THAT(error_of([&] { play(nudge, {"--replay", kept}); }), HasSubstr("in the actors"));
}

TEST_F(Checksums, TheLastTickIsCheckedToo) {
    const Change late = [](Scene& scene, Context&) {
        scene.after(Ticks{19}, [&scene] { scene.find("first").set_spin(1); });
    };
    play({}, {"--record", file});
    EXPECT_THAT(error_of([&] { play(late, {"--replay", file}); }), HasSubstr("after tick 54"));
}

TEST_F(Checksums, ASectionThatOneSideLacksOrHasInAnotherVersionIsSkipped) {
    const std::uint64_t nudged = play(nudge);
    play({}, {"--record", file});
    edit_sections([](replay::SectionHash& section) { section.version += section.name == "the actors"; });
    EXPECT_EQ(play(nudge, {"--replay", file}), nudged);
    play({}, {"--record", file});
    edit_sections([](replay::SectionHash& section) { section.name += section.name == "the actors" ? " to come" : ""; });
    EXPECT_EQ(play(nudge, {"--replay", file}), nudged);
}

TEST_F(Checksums, AStageMayEndBeforeItsEngine) {
    auto stage = std::make_unique<Stage>();
    stage->push<Drift>(Change{});
    Playtest with({}, {.update = [&](Context& ctx) { stage->update(ctx); }});
    Playtest without({}, Callbacks{});
    with.step();
    without.step();
    EXPECT_NE(with.engine().checksum(), without.engine().checksum());
    stage.reset();
    EXPECT_EQ(with.engine().checksum(), without.engine().checksum());
}

}  // namespace
}  // namespace parlor::test
