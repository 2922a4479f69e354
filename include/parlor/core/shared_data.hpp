// Internal: games do not use this header directly.
#pragma once

#include <utility>

namespace parlor::detail {

struct SharedCount;

/// Adds a user to the count that the calling side keeps of the same data, and returns that count.
SharedCount* retain(SharedCount* count) noexcept;
/// Hands a user over to the calling side's count, and returns that count.
SharedCount* take_over(SharedCount* count) noexcept;
void release(SharedCount* count) noexcept;
/// Whether the data has no other user, on either side.
bool is_only_user(const SharedCount* count) noexcept;

/// Shares data among values that free themselves, as a std::shared_ptr does. But a simulation counts its own copies of
/// the devices' data apart, so that no count is changed from both sides, and restoring a simulation upsets none.
template <typename T>
class SharedData {
public:
    SharedData() = default;
    /// Takes over one of the count's users.
    SharedData(T* data, SharedCount* count) noexcept : data_(data), count_(count) {}
    // An empty one is a literal, so that a value which seldom holds data can still be constexpr.
    constexpr SharedData(const SharedData& other) noexcept
        : data_(other.data_), count_(other.count_ != nullptr ? retain(other.count_) : nullptr) {}
    constexpr SharedData(SharedData&& other) noexcept
        : data_(std::exchange(other.data_, nullptr)),
          count_(other.count_ != nullptr ? take_over(std::exchange(other.count_, nullptr)) : nullptr) {}
    constexpr SharedData& operator=(SharedData other) noexcept {
        std::swap(data_, other.data_);
        std::swap(count_, other.count_);
        return *this;
    }
    constexpr ~SharedData() {
        if (count_ != nullptr) release(count_);
    }

    explicit operator bool() const { return data_ != nullptr; }
    constexpr T* get() const { return data_; }
    T& operator*() const { return *data_; }
    T* operator->() const { return data_; }
    bool is_unique() const { return count_ != nullptr && is_only_user(count_); }

private:
    T* data_ = nullptr;
    SharedCount* count_ = nullptr;
};

}  // namespace parlor::detail
