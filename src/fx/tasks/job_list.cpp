#include "fx/tasks/job_list.hpp"

#include <algorithm>
#include <bit>

#include "core/fail.hpp"

namespace parlor::detail {

class JobList::Advancing {
public:
    explicit Advancing(JobList& list) : flag_(list.advancing_) {
        if (flag_) fail("a scheduler cannot be advanced from inside one of its own callbacks");
        flag_ = true;
    }
    Advancing(const Advancing&) = delete;
    Advancing& operator=(const Advancing&) = delete;
    ~Advancing() { flag_ = false; }

private:
    bool& flag_;
};

int& JobList::bucket_of(std::uint64_t owner) {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    return buckets_[static_cast<std::size_t>(owner * golden_ratio >> (64 - std::countr_zero(buckets_.size())))];
}

void JobList::index(int entry) {
    if (!entries_[entry].job) return;
    int& newest = bucket_of(entries_[entry].job->owner());
    entries_[entry].older = newest;
    newest = entry;
}

void JobList::rebuild_index() {
    buckets_.assign(std::bit_ceil(std::max<std::size_t>(16, entries_.size())), no_entry);
    for (int entry = 0; entry < std::ssize(entries_); ++entry) index(entry);
}

void JobList::append(std::shared_ptr<Job> job) {
    job->join(claims_);
    entries_.push_back({std::move(job)});
    if (entries_.size() > buckets_.size()) return rebuild_index();
    index(static_cast<int>(entries_.size()) - 1);
}

Task JobList::add(Plan plan) {
    if (spares_.empty()) spares_.push_back(std::make_shared<Job>());
    const std::shared_ptr<Job> job = std::move(spares_.back());
    spares_.pop_back();
    job->start(std::move(plan));
    append(job);
    return job->task();
}

bool JobList::may_advance(const Job& job) const {
    if (!pause_) return true;
    const std::shared_ptr<const Exempt> exempt = pause_;
    return *exempt && (*exempt)(job.owner()) && !job.done();
}

void JobList::step(Kind kind) {
    const Advancing advancing(*this);
    // NOLINTNEXTLINE(modernize-loop-convert): the game's code may append, and so move the entries.
    for (std::size_t i = 0, count = entries_.size(); i < count; ++i) {
        if (!entries_[i].is_pending() || entries_[i].job->is_tween() != (kind == Kind::tween)) continue;
        const std::shared_ptr<Job> job = entries_[i].job;
        if (may_advance(*job)) job->step();
    }
}

void JobList::next_tick() {
    const Advancing advancing(*this);
    remove_done();
    // NOLINTNEXTLINE(modernize-loop-convert): the game's code may append, and so move the entries.
    for (std::size_t i = 0, count = entries_.size(); i < count; ++i) {
        const std::shared_ptr<Job> job = entries_[i].job;
        if (job && may_advance(*job)) job->grow_older();
    }
}

void JobList::remove_done() {
    for (Entry& entry : entries_) {
        if (entry.job && entry.job->done()) leaving_.push_back(std::move(entry.job));
    }
    if (std::erase_if(entries_, [](const Entry& entry) { return !entry.job; }) > 0) rebuild_index();
    // The list is whole again before any callback is destroyed.
    for (std::shared_ptr<Job>& job : leaving_) {
        if (job.use_count() > 1) continue;  // One of its callbacks is running, called by `finish`.
        job->release();
        spares_.push_back(std::move(job));
    }
    leaving_.clear();
}

void JobList::drop(std::uint64_t owner) {
    for (int i = bucket_of(owner); i != no_entry; i = entries_[i].older) {
        if (entries_[i].job && entries_[i].job->owner() == owner) entries_[i].job->drop();
    }
}

void JobList::each(std::uint64_t owner, FunctionRef<void(const Job&)> visit) const {
    for (const Entry& entry : entries_) {
        if (entry.is_pending() && entry.job->owner() == owner) visit(*entry.job);
    }
}

void JobList::drop_all() {
    for (const Entry& entry : entries_) {
        if (entry.job) entry.job->drop();
    }
}

void JobList::transfer(std::uint64_t owner, JobList& destination, std::uint64_t new_owner) {
    std::vector<std::shared_ptr<Job>> moving;
    for (int i = bucket_of(owner); i != no_entry; i = entries_[i].older) {
        if (entries_[i].is_pending() && entries_[i].job->owner() == owner) moving.push_back(std::move(entries_[i].job));
    }
    for (; !moving.empty(); moving.pop_back()) {
        moving.back()->set_owner(new_owner);
        destination.append(std::move(moving.back()));
    }
}

int JobList::pending() const {
    return static_cast<int>(std::count_if(entries_.begin(), entries_.end(), std::mem_fn(&Entry::is_pending)));
}

}  // namespace parlor::detail
