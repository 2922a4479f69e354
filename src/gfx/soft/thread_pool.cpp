#include "gfx/soft/thread_pool.hpp"

#include <system_error>
#include <utility>

namespace parlor::detail {
namespace {

/// The last task is usually moments from its end, which is less than it costs to sleep and be woken.
constexpr int polls_before_sleeping = 200;

}  // namespace

ThreadPool::~ThreadPool() {
    {
        const std::lock_guard lock(mutex_);
        is_stopping_ = true;
    }
    opened_.notify_all();
    for (std::thread& worker : workers_) worker.join();
}

void ThreadPool::start_workers() {
    try {
        while (std::ssize(workers_) + 1 < size_) {
            workers_.emplace_back(&ThreadPool::work, this, static_cast<int>(workers_.size()) + 1);
        }
    } catch (const std::system_error&) {
        // The system allows no more threads. Fewer give the same result.
        size_ = static_cast<int>(workers_.size()) + 1;
    }
}

void ThreadPool::run(const Batch& first, const Batch& second) {
    start_workers();
    std::unique_lock lock(mutex_);
    first_ = &first;
    second_ = &second;
    has_failed_ = false;
    first_taken_ = first_ended_ = 0;
    for (int thread = 0; thread < size_; ++thread) {
        shares_[thread].next = second.count * thread / size_;
        shares_[thread].end = second.count * (thread + 1) / size_;
    }
    ++job_;
    is_open_ = true;
    lock.unlock();
    opened_.notify_all();

    take_tasks(0);
    for (int poll = 0; poll < polls_before_sleeping && busy_workers_ != 0; ++poll) std::this_thread::yield();

    lock.lock();
    is_open_ = false;
    finished_.wait(lock, [&] { return busy_workers_ == 0; });
    if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
}

void ThreadPool::work(int thread) {
    std::uint64_t last_job = 0;
    std::unique_lock lock(mutex_);
    while (true) {
        opened_.wait(lock, [&] { return is_stopping_ || (is_open_ && job_ != last_job); });
        if (is_stopping_) return;
        last_job = job_;
        ++busy_workers_;
        lock.unlock();
        take_tasks(thread);
        lock.lock();
        if (--busy_workers_ == 0) finished_.notify_one();
    }
}

void ThreadPool::take_tasks(int thread) {
    for (int task = first_taken_++; task < first_->count; task = first_taken_++) {
        attempt(*first_, task, thread);
        ++first_ended_;
    }
    while (first_ended_ != first_->count) std::this_thread::yield();
    for (int turn = 0; turn < size_; ++turn) {
        Share& share = shares_[(thread + turn) % size_];
        for (int task = share.next++; task < share.end; task = share.next++) attempt(*second_, task, thread);
    }
}

void ThreadPool::attempt(const Batch& batch, int task, int thread) {
    try {
        if (!has_failed_) batch.run(task, thread);
    } catch (...) {
        const std::lock_guard lock(mutex_);
        error_ = std::current_exception();
        has_failed_ = true;
    }
}

}  // namespace parlor::detail
