#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "fx/tasks/job.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::detail {

/// A scheduler's jobs, oldest first, with an index by owner. Jobs are reused, so a steady tick allocates nothing.
/// Callbacks may append to the list or empty its entries, but only `next_tick` closes the gaps.
class JobList {
public:
    using Exempt = std::function<bool(std::uint64_t)>;
    enum class Kind { task, tween };

    explicit JobList(std::shared_ptr<TweenClaims> claims) : claims_(std::move(claims)) {}

    Task add(Plan plan);
    void step(Kind kind);
    void next_tick();

    void pause(Exempt exempt) { pause_ = std::make_shared<const Exempt>(std::move(exempt)); }
    void resume() { pause_ = nullptr; }
    bool paused() const { return pause_ != nullptr; }

    void drop(std::uint64_t owner);
    void drop_all();
    void transfer(std::uint64_t owner, JobList& destination, std::uint64_t new_owner);
    int pending() const;
    /// Visits an owner's jobs that are not done, oldest first.
    void each(std::uint64_t owner, FunctionRef<void(const Job&)> visit) const;

private:
    static constexpr int no_entry = -1;

    struct Entry {
        std::shared_ptr<Job> job;  ///< Null once it has been transferred.
        int older = no_entry;      ///< The next entry in the same bucket.

        bool is_pending() const { return job && !job->done(); }
    };

    /// Marks the list as being advanced, and throws if it already is.
    class Advancing;

    void append(std::shared_ptr<Job> job);
    int& bucket_of(std::uint64_t owner);
    void index(int entry);
    void rebuild_index();
    bool may_advance(const Job& job) const;
    void remove_done();

    std::shared_ptr<TweenClaims> claims_;
    std::vector<Entry> entries_;
    std::vector<int> buckets_ = std::vector<int>(16, no_entry);  ///< The newest entry of each; a power of two of them.
    std::vector<std::shared_ptr<Job>> spares_;
    std::vector<std::shared_ptr<Job>> leaving_;
    std::shared_ptr<const Exempt> pause_;  ///< Shared, so that it can be replaced while it runs.
    bool advancing_ = false;
};

}  // namespace parlor::detail
