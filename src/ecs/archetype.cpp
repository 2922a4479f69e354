#include "ecs/archetype.hpp"

#include <algorithm>
#include <cstring>

#include "core/ownership/slot_table.hpp"

namespace parlor::detail {

void* ComponentColumn::value(std::size_t row) const {
    return boxed_ ? *reinterpret_cast<void**>(cell(row)) : static_cast<void*>(cell(row));
}

void ComponentColumn::write(std::size_t row, const void* bytes) { std::memcpy(cell(row), bytes, stride_); }

void ComponentColumn::grow(std::size_t used, std::size_t capacity) {
    const std::align_val_t alignment{std::max(type_->alignment, alignof(std::max_align_t))};
    Bytes larger(static_cast<std::byte*>(::operator new(capacity * stride_, alignment)), Free{alignment});
    if (used > 0) std::memcpy(larger.get(), bytes_.get(), used * stride_);
    bytes_ = std::move(larger);
}

Archetype::Archetype(std::span<const TypeInfo* const> types) {
    columns_.reserve(types.size());
    for (const TypeInfo* type : types) columns_.emplace_back(*type, type->boxed);
}

bool Archetype::has_exactly(std::span<const TypeInfo* const> types) {
    return types.size() == columns_.size() &&
           std::all_of(types.begin(), types.end(), [this](const TypeInfo* type) { return column(*type) != nullptr; });
}

void Archetype::box_column(ComponentColumn& column, FunctionRef<void*(Part)> box) {
    ComponentColumn boxes(column.type(), true);
    boxes.grow(0, capacity_);
    for (std::size_t row = 0; row < entities_.size(); ++row) {
        void* const address = box(column.part(row));
        boxes.write(row, static_cast<const void*>(&address));
    }
    column = std::move(boxes);
    has_moved_columns = true;
}

std::uint32_t Archetype::append(Entity entity) {
    const std::size_t row = entities_.size();
    if (row == capacity_) {
        const std::size_t larger = next_capacity(row);
        for (ComponentColumn& each : columns_) each.grow(row, larger);
        entities_.reserve(larger);
        capacity_ = larger;
        has_moved_columns = true;
    }
    entities_.push_back(entity);
    return static_cast<std::uint32_t>(row);
}

void Archetype::erase(std::uint32_t row) {
    const std::size_t last = entities_.size() - 1;
    if (row != last) {
        for (ComponentColumn& each : columns_) each.write(row, each.cell(last));
        entities_[row] = entities_[last];
    }
    entities_.pop_back();
}

Archetype* Archetype::neighbor(const TypeInfo& type) const {
    for (const Edge& edge : edges_) {
        if (edge.type == &type) return edge.to;
    }
    return nullptr;
}

}  // namespace parlor::detail
