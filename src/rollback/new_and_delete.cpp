// The global `operator new` and `operator delete` of a program that links parlor::rollback.
#include <cstdint>
#include <cstring>
#include <new>

#include "rollback/game_heap.hpp"
#include "rollback/game_rollback.hpp"

namespace {

using parlor::detail::GameHeap;

void* allocate_or_throw(std::size_t size) {
    for (;;) {
        if (void* block = GameHeap::allocate(size)) return block;
        const std::new_handler handler = std::get_new_handler();
        if (handler == nullptr) throw std::bad_alloc();
        handler();
    }
}

/// An aligned block lies inside a plain one, whose address is just before it.
void* allocate_or_throw(std::size_t size, std::align_val_t alignment) {
    const auto step = static_cast<std::size_t>(alignment);
    if (size > SIZE_MAX - step - sizeof(void*)) throw std::bad_alloc();
    void* const whole = allocate_or_throw(size + step + sizeof(void*));
    std::byte* block = static_cast<std::byte*>(whole) + sizeof(void*);
    block += (0 - reinterpret_cast<std::uintptr_t>(block)) % step;
    std::memcpy(block - sizeof(void*), static_cast<const void*>(&whole), sizeof(void*));
    return block;
}

template <typename... Arguments>
void* allocate_or_null(Arguments... arguments) noexcept try {
    return allocate_or_throw(arguments...);
} catch (const std::bad_alloc&) {
    return nullptr;
}

void free_aligned(void* block) {
    if (block == nullptr) return;
    void* whole = nullptr;
    std::memcpy(static_cast<void*>(&whole), static_cast<std::byte*>(block) - sizeof(void*), sizeof(void*));
    GameHeap::free(whole);
}

/// This runs before the constructors of a game's own globals, one of which may make an engine.
[[gnu::constructor(101)]] void turn_snapshots_on() {
    parlor::detail::make_rollback = &parlor::detail::make_game_rollback;
}

}  // namespace

/// The target parlor::rollback names this to the linker, which would otherwise leave this file out.
extern "C" void parlor_link_rollback() {}

// NOLINTBEGIN(readability-named-parameter,readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t size) { return allocate_or_throw(size); }
void* operator new[](std::size_t size) { return allocate_or_throw(size); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return allocate_or_null(size); }
void* operator new[](std::size_t size, const std::nothrow_t&) noexcept { return allocate_or_null(size); }
void* operator new(std::size_t size, std::align_val_t step) { return allocate_or_throw(size, step); }
void* operator new[](std::size_t size, std::align_val_t step) { return allocate_or_throw(size, step); }
void* operator new(std::size_t size, std::align_val_t step, const std::nothrow_t&) noexcept {
    return allocate_or_null(size, step);
}
void* operator new[](std::size_t size, std::align_val_t step, const std::nothrow_t&) noexcept {
    return allocate_or_null(size, step);
}

void operator delete(void* block) noexcept { GameHeap::free(block); }
void operator delete[](void* block) noexcept { GameHeap::free(block); }
void operator delete(void* block, std::size_t) noexcept { GameHeap::free(block); }
void operator delete[](void* block, std::size_t) noexcept { GameHeap::free(block); }
void operator delete(void* block, const std::nothrow_t&) noexcept { GameHeap::free(block); }
void operator delete[](void* block, const std::nothrow_t&) noexcept { GameHeap::free(block); }
void operator delete(void* block, std::align_val_t) noexcept { free_aligned(block); }
void operator delete[](void* block, std::align_val_t) noexcept { free_aligned(block); }
void operator delete(void* block, std::size_t, std::align_val_t) noexcept { free_aligned(block); }
void operator delete[](void* block, std::size_t, std::align_val_t) noexcept { free_aligned(block); }
void operator delete(void* block, std::align_val_t, const std::nothrow_t&) noexcept { free_aligned(block); }
void operator delete[](void* block, std::align_val_t, const std::nothrow_t&) noexcept { free_aligned(block); }
// NOLINTEND(readability-named-parameter,readability-inconsistent-declaration-parameter-name)
