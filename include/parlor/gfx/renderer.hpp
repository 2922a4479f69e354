#pragma once

#include <initializer_list>
#include <span>

#include "parlor/core/function_ref.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/core/vec3.hpp"
#include "parlor/gfx/brush.hpp"
#include "parlor/gfx/draw_options.hpp"
#include "parlor/gfx/texture.hpp"
#include "parlor/gfx/vector_path.hpp"

namespace parlor {

class Camera2D;
class Camera3D;
class Mesh;
class Shader;
struct Atmosphere;
struct ColorMatrix;
struct Ground;
struct Placement;
struct PostSettings;

namespace detail {
class Recorder;
}

/// Records the drawing calls of one frame. Draws appear in the order of their layers, and then in the order of the
/// calls.
///
/// Positions and lengths are in the current space, which is canvas pixels until a camera or a transform changes it.
/// Without smoothing, a shape covers the pixels whose centres are inside it. Nothing is drawn for a size of zero or
/// less, or for a coordinate that is not finite or is more than two million pixels away.
class Renderer {
public:
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Returns the size of the canvas, or inside `with_view`, the size of that view's canvas.
    Size size() const;
    /// Returns which way +y points in the current space.
    YAxis y_axis() const;
    /// Returns the bounding box, in the current space, of everything inside the clip. It is empty if nothing can be
    /// visible.
    Rect visible_rect() const;
    /// Returns the point of the current space that is in the middle of the canvas, regardless of the clip.
    Vec2 view_center() const;
    /// Returns how many of the frame's pixels one unit of the current space spans.
    float pixel_scale() const;
    /// Returns whether smoothing is on. See `with_smoothing`.
    bool is_smooth() const;

    /// Sets every pixel inside the clip and the mask, ignoring the blend mode, colour matrix and shader. Inside
    /// `with_layer` or `with_mask`, it belongs to its layer. Otherwise it wipes what was drawn before, and lies beneath
    /// what is drawn afterwards, on all layers.
    void clear(Color color);

    // Pictures. They are upright in both y conventions.

    /// Draws a sprite with its origin at `position`. Without smoothing, an unrotated sprite at a whole scale has its
    /// corner at floor(v + 0.5).
    void draw(const Sprite& sprite, Vec2 position, const DrawOptions& options = {});
    /// Draws an outline in the tint colour around the sprite's visible pixels, where `draw` would put them. The outline
    /// is `width` source pixels wide, up to 64.
    void draw_outline(const Sprite& sprite, Vec2 position, const DrawOptions& options = {}, int width = 1);
    /// Draws a sprite stretched over a rectangle.
    void draw_stretched(const Sprite& sprite, Rect area, const StretchOptions& options = {});
    /// Draws textured triangles, one for each three vertices, whose colours tint the sprite. Throws unless the number
    /// of vertices is a multiple of three.
    void draw_triangles(const Sprite& sprite, std::span<const Vertex> vertices);
    /// Draws textured triangles from a braced list, with three vertices for each. Throws if any are left over.
    void draw_triangles(const Sprite& sprite, std::initializer_list<Vertex> vertices) {
        draw_triangles(sprite, std::span(vertices.begin(), vertices.size()));
    }

    // Filled shapes.

    void fill_rect(Rect rect, Color color);
    void fill_circle(Vec2 center, float radius, Color color);
    /// Fills an axis-aligned ellipse. `radii` are half of its width and half of its height.
    void fill_ellipse(Vec2 center, Vec2 radii, Color color);
    void fill_triangle(Vec2 a, Vec2 b, Vec2 c, Color color);
    /// Fills a polygon, which may be concave or cross itself. Everything that its outline winds around is filled.
    void fill_polygon(std::span<const Vec2> points, Color color);
    /// Fills a polygon from a braced list of points. It may be concave or cross itself.
    void fill_polygon(std::initializer_list<Vec2> points, Color color) {
        fill_polygon(std::span(points.begin(), points.size()), color);
    }
    /// Fills triangles, one for each three vertices, and interpolates their colours. Throws unless the number of
    /// vertices is a multiple of three.
    void fill_triangles(std::span<const Vertex> vertices);
    /// Fills shaded triangles from a braced list, with three vertices for each. Throws if any are left over.
    void fill_triangles(std::initializer_list<Vertex> vertices) {
        fill_triangles(std::span(vertices.begin(), vertices.size()));
    }
    /// Fills a rectangle with a linear gradient, which runs down or right on the screen.
    void fill_gradient(Rect rect, Color from, Color to, GradientDirection direction = GradientDirection::down);
    /// Fills a circle with a gradient, from `inner` at its centre to `outer` at its edge.
    void fill_radial_gradient(Vec2 center, float radius, Color inner, Color outer);
    /// Fills a rectangle with rounded corners. The radius is at most half of the shorter side.
    void fill_rounded_rect(Rect rect, float radius, Color color);
    /// Fills a slice of a disc. Angles are in radians, from +x toward +y.
    void fill_pie(Vec2 center, float radius, float from_angle, float to_angle, Color color);
    /// Fills a path, as if each of its outlines were closed.
    void fill_path(const VectorPath& path, const Brush& brush, FillRule rule = FillRule::non_zero);
    /// Draws a box with a fill, a border and optional rounded corners.
    void panel(Rect rect, const PanelOptions& options = {});

