#include "progress.hpp"

#include <nlohmann/json.hpp>

namespace keep {
namespace {

const parlor::SaveSlot slot{.name = "progress", .version = 1};

}  // namespace

// With defaults, so that a field can be added without losing older saves.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Progress, language, room, came_from, hearts, health, coins, deeds)

void Progress::load(parlor::Saves& saves) {
    has_failed = !saves.try_read(slot, [&](const parlor::Json& data) { *this = data; });
}

void Progress::save(parlor::Saves& saves) { has_failed = !saves.try_write(slot, *this); }

}  // namespace keep
