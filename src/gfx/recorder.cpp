#include "gfx/recorder.hpp"

#include <exception>
#include <limits>

#include "core/fail.hpp"

namespace parlor::detail {
namespace {

constexpr std::int64_t beneath_all_layers = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t above_all_layers = std::int64_t{1} << 33;
constexpr const char* missing_pop = "push_camera has no pop_camera in the same scope; add one, or use with_camera";
constexpr const char* missing_push = "pop_camera has no push_camera in the same scope";

}  // namespace

void DrawState::set_space(const Matrix& space_to_canvas, YAxis axis, bool snap) {
    to_canvas = space_to_canvas;
    to_target = canvas_to_target * to_canvas;
    y_axis = axis;
    snaps = snap;
    is_axis_aligned = to_target.is_axis_aligned();
    const auto is_upright_unit = [&](const Matrix& m) {
        return m.x_axis == Point{1, 0} && m.y_axis == Point{0, downward()};
    };
    is_unscaled = is_upright_unit(to_canvas) && is_upright_unit(to_target);
}

void Recorder::start(Size size, Color background) {
    list.reset(size, premultiply(background));
    layer_base_ = 0;
}

void Recorder::record_above(Size canvas, FunctionRef<void(Renderer&)> draw) {
    layer_base_ = above_all_layers;
    list.start_run(layer_base_);
    record(canvas, draw);
}

void Recorder::record(Size canvas, FunctionRef<void(Renderer&)> draw) {
    const int scale = list.size.w / canvas.w;
    state = {.canvas_size = canvas,
             .canvas_to_target = Matrix::scaling(scale, scale),
             .clip = Box::of(0, 0, list.size.w, list.size.h),
             .in_layer_scope = layer_base_ != 0};
    state.set_space({}, YAxis::down, false);
    camera_stack_.clear();
    imbalance_ = nullptr;

    Renderer renderer(*this);
    draw(renderer);

    if (imbalance_ != nullptr) throw Error(imbalance_);
    if (!camera_stack_.empty()) throw Error(missing_pop);
}

Recorder::Scope::Scope(Recorder& recorder, const DrawState& inner)
    : recorder_(recorder), outer_(recorder.state), outer_camera_floor_(recorder.camera_floor_) {
    recorder.switch_to(inner);
    recorder.camera_floor_ = recorder.camera_stack_.size();
}

Recorder::Scope::~Scope() {
    if (recorder_.camera_stack_.size() > recorder_.camera_floor_) {
        // An exception skips the pop through no fault of the game's.
        if (std::uncaught_exceptions() == 0) recorder_.imbalance_ = missing_pop;
        recorder_.camera_stack_.resize(recorder_.camera_floor_);
    }
    recorder_.camera_floor_ = outer_camera_floor_;
    recorder_.switch_to(outer_);
}

void Recorder::push_camera(const DrawState& inner) {
    camera_stack_.push_back(state);
    switch_to(inner);
}

void Recorder::pop_camera() {
    if (camera_stack_.size() == camera_floor_) {
        imbalance_ = missing_push;
        return;
    }
    switch_to(camera_stack_.back());
    camera_stack_.pop_back();
}

void Recorder::switch_to(const DrawState& next) {
    if (next.layer != state.layer) list.start_run(layer_base_ + next.layer);
    state = next;
}

void Recorder::clear(Pixel color) {
    if (state.clip.empty()) return;
    if (state.in_layer_scope) {
        add(state.clip, color).blend = Blend::replace;
    } else if (state.clip == Box::of(0, 0, list.size.w, list.size.h)) {
        list.reset(list.size, color);
    } else {
        list.cut_out(state.clip);
        list.start_run(beneath_all_layers);
        add(state.clip, color).blend = Blend::replace;
        list.start_run(state.layer);
    }
}

void Recorder::refuse(const Sprite& sprite) {
    fail("the sprite's {}x{} region at ({}, {}) is not inside its {}x{} texture", sprite.source.w, sprite.source.h,
         sprite.source.x, sprite.source.y, sprite.texture.width(), sprite.texture.height());
}

}  // namespace parlor::detail
