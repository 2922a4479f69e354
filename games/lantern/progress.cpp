#include "progress.hpp"

#include <nlohmann/json.hpp>
#include <utility>

namespace lantern {

// With defaults, so that a field can be added without losing older saves.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Progress, level, furthest, lamp, fireflies)

namespace {

Progress progress_in(const parlor::Json& data) {
    const Progress saved = data;
    if (saved.level < 0 || saved.level > saved.furthest || saved.furthest >= std::ssize(level_names))
        throw parlor::Error("it is in a level that this game does not have");
    return saved;
}

}  // namespace

void Progress::load(parlor::Saves& saves) {
    has_failed = !saves.try_read({"progress"}, [&](const parlor::Json& data) { *this = progress_in(data); });
    if (!has_failed) merge_unread_copies(saves);
}

void Progress::merge_unread_copies(parlor::Saves& saves) {
    for (const int number : saves.unread_copies("progress")) {
        try {
            Progress other = progress_in(saves.read_copy({"progress"}, number).value());
            if (other.furthest > furthest || !has_begun()) std::swap(*this, other);
            fireflies.merge(other.fireflies);
            saves.write({"progress"}, *this);
            saves.remove_copy("progress", number);
        } catch (const std::exception&) {
            // The copy stays, for a version of the game that can use it.
            continue;
        }
    }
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
