#include "net/protocol/match_log.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

/// Returns frames that change a little or a lot from one to the next. Their axes often stand alike.
std::vector<net::InputFrame> random_frames(Random& random) {
    std::vector<net::InputFrame> frames;
    net::InputFrame frame;
    std::array<Vec2i, 3> sticks{};
    for (int tick = 0; tick < 12; ++tick) {
        frame = net::held_part_of(frame);
        if (random.chance(0.1f)) frame.erase(random.integer(0, 2));
        net::PlayerFrame& player = frame[random.integer(0, 2)];
        for (Vec2i& stick : sticks) {
            const int reach = random.chance(0.7f) ? 9 : 200;
            const auto moved = [&](int part) { return std::clamp(part + random.integer(-reach, reach), -127, 127); };
            stick = random.chance(0.2f) ? random.pick(sticks)
                                        : (random.chance(0.2f) ? Vec2i{} : Vec2i{moved(stick.x), moved(stick.y)});
        }
        player.axes.clear();
        for (const int axis : {0, 1, 2, 3, 40}) {
            const Vec2i value = random.chance(0.9f) ? sticks[axis % 3] : random.pick(sticks);
            if (value != Vec2i{}) player.axes[axis] = value;
        }
        player.actions = {random.integer(0, 3), random.integer(0, 500)};
        if (random.chance(0.2f)) player.pointer = {random.integer(-9000, 9000), 4};
        if (random.chance(0.2f)) player.typing = {TextEvent{"é"}, KeyEvent{Key::backspace, true}};
        frames.push_back(frame);
    }
    return frames;
}

TEST(Protocol, FramesComeBackFromADatagramAndFromALogInPiecesOfAnySize) {
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        const std::vector<net::InputFrame> frames = random_frames(random);
        ASSERT_TRUE(net::decode_datagram(net::encode(net::Datagram{.frames = frames})).frames == frames) << round;

        net::LogWriter writer;
        for (const net::InputFrame& frame : frames) writer.add(net::TickRecord{{{4, {false, frame}}}});
        net::LogReader reader;
        std::vector<net::InputFrame> read;
        for (std::size_t at = 0; at < writer.bytes.size(); at += 1 + round % 40) {
            reader.append(writer.bytes.substr(at, 1 + round % 40));
            while (const auto record = reader.next())
                read.push_back(std::get<net::TickRecord>(*record).input.at(4).frame);
        }
        ASSERT_TRUE(read == frames) << round;
    }
}

TEST(Protocol, ASmallDatagramCannotStandForAHugeAmountOfInput) {
    net::InputFrame crowd;
    for (int player = 0; player < 64; ++player) crowd[player].actions = {1};
    const std::string honest = net::encode(net::Datagram{.frames = std::vector(200, crowd)});
    const std::size_t frames = net::decode_datagram(honest).frames.size();
    EXPECT_TRUE(frames > 8 && frames < 100) << frames;
    // Its last byte is a frame in which nothing changes.
    EXPECT_THAT(error_of([&] { net::decode_datagram(honest + std::string(100, honest.back())); }),
                HasSubstr("too much input"));
}

}  // namespace
}  // namespace parlor::test
