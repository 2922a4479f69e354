#pragma once

#include <cstring>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "gfx/paths/stroker.hpp"
#include "gfx/point_lanes.hpp"
#include "gfx/recording/depth_sorter.hpp"
#include "gfx/recording/draw_list.hpp"
#include "gfx/recording/perspective.hpp"
#include "gfx/recording/scratch_pool.hpp"
#include "gfx/resources/texture_store.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor::detail {

class Compositor;

/// What the scopes change.
struct DrawState {
    /// Sets the space that is drawn in.
    void set_space(const Matrix& space_to_canvas, YAxis axis, bool snap);
    /// The same, for a 2D camera or the canvas, which take the place of any card.
    void set_flat_space(const Matrix& space_to_canvas, YAxis axis, bool snap) {
        card = nullptr;
        world = {space_to_canvas, axis, snap};
        set_space(space_to_canvas, axis, snap);
    }

    /// Where a sprite's origin or a circle's centre goes on the target.
    Point anchor(Vec2 position) const {
        return snaps ? canvas_to_target(to_canvas(position).rounded()) : to_target(position);
    }

    /// 1 where +y is down the screen, -1 where it is up.
    double downward() const { return y_axis == YAxis::down ? 1 : -1; }

    /// Whether shapes are anti-aliased.
    bool softens_edges() const {
        return is_smooth && !has_hard_edges && effect.blend != Blend::replace && effect.custom_blend == no_entry;
    }

    bool wants_smoothing = false;
    bool has_hard_edges = false;
    Size canvas_size{};
    Matrix canvas_to_target{};
    Box clip{};
    int layer = 0;
    bool in_layer_scope = false;
    Effect effect{};  ///< Its shader call is made afresh for each command, since uniforms can change inside a scope.
    int shader = no_entry;
    int shape_of = no_entry;  ///< The mask whose shape is being drawn.
    const Perspective* perspective = nullptr;
    const Card* card = nullptr;  ///< If there is one, it stands in for both the canvas and the target below.

    /// The 2D camera's space, without the transforms.
    struct World {
        Matrix to_canvas{};
        YAxis y_axis = YAxis::down;
        bool snaps = false;
    } world{};

    Matrix to_canvas{};
    Matrix to_target{};
    YAxis y_axis = YAxis::down;
    bool is_smooth = false;  ///< Smoothing is wanted, and this is no 3D scope.
    bool snaps = false;
    bool is_target_rounded = false;  ///< `to_target` is only nearly what `to_canvas` makes it.
    bool is_axis_aligned = true;
    bool makes_boxes = true;  ///< A rectangle is a box of whole pixels.
    bool is_unscaled = true;  ///< A unit is a pixel of both the canvas and the target, and pictures are upright and go
                              ///< on whole pixels.
};

/// What a Renderer works on: the draw list, and the state in which the next command is recorded.
class Recorder {
public:
    /// Targets, shaders and post settings need the compositor.
    explicit Recorder(TextureStore& textures, Compositor* owner = nullptr) : compositor(owner), textures_(textures) {}

    /// While it lives, the list and the state are put aside, so that another list can be recorded.
    class Aside {
    public:
        explicit Aside(Recorder& recorder);
        Aside(const Aside&) = delete;
        Aside& operator=(const Aside&) = delete;
        ~Aside();

    private:
        Recorder& recorder_;
    };

    static Recorder& of(const Renderer& renderer) { return renderer.recorder_; }
    /// Whether `with_mask` can be used now, which it cannot while a mask's own shape is being drawn.
    bool can_mask() const { return state.shape_of == no_entry; }

    /// Empties `list`. With no background, it draws over what its target holds.
    void start(Size size, std::optional<Color> background);
    /// Adds a command that replaces a box beneath all the others, as the background does.
    Command& add_beneath(Box box, Pixel color);
    /// Puts a picture in place of an area of the background. The picture's pixel `corner` is at the list's (0, 0).
    void lay_beneath(std::shared_ptr<const TextureData> picture, Box area, Vec2i corner = {});
    /// Visits the list that is being recorded, and those that have been put aside.
    void each_list(FunctionRef<void(DrawList&)> visit);
    /// Adds what `draw` draws on a canvas that fills the list. Throws if cameras were pushed and popped unevenly.
    void record(Size canvas, FunctionRef<void(Renderer&)> draw, bool is_smooth = false);
    /// The same, with all its layers above those of `record`.
    void record_above(Size canvas, FunctionRef<void(Renderer&)> draw, bool is_smooth = false);

    /// Runs `body` in another state.
    template <typename Body>
    void within(const DrawState& inner, const Body& body) {
        const Scope scope(*this, inner);
        body();
    }
    bool can_move_space() const { return state.card == nullptr && !state.is_target_rounded; }
    /// Runs `body` in the current space, moved, if it `can_move_space`. This saves only what changes, since a scene has
    /// such a scope for each actor.
    template <typename Body>
    void within_moved(Vec2 offset, const Body& body) {
        const MovedScope scope(*this, offset);
        body();
    }
    /// The same as `within` for a 3D scope, which `inner` has. All that it draws is sorted, and lands on the current
    /// layer.
    void in_depth(DrawState inner, FunctionRef<void()> body);
    void push_camera(const DrawState& inner);
    void pop_camera();

    void clear(Pixel color);

    /// Whether a colour or a tint would change nothing.
    bool is_invisible(Pixel color) const {
        return color == 0 && command_blend_ != Blend::replace && command_blend_ != by_effect;
    }

