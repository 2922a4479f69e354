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
    Anchor anchor{};  ///< What sits on its entity: by default its centre, a sprite's origin, or its points' (0, 0).
    Vec2 offset{};    ///< Of its anchor, from its entity.
    Color tint = Color::white;
    float rotation = 0;  ///< This and the next three work about the anchor.
    Scale scale{};
    bool flip_x = false;
    bool flip_y = false;
    Color outline = Color::transparent;  ///< For sprites, shapes, lines and text. It fades with the tint.
    Blend blend = Blend::alpha;
    int layer = 0;  ///< Added to its entity's.
    bool visible = true;
    float z = 0;     ///< Added to its entity's height.
    float tilt = 0;  ///< These are as in Placement, and rotate it about its entity.
    float bank = 0;
    DrawMode mode = DrawMode::match_camera;
    bool two_sided = false;
    std::uint8_t outline_width = 1;  ///< Of `outline`, in the drawable's own units, up to 64.
};

/// A picture on an entity. It stays at its address until its entity is freed, and its fields can be set at any time.
/// Derive from it for a kind of your own, and add that with `Actor::add`.
class Drawable : public Look, public detail::Watchable {
public:
    Drawable() = default;
    Drawable(const Drawable&) = delete;
    Drawable& operator=(const Drawable&) = delete;
    virtual ~Drawable() = default;

    /// What it covers, in coordinates of its own choice.
    virtual Rect extent() const = 0;
    /// Draws it with the (0, 0) of those coordinates at `at`.
    virtual void paint(Renderer& r, Vec2 at) const = 0;
    /// The anchor in those coordinates, unless the Look sets one.
    virtual Vec2 default_anchor() const { return extent().center(); }
    /// How far an outline or a shadow may reach beyond the extent.
    virtual float overhang() const { return outline_width; }
    /// Called as each tick starts, unless its entity is paused or disabled.
    virtual void update(float /*dt*/) {}

    Vec2 anchor_point() const;
    /// Takes offsets from the anchor to its entity's space.
    Transform transform() const;
    /// The upright box round it, in its entity's space.
    Rect bounds() const;

protected:
    YAxis y_axis() const { return attachment_.y_is_up ? YAxis::up : YAxis::down; }
    /// The outline's colour, faded by the tint.
    Color outline_color() const { return outline * Color::white.with_alpha(tint.a); }

private:
    friend detail::ActorSlot;

    virtual void protect_with(const detail::DrawGuard& /*guard*/) {}

    detail::Attachment attachment_;
};

}  // namespace parlor
