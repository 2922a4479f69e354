#include "ecs/boxes.hpp"

#include <cstring>
#include <new>

#include "ecs/observers.hpp"

namespace parlor::detail {

Boxes::~Boxes() {
    for (const Spares& spares : spares_) {
        for (void* box : spares.boxes) ::operator delete(box, std::align_val_t{spares.type->alignment});
    }
}

std::vector<void*>& Boxes::spares_of(const TypeInfo& type) {
    for (Spares& spares : spares_) {
        if (spares.type == &type) return spares.boxes;
    }
    spares_.push_back({&type, {}});
    return spares_.back().boxes;
}

void* Boxes::empty_box(const TypeInfo& type) {
    std::vector<void*>& spares = spares_of(type);
    if (spares.empty()) return ::operator new(type.size, std::align_val_t{type.alignment});
    void* box = spares.back();
    spares.pop_back();
    return box;
}

void* Boxes::copy_of(Part part) { return std::memcpy(empty_box(*part.type), part.value, part.type->size); }

void* Boxes::box_for(Part part) {
    void* box = empty_box(*part.type);
    try {
        part.type->move(box, part.value);
    } catch (...) {
        spares_of(*part.type).push_back(box);
        throw;
    }
    return box;
}

void Boxes::replace(void* box, Part part) {
    const TypeInfo& type = *part.type;
    const Part old{&type, box_for({&type, box}), true};
    discard(old);
    type.destroy(box);
    try {
        type.move(box, part.value);
    } catch (...) {
        [&]() noexcept { type.move(box, old.value); }();
        throw;
    }
}

void Boxes::pack(std::span<Part> parts) {
    std::size_t packed = 0;
    try {
        for (; packed < parts.size(); ++packed) {
            if (parts[packed].boxed) parts[packed].value = box_for(parts[packed]);
        }
    } catch (...) {
        for (const Part part : parts.first(packed)) discard(part);
        throw;
    }
}

void Boxes::sweep() {
    if (sweeping_) return;
    sweeping_ = true;
    std::size_t next = 0;
    while (next < discarded_.size()) {
        const Part part = discarded_[next++];
        if (observer != nullptr) observer->on_removed(part.value);
        part.type->destroy(part.value);
        spares_of(*part.type).push_back(part.value);
    }
    discarded_.clear();
    sweeping_ = false;
}

}  // namespace parlor::detail
