#include "ecs/boxes.hpp"

#include <new>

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

void* Boxes::box_for(Part part) {
    void* box = nullptr;
    if (std::vector<void*>& spares = spares_of(*part.type); spares.empty()) {
        box = ::operator new(part.type->size, std::align_val_t{part.type->alignment});
    } else {
        box = spares.back();
        spares.pop_back();
    }
    try {
        part.type->move(box, part.value);
    } catch (...) {
        spares_of(*part.type).push_back(box);
        throw;
    }
    return box;
}

void Boxes::pack(std::span<Part> parts) {
    std::size_t packed = 0;
    try {
        for (; packed < parts.size(); ++packed) {
            if (parts[packed].type->boxed) parts[packed].value = box_for(parts[packed]);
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
        part.type->destroy(part.value);
        spares_of(*part.type).push_back(part.value);
    }
    discarded_.clear();
    sweeping_ = false;
}

}  // namespace parlor::detail
