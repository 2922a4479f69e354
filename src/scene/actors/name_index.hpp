#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::detail {

class ActorSlot;

/// Finds actors by a name or a tag, in spawn order. Empty text is never listed.
class NameIndex {
public:
    void add(std::string_view text, ActorSlot& actor);
    void remove(std::string_view text, const ActorSlot& actor);

    /// The first actor that was spawned after the one with that serial; null if there is none.
    ActorSlot* next(std::string_view text, std::uint64_t after = 0) const;
    int count(std::string_view text) const;

private:
    struct Entry {
        std::uint64_t serial;
        ActorSlot* actor;  ///< Null once it has been removed, until half of its group has been.
    };

    struct Group {
        std::vector<Entry> entries;  ///< By serial.
        std::size_t first = 0;       ///< No entry before this one has an actor.
        int count = 0;
    };

    std::map<std::string, Group, std::less<>> groups_;
};

}  // namespace parlor::detail
