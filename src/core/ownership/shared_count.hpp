#pragma once

#include <atomic>
#include <cstdint>
#include <type_traits>

#include "core/ownership/sides.hpp"
#include "parlor/core/shared_data.hpp"

namespace parlor::detail {

/// Counts the users that some data has on one side.
struct SharedCount {
    SharedCount() = default;
    SharedCount(const SharedCount&) = delete;
    SharedCount& operator=(const SharedCount&) = delete;
    virtual ~SharedCount() = default;

    std::atomic<std::uint32_t> users = 1;
    SimulationReferences* side = current_simulation();  ///< Null for the devices.
    /// The count that the data was made with, of which this count is one user. Null if this is that count.
    SharedCount* original = nullptr;
};

/// Makes data that belongs to the calling side.
template <typename T>
SharedData<T> share(std::remove_const_t<T> value) {
    struct Block final : SharedCount {
        explicit Block(std::remove_const_t<T>&& initial) : data(std::move(initial)) {}
        T data;
    };
    auto* block = new Block(std::move(value));
    return {&block->data, block};
}

}  // namespace parlor::detail
