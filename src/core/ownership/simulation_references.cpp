#include "core/ownership/simulation_references.hpp"

#include <algorithm>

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

class SimulationReferences::Held {
public:
    explicit Held(std::vector<SharedCount*> all) : originals(std::move(all)) {
        for (SharedCount* original : originals) ++original->users;
    }
    Held(const Held&) = delete;
    Held& operator=(const Held&) = delete;
    ~Held() {
        for (SharedCount* original : originals) release(original);
    }

    const std::vector<SharedCount*> originals;
};

SimulationReferences::SimulationReferences(SimulationHeap* own_heap) : heap(own_heap), table_(make_in<Table>(*this)) {}

SimulationReferences::~SimulationReferences() {
    deliver_releases();
    // Each count that is left now frees itself with its last user.
    for (auto& [original, count] : table_->counts) count.release()->side = nullptr;
}

SharedCount& SimulationReferences::retain(SharedCount& original) {
    const std::scoped_lock lock(mutex_);
    auto found = table_->counts.find(&original);
    if (found != table_->counts.end()) {
        ++found->second->users;
        return *found->second;
    }
    if (table_->spares.empty()) {
        found = table_->counts.emplace(&original, std::make_unique<Count>()).first;
    } else {
        table_->spares.back().key() = &original;
        found = table_->counts.insert(std::move(table_->spares.back())).position;
        table_->spares.pop_back();
    }
    Count& count = *found->second;
    count.users = 1;
    count.original = &original;
    count.tick = table_->tick;
    ++original.users;
    return count;
}

SharedCount* SimulationReferences::take_out(SharedCount& count) {
    if (count.users > 0 || count.original == nullptr) return nullptr;
    const SimulationScope simulation_side(keeper());
    table_->spares.push_back(table_->counts.extract(count.original));
    return std::exchange(count.original, nullptr);
}

void SimulationReferences::on_last_release(SharedCount& count) {
    std::unique_lock lock(mutex_);
    if (static_cast<Count&>(count).tick != table_->tick) {
        const SimulationScope simulation_side(keeper());
        return table_->released.push_back(&count);
    }
    SharedCount* const original = take_out(count);
    // Freeing the data may release more.
    lock.unlock();
    const DeviceScope device_side;
    if (original != nullptr) release(original);
}

void SimulationReferences::deliver_releases() {
    std::unique_lock lock(mutex_);
    while (!table_->released.empty()) {
        SharedCount* const original = take_out(*table_->released.back());
        table_->released.pop_back();
        lock.unlock();
        if (original != nullptr) release(original);
        lock.lock();
    }
    ++table_->tick;
}

bool SimulationReferences::holds_any(FunctionRef<bool(const SharedCount&)> test) const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(table_->counts, [&](const auto& entry) { return test(*entry.first); });
}

std::vector<SharedCount*> SimulationReferences::originals() const {
    std::vector<SharedCount*> all;
    all.reserve(table_->counts.size());
    for (const auto& [key, count] : table_->counts) all.push_back(count->original);
    return all;
}

std::shared_ptr<const SimulationReferences::Held> SimulationReferences::hold() {
    std::vector<SharedCount*> now = originals();
    std::shared_ptr<const Held> held = last_held_.lock();
    if (!held || held->originals != now) last_held_ = held = std::make_shared<Held>(std::move(now));
    return held;
}

void SimulationReferences::follow_restore(FunctionRef<void()> restore) {
    const std::vector<SharedCount*> before = originals();
    restore();
    for (const auto& [key, count] : table_->counts) ++count->original->users;
    for (SharedCount* original : before) release(original);
}

}  // namespace parlor::detail