    // Outlines and lines. Each covers a pixel at most once. Without smoothing, none is thinner than a pixel.

    /// Draws the rectangle's outline, inside the rectangle.
    void stroke_rect(Rect rect, Color color, float thickness = 1);
    /// Draws the circle's outline, inside its radius.
    void stroke_circle(Vec2 center, float radius, Color color, float thickness = 1);
    /// Draws the ellipse's outline, inside its radii.
    void stroke_ellipse(Vec2 center, Vec2 radii, Color color, float thickness = 1);
    /// Draws the polygon's closed outline, centred on its edges.
    void stroke_polygon(std::span<const Vec2> points, Color color, float thickness = 1);
    /// Draws the closed outline of a polygon from a braced list of points, centred on its edges.
    void stroke_polygon(std::initializer_list<Vec2> points, Color color, float thickness = 1) {
        stroke_polygon(std::span(points.begin(), points.size()), color, thickness);
    }
    /// Draws connected lines, centred on the points. At one pixel thick, they include the pixels at both ends.
    void polyline(std::span<const Vec2> points, Color color, float thickness = 1);
    /// Draws connected lines through a braced list of points.
    void polyline(std::initializer_list<Vec2> points, Color color, float thickness = 1) {
        polyline(std::span(points.begin(), points.size()), color, thickness);
    }
    /// Draws a line, centred on the two points. At one pixel thick, it includes the pixels at both ends.
    void line(Vec2 from, Vec2 to, Color color, float thickness = 1);
    /// Draws the outline of a rectangle with rounded corners, inside it.
    void stroke_rounded_rect(Rect rect, float radius, Color color, float thickness = 1);
    /// Draws part of a circle's outline, inside its radius. Angles are in radians, from +x toward +y.
    void stroke_arc(Vec2 center, float radius, float from_angle, float to_angle, Color color, float thickness = 1);
    /// Draws a smooth curve through the points.
    void spline(std::span<const Vec2> points, Color color, float thickness = 1);
    /// Draws a smooth curve through a braced list of points.
    void spline(std::initializer_list<Vec2> points, Color color, float thickness = 1) {
        spline(std::span(points.begin(), points.size()), color, thickness);
    }
    /// Draws a stroke along a path. An outline with more than 100,000 dashes draws nothing.
    void stroke_path(const VectorPath& path, const Brush& brush, const StrokeOptions& options = {});

    // Scopes. They nest, and restore the state when `body` returns or throws.

