#pragma once

#include <array>

#include "gfx/resources/resources.hpp"
#include "parlor/space/atmosphere.hpp"

namespace parlor::detail {

class Recorder;
struct SpaceView;

struct EnvironmentData final : GraphicsResource {
    explicit EnvironmentData(Graphics& gfx) : owner(gfx) {}
    ~EnvironmentData() override;

    static Environment make(Graphics& gfx, const Panorama& panorama);
    /// Null for an empty handle. Throws if it was destroyed.
    static EnvironmentData* of(const Environment& environment);
    static EnvironmentData* find(const Environment& environment) {
        return Resources::find<EnvironmentData>(environment);
    }

    void load(const Panorama& panorama);
    void draw_sky(Renderer& r, Recorder& recorder, const SpaceView& view) const;

    Graphics& owner;
    Texture sky;
    std::array<Color, 6> ambient{};
};

}  // namespace parlor::detail
