#pragma once

#include "parlor/core/color.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

class Camera2D;
class Renderer;

/// The settings of a ParallaxLayer. Lengths are canvas pixels at a zoom of 1, measured right and down in both y
/// conventions.
struct ParallaxOptions {
    /// How much of the camera's motion the layer follows: 0 stays on the screen, and 1 moves with the world.
    Vec2 factor{0.5f, 0};
    Vec2 position{};   ///< The layer's top-left corner, while the camera is where a new camera starts.
    float height = 0;  ///< The height to scale the picture to, in proportion. 0 is the sprite's own height.
    Color tint = Color::white;
    Vec2 drift{};           ///< The layer's own motion, in pixels a second.
    bool repeat_x = true;   ///< Repeats the picture to fill the view's width.
    bool repeat_y = false;  ///< Repeats the picture to fill the view's height.
    /// Whether the layer zooms and rotates with the camera, about the middle of the view. If false, it only scrolls.
    bool zoom_and_turn = true;
};

/// A picture that scrolls more slowly than the world and so seems farther away, or faster and so seems nearer.
class ParallaxLayer : public detail::Guarded {
public:
    /// Makes an empty layer, which draws nothing.
    ParallaxLayer() = default;
    /// Makes a layer from a sprite, whose origin is ignored. Throws if an option is not finite.
    explicit ParallaxLayer(const Sprite& sprite, const ParallaxOptions& options = {});

    const Sprite& sprite() const { return sprite_; }
    void set_sprite(const Sprite& sprite) {
        guard_.check("ParallaxLayer::set_sprite");
        sprite_ = sprite;
    }
    const ParallaxOptions& options() const { return options_; }
    /// Replaces the options, and keeps the distance that the layer has drifted so far.
    void set_options(const ParallaxOptions& options);

    /// Advances the drift: call it once a tick.
    void update(float dt);
    /// Draws the layer as the camera sees it. It needs no camera scope, and ignores any that is in force. Pass
    /// `ctx.alpha()` to interpolate the drift between ticks.
    void draw(Renderer& r, const Camera2D& camera, float alpha = 1) const;

private:
    Sprite sprite_;
    ParallaxOptions options_;
    // Doubles, so that hours of drift stay smooth.
    double drifted_x_ = 0;
    double drifted_y_ = 0;
    Vec2 last_step_{};
};

}  // namespace parlor
