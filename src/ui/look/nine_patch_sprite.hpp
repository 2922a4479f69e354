#pragma once

#include "core/ownership/shared_count.hpp"
#include "parlor/ui/background.hpp"

namespace parlor::detail {

/// The picture of a Background. Copies share it, so a hot reload reaches them all.
struct NinePatchSprite {
    static NinePatchSprite whole(const Sprite& sprite) {
        return {sprite, {{0, sprite.width()}}, {{0, sprite.height()}}};
    }
    /// `texture` holds the patch's image. Throws if its runs are out of order, or outside that.
    static NinePatchSprite of(const Texture& texture, const NinePatch& patch);
    static Background background(SharedData<NinePatchSprite> picture);

    Sprite sprite{};
    std::vector<NinePatch::Run> stretch_x{};
    std::vector<NinePatch::Run> stretch_y{};
    Insets padding{};
};

}  // namespace parlor::detail
