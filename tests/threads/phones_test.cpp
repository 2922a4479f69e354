#include <thread>

#include "parlor/engine.hpp"
#include "parlor/input.hpp"
#include "parlor/remote/phones.hpp"
#include "support/loopback.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

TEST(Phones, ComeTapAndGoWhileTheGameTicksAndNoPressIsLost) {
    constexpr int phone_count = 4;
    constexpr int visits = 5;
    constexpr int taps = 10;
    Engine engine({.headless = true}, Callbacks{});
    Context& ctx = engine.context();
    remote::Phones& phones = remote::open_phones(ctx, {.address = "127.0.0.1", .port = 0});

    std::vector<std::jthread> threads;
    for (int n = 0; n < phone_count; ++n) {
        threads.emplace_back([url = phones.url()] {
            for (int visit = 0; visit < visits; ++visit) {
                WebSocket phone(url);
                phone.hear(Connection::patience_ms);
                for (int tap = 0; tap < taps; ++tap) {
                    phone.say(R"({"buttons": {"ok": true}})");
                    phone.say("{}");
                }
                phone.say_goodbye(1000);
                while (phone.hear(Connection::patience_ms)) {
                }
            }
        });
    }

    int presses = 0;
    int departures = 0;
    EXPECT_TRUE(eventually([&] {
        engine.step();
        for (const PlayerChange& change : ctx.input().player_changes()) departures += change.joined ? 0 : 1;
        for (int player = 0; player < ctx.input().player_count(); ++player) {
            if (!ctx.input().player(player).pressed("confirm")) continue;
            ++presses;
            ctx.rumble(player);
        }
        return departures == phone_count * visits;
    }));
    EXPECT_EQ(presses, phone_count * visits * taps);
}

}  // namespace
}  // namespace parlor::test
