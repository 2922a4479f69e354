#pragma once

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

namespace parlor::detail {

/// A vector of plain values, for loops that add them by the hundred thousand. What it adds holds anything until it is
/// set, and room can be made beforehand, so that such a loop has no call in it. It never gives memory back.
template <typename T>
class PlainVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    PlainVector() = default;
    PlainVector(PlainVector&& other) noexcept { swap(other); }
    PlainVector& operator=(PlainVector&& other) noexcept {
        swap(other);
        return *this;
    }

    T* data() { return storage_.data(); }
    const T* data() const { return storage_.data(); }
    T* begin() { return data(); }
    const T* begin() const { return data(); }
    T* end() { return end_; }
    const T* end() const { return end_; }
    T& operator[](std::size_t index) { return data()[index]; }
    const T& operator[](std::size_t index) const { return data()[index]; }
    T& back() { return end_[-1]; }
    std::size_t size() const { return static_cast<std::size_t>(end_ - data()); }
    bool empty() const { return end_ == data(); }
    bool is_full() const { return end_ == limit_; }

    void clear() { end_ = data(); }
    /// Makes sure that `count` more fit, and gives the place of the first. `end_at` then keeps those that were written.
    T* make_room(std::size_t count) {
        if (static_cast<std::size_t>(limit_ - end_) < count) [[unlikely]] {
            grow(count);
        }
        return end_;
    }
    void end_at(T* end) { end_ = end; }
    void resize(std::size_t count) {
        if (count > size()) make_room(count - size());
        end_ = data() + count;
    }

    /// It must not be full.
    T& add_unchecked() {
        // Another thread may have read this memory last, and takes a while to give it up.
#ifdef __x86_64__
        // For x86, compilers make the builtin ask only to read. Processors that lack this instruction pass over it.
        asm("prefetchw %0" : : "m"(end_[lead]));
#else
        __builtin_prefetch(end_ + lead, 1);
#endif
        return *end_++;
    }
    T& push_back(T value) {
        make_room(1);
        return add_unchecked() = value;
    }

    void swap(PlainVector& other) noexcept {
        storage_.swap(other.storage_);
        std::swap(end_, other.end_);
        std::swap(limit_, other.limit_);
    }

private:
    /// So many more are stored than can be added.
    static constexpr std::size_t lead = 1024 / sizeof(T);

    [[gnu::noinline]] void grow(std::size_t count) {
        const std::size_t used = size();
        storage_.resize(std::max(used + count + lead, 2 * storage_.size()));
        limit_ = data() + storage_.size() - lead;
        end_ = data() + used;
    }

    std::vector<T> storage_;
    T* end_ = nullptr;
    T* limit_ = nullptr;
};

}  // namespace parlor::detail
