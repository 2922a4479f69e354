#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "parlor/core/function_ref.hpp"
#include "parlor/ecs/component.hpp"
#include "parlor/ecs/entity.hpp"

namespace parlor::detail {

/// The components of one type in one archetype: plain data, or pointers to boxes.
/// A column of plain data changes to boxes when its first pinned component arrives. Pinning makes no archetype of its
/// own, so it never changes the order of a query.
class ComponentColumn {
public:
    ComponentColumn(const TypeInfo& type, bool boxed)
        : type_(&type), stride_(boxed ? sizeof(void*) : type.size), boxed_(boxed) {}

    const TypeInfo& type() const { return *type_; }
    bool boxed() const { return boxed_; }
    std::size_t stride() const { return stride_; }
    std::byte* cell(std::size_t row) const { return bytes_.get() + row * stride_; }
    /// The component itself, boxed or not.
    void* value(std::size_t row) const;
    /// The same as `value`, where the column's type is known.
    template <typename Component>
    Component& at(std::size_t row) const {
        void* const cells = bytes_.get();
        return boxed_ ? *static_cast<Component**>(cells)[row] : static_cast<Component*>(cells)[row];
    }
    Part part(std::size_t row) const { return {type_, value(row), boxed_}; }
    void write(std::size_t row, const void* bytes);
    void grow(std::size_t used, std::size_t capacity);

private:
    struct Free {
        std::align_val_t alignment;
        void operator()(std::byte* bytes) const { ::operator delete(bytes, alignment); }
    };
    using Bytes = std::unique_ptr<std::byte, Free>;

    const TypeInfo* type_;
    std::size_t stride_;
    Bytes bytes_{nullptr, Free{}};
    bool boxed_;
};

/// A table of all the entities that have one set of components. It only moves bytes, and owns no boxes.
class Archetype {
public:
    explicit Archetype(std::span<const TypeInfo* const> types);

    std::span<Entity> entities() { return entities_; }
    std::span<ComponentColumn> columns() { return columns_; }
    /// Null if there is none.
    ComponentColumn* column(const TypeInfo& type) {
        for (ComponentColumn& each : columns_) {
            if (&each.type() == &type) return &each;
        }
        return nullptr;
    }
    bool has_exactly(std::span<const TypeInfo* const> types);

    /// Makes a column of plain data hold boxes. `box` copies one component into a new box.
    void box_column(ComponentColumn& column, FunctionRef<void*(Part)> box);
    /// Adds a row, whose cells the caller must write.
    std::uint32_t append(Entity entity);
    /// Moves the last row into this one's place.
    void erase(std::uint32_t row);

    /// The archetype that differs from this one by one type, if it has been linked; otherwise null.
    Archetype* neighbor(const TypeInfo& type) const;
    void link(const TypeInfo& type, Archetype& neighbor) { edges_.push_back({&type, &neighbor}); }

    int inactive_count = 0;
    bool has_moved_columns = false;  ///< It is set when a column gets new memory, and the Storage clears it.

private:
    struct Edge {
        const TypeInfo* type;
        Archetype* to;
    };

    std::vector<Entity> entities_;
    std::vector<ComponentColumn> columns_;
    std::vector<Edge> edges_;
    std::size_t capacity_ = 0;
};

}  // namespace parlor::detail
