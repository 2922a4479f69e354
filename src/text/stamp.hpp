#pragma once

#include "parlor/gfx/renderer.hpp"
#include "text/layout.hpp"

namespace parlor {

/// Draws parts of a font's sheet at font pixels right of and below a position, in either y convention.
class Stamp {
public:
    Stamp(Renderer& renderer, Texture sheet, Vec2 position, float scale)
        : renderer_(renderer),
          sheet_(sheet),
          position_(position),
          scale_(scale),
          down_(renderer.y_axis() == YAxis::up ? -scale : scale) {}

    void draw(Recti source, layout::Pixels x, layout::Pixels y, Color color) const {
        const Vec2 offset{static_cast<float>(x) * scale_, static_cast<float>(y) * down_};
        renderer_.draw(Sprite(sheet_, source), position_ + offset, {.tint = color, .scale = scale_});
    }

private:
    Renderer& renderer_;
    Texture sheet_;
    Vec2 position_;
    float scale_;
    float down_;
};

}  // namespace parlor
