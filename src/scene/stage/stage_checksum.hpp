#pragma once

#include "engine/simulation/checksum.hpp"

namespace parlor::detail {

struct StageState;

/// Adds a stage's scene stack and its actors to the checksum of each engine that the stage runs in.
class StageChecksum final : public ChecksumSource {
public:
    explicit StageChecksum(const StageState& stage) : stage_(stage) {}

    void add_sections(ChecksumSections& sections) const override;

private:
    const StageState& stage_;
};

}  // namespace parlor::detail
