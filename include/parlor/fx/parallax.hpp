#pragma once

#include "parlor/core/color.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

class Camera2D;
class Renderer;

/// Lengths are canvas pixels at a zoom of 1, right and down in both y conventions.
struct ParallaxOptions {
    Vec2 factor{0.5f, 0};  ///< Its share of the camera's motion: 0 stays on the screen, and 1 moves with the world.
    Vec2 position{};       ///< Of its top-left corner, while the camera is where a new camera starts.
    float height = 0;      ///< It is scaled to this, in proportion; 0 is the sprite's own height.
    Color tint = Color::white;
    Vec2 drift{};  ///< Pixels a second.
    bool repeat_x = true;
    bool repeat_y = false;
    bool zoom_and_turn = true;  ///< With the camera, about the middle of the view. If false, it only scrolls.
};

/// A picture that scrolls more slowly than the world, and so seems farther off; or faster, and nearer.
class ParallaxLayer : public detail::Guarded {
public:
    /// An empty layer, which draws nothing.
    ParallaxLayer() = default;
    /// The sprite's origin is ignored. Throws if an option is not finite.
    explicit ParallaxLayer(const Sprite& sprite, const ParallaxOptions& options = {});

    const Sprite& sprite() const { return sprite_; }
    void set_sprite(const Sprite& sprite) {
        guard_.check("ParallaxLayer::set_sprite");
        sprite_ = sprite;
    }
    const ParallaxOptions& options() const { return options_; }
    /// What it has drifted so far stays.
    void set_options(const ParallaxOptions& options);

    /// Advances the drift: call it once a tick.
    void update(float dt);
    /// Needs no camera scope, and ignores any that is in force. `alpha` is the context's.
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
