#pragma once

#include <atomic>
#include <vector>

namespace parlor::detail::audio {

/// From one thread to one other, with no lock and no allocation. What is pushed shows only at `publish`, all at once.
template <typename Item>
class Queue {
public:
    explicit Queue(std::size_t capacity) : items_(capacity + 1) {}

    // For the thread that writes.

    std::size_t room() const {
        return (read_.load(std::memory_order_acquire) + items_.size() - pushed_ - 1) % items_.size();
    }
    /// There must be room.
    void push(const Item& item) {
        items_[pushed_] = item;
        pushed_ = after(pushed_);
    }
    void publish() { published_.store(pushed_, std::memory_order_release); }

    // For the thread that reads.

    template <typename Take>
    void drain(const Take& take) {
        const std::size_t end = published_.load(std::memory_order_acquire);
        for (std::size_t at = read_.load(std::memory_order_relaxed); at != end; at = after(at)) take(items_[at]);
        read_.store(end, std::memory_order_release);
    }

private:
    std::size_t after(std::size_t at) const { return at + 1 == items_.size() ? 0 : at + 1; }

    std::vector<Item> items_;
    std::size_t pushed_ = 0;
    std::atomic<std::size_t> published_ = 0;
    std::atomic<std::size_t> read_ = 0;
};

}  // namespace parlor::detail::audio
