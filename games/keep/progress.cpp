#include "progress.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

namespace keep {
namespace {

const parlor::SaveSlot slot{.name = "progress", .version = 1};

}  // namespace

// With defaults, so that a field can be added without losing older saves.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Progress, language, room, came_from, hearts, health, coins, deeds)

void Progress::load(parlor::Saves& saves) {
    try {
        if (const auto data = saves.read(slot)) *this = data->get<Progress>();
    } catch (const std::exception& error) {
        std::cerr << "The saved game cannot be loaded: " << error.what() << '\n';
        has_failed = true;
    }
}

void Progress::save(parlor::Saves& saves) {
    try {
        saves.write(slot, *this);
        has_failed = false;
    } catch (const std::exception& error) {
        std::cerr << "The game cannot be saved: " << error.what() << '\n';
        has_failed = true;
    }
}

}  // namespace keep
