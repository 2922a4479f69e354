#include "core/ownership/simulation_references.hpp"

namespace parlor::detail {

SharedCount* retain(SharedCount* count) noexcept {
    if (count == nullptr) return nullptr;
    SimulationReferences* const side = current_simulation();
    if (count->side != side && count->original != nullptr) count = count->original;
    if (count->side != side && side != nullptr) return &side->retain(*count);
    count->users.fetch_add(1, std::memory_order_relaxed);
    return count;
}

SharedCount* take_over(SharedCount* count) noexcept {
    if (count == nullptr || count->side == current_simulation()) return count;
    SharedCount* const own = retain(count);
    release(count);
    return own;
}

void release(SharedCount* count) noexcept {
    if (count->users.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
    if (count->original != nullptr && count->side != nullptr) return count->side->on_last_release(*count);
    delete count;
}

bool is_only_user(const SharedCount* count) noexcept {
    return count->users == 1 && (count->original == nullptr || count->original->users == 1);
}

SimulationReferences::Count::~Count() {
    if (original != nullptr) release(original);
}

SimulationReferences::~SimulationReferences() {
    deliver_releases();
    // Each count that is left now frees itself with its last user.
    for (auto& [original, count] : counts_) count.release()->side = nullptr;
}

SharedCount& SimulationReferences::retain(SharedCount& original) {
    const std::scoped_lock lock(mutex_);
    auto found = counts_.find(&original);
    if (found != counts_.end()) {
        ++found->second->users;
        return *found->second;
    }
    if (spares_.empty()) {
        found = counts_.emplace(&original, std::make_unique<Count>()).first;
    } else {
        spares_.back().key() = &original;
        found = counts_.insert(std::move(spares_.back())).position;
        spares_.pop_back();
    }
    Count& count = *found->second;
    count.users = 1;
    count.original = &original;
    count.tick = tick_;
    ++original.users;
    return count;
}

SharedCount* SimulationReferences::take_out(SharedCount& count) {
    if (count.users > 0 || count.original == nullptr) return nullptr;
    spares_.push_back(counts_.extract(count.original));
    return std::exchange(count.original, nullptr);
}

void SimulationReferences::on_last_release(SharedCount& count) {
    std::unique_lock lock(mutex_);
    if (static_cast<Count&>(count).tick != tick_) return released_.push_back(&count);
    SharedCount* const original = take_out(count);
    // Freeing the data may release more.
    lock.unlock();
    if (original != nullptr) release(original);
}

void SimulationReferences::deliver_releases() {
    std::unique_lock lock(mutex_);
    while (!released_.empty()) {
        SharedCount* const original = take_out(*released_.back());
        released_.pop_back();
        lock.unlock();
        if (original != nullptr) release(original);
        lock.lock();
    }
    ++tick_;
}

}  // namespace parlor::detail
