#pragma once

#include <cstdint>
#include <vector>

#include "gfx/soft/band.hpp"
#include "gfx/soft/thread_pool.hpp"

namespace parlor::detail {

struct RasterizerOptions {
    Kernel kernel{};
    int threads = 1;
    /// A frame with less work than this, in pixels, would be done before a second thread was awake.
    std::int64_t least_shared_work = 600'000;
};

/// The software back end: it sorts a list's commands into bands, and has a kernel paint those on a pool of threads.
class Rasterizer {
public:
    explicit Rasterizer(const RasterizerOptions& options);

    /// The target must have the list's size. All its pixels are finished on return.
    void execute(const DrawList& list, Surface& target);

private:
    struct Bin {
        std::vector<std::uint32_t> commands;
        std::size_t hidable = 0;
    };

    /// Returns an estimate of the work.
    std::int64_t bin(const DrawList& list);

    RasterizerOptions options_;
    std::vector<Bin> bins_;
    std::vector<Workspace> workspaces_;
    ThreadPool pool_;
};

}  // namespace parlor::detail