    /// Runs `body` with its draws on that layer. Higher layers cover lower ones, and the default layer is 0.
    void with_layer(int layer, FunctionRef<void()> body);
    /// Runs `body` with that blend mode.
    void with_blend(Blend blend, FunctionRef<void()> body);
    /// Runs `body` with custom blend factors and equations.
    void with_blend(const CustomBlend& blend, FunctionRef<void()> body);
    /// Runs `body` with its draws multiplied by the alpha of what `shape` draws, and by any outer mask.
    void with_mask(FunctionRef<void()> shape, FunctionRef<void()> body) { with_mask({}, shape, body); }
    /// Runs `body` masked by the alpha of what `shape` draws, with options that can invert the mask.
    void with_mask(const MaskOptions& options, FunctionRef<void()> shape, FunctionRef<void()> body);
    /// Runs `body` with its draws visible only inside a path, and only inside any outer mask.
    void with_mask(const VectorPath& path, FillRule rule, FunctionRef<void()> body);
    /// Runs `body` with smoothing on or off. With smoothing, edges are anti-aliased, and shapes and filtered sprites
    /// are not snapped to whole pixels. It has no effect in 3D, and edges stay hard under `Blend::replace` or a custom
    /// blend.
    void with_smoothing(bool smooth, FunctionRef<void()> body);
    /// Runs `body` with hard edges even if smoothing is on, so that abutting pieces such as tiles show no seams.
    void with_hard_edges(FunctionRef<void()> body);
    /// Runs `body` with each draw recoloured by the matrix, after its tint and shader and before any outer matrix.
    void with_color_matrix(const ColorMatrix& matrix, FunctionRef<void()> body);
    /// Runs `body` with that shader, instead of any outer one. Throws if the shader has no code for this back end.
    void with_shader(const Shader& shader, FunctionRef<void()> body);
    /// Runs `body` clipped to `area`, and to any outer clip. `area` is in canvas pixels, under any camera.
    void with_clip(Rect area, FunctionRef<void()> body);
    /// Runs `body` with positions in the camera's world, instead of under any outer camera or transform.
    void with_camera(const Camera2D& camera, FunctionRef<void()> body);
    /// Runs `body` with positions in canvas pixels again, from inside a camera or a transform.
    void with_canvas(FunctionRef<void()> body);
    /// Runs `body` in a space that `transform` places inside the current one.
    void with_transform(const Transform& transform, FunctionRef<void()> body);
    /// Runs `body` in a space that has (0, 0) at `origin`, +y down the screen, and `density` units for each unit of the
    /// current space. With a density of `pixel_scale()`, its units are exactly the frame's pixels.
    void with_density(Vec2 origin, float density, FunctionRef<void()> body);
    /// Runs `body` with `viewport`, which is in canvas pixels, acting as a canvas of the given size. Use it for split
    /// screens and minimaps.
    void with_view(Rect viewport, Size size, FunctionRef<void()> body);

    /// Starts drawing in the camera's world, as `with_camera` does. Unless a `pop_camera` in the same scope matches it,
    /// the frame throws when it ends.
    void push_camera(const Camera2D& camera);
    /// Ends the latest `push_camera`, which must have been called in the same scope.
    void pop_camera();

    // 3D drawing, from the module `space`. Outside a 3D camera's scope, it is seen from straight above.

    /// Runs `body` in 3D: 2D calls draw on the ground, and nearer things hide farther ones. The result is drawn on the
    /// current layer, and layers inside it only order things that lie in one plane. 3D scopes cannot be nested.
    void with_camera(const Camera3D& camera, FunctionRef<void()> body);
    /// Runs `body` in 3D, with the atmosphere's light, sky and fog. 3D scopes cannot be nested.
    void with_camera(const Camera3D& camera, const Atmosphere& atmosphere, FunctionRef<void()> body);
    /// Runs `body` with 2D calls drawing on a plane in the 3D world, whose (0, 0) is at the placement's position.
    void with_placement(const Placement& placement, FunctionRef<void()> body);
    /// Draws a mesh at a placement in the world, with its colours multiplied by `tint`.
    void draw(const Mesh& mesh, const Placement& placement, Color tint = Color::white);
    /// Draws a horizontal plane that reaches the horizon.
    void draw(const Ground& ground);
    /// Draws a line between two points in 3D, one pixel thick at any distance.
    void line_3d(Vec3 from, Vec3 to, Color color);

    /// Runs `body` with `target` as the canvas and no scope in force, drawing over what the target holds. The target
    /// can be drawn as a texture afterwards, but not inside `body`. Frames can be skipped, so use `Graphics::draw_to`
    /// for anything that must last.
    void draw_to(RenderTarget target, FunctionRef<void()> body);
    /// Runs `body` with `target` as the canvas, and then applies `post` to all of the target's content.
    void draw_to(RenderTarget target, const PostSettings& post, FunctionRef<void()> body);

    /// Replaces the post-processing settings for this frame only. This is not a scope: the last settings apply to the
    /// whole frame.
    void set_post(const PostSettings& post);
    /// Calls `edit` to change some of the post-processing settings, for the whole of this frame only.
    void configure_post(FunctionRef<void(PostSettings&)> edit);

private:
    friend detail::Recorder;
    explicit Renderer(detail::Recorder& recorder) : recorder_(recorder) {}

    detail::Recorder& recorder_;
};

}  // namespace parlor
