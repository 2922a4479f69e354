#include <parlor/net.hpp>
#include <parlor/testing.hpp>

#include "../../1.0/commands/shell.hpp"
#include "../courier/courier.hpp"

namespace compat {

std::unique_ptr<Game> make_courier() { return std::make_unique<Courier>(); }

/// The replay is in format 2. It holds a save, checksums, typing that the game read, and none that it did not.
CASE(stored_replay) {
    const std::string replay = stored("courier.replay");
    CHECK(execute(courier_program, {"--headless", "--replay", replay, "--hashes", "hashes"}).code == 0);
    CHECK(content_of("hashes") == content_of(stored("courier.hashes")));

    testing::Playtest play(Courier::config(), make_courier, {"--replay", replay});
    play.step(100);
    const Depot& depot = play.engine().game<Courier>().depot();
    CHECK(depot.typed == "Zoë" && depot.count("parcel") == 3 && depot.knocks > 0);
}

CASE(stored_save) {
    std::filesystem::copy(stored("saves"), "saves");
    const Json data = Saves("saves").read({"depot"}).value();
    CHECK(data.at("start").get<Vec2>() == Vec2{40.5f, 12});
    CHECK(Json(data.at("random").get<Random>()) == data.at("random"));
}

CASE(snapshots) {
    Engine engine({.canvas = {160, 90}, .headless = true}, make_courier);
    const auto play = [&] {
        engine.post(ActionEvent{"action"});
        for (int i = 0; i < 60; ++i) engine.step();
        return engine.checksum();
    };
    const Snapshot start = engine.snapshot();
    const std::uint64_t before = engine.checksum(), after = play();
    engine.restore(start);
    CHECK(before != after && engine.checksum() == before && play() == after);

    CHECK(execute(courier_program, {"--headless", "--sync-test", "--monkey", "--frames", "100"}).code == 0);
}

CASE(online) {
    testing::SimulatedMatch match(Courier::config(), make_courier, 2, {.delay = 0.05, .jitter = 0.01, .loss = 0.1});
    const int host = match.add_machine(), guest = match.add_machine();
    match.step(120);
    match.post(host, ActionEvent{"action"});
    match.step(120);
    CHECK(!match.status(guest).has_desynced && match.game<Courier>(guest).depot().count("parcel") == 1);
}

}  // namespace compat
