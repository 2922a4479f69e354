// The inputs and the kinds of job that the features share.
#pragma once

#include <filesystem>
#include <functional>
#include <parlor/parlor.hpp>
#include <vector>

#include "feature.hpp"

namespace bench {

inline constexpr parlor::Size hd{1280, 720};
inline constexpr parlor::Color backdrop_color{20, 24, 46};
inline constexpr const char* sans_font_file = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

/// Where and how one thing is drawn.
struct Spot {
    parlor::Vec2 at;
    float size;  ///< From 9 to 41.
    float angle;
    parlor::Color color;  ///< Translucent.

    parlor::Rect box() const { return {at.x, at.y, size * 1.3f, size}; }
};

/// Returns seeded spots all over an area.
std::vector<Spot> spots_in(int count, parlor::Rect area = parlor::Rect::of(hd));
/// Returns a size of about 16:9 with so many thousand pixels.
parlor::Size size_of_kilopixels(int kilopixels);
/// Returns a picture with smooth parts, noise and, unless it `is_opaque`, soft and clear pixels.
parlor::Image artwork(parlor::Size size, bool is_opaque = false);
/// Returns a path in a folder that is removed as the program ends.
std::filesystem::path scratch_path(const std::string& name);

using Draw = std::function<void(parlor::Renderer& r)>;
/// Draws frames on one thread. `prepare` makes what they need, and returns what draws one.
Job drawing(const std::function<Draw(parlor::Graphics& gfx)>& prepare, bool is_smooth = false, parlor::Size size = hd);

using SceneCallback = std::function<void(parlor::Scene& scene, parlor::Context& ctx)>;

/// A game of one scene.
struct Play {
    SceneCallback enter{};
    SceneCallback update{};
    bool draws = true;  ///< Each tick is followed by a frame.
    bool is_smooth = false;
    int ticks_to_settle = 2;
};

/// Runs the ticks of a headless game, on one thread.
Job playing(const Play& play);

Job copying(std::size_t bytes);
Job copying_frame(parlor::Size size);
/// The floor of most drawing: a copy of one 1280x720 frame, whatever the row's size.
inline Job copying_hd(int /*size*/) { return copying_frame(hd); }
inline constexpr const char* a_frame_copy = "a copy of the frame";

/// Overwrites a whole texture with an `artwork`.
Job updating_texture(parlor::Size size);

/// Stops the compiler from leaving out the work that gave a value.
template <typename Value>
void keep(const Value& value) {
    asm volatile("" : : "r"(&value) : "memory");
}

}  // namespace bench
