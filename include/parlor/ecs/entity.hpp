#pragma once

#include <cstdint>
#include <string>

#include "parlor/core/handle.hpp"

namespace parlor {

/// A copyable handle to an entity of a World. `Entity{}` is no entity. After a despawn, the handle never becomes valid
/// again.
class Entity : public detail::Handle<Entity> {
public:
    /// Whether the handle is not `Entity{}`. `World::alive` says whether its entity still exists.
    constexpr explicit operator bool() const { return generation_ != 0; }
    /// Returns a number that no other entity of the world ever has, and that is the same on every run. `Entity{}` has
    /// 0.
    constexpr std::uint64_t id() const { return std::uint64_t{generation_} << 32 | index_; }
    /// Returns a small number for indexing a table. A later entity reuses it.
    constexpr std::uint32_t index() const { return index_; }

    /// Orders the entities of one world by `id`.
    friend constexpr bool operator<(Entity a, Entity b) { return a.id() < b.id(); }
};

/// Names an entity by its index and generation, as errors do: "entity 7v2".
std::string to_string(Entity entity);

}  // namespace parlor
