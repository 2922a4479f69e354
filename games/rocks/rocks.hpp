#pragma once

#include "art.hpp"
#include "high_score.hpp"

namespace rocks {

/// The stage, with what its scenes share.
class Rocks final : public parlor::Stage {
public:
    static parlor::Config config() { return {.title = "Rocks", .id = "rocks", .version = "1.1", .canvas = field}; }

    void init(parlor::Context& ctx) override;
    void draw(parlor::Context& ctx, parlor::Renderer& r) override;

    Art art;
    HighScore high_score;
};

}  // namespace rocks
