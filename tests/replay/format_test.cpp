#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/replay/blocks.hpp"
#include "engine/replay/replay.hpp"
#include "engine/replay/writer.hpp"
#include "parlor/testing.hpp"
#include "replay/sample.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using namespace replay;
using namespace std::string_literals;
using ::testing::StartsWith;

/// Each tick's events, as bytes.
std::vector<std::string> ticks_of(const Replay& replay) {
    std::vector<std::string> ticks(replay.ticks);
    replay.for_each_entry([&](const Entry& entry, std::int64_t tick) {
        const auto* played = std::get_if<Tick>(&entry);
        if (played != nullptr && !played->events.empty()) encode_tick(ticks[tick], 0, played->events);
    });
    return ticks;
}

std::string file_of(const std::string& stream) {
    std::string file = signature();
    append_plain_blocks(file, stream, 0);
    return file;
}

std::string refusal(const std::string& file) {
    return error_of([&] { Replay::parse(file, "bug.replay"); });
}

/// A short play, as a kill would leave it and as it is when finished.
struct Files {
    Files() {
        const TempDir dir;
        Writer writer({.game_id = "game"});
        writer.attach(dir / "a", Writer::OnFault::fail);
        Random random(5);
        for (int tick = 0; tick < 150; ++tick) {
            writer.add_tick(std::span(&random.pick(every_event), random.chance(0.3f) || tick == 149 ? 1 : 0));
            if (tick % 40 == 9) writer.add(Answer{"clipboard", false, "text"});
        }
        killed = content_of(dir / "a");
        writer.finish({});
        finished = content_of(dir / "a");
    }

    std::string killed;
    std::string finished;
};

TEST(Format, HasTheDocumentedBytes) {
    std::string bytes;
    encode_tick(bytes, 300, std::vector<Event>{KeyEvent{Key::a}, FingerEvent{-2, {1, 0}, false}, TextEvent{"hi"}});
    EXPECT_EQ(bytes,
              "\0\xac\2\3"
              "\0\4\1"
              "\6\3\0\0\x80\x3f\0\0\0\0\0"
              "\1\2hi"s);
    // The CRC-32 of these nine digits is the published check value.
    EXPECT_EQ(file_of("123456789"),
              "\x89PLAY\r\n\x1a\2\0\0\0"
              "\x09\0\0\xac"
              "123456789"
              "\x26\x39\xf4\xcb"s);
}

TEST(Format, EveryKindOfEventComesBack) {
    std::string bytes;
    encode_tick(bytes, 0, every_event);
    std::string_view rest = bytes;
    const std::vector<Event> events = std::get<Tick>(decode_entry(rest)).events;
    ASSERT_EQ(events.size(), std::variant_size_v<Event>);
    for (std::size_t i = 0; i < events.size(); ++i) EXPECT_EQ(events[i].index(), i);
    EXPECT_TRUE(events == every_event);
}

RC_GTEST_PROP(Format, AnyPlayComesBack, (const std::vector<std::vector<std::tuple<int, float, std::string>>>& play)) {
    const TempDir dir;
    Writer writer({.seed = ~std::uint64_t{0}});
    std::vector<std::vector<Event>> written;
    const std::size_t attach_at = play.size() / 2;
    for (const auto& tick : play) {
        if (written.size() == attach_at) writer.attach(dir / "a", Writer::OnFault::fail);
        auto& events = written.emplace_back();
        for (const auto& [number, real, text] : tick) {
            if (number % 4 == 0) events.emplace_back(AxisEvent{text, {real, -real}, number});
        }
        writer.add_tick(events);
    }
    if (play.empty()) writer.attach(dir / "a", Writer::OnFault::fail);
    writer.finish({});

    const Replay replay = Replay::load(dir / "a");
    std::vector<std::vector<Event>> read(replay.ticks);
    replay.for_each_entry([&](const Entry& entry, std::int64_t tick) {
        if (const auto* played = std::get_if<Tick>(&entry)) read[tick] = played->events;
    });
    RC_ASSERT(bool(read == written));
    RC_ASSERT(replay.header.seed == ~std::uint64_t{0});
}

TEST(Format, CutAtAnyByteItGivesWholeTicksFromTheStart) {
    const Files files;
    const std::vector<std::string> whole = ticks_of(Replay::parse(files.finished, ""));
    ASSERT_EQ(whole.size(), 150u);
    for (const std::string& file : {files.killed, files.finished}) {
        std::set<std::int64_t> lengths;
        for (std::size_t size = 1; size < file.size(); ++size) {
            if (const std::string error = refusal(file.substr(0, size)); error != "(no error)") {
                ASSERT_EQ(error, "bug.replay: the replay is cut short, before its play starts");
                ASSERT_TRUE(lengths.empty()) << size;
                continue;
            }
            const Replay cut = Replay::parse(file.substr(0, size), "");
            ASSERT_FALSE(cut.ending) << size;
            ASSERT_EQ(ticks_of(cut), std::vector(whole.begin(), whole.begin() + cut.ticks)) << size;
            lengths.insert(cut.ticks);
        }
        EXPECT_GT(lengths.size(), 30u);
        EXPECT_GE(*lengths.rbegin(), 149);
    }
    EXPECT_EQ(Replay::parse(files.killed + std::string(4000, '\0'), "").ticks, 149)
        << "the zeros may have been the last tick's answers";
}

