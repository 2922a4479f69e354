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

void ThreadPool::run(int count, Task task) {
    start_workers();
    std::unique_lock lock(mutex_);
    task_ = &task;
    count_ = count;
    next_task_ = 0;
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
    for (int task = next_task_++; task < count_; task = next_task_++) {
        try {
            (*task_)(task, thread);
        } catch (...) {
            const std::lock_guard lock(mutex_);
            error_ = std::current_exception();
        }
    }
}

}  // namespace parlor::detail
