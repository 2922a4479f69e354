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

/// A halo that is added to the picture around a light, over the darkness. It casts no shadows, and is not part of the
/// brightness.
struct Glow {
    float intensity = 0;  ///< From 0, which is no glow, to 1.
    float radius = 0;     ///< The glow's radius. 0 means the light's radius.
    Color color = Color::white;
    /// A picture, stretched over the square around the radius. The default is a disc that fades outward.
    Sprite sprite{};
};

/// A point light of a LightMap.
struct Light {
    Vec2 position{};
    float radius = 48;     ///< The distance at which the light has faded to nothing.
    float brightness = 1;  ///< The brightness at the light's centre. A negative one darkens.
    Glow glow{};
    bool casts_shadows = true;  ///< Whether the light map's shadow grid blocks this light.
};

/// The settings of a LightMap.
struct LightMapOptions {
    float darkness = 0.85f;  ///< How dark unlit places are: 0 is daylight, and 1 leaves only the lights.
    float cell_size = 4;     ///< A cell's side, in the lights' units. Cell (0, 0) starts at the origin.
    int levels = 8;  ///< The number of evenly spaced brightness levels, including 0 and 1. 0 leaves brightness smooth.
    Color shade = Color::black;  ///< What a brightness of 0 multiplies the scene by. Its alpha is ignored.
};

namespace detail {
/// Finds the lights near a cell. Each strip of columns, and each strip of rows, has a bit for every light that reaches
/// it.
class LightIndex {
public:
    void rebuild(std::span<const Light> lights, float cell_size);
    /// Adds the last of the lights, which is new, to the index.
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

/// Darkness and point lights. A cell's brightness is clamp(1 - darkness + the sum of each light's brightness *
/// smoothstep(1 - distance / radius)) at its centre, rounded to a level. Giving it a number that is not finite, or a
/// negative size, throws.
class LightMap : public detail::Guarded {
public:
    LightMap() = default;
    explicit LightMap(const LightMapOptions& options) { set_options(options); }

    const LightMapOptions& options() const { return options_; }
    void set_options(const LightMapOptions& options);
    /// Changes only the option `darkness`: 0 is daylight, and 1 leaves only the lights.
    void set_darkness(float darkness);
    /// Makes a grid's cells cast shadows, though their own faces are lit. Null turns shadows off. The grid is not
    /// copied, and using the light map after the grid is destroyed throws.
    void set_shadows(const ShadowGrid* grid);

    /// Removes all the lights. In each tick, clear the light map and then add its lights.
    void clear() {
        guard_.check("LightMap::clear");
        lights_.clear();
        index_.clear();
    }
    /// Adds a light, which stays until `clear`.
    void add(const Light& light);
    std::span<const Light> lights() const;

    /// Returns the brightness of the cell that contains a point, from 0 to 1. It is what the player would see there,
    /// wherever the camera is.
    float brightness_at(Vec2 world) const;

    /// Darkens what has been drawn in the camera's view, and then adds the glows. It needs no camera scope.
    void draw(Renderer& r, const Camera2D& camera) const;
    /// Darkens the camera's view without adding the glows, so that a mask can apply to the darkness alone.
    void draw_darkness(Renderer& r, const Camera2D& camera) const;
    /// Adds the glows without darkening anything. Call it after `draw_darkness`.
    void draw_glows(Renderer& r, const Camera2D& camera) const;
    /// Darkens an area of the canvas and adds the glows there, for lights whose positions are canvas pixels.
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
