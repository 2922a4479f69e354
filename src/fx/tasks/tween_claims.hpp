#pragma once

#include <unordered_map>
#include <vector>

namespace parlor::detail {

class Job;

/// Says which tween is changing each variable, so that a later one can take over. It reuses its nodes, so a steady tick
/// allocates nothing.
class TweenClaims {
public:
    /// Gives the address to `job`, and returns the job that had it, or null.
    Job* claim(const void* address, Job& job);
    /// Frees the address, unless another job has taken it.
    void release(const void* address, const Job& job);

private:
    using Holders = std::unordered_map<const void*, Job*>;

    Holders holders_;
    std::vector<Holders::node_type> spares_;
};

}  // namespace parlor::detail
