#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "parlor/core/color.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/core/lifetime.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

class Camera2D;
class Renderer;
class ShadowGrid;

/// Light that is added to the picture around a lamp, over the darkness. It casts no shadows, and is no part of the
/// brightness.
struct Glow {
    float intensity = 0;  ///< From 0, which is no glow, to 1.
    float radius = 0;     ///< 0 is the light's own.
    Color color = Color::white;
    Sprite sprite{};  ///< Stretched over the square around that radius. Unset, it is a disc that fades outward.
};

struct Light {
    Vec2 position{};
    float radius = 48;
    float brightness = 1;  ///< At its centre. A negative one darkens.
    Glow glow{};
    bool casts_shadows = true;
};

struct LightMapOptions {
    float darkness = 0.85f;  ///< 0 is day, and 1 leaves nothing but the lights.
    float cell_size = 4;     ///< In the lights' units. Cell (0, 0) starts at the origin.
    int levels = 8;          ///< Brightness is rounded to this many even steps, 0 and 1 among them; 0 leaves it smooth.
    Color shade = Color::black;  ///< What a brightness of 0 multiplies the scene by. Its alpha is ignored.
};

namespace detail {
/// Finds the lights near a cell. Each strip of columns, and each strip of rows, has a bit for every light that reaches
/// it.
class LightIndex {
public:
    void rebuild(std::span<const Light> lights, float cell_size);
    /// Takes in the last of the lights, which is new.
    void add_last(std::span<const Light> lights, float cell_size);
    void clear() { words_.clear(); }
    /// Visits, in order, the index of each light that may reach the cell.
    void each_near(Vec2i cell, FunctionRef<void(std::size_t index)> visit) const;

private:
    void mark(const Light& light, std::size_t index, float cell_size);

    std::vector<std::uint64_t> words_;
    std::size_t words_in_a_strip_ = 0;
};
}  // namespace detail

/// Darkness and point lights. A cell's brightness is clamp(1 - darkness + the sum of each light's
/// brightness * smoothstep(1 - distance / radius)) at its centre, rounded to a level.
/// Numbers that are not finite, and negative sizes, throw.
class LightMap : public detail::Guarded {
public:
    LightMap() = default;
    explicit LightMap(const LightMapOptions& options) { set_options(options); }

    const LightMapOptions& options() const { return options_; }
    void set_options(const LightMapOptions& options);
    void set_darkness(float darkness);
    /// The grid's cells then stop light, though their own faces are lit. Null is no shadows. The grid is not copied,
    /// and using the light map after the grid is destroyed throws.
    void set_shadows(const ShadowGrid* grid);

    /// Lights are set anew each tick: clear them, and then add each.
    void clear() {
        guard_.check("LightMap::clear");
        lights_.clear();
        index_.clear();
    }
    void add(const Light& light);
    std::span<const Light> lights() const;

    /// That of the cell that holds the point, 0..1: what the player sees there, wherever the camera is.
    float brightness_at(Vec2 world) const;

    /// Darkens what the camera shows of all that has been drawn, and then adds the glows. Needs no camera scope.
    void draw(Renderer& r, const Camera2D& camera) const;
    /// Its two halves, for a mask that should hold back only the darkness.
    void draw_darkness(Renderer& r, const Camera2D& camera) const;
    void draw_glows(Renderer& r, const Camera2D& camera) const;
    /// Both within an area of the canvas, for lights whose positions are canvas pixels.
    void draw(Renderer& r, Rect area) const;

private:
    const ShadowGrid* shadows() const;

    LightMapOptions options_;
    std::vector<Light> lights_;
    detail::LightIndex index_;
    const ShadowGrid* shadows_ = nullptr;
    detail::LifetimeWatch shadows_lifetime_;
};

}  // namespace parlor
