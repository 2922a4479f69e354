#include "scene/actors/name_index.hpp"

#include <algorithm>

#include "scene/actors/actor_slot.hpp"

namespace parlor::detail {

void NameIndex::add(std::string_view text, ActorSlot& actor) {
    if (text.empty()) return;
    auto found = groups_.find(text);
    if (found == groups_.end()) found = groups_.emplace(text, Group{}).first;
    Group& group = found->second;
    std::vector<Entry>& entries = group.entries;
    const bool is_newest = entries.empty() || entries.back().serial < actor.serial;
    auto place = is_newest ? entries.end() : std::ranges::lower_bound(entries, actor.serial, {}, &Entry::serial);
    if (place == entries.end() || place->serial != actor.serial) place = entries.insert(place, {actor.serial, nullptr});
    place->actor = &actor;
    group.first = std::min<std::size_t>(group.first, place - entries.begin());
    ++group.count;
}

void NameIndex::remove(std::string_view text, const ActorSlot& actor) {
    const auto found = groups_.find(text);
    if (found == groups_.end()) return;
    Group& group = found->second;
    const auto place = std::ranges::lower_bound(group.entries, actor.serial, {}, &Entry::serial);
    if (place == group.entries.end() || place->actor != &actor) return;
    place->actor = nullptr;
    if (--group.count == 0) {
        groups_.erase(found);
        return;
    }
    if (group.count <= std::ssize(group.entries) / 2) {
        std::erase_if(group.entries, [](const Entry& entry) { return entry.actor == nullptr; });
        group.first = 0;
    }
    while (group.entries[group.first].actor == nullptr) ++group.first;
}

ActorSlot* NameIndex::next(std::string_view text, std::uint64_t after) const {
    const auto found = groups_.find(text);
    if (found == groups_.end()) return nullptr;
    const std::span<const Entry> entries = std::span(found->second.entries).subspan(found->second.first);
    const auto living = std::find_if(std::ranges::upper_bound(entries, after, {}, &Entry::serial), entries.end(),
                                     [](const Entry& entry) { return entry.actor != nullptr; });
    return living != entries.end() ? living->actor : nullptr;
}

int NameIndex::count(std::string_view text) const {
    const auto found = groups_.find(text);
    return found != groups_.end() ? found->second.count : 0;
}

}  // namespace parlor::detail
