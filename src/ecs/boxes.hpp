#pragma once

#include <span>
#include <vector>

#include "parlor/ecs/component.hpp"

namespace parlor::detail {

class AddressObserver;

/// Makes and destroys the components that are pinned, or are not plain data. Empty boxes are reused, so that steady
/// spawning allocates nothing. A box is an allocation of its own, and so can pass from one world to another.
class Boxes {
public:
    Boxes() = default;
    Boxes(const Boxes&) = delete;
    Boxes& operator=(const Boxes&) = delete;
    ~Boxes();

    /// Moves each boxed part into a box, and points the part at it. This runs the game's code; if that throws,
    /// the boxes made so far are discarded.
    void pack(std::span<Part> parts);
    /// Moves a part into a box that is in use, and discards the value that was there. If that throws, the old value
    /// stays.
    void replace(void* box, Part part);
    /// Copies plain data, which need not be aligned, into a new box.
    void* copy_of(Part part);
    /// Marks a packed part for `sweep`. A part that is not in a box needs nothing.
    void discard(Part part) {
        if (part.boxed) discarded_.push_back(part);
    }
    /// Destroys what was discarded, oldest first, and whatever those destructors discard: without recursion.
    void sweep();

    AddressObserver* observer = nullptr;

private:
    struct Spares {
        const TypeInfo* type;
        std::vector<void*> boxes;
    };

    std::vector<void*>& spares_of(const TypeInfo& type);
    void* empty_box(const TypeInfo& type);
    void* box_for(Part part);

    std::vector<Spares> spares_;
    std::vector<Part> discarded_;
    bool sweeping_ = false;
};

/// The bytes that a column holds for a packed part.
inline const void* cell_of(const Part& part) { return part.boxed ? static_cast<const void*>(&part.value) : part.value; }

}  // namespace parlor::detail
