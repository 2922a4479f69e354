#include "progress.hpp"

#include <nlohmann/json.hpp>

namespace lantern {

// With defaults, so that a field can be added without losing older saves.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Progress, level, furthest, lamp, fireflies)

void Progress::load(parlor::Saves& saves) {
    has_failed = !saves.try_read({"progress"}, [&](const parlor::Json& data) {
        const Progress saved = data;
        if (saved.level < 0 || saved.level > saved.furthest || saved.furthest >= std::ssize(level_names))
            throw parlor::Error("it is in a level that this game does not have");
        *this = saved;
    });
}

void Progress::save(parlor::Saves& saves) { has_failed = !saves.try_write({"progress"}, *this); }

Tally count_fireflies(const parlor::MapLevel& map, const Progress& progress) {
    Tally tally;
    for (const parlor::MapObject& object : map.objects) {
        if (object.class_name != "Firefly") continue;
        ++tally.all;
        if (progress.fireflies.contains(object.key)) ++tally.caught;
    }
    return tally;
}

}  // namespace lantern
