#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "parlor/core/function_ref.hpp"

namespace parlor::detail {

/// Shares numbered tasks between the calling thread and some workers, which start on first use.
class ThreadPool {
public:
    /// `thread` is 0 for the caller, and less than the pool's size.
    using Task = FunctionRef<void(int task, int thread)>;

    /// The count includes the caller.
    explicit ThreadPool(int threads) : size_(threads) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Runs each task once, and returns when all have ended; if any threw, it throws that.
    /// Threads take tasks as they come free, and a worker that is slow to wake is not waited for.
    void run(int count, Task task);

private:
    void start_workers();
    void work(int thread);
    void take_tasks(int thread);

    int size_;
    std::vector<std::thread> workers_;

    std::mutex mutex_;
    std::condition_variable opened_;
    std::condition_variable finished_;
    const Task* task_ = nullptr;
    int count_ = 0;
    std::uint64_t job_ = 0;
    bool is_open_ = false;  ///< Whether workers may still join the job.
    bool is_stopping_ = false;
    std::exception_ptr error_;
    std::atomic<int> next_task_ = 0;
    std::atomic<int> busy_workers_ = 0;
};

}  // namespace parlor::detail
