#pragma once

#include <cstdint>

#include "parlor/core/anchor.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/core/lifetime.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/gfx/draw_options.hpp"
#include "parlor/space/placement.hpp"

namespace parlor {

class Renderer;

namespace detail {
class ActorSlot;

/// The drawables that a scene has to treat apart.
enum class DrawableKind : std::uint8_t {
    plain,
    circle,
    emitter,
    light,
    parallax,
    tile_map,
    mesh,
    ground,
    polygon,
    line,
    text
};

/// What an actor knows of one of its behaviours or drawables.
struct Attachment {
    std::uint32_t size = 0;  ///< The bytes of the whole object, whatever a game has derived.
    DrawableKind kind = DrawableKind::plain;
    bool is_removed = false;
    bool is_tween_target = false;  ///< Whether the stage's TweenTargets lists the object.
    bool y_is_up = false;
};
}  // namespace detail

/// How a drawable is shown. Directions follow the world's y convention, in screen space too.
struct Look {
    /// The point that is placed on the actor. By default it is the centre, a sprite's origin, or the points' (0, 0).
    Anchor anchor{};
    Vec2 offset{};              ///< The anchor's offset from the actor.
    Color tint = Color::white;  ///< The colour by which the drawable's colours are multiplied.
    float rotation = 0;         ///< The rotation about the anchor, in radians from +x toward +y.
    Scale scale{};              ///< The scale about the anchor.
    bool flip_x = false;        ///< Mirrors the drawable horizontally, about the anchor.
    bool flip_y = false;        ///< Mirrors the drawable vertically, about the anchor.
    /// The colour of an outline, for sprites, shapes, lines and text. It fades with the tint.
    Color outline = Color::transparent;
    Blend blend = Blend::alpha;  ///< The blend mode.
    int layer = 0;               ///< The draw layer, which is added to the actor's.
    bool visible = true;
    float z = 0;                             ///< The height, which is added to the actor's.
    float tilt = 0;                          ///< In 3D, the radians by which its north side is raised, about the actor.
    float bank = 0;                          ///< In 3D, the radians by which its +x side is raised, about the actor.
    DrawMode mode = DrawMode::match_camera;  ///< How a 3D camera shows the drawable.
    bool two_sided = false;                  ///< Whether a 3D camera also shows the drawable from behind.
    std::uint8_t outline_width = 1;          ///< The outline's width in the drawable's own units, up to 64.
};

/// A picture that is attached to an actor. It stays at its address until it is removed or its actor is freed, and its
/// fields can be set at any time. To make a kind of your own, derive from it, and add that with `Actor::add`.
class Drawable : public Look, public detail::Watchable {
public:
    Drawable() = default;
    Drawable(const Drawable&) = delete;
    Drawable& operator=(const Drawable&) = delete;
    virtual ~Drawable() = default;

    /// Returns the rectangle that the drawable covers, in local coordinates of its own choice.
    virtual Rect extent() const = 0;
    /// Draws the drawable, with the (0, 0) of its local coordinates at `at`.
    virtual void paint(Renderer& r, Vec2 at) const = 0;
    /// Returns the anchor in local coordinates, for when the Look sets none.
    virtual Vec2 default_anchor() const { return extent().center(); }
    /// Returns how far an outline or a shadow may reach beyond `extent()`.
    virtual float overhang() const { return outline_width; }
    /// Advances the drawable by `dt` seconds as each tick starts, unless its actor is paused or disabled.
    virtual void update(float /*dt*/) {}

    /// Returns the anchor in local coordinates: the Look's if it sets one, and otherwise `default_anchor()`.
    Vec2 anchor_point() const;
    /// Returns the transform from offsets from the anchor to the actor's space.
    Transform transform() const;
    /// Returns the drawable's axis-aligned bounding box (AABB), in the actor's space.
    Rect bounds() const;

protected:
    /// Returns which way +y points in the actor's world.
    YAxis y_axis() const { return attachment_.y_is_up ? YAxis::up : YAxis::down; }
    /// Returns the outline's colour, faded by the tint.
    Color outline_color() const { return outline * Color::white.with_alpha(tint.a); }

private:
    friend detail::ActorSlot;

    virtual void protect_with(const detail::DrawGuard& /*guard*/) {}

    detail::Attachment attachment_;
};

}  // namespace parlor
