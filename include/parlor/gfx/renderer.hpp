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

/// Records one frame. What is drawn appears by layer, then in the order of the calls.
///
/// Positions and lengths are in the current space: canvas pixels, until a camera or a transform says otherwise.
/// A shape covers the pixels whose centres are inside it, unless smoothing is on. Anything with a size of zero or less,
/// or with a coordinate that is not finite or is more than two million pixels away, draws nothing.
class Renderer {
public:
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// The size of the canvas, or of the current view's virtual canvas.
    Size size() const;
    /// Which way +y points in the current space.
    YAxis y_axis() const;
    /// The smallest rectangle of the current space that holds all that is inside the clip. Empty if nothing can show.
    Rect visible_rect() const;
    /// The point of the current space that is in the middle of the canvas, whatever the clip.
    Vec2 view_center() const;
    /// How many of the frame's pixels a unit of the current space spans.
    float pixel_scale() const;
    /// Whether smoothing is on: see `with_smoothing`.
    bool is_smooth() const;

    /// Sets every pixel inside the clip and the mask, whatever the blend, matrix or shader. Inside `with_layer` or
    /// `with_mask` it belongs to its layer; otherwise it wipes what was drawn before, and lies beneath what is drawn
    /// after, on all layers.
    void clear(Color color);

    // Pictures. They are upright in both y conventions.

    /// Puts the sprite's origin at `position`. Unturned and at a whole scale, its corner is at floor(v + 0.5).
    void draw(const Sprite& sprite, Vec2 position, const DrawOptions& options = {});
    /// Draws in the tint a ring round the sprite's visible pixels, where `draw` would put them. The ring is `width`
    /// source pixels wide, up to 64.
    void draw_outline(const Sprite& sprite, Vec2 position, const DrawOptions& options = {}, int width = 1);
    void draw_stretched(const Sprite& sprite, Rect area, const StretchOptions& options = {});
    /// Each three vertices make a triangle, whose colours tint the sprite. Throws if any are left over.
    void draw_triangles(const Sprite& sprite, std::span<const Vertex> vertices);
    void draw_triangles(const Sprite& sprite, std::initializer_list<Vertex> vertices) {
        draw_triangles(sprite, std::span(vertices.begin(), vertices.size()));
    }

    // Filled shapes.

    void fill_rect(Rect rect, Color color);
    void fill_circle(Vec2 center, float radius, Color color);
    void fill_ellipse(Vec2 center, Vec2 radii, Color color);
    void fill_triangle(Vec2 a, Vec2 b, Vec2 c, Color color);
    /// It may be concave or cross itself: all that it winds round is filled.
    void fill_polygon(std::span<const Vec2> points, Color color);
    void fill_polygon(std::initializer_list<Vec2> points, Color color) {
        fill_polygon(std::span(points.begin(), points.size()), color);
    }
    /// Each three vertices make a triangle, whose colours mix. Throws if any are left over.
    void fill_triangles(std::span<const Vertex> vertices);
    void fill_triangles(std::initializer_list<Vertex> vertices) {
        fill_triangles(std::span(vertices.begin(), vertices.size()));
    }
    void fill_gradient(Rect rect, Color from, Color to, GradientDirection direction = GradientDirection::down);
    void fill_radial_gradient(Vec2 center, float radius, Color inner, Color outer);
    /// Fills a rectangle with rounded corners. The radius is at most half of the shorter side.
    void fill_rounded_rect(Rect rect, float radius, Color color);
    /// Fills a slice of a disc. Angles are in radians, from +x toward +y.
    void fill_pie(Vec2 center, float radius, float from_angle, float to_angle, Color color);
    /// Fills a path, as if each of its outlines were closed.
    void fill_path(const VectorPath& path, const Brush& brush, FillRule rule = FillRule::non_zero);
    void panel(Rect rect, const PanelOptions& options = {});

    // Outlines and lines. Each covers a pixel at most once. Without smoothing, none is thinner than a pixel.

    /// These three lie inside the shape.
    void stroke_rect(Rect rect, Color color, float thickness = 1);
    void stroke_circle(Vec2 center, float radius, Color color, float thickness = 1);
    void stroke_ellipse(Vec2 center, Vec2 radii, Color color, float thickness = 1);
    /// These are centred on their points. One pixel thick, they include the pixels that hold their ends.
    void stroke_polygon(std::span<const Vec2> points, Color color, float thickness = 1);
    void stroke_polygon(std::initializer_list<Vec2> points, Color color, float thickness = 1) {
        stroke_polygon(std::span(points.begin(), points.size()), color, thickness);
    }
    void polyline(std::span<const Vec2> points, Color color, float thickness = 1);
    void polyline(std::initializer_list<Vec2> points, Color color, float thickness = 1) {
        polyline(std::span(points.begin(), points.size()), color, thickness);
    }
    void line(Vec2 from, Vec2 to, Color color, float thickness = 1);
    /// Draws the outline of a rectangle with rounded corners, inside it.
    void stroke_rounded_rect(Rect rect, float radius, Color color, float thickness = 1);
    /// Draws part of a circle's outline, inside its radius. Angles are in radians, from +x toward +y.
    void stroke_arc(Vec2 center, float radius, float from_angle, float to_angle, Color color, float thickness = 1);
    /// Draws a smooth curve through the points.
    void spline(std::span<const Vec2> points, Color color, float thickness = 1);
    void spline(std::initializer_list<Vec2> points, Color color, float thickness = 1) {
        spline(std::span(points.begin(), points.size()), color, thickness);
    }
    /// Draws along a path. One of more than 100,000 dashes draws nothing.
    void stroke_path(const VectorPath& path, const Brush& brush, const StrokeOptions& options = {});

