#pragma once

#include <span>
#include <vector>

#include "parlor/ecs/component.hpp"

namespace parlor::detail {

/// Makes and destroys the components that are not plain data. Empty boxes are reused, so that steady spawning
/// allocates nothing. A box is an allocation of its own, and so can pass from one world to another.
class Boxes {
public:
    Boxes() = default;
    Boxes(const Boxes&) = delete;
    Boxes& operator=(const Boxes&) = delete;
    ~Boxes();

    /// Moves each boxed part into a box, and points the part at it. This runs the game's code; if that throws,
    /// the boxes made so far are discarded.
    void pack(std::span<Part> parts);
    /// Marks a packed part for `sweep`. Plain data needs nothing.
    void discard(Part part) {
        if (part.type->boxed) discarded_.push_back(part);
    }
    /// Destroys what was discarded, oldest first, and whatever those destructors discard: without recursion.
    void sweep();

private:
    struct Spares {
        const TypeInfo* type;
        std::vector<void*> boxes;
    };

    std::vector<void*>& spares_of(const TypeInfo& type);
    void* box_for(Part part);

    std::vector<Spares> spares_;
    std::vector<Part> discarded_;
    bool sweeping_ = false;
};

/// The bytes that a column holds for a packed part.
inline const void* cell_of(const Part& part) {
    return part.type->boxed ? static_cast<const void*>(&part.value) : part.value;
}

}  // namespace parlor::detail
