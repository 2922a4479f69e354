#pragma once

#include <sstream>

#include "lantern/fixtures.hpp"
#include "lantern/hero.hpp"
#include "lantern/level.hpp"
#include "lantern/screens.hpp"
#include "lantern/snuffer.hpp"
#include "parlor/testing.hpp"
#include "support/support.hpp"

namespace lantern {

inline std::filesystem::path game_file(const std::string& name) {
    return parlor::test::source_dir() / "games/lantern" / name;
}

inline parlor::Config test_config() {
    parlor::Config config = Lantern::config();
    config.files = parlor::open_folder(game_file("assets"));
    return config;
}

/// Plays by a player's controls alone, and writes what it does as a script. Places are columns of tiles. It flares at
/// what is near, jumps beetles, and throws if it falls or gets stuck.
class Autopilot {
public:
    Level& level() const { return *game.find<Level>(); }
    Hero& hero() const { return *level().hero(); }
    std::string script() const { return script_.str(); }

    void press(const std::string& action) {
        note("press " + action);
        play.press(action);
    }

    void wait(int ticks) {
        run(0);
        for (int i = 0; i < ticks; ++i) tick();
    }

    void wait_until(parlor::FunctionRef<bool()> is_done) {
        run(0);
        keep_at(is_done, [] {});
    }

    void walk(float column) {
        keep_at([&] { return std::abs(gap_to(column)) < 4 && hero().is_on_ground(); },
                [&] {
                    steer(x_of(column));
                    hop_beetles();
                });
    }

    /// Runs to one column, jumps there, and lands at the other.
    void leap(float from, float to) {
        const int way = gap_to(from) > 0 ? 1 : -1;
        if ((to - from) * static_cast<float>(way) <= 0) {
            walk(from);
        } else {
            keep_at([&] { return gap_to(from) * static_cast<float>(way) <= 0 && hero().is_on_ground(); },
                    [&] {
                        gap_to(from) * static_cast<float>(way) > 0 ? run(way) : steer(x_of(from));
                        hop_beetles();
                    });
        }
        jump_to([&] { return x_of(to); });
    }

    void hop(float column) { leap(column, column); }

    void drop() {
        wait(4);
        note("hold drop 4");
        play.hold("drop", 4);
        wait_until([&] { return hero().is_on_ground(); });
    }

    /// Jumps on to the lift that turns near here.
    void board() {
        wait_until([&] { return lift_turning_near(hero().position()).alive(); });
        const parlor::Actor lift = lift_turning_near(hero().position());
        jump_to([&] { return lift.position().x; });
    }

    /// Rides until the lift turns near that cell, and jumps to it.
    void alight(float column, float row) {
        wait_until([&] { return lift_turning_near({x_of(column), row * 16}).alive(); });
        leap(hero().position().x / 16 - 0.5f + (gap_to(column) > 0 ? 0.8f : -0.8f), column);
    }

    void leave() {
        const float door = level().find("door").position().x;
        keep_at([&] { return level().is_finished(); },
                [&] {
                    steer(door);
                    hop_beetles();
                });
        run(0);
        play.step(60);
    }

    void jump_to(parlor::FunctionRef<float()> x) {
        hold_jump(true);
        steer(x());
        tick();
        keep_at([&] { return hero().is_on_ground(); }, [&] { steer(x()); });
    }

    Lantern game{{.address = "127.0.0.1", .port = 0}};
    parlor::testing::Playtest play{test_config(), game};

private:
    static float x_of(float column) { return column * 16 + 8; }
    float gap_to(float column) const { return x_of(column) - hero().position().x; }
    void note(const std::string& command) { script_ << play.context().tick() << ' ' << command << '\n'; }

    void keep_at(parlor::FunctionRef<bool()> is_done, parlor::FunctionRef<void()> act) {
        for (int turn = 0; !is_done(); ++turn) {
            if (turn == 1500 || hero().has_fallen()) {
                const parlor::Vec2 cell = hero().position() / 16;
                throw parlor::Error(std::string(turn == 1500 ? "stuck" : "fell") + " in " + level().map().name +
                                    " at " + std::to_string(cell.x - 0.5f) + ", " + std::to_string(cell.y));
            }
            act();
            tick();
        }
    }

    void tick() {
        bool is_threatened = false;
        const auto look_at = [&](const parlor::Actor& it) {
            is_threatened = is_threatened || distance(it.position(), hero().middle()) < 42;
        };
        level().each<Bat>(look_at);
        level().each<Shade>(look_at);
        level().each<Gloom>(look_at);
        if (is_threatened && play.context().tick() > last_flare_ + 28) {
            last_flare_ = play.context().tick();
            press("flare");
        } else {
            play.step();
        }
        if (hero().velocity().y >= 0) hold_jump(false);
    }

    void hop_beetles() {
        level().each<Beetle>([&](const Beetle& beetle) {
            const parlor::Vec2 gap = beetle.position() - hero().position();
            const float ahead = gap.x * static_cast<float>(run_);
            if (ahead > 0 && ahead < 30 && std::abs(gap.y) < 16 && hero().is_on_ground()) hold_jump(true);
        });
    }

    parlor::Actor lift_turning_near(parlor::Vec2 point) const {
        parlor::Actor found;
        level().each<Lift>([&](const Lift& lift) {
            for (const parlor::MapObject& object : level().map().objects) {
                for (const parlor::Vec2 end : object.points) {
                    if (object.class_name == "Lift" && distance(end, lift.position()) < 1 && distance(end, point) < 84)
                        found = lift.actor();
                }
            }
        });
        return found;
    }

    void steer(float x) {
        const float speed = hero().velocity().x;
        const float gap = x - hero().position().x - speed * std::abs(speed) / 1700;
        run(std::abs(gap) < 2 ? 0 : (gap > 0 ? 1 : -1));
    }

    void run(int way) {
        if (way == std::exchange(run_, way)) return;
        note("axis run " + std::to_string(way) + " 0");
        play.set_axis("run", parlor::Vec2i{way, 0});
    }

    void hold_jump(bool is_down) {
        if (is_down == std::exchange(is_jump_down_, is_down)) return;
        note(is_down ? "down jump" : "up jump");
        is_down ? play.down("jump") : play.up("jump");
    }

    std::ostringstream script_;
    int run_ = 0;
    bool is_jump_down_ = false;
    std::int64_t last_flare_ = 0;
};

}  // namespace lantern