    // Scopes. They nest, and restore the state when `body` returns or throws.

    /// Higher layers cover lower ones. The default is 0.
    void with_layer(int layer, FunctionRef<void()> body);
    void with_blend(Blend blend, FunctionRef<void()> body);
    void with_blend(const CustomBlend& blend, FunctionRef<void()> body);
    /// `body` shows only as far as what `shape` draws is opaque, and only inside any outer mask.
    void with_mask(FunctionRef<void()> shape, FunctionRef<void()> body) { with_mask({}, shape, body); }
    void with_mask(const MaskOptions& options, FunctionRef<void()> shape, FunctionRef<void()> body);
    /// `body` shows only inside a path, and only inside any outer mask.
    void with_mask(const VectorPath& path, FillRule rule, FunctionRef<void()> body);
    /// With smoothing, edges are anti-aliased by how much of each pixel they cover, and shapes and filtered sprites are
    /// not moved to whole pixels. It does nothing in 3D. Under `Blend::replace` or a custom blend, edges stay hard.
    void with_smoothing(bool smooth, FunctionRef<void()> body);
    /// Keeps all edges hard even with smoothing, so that pieces which abut, as tiles do, show no seams.
    void with_hard_edges(FunctionRef<void()> body);
    /// Recolours each draw, after its tint and shader, and before any outer matrix.
    void with_color_matrix(const ColorMatrix& matrix, FunctionRef<void()> body);
    /// In place of any outer shader. Throws if it has no code for this back end.
    void with_shader(const Shader& shader, FunctionRef<void()> body);
    /// `area` is in canvas pixels, under any camera. It narrows the clip that is in force.
    void with_clip(Rect area, FunctionRef<void()> body);
    /// Draws in the camera's world, in place of any camera and transform that are in force.
    void with_camera(const Camera2D& camera, FunctionRef<void()> body);
    /// Draws in canvas pixels again, from inside a camera or a transform.
    void with_canvas(FunctionRef<void()> body);
    /// Draws in a space that `transform` places inside the current one.
    void with_transform(const Transform& transform, FunctionRef<void()> body);
    /// Draws in a space with (0, 0) at `origin`, +y down the screen, and `density` units to each of the current space.
    /// If that is `pixel_scale()`, its units are exactly the frame's pixels.
    void with_density(Vec2 origin, float density, FunctionRef<void()> body);
    /// Makes `viewport`, in canvas pixels, a canvas of its own with the given size: for split screens and maps.
    void with_view(Rect viewport, Size size, FunctionRef<void()> body);

    /// `with_camera` as two calls. Unless they pair up inside each scope, the frame throws at its end.
    void push_camera(const Camera2D& camera);
    void pop_camera();

    // 3D, of the module `space`. Outside a 3D camera's scope, each is drawn as from straight above.

    /// Inside it, 2D calls draw on the ground, and nearer things hide further ones. It all lands on the current layer;
    /// layers inside it order only what lies in one plane. It cannot be inside another.
    void with_camera(const Camera3D& camera, FunctionRef<void()> body);
    void with_camera(const Camera3D& camera, const Atmosphere& atmosphere, FunctionRef<void()> body);
    /// 2D calls draw on a plane that is placed in the world, with their (0, 0) at its position.
    void with_placement(const Placement& placement, FunctionRef<void()> body);
    void draw(const Mesh& mesh, const Placement& placement, Color tint = Color::white);
    void draw(const Ground& ground);
    /// One pixel thick.
    void line_3d(Vec3 from, Vec3 to, Color color);

    /// Makes `target` the canvas, with no scope in force, over what it holds. It can be drawn as a texture afterwards,
    /// but not inside `body`. Frames can be skipped, so what must last is drawn by `Graphics::draw_to`.
    void draw_to(RenderTarget target, FunctionRef<void()> body);
    /// The same, and then `post` is done to all that it holds.
    void draw_to(RenderTarget target, const PostSettings& post, FunctionRef<void()> body);

    /// As `Graphics` has them, but for this frame alone. They are not scopes: the last settings hold for all of it.
    void set_post(const PostSettings& post);
    void configure_post(FunctionRef<void(PostSettings&)> edit);

private:
    friend detail::Recorder;
    explicit Renderer(detail::Recorder& recorder) : recorder_(recorder) {}

    detail::Recorder& recorder_;
};

}  // namespace parlor