TEST(Format, ATickWhoseAnswerIsCutIsNotWhole) {
    std::string stream;
    encode(stream, Header{});
    encode_tick(stream, 4, {});
    encode(stream, Answer{"clipboard", false, "some long text"});
    const std::string file = file_of(stream);
    EXPECT_EQ(Replay::parse(file, "").ticks, 5);
    EXPECT_EQ(Replay::parse(file.substr(0, file.size() - 8), "").ticks, 4);
}

TEST(Format, AnyChangedByteIsRefusedByName) {
    const Files files;
    for (const std::string& file : {files.killed, files.finished}) {
        for (std::size_t at = 0; at < file.size(); ++at) {
            std::string damaged = file;
            damaged[at] = static_cast<char>(damaged[at] ^ 1 << at % 8);
            ASSERT_THAT(refusal(damaged), StartsWith("bug.replay: ")) << at;
        }
    }
}

TEST(Format, SaysWhyAFileIsRefused) {
    const std::string file = Files().finished;
    EXPECT_THAT(refusal(""), HasSubstr("empty"));
    EXPECT_THAT(refusal("10 press confirm\n"), HasSubstr("not a Parlor replay"));
    EXPECT_THAT(refusal(std::string(file).erase(5, 1)), HasSubstr("copied as text"));
    EXPECT_THAT(refusal(std::string(file).replace(8, 1, "\3")), HasSubstr("format 3, from a newer engine"));
    EXPECT_THAT(refusal(file + file.substr(12)), HasSubstr("damaged"));

    std::string stream;
    encode(stream, Header{.canvas = {0, 5}});
    EXPECT_THAT(refusal(file_of(stream)), HasSubstr("damaged: its canvas is 0x5"));
    stream.clear();
    encode(stream, Header{});
    EXPECT_THAT(refusal(file_of(stream + "\x63")), HasSubstr("99 is no known kind"));
    EXPECT_THAT(refusal(file_of(stream + "\0\0\xff\xff\xff\x7f"s)), HasSubstr("larger than"));
    const auto with_reveal = [&](const Reveal& reveal) {
        std::string bytes = stream;
        encode_tick(bytes, 0, {});
        encode(bytes, reveal);
        return refusal(file_of(bytes));
    };
    EXPECT_THAT(with_reveal({1, 0, TextEvent{"a"}}), HasSubstr("damaged: it has typing from before its first tick"));
    EXPECT_THAT(with_reveal({0, 0, KeyEvent{Key::a}}), HasSubstr("damaged: tick 0 has no event 0"));
    encode_tick(stream, ~std::uint64_t{0}, {});
    EXPECT_THAT(refusal(file_of(stream)), HasSubstr("ticks"));
}

TEST(Format, AnHourOfBusyKeyboardPlayIsUnder200KBAtEveryMoment) {
    const TempDir dir;
    Vec2 ship;
    testing::Playtest play({},
                           {.update =
                                [&](Context& ctx) {
                                    ship += ctx.input().axis("move") * ctx.random().unit();
                                    ctx.watch("ship", ship);
                                    for (const char* name : {"score", "x", "y", "z"})
                                        ctx.watch(name, ctx.random().unit());
                                }},
                           {"--record", dir / "hour"});

    // Six keys, pressed five times a second in all. The last to go down repeats its text, as a desktop makes it.
    constexpr std::array keys{Key::w, Key::a, Key::s, Key::d, Key::x, Key::z};
    std::array<bool, 6> held{};
    Random player(9);
    int repeating = -1;
    std::uintmax_t largest = 0;
    for (int tick = 0; tick < 60 * 3600; ++tick) {
        if (player.chance(10.0f / 60)) {
            const int key = player.integer(0, 5);
            play.post(KeyEvent{keys[key], held[key] = !held[key]});
            if (held[key]) play.post(TextEvent{std::string(key_name(keys[key]))});
            repeating = held[key] ? key : -1;
        } else if (repeating >= 0 && tick % 2 == 0) {
            play.post(TextEvent{std::string(key_name(keys[repeating]))});
        }
        play.step();
        if (tick % 60 == 0) largest = std::max(largest, std::filesystem::file_size(dir / "hour"));
    }
    EXPECT_GE(Replay::load(dir / "hour").ticks, 60 * 3600 - 30);
    play.engine().close();
    EXPECT_EQ(Replay::load(dir / "hour").ticks, 60 * 3600);
    EXPECT_LT(largest, 200000u);
    RecordProperty("largest", largest);
    RecordProperty("finished", std::filesystem::file_size(dir / "hour"));
}

}  // namespace
}  // namespace parlor::test
