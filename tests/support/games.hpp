// The games, for tests that treat them alike.
#pragma once

#include "keep/room.hpp"
#include "keep/screens.hpp"
#include "lantern/level.hpp"
#include "parlor/testing.hpp"
#include "rocks/play.hpp"
#include "snake/garden.hpp"
#include "snake/screens.hpp"
#include "support/support.hpp"
#include "topple/round.hpp"

namespace parlor::test {

struct GameUnderTest {
    std::unique_ptr<Stage> stage;
    Config config;
    /// Whether it is the game itself, and not a title, a menu or an ending.
    bool (*is_play)(const Scene& scene) = nullptr;

    bool is_in_play() const { return is_play(stage->top()); }
};

template <typename Kind>
bool is_a(const Scene& scene) {
    return dynamic_cast<const Kind*>(&scene) != nullptr;
}

/// By its folder in games/. It throws for one that is new, until that is added here.
inline GameUnderTest make_game(const std::string& name) {
    if (name == "keep") return {std::make_unique<keep::Keep>(), keep::Keep::config(), is_a<keep::Room>};
    if (name == "rocks") return {std::make_unique<rocks::Rocks>(), rocks::Rocks::config(), is_a<rocks::Play>};
    if (name == "lantern") {
        Config config = lantern::Lantern::config();
        config.files = open_folder(source_dir() / "games/lantern/assets");
        return {std::make_unique<lantern::Lantern>(remote::PhoneOptions{.address = "127.0.0.1", .port = 0}), config,
                is_a<lantern::Level>};
    }
#ifndef PARLOR_NO_PHYSICS
    if (name == "topple") {
        return {std::make_unique<topple::Topple>(topple::Options{.address = "127.0.0.1", .port = 0}),
                topple::Topple::config(), is_a<topple::Round>};
    }
#endif
    if (name != "snake") throw Error("tests/support/games.hpp lacks the game " + name);
    auto stage = std::make_unique<Stage>();
    stage->push<snake::Title>();
    return {std::move(stage), snake::config(), is_a<snake::Garden>};
}

/// The monkey would seldom get past a first level, so it is put down in each. These ask for the scene.
using Start = std::function<void()>;

inline std::vector<Start> starts_of(Stage& stage) {
    std::vector<Start> starts;
    if (auto* game = dynamic_cast<lantern::Lantern*>(&stage)) {
        starts.emplace_back([game] { game->show_title(); });
        for (int level = 0; level < std::ssize(lantern::level_names); ++level) {
            starts.emplace_back([game, level] {
                game->progress = {.level = level, .furthest = level};
                game->enter_level();
            });
        }
    } else if (auto* castle = dynamic_cast<keep::Keep*>(&stage)) {
        starts.emplace_back([castle] { castle->replace_all<keep::Title>(*castle); });
        const std::pair<const char*, const char*> doors[]{
            {"village", "home"}, {"forest", "village"}, {"marsh", "forest"}, {"gate", "forest"},
            {"hall", "gate"},    {"library", "hall"},   {"cellar", "hall"},  {"tower", "hall"}};
        for (const auto& door : doors) {
            starts.emplace_back([castle, door] {
                castle->progress = {.room = door.first, .came_from = door.second, .deeds = {"opening", "sword"}};
                castle->enter_room();
            });
        }
    } else if (auto* field = dynamic_cast<rocks::Rocks*>(&stage)) {
        starts.emplace_back([field] { field->show_first_screen(); });
#ifndef PARLOR_NO_PHYSICS
    } else if (auto* party = dynamic_cast<topple::Topple*>(&stage)) {
        starts.emplace_back([party] { party->show_title(); });
        for (int number = 0; number < std::ssize(topple::arenas); ++number) {
            starts.emplace_back([party, number] {
                party->seats = {
                    {{.kind = topple::Seat::Kind::person, .player_id = party->top().context().input().id()}}};
                party->replace_all<topple::Round>(*party, number);
            });
        }
#endif
    } else {
        starts.emplace_back([&stage] { stage.replace_all<snake::Title>(); });
    }
    return starts;
}

}  // namespace parlor::test
