#include "support/limits.hpp"

#include "engine/replay/blocks.hpp"
#include "engine/replay/replay.hpp"
#include "engine/replay/writer.hpp"

namespace parlor::test {
namespace {

/// A file of these entries, and what reading it gives.
replay::Replay read_back(const std::string& entries) {
    std::string stream;
    replay::encode(stream, replay::Header{});
    std::string file = replay::signature();
    replay::append_packed_blocks(file, stream + entries, 0);
    return replay::Replay::parse(file, "a.replay");
}

std::string encoded_entry(const replay::Entry& entry) {
    std::string bytes;
    replay::encode(bytes, entry);
    return bytes;
}

TEST(SlowLimits, TheEventsOfATick) {
    expect_limit(1'048'576, "at most 1048576 events", [](int count) {
        EXPECT_EQ(read_back(encoded_entry(replay::Tick{0, std::vector<Event>(count, KeyEvent{Key::a})})).ticks, 1);
    });
}

TEST(SlowLimits, AnswersAndAssets) {
    expect_limit(4'194'304, "more than 4194304 answers", [](int count) {
        read_back(encoded_entry(replay::Answer{"question"}) + times(count - 1, encoded_entry(replay::Asset{"a"})));
    });
}

TEST(SlowLimits, AReplaysSize) {
    const TempDir dir;
    expect_limit(512 * mebibyte, "too large; the limit is 536870912 bytes", [](int size) {
        std::string file = replay::signature();
        replay::append_packed_blocks(file, std::string(size, 'a'), 0);
        EXPECT_EQ(std::ssize(replay::read_stream(file).bytes), size);
    });
    EXPECT_THAT(error_of([&] { replay::Replay::load(sparse_file(dir, "a.replay", 512 * mebibyte + 1)); }),
                HasSubstr("a.replay: the file is too large"));
}

TEST(SlowLimits, ARecordingThatIsFullStopsAndCanBePlayed) {
    const TempDir dir;
    replay::Writer writer({});
    writer.attach(dir / "full.replay", replay::Writer::OnFault::fail);
    const std::vector<Event> events{TextEvent{std::string(mebibyte, 'a')}};
    int ticks = 0;
    const auto fill = [&] {
        for (; ticks < 512; ++ticks) writer.add_tick(events);
    };
    EXPECT_THAT(error_of(fill), HasSubstr("full.replay: the replay is full"));
    EXPECT_EQ(ticks, 511);
    EXPECT_EQ(replay::Replay::load(dir / "full.replay").ticks, 511);
}

}  // namespace
}  // namespace parlor::test
