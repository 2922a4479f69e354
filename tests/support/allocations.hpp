// Counts this thread's allocations. It replaces operator new, so one file of a test program includes it.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <new>

inline thread_local long allocations = 0;

/// Hears of each block that this thread takes or frees. It must not allocate.
struct HeapListener {
    virtual ~HeapListener() = default;
    virtual void on_take(void* memory) = 0;
    virtual void on_free(void* memory) = 0;
};

inline thread_local HeapListener* heap_listener = nullptr;

inline void* count_allocation(void* memory) {
    ++allocations;
    if (heap_listener != nullptr) heap_listener->on_take(memory);
    return memory;
}

inline void free_allocation(void* memory) {
    if (heap_listener != nullptr && memory != nullptr) heap_listener->on_free(memory);
    std::free(memory);
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return count_allocation(std::malloc(std::max<std::size_t>(size, 1)));
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    const auto unit = static_cast<std::size_t>(alignment);
    if (void* memory = std::aligned_alloc(unit, (size / unit + 1) * unit)) return count_allocation(memory);
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { free_allocation(memory); }
void operator delete(void* memory, std::size_t) noexcept { free_allocation(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { free_allocation(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { free_allocation(memory); }
