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
    /// Tasks that may run at the same time.
    struct Batch {
        int count;
        FunctionRef<void(int task, int thread)> run;  ///< `thread` is 0 for the caller, and less than the pool's size.
    };

    /// The count includes the caller.
    explicit ThreadPool(int threads) : size_(threads), shares_(threads) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Runs each task of `first`, and when those have ended, each of `second`. If any throws, the rest are left out,
    /// and so does this. Threads take tasks as they come free, and a worker that is slow to wake is not waited for.
    void run(const Batch& first, const Batch& second);

private:
    /// The tasks of the second batch that one thread starts with: the same in each run, so its cache may still hold
    /// their memory.
    struct alignas(64) Share {
        std::atomic<int> next = 0;
        int end = 0;
    };

    void start_workers();
    void work(int thread);
    void take_tasks(int thread);
    void attempt(const Batch& batch, int task, int thread);

    int size_;
    std::vector<std::thread> workers_;
    std::vector<Share> shares_;

    std::mutex mutex_;
    std::condition_variable opened_;
    std::condition_variable finished_;
    const Batch* first_ = nullptr;
    const Batch* second_ = nullptr;
    std::uint64_t job_ = 0;
    bool is_open_ = false;  ///< Whether workers may still join the job.
    bool is_stopping_ = false;
    std::exception_ptr error_;
    std::atomic<bool> has_failed_ = false;
    std::atomic<int> first_taken_ = 0;
    std::atomic<int> first_ended_ = 0;
    std::atomic<int> busy_workers_ = 0;
};

}  // namespace parlor::detail
