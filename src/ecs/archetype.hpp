#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "parlor/ecs/component.hpp"
#include "parlor/ecs/entity.hpp"

namespace parlor::detail {

/// How many bytes a column holds for each entity.
inline std::size_t stride_of(const TypeInfo& type) { return type.boxed ? sizeof(void*) : type.size; }

/// The components of one type in one archetype: plain data, or pointers to boxes.
class ComponentColumn {
public:
    explicit ComponentColumn(const TypeInfo& type) : type_(&type), stride_(stride_of(type)) {}

    const TypeInfo& type() const { return *type_; }
    std::byte* cell(std::size_t row) const { return bytes_.get() + row * stride_; }
    /// The component itself, boxed or not.
    void* value(std::size_t row) const;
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

    /// Adds a row, whose cells the caller must write.
    std::uint32_t append(Entity entity);
    /// Moves the last row into this one's place.
    void erase(std::uint32_t row);

    /// The archetype that differs from this one by one type, if it has been linked; otherwise null.
    Archetype* neighbor(const TypeInfo& type) const;
    void link(const TypeInfo& type, Archetype& neighbor) { edges_.push_back({&type, &neighbor}); }

    int inactive_count = 0;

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
