#include "fx/tasks/tween_claims.hpp"

#include <utility>

namespace parlor::detail {

Job* TweenClaims::claim(const void* address, Job& job) {
    if (const auto held = holders_.find(address); held != holders_.end()) return std::exchange(held->second, &job);
    if (spares_.empty()) {
        holders_.emplace(address, &job);
        return nullptr;
    }
    spares_.back().key() = address;
    spares_.back().mapped() = &job;
    holders_.insert(std::move(spares_.back()));
    spares_.pop_back();
    return nullptr;
}

void TweenClaims::release(const void* address, const Job& job) {
    const auto held = holders_.find(address);
    if (held != holders_.end() && held->second == &job) spares_.push_back(holders_.extract(held));
}

}  // namespace parlor::detail
