#pragma once

#include <memory>

#include "engine/simulation/checksum.hpp"

namespace parlor {
class Context;
}

namespace parlor::detail {

struct StageState;

/// Adds a stage's scene stack and its actors to the checksum of each engine that the stage runs in.
class StageChecksum final : public ChecksumSource, public std::enable_shared_from_this<StageChecksum> {
public:
    explicit StageChecksum(const StageState& stage) : stage_(stage) {}

    /// Joins the checksum of the context's engine, unless that has been done.
    void join(Context& ctx) const;
    void add_sections(ChecksumSections& sections) const override;

private:
    const StageState& stage_;
};

}  // namespace parlor::detail
