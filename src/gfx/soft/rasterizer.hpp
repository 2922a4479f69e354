#pragma once

#include <cstdint>
#include <vector>

#include "gfx/soft/band.hpp"
#include "gfx/soft/bins.hpp"
#include "gfx/soft/thread_pool.hpp"

namespace parlor::detail {

struct RasterizerOptions {
    Kernel kernel{};
    int threads = 1;
    /// A frame with less work than this, in pixels, would be done before a second thread was awake.
    std::int64_t least_shared_work = 600'000;
    /// Until a band's work is this many times its area, painting everything costs less than finding what shows.
    int least_overdraw = 4;
};

/// The software back end: it sorts a list's commands into bands, and has a kernel paint those on a pool of threads.
class Rasterizer {
public:
    explicit Rasterizer(const RasterizerOptions& options);

    /// The target must have the list's size. All its pixels are finished on return.
    void execute(const DrawList& list, Surface& target);

private:
    /// A band's commands, from the first `parts` of the bins.
    std::span<const std::uint32_t> join(int parts, int band, std::vector<std::uint32_t>& indices) const;

    RasterizerOptions options_;
    std::vector<Bins> bins_;
    std::vector<Workspace> workspaces_;
    ThreadPool pool_;
};

}  // namespace parlor::detail
