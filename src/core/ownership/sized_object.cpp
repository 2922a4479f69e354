#include "parlor/core/sized_object.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace parlor::detail {
namespace {

/// The blocks that `operator new` has handed out and no constructor has claimed yet, newest first. There can be
/// several, because the arguments of a constructor may make other objects.
thread_local std::array<ByteRange, 8> unclaimed_blocks;

void* note_block(void* block, std::size_t size) {
    // With no free place, the oldest block is forgotten.
    auto* const place = std::find_if(unclaimed_blocks.data(), &unclaimed_blocks.back(),
                                     [](const ByteRange& each) { return each.size == 0; });
    std::rotate(unclaimed_blocks.data(), place, place + 1);
    unclaimed_blocks.front() = {block, size};
    return block;
}

ByteRange claim_block(const void* address) {
    for (ByteRange& block : unclaimed_blocks) {
        if (block.contains(address)) return std::exchange(block, {});
    }
    return {};
}

}  // namespace

bool ByteRange::contains(const void* address) const {
    return reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(start) < size;
}

void* SizedObject::operator new(std::size_t size) { return note_block(::operator new(size), size); }

void* SizedObject::operator new(std::size_t size, std::align_val_t alignment) {
    return note_block(::operator new(size, alignment), size);
}

// A block is still unclaimed when it is deleted if an argument of the constructor threw.

void SizedObject::operator delete(void* block) noexcept {
    claim_block(block);
    ::operator delete(block);
}

void SizedObject::operator delete(void* block, std::align_val_t alignment) noexcept {
    claim_block(block);
    ::operator delete(block, alignment);
}

SizedObject::SizedObject() noexcept : object_bytes_(claim_block(this)) {}

}  // namespace parlor::detail
