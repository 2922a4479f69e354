#pragma once

#include <sstream>

#include "keep/fixtures.hpp"
#include "keep/foe.hpp"
#include "keep/hero.hpp"
#include "keep/screens.hpp"
#include "parlor/testing.hpp"
#include "support/support.hpp"

namespace keep {

/// Plays by a player's controls alone, and writes what it does as a script. It throws when it gets stuck.
class Autopilot {
public:
    Room* room() const { return dynamic_cast<Room*>(&game.top()); }

    void wait(int ticks) { play.step(ticks); }

    void press(const std::string& action) {
        note("press " + action);
        play.press(action);
        play.step();
    }

    /// Takes the first answer of any question.
    void listen() {
        steer({});
        keep_at("listening", [&] {
            if (room() == nullptr || !room()->is_telling()) return true;
            if (room()->box().awaits_player()) {
                wait(40);
                press("confirm");
            }
            return false;
        });
    }

    void use(const std::string& name) {
        use([&] { return room()->find(name); }, name);
    }

    void use(parlor::FunctionRef<parlor::Actor()> find, const std::string& what) {
        keep_at(what, [&] {
            const parlor::Actor target = find();
            const Usable* usable = room()->hero().within_reach();
            if (usable != nullptr && *usable == target && !room()->is_telling() && !nearest("foe", 30)) return true;
            head_for(target.position());
            return false;
        });
        steer({});
        press("confirm");
        listen();
    }

    void go_to(const std::string& name) {
        keep_at(name, [&] {
            if (game.progress.room == name) return true;
            head_for(room()->find("to_" + name).position() + parlor::Vec2{8, 8});
            return false;
        });
        steer({});
        wait(30);
    }

    void defeat(const std::string& name) {
        keep_at(name, [&] {
            if (!room()->find(name)) return true;
            head_for(room()->find(name).position());
            return false;
        });
        listen();
    }

    std::string script() const { return script_.str(); }

    Keep game;
    parlor::testing::Playtest play{Keep::config(), game};

private:
    void note(const std::string& command) { script_ << play.context().tick() << ' ' << command << '\n'; }

    void keep_at(const std::string& what, parlor::FunctionRef<bool()> is_done) {
        for (int turn = 0; !is_done(); ++turn) {
            if (turn == 20'000) throw parlor::Error("stuck at " + what + " in " + game.progress.room);
            play.step();
        }
    }

    void steer(parlor::Vec2 way) {
        const auto sign = [](float part) { return (part > 0.38f ? 1 : 0) - (part < -0.38f ? 1 : 0); };
        const parlor::Vec2i wanted{sign(way.normalized().x), sign(way.normalized().y)};
        if (wanted == std::exchange(axis_, wanted)) return;
        note("axis move " + std::to_string(wanted.x) + " " + std::to_string(wanted.y));
        play.set_axis("move", wanted);
    }

    parlor::Actor nearest(std::string_view tag, float within) const {
        parlor::Actor found;
        const parlor::PathGrid& grid = room()->grid();
        const parlor::Vec2 here = room()->hero().position();
        for (const parlor::Actor& each : room()->tagged(tag)) {
            const float away = distance(each.position(), here);
            if (away >= within || !grid.in_sight(grid.cell_at(here), grid.cell_at(each.position()))) continue;
            found = each;
            within = away;
        }
        return found;
    }

    void strike(parlor::Vec2 at) {
        if (room()->count("blade") > 0) return;
        steer(at - room()->hero().position());
        press("action");
    }

    void head_for(parlor::Vec2 goal) {
        if (room()->is_telling()) return listen();
        if (const parlor::Actor foe = nearest("foe", 27)) return strike(foe.position());

        const parlor::Vec2 here = room()->hero().position();
        parlor::PathGrid grid = room()->grid();
        grid.set_cost(grid.cell_at(goal), 1);
        room()->each<Bramble>([&](const Bramble& each) { grid.set_cost(grid.cell_at(each.position()), 2); });
        const auto path = grid.find_path(grid.cell_at(here), grid.cell_at(goal));
        if (!path) throw parlor::Error("there is no way through " + game.progress.room);
        const bool is_near = path.cells.size() <= 2;
        const parlor::Vec2 next = is_near ? goal : grid.center_of(path.cells[1]);
        if (!is_near && room()->grid().cost(path.cells[1]) == parlor::PathGrid::blocked) strike(next);
        steer(next - here);
        play.step(3);
    }

    std::ostringstream script_;
    parlor::Vec2i axis_;
};

}  // namespace keep
