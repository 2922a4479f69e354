// The parts of snapshots that depend on the system, the linker and the standard library.
#include <gmock/gmock.h>

#include <regex>
#include <sstream>
#include <thread>

#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"

namespace parlor::test {
namespace {

struct Talker : Game {
    void update(Context& ctx) override {
        std::ostringstream words;
        words << "the dice have come up " << ctx.random().integer(1, 6) << " in tick "
              << static_cast<double>(ctx.tick());
        std::thread([&] { has_six = words.str().find("up 6") != std::string::npos; }).join();
        try {
            if (std::regex_search(words.str(), std::regex(R"(up\s[1-3])"))) throw Error(words.str());
        } catch (const Error& error) {
            lines.emplace_back(error.what());
        }
        ctx.watch("lines", lines.size());
    }

    std::vector<std::string> lines;
    bool has_six = false;
};

TEST(PortableSnapshots, PutAGameBack) {
    testing::Playtest play({}, std::make_unique<Talker>);
    play.step(20);
    const std::vector<std::string> lines = play.engine().game<Talker>().lines;
    const Snapshot snapshot = play.engine().snapshot();
    play.step(200);
    play.engine().restore(snapshot);
    EXPECT_FALSE(lines.empty());
    EXPECT_EQ(play.engine().game<Talker>().lines, lines);
    EXPECT_NO_THROW(testing::sync_test<Talker>({}, 50));
}

TEST(PortableSnapshots, FindAStaticThatPointsIntoTheGame) {
    struct Careless : Game {
        void update(Context& /*ctx*/) override {
            static std::vector<int> ticks;
            ticks.push_back(1);
        }
    };
    EXPECT_THAT([] { testing::sync_test<Careless>({}, 5); },
                ::testing::ThrowsMessage<Error>(::testing::HasSubstr("a function-local static")));
}

}  // namespace
}  // namespace parlor::test
