#include "parlor/fx/task.hpp"

#include "core/fail.hpp"

namespace parlor {

bool Task::done() const {
    const std::shared_ptr<TaskSource> source = source_.lock();
    return !source || source->run_ != run_ || source->has_lapsed();
}

void Task::cancel() const {
    if (done()) return;
    const std::shared_ptr<TaskSource> source = source_.lock();
    source->guard_.check("Task::cancel");
    source->end_run();
    source->on_cancel();
}

void Task::finish() const {
    if (done()) return;
    const std::shared_ptr<TaskSource> source = source_.lock();
    source->guard_.check("Task::finish");
    source->end_run();
    source->on_finish();
}

void Task::protect_with(const detail::DrawGuard& guard) const {
    if (const std::shared_ptr<TaskSource> source = source_.lock()) source->protect_with(guard);
}

bool Task::operator==(const Task& other) const {
    return run_ == other.run_ && !source_.owner_before(other.source_) && !other.source_.owner_before(source_);
}

Task TaskSource::task() {
    Task handle;
    handle.source_ = weak_from_this();
    handle.run_ = run_;
    if (handle.source_.expired()) fail("a TaskSource must be owned by a std::shared_ptr; use std::make_shared");
    return handle;
}

}  // namespace parlor