    /// Adds a command that fills a box, which must not be empty. The caller may then give it another shape and paint.
    Command& add(Box box, Pixel color) {
        if (command_blend_ == by_effect) note_effect();
        list.commands.make_room(1);
        return add_directly(std::bit_cast<BoxBits>(box), color);
    }

    // The commonest drawing calls first try these, which call nothing and so need no registers saved.

    bool can_add_directly() const { return command_blend_ != by_effect && !list.commands.is_full(); }
    const ClipLanes& clip_lanes() const { return clip_lanes_; }
    Command& add_directly(BoxBits box, Pixel color) {
        Command& command = list.commands.add_unchecked();
        command = Command();
        std::memcpy(static_cast<void*>(&command.box), &box, sizeof box);
        command.color = color;
        command.blend = command_blend_;
        return command;
    }
    /// Whether a sprite is sound and its texture in the list already. If so, `place_of` gives what `use` would.
    bool has_used(const Sprite& sprite) const {
        return is_inside_its_texture(sprite) && textures_.is_in(list, sprite.texture);
    }
    std::uint32_t place_of(const Sprite& sprite) const { return textures_.last_place_of(sprite.texture); }

    /// Checks a sprite, and gives its texture's place in the list.
    std::uint32_t use(const Sprite& sprite) {
        const std::uint32_t place = textures_.place_in(list, sprite.texture);
        if (!is_inside_its_texture(sprite)) refuse(sprite);
        return place;
    }

    TextureStore& textures() { return textures_; }

    Compositor* const compositor;
    DrawState state;
    DrawList list;
    std::vector<Point> scratch;     ///< For one drawing call to build its outlines in.
    std::vector<Point3> projected;  ///< The same, in 3D.
    std::vector<Point> flattened;
    Stroker stroker;
    VectorPath scratch_path;  ///< For a drawing call that is a short way to draw a path.
    Clipper clipper;
    ScratchPool scratch_pool;  ///< For the drawing code of later modules.

private:
    class Scope {
    public:
        Scope(Recorder& recorder, const DrawState& inner);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        Recorder& recorder_;
        DrawState outer_;
        std::size_t outer_camera_floor_;
    };

    class MovedScope {
    public:
        [[gnu::always_inline]] MovedScope(Recorder& recorder, Vec2 offset)
            : recorder_(recorder),
              on_canvas_(recorder.state.to_canvas.origin),
              on_target_(recorder.state.to_target.origin),
              snaps_(std::exchange(recorder.state.snaps, false)),
              camera_floor_(std::exchange(recorder.camera_floor_, recorder.camera_stack_.size())) {
            DrawState& inner = recorder.state;
            const Point origin = snaps_ ? inner.to_canvas(offset).rounded() : inner.to_canvas(offset);
            inner.to_canvas.origin = origin;
            inner.to_target.origin = inner.canvas_to_target(origin);
        }
        MovedScope(const MovedScope&) = delete;
        MovedScope& operator=(const MovedScope&) = delete;
        [[gnu::always_inline]] ~MovedScope() {
            recorder_.leave_scope(camera_floor_);
            recorder_.state.to_canvas.origin = on_canvas_;
            recorder_.state.to_target.origin = on_target_;
            recorder_.state.snaps = snaps_;
        }

    private:
        Recorder& recorder_;
        Point on_canvas_;
        Point on_target_;
        bool snaps_;
        std::size_t camera_floor_;
    };

    /// All that an Aside keeps.
    struct Sheet {
        DrawList list;
        DrawState state;
        std::vector<DrawState> camera_stack;
        std::size_t camera_floor = 0;
        const char* imbalance = nullptr;
        std::int64_t layer_base = 0;
    };

    static bool is_inside_its_texture(const Sprite& sprite) {
        const Recti source = sprite.source;
        const Size size = sprite.texture.size();
        const auto spare = [](std::int64_t whole, int start, int length) { return whole - start - length; };
        return (source.x | source.y | source.w | source.h) >= 0 &&
               (spare(size.w, source.x, source.w) | spare(size.h, source.y, source.h)) >= 0;
    }

    /// Ends the cameras that a scope has left pushed, and lets the outer scope pop its own again.
    void leave_scope(std::size_t outer_camera_floor) {
        if (camera_stack_.size() > camera_floor_) pop_stray_cameras();
        camera_floor_ = outer_camera_floor;
    }
    void pop_stray_cameras();
    void exchange(Sheet& sheet);
    void switch_to(const DrawState& next);
    void set_state(const DrawState& next);
    /// For the command that is about to be added.
    void note_effect();
    int call_shader(const ShaderData& shader);
    [[noreturn]] static void refuse(const Sprite& sprite);

    TextureStore& textures_;
    DepthSorter sorter_;
    std::vector<DrawState> camera_stack_;
    std::size_t camera_floor_ = 0;  ///< How much of the stack belongs to outer scopes.
    const char* imbalance_ = nullptr;
    std::int64_t layer_base_ = 0;
    // These two follow from `state`.
    Blend command_blend_ = Blend::alpha;
    ClipLanes clip_lanes_;

    const ShaderData* called_shader_ = nullptr;  ///< In the list's last call.
    std::uint64_t called_revision_ = 0;
    std::vector<Sheet> sheets_;  ///< They keep their memory from frame to frame.
    std::size_t sheets_aside_ = 0;
};

}  // namespace parlor::detail
