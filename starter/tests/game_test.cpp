// Plays the game with no window. ctest runs this in the project's folder.
#include "game.hpp"

#include <iostream>
#include <parlor/testing.hpp>
#include <stdexcept>
#include <string>

namespace {

using parlor::testing::Playtest;

void expect(bool is_true, const std::string& otherwise) {
    if (!is_true) throw std::runtime_error(otherwise);
}

void test_flight() {
    parlor::Stage stage;
    stage.push<game::Sky>();
    Playtest play(game::config(), stage, {"--assets", "assets"});
    const game::Sky& sky = *stage.find<game::Sky>();
    const parlor::Actor balloon = sky.find("balloon");
    play.step();
    const parlor::Vec2 start = balloon.position();

    // A second at 90 pixels a second, through the one star that is straight ahead.
    play.hold("right", 60);
    expect(distance(balloon.position(), start + parlor::Vec2{90, 0}) < 0.01f, "the balloon should fly 90 pixels");
    expect(sky.score() == 1, "one star should be caught");

    const auto frame = play.matches("tests/golden/flight.png");
    expect(frame.matches, frame.message);
}

// This throws if the game keeps any state outside its own objects, where a snapshot would miss it.
void test_snapshots() { parlor::testing::sync_test<game::Sky>(game::config(), 600, {"--assets", "assets"}); }

}  // namespace

int main() {
    try {
        test_flight();
        test_snapshots();
    } catch (const std::exception& error) {
        std::cerr << "Failed: " << error.what() << '\n';
        return 1;
    }
}
