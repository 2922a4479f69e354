#include "gfx/recording/recorder.hpp"

#include <exception>
#include <limits>
#include <utility>

#include "core/fail.hpp"
#include "gfx/resources/shader_store.hpp"

namespace parlor::detail {
namespace {

constexpr std::int64_t background_layer = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t beneath_all_layers = background_layer + 1;
constexpr std::int64_t above_all_layers = std::int64_t{1} << 33;
constexpr const char* missing_pop = "push_camera has no pop_camera in the same scope; add one, or use with_camera";
constexpr const char* missing_push = "pop_camera has no push_camera in the same scope";

}  // namespace

void DrawState::set_space(const Matrix& space_to_canvas, YAxis axis, bool snap) {
    to_canvas = space_to_canvas;
    to_target = (card != nullptr ? Matrix::scaling(card->scale, card->scale) : canvas_to_target) * to_canvas;
    y_axis = axis;
    is_smooth = wants_smoothing && perspective == nullptr && card == nullptr;
    snaps = snap && !is_smooth;
    is_target_rounded = false;
    is_axis_aligned = card == nullptr && to_target.is_axis_aligned();
    makes_boxes = is_axis_aligned && !is_smooth;
    const auto is_upright_unit = [&](const Matrix& m) {
        return m.x_axis == Point{1, 0} && m.y_axis == Point{0, downward()};
    };
    is_unscaled = card == nullptr && !is_smooth && is_upright_unit(to_canvas) && is_upright_unit(to_target);
}

Recorder::Aside::Aside(Recorder& recorder) : recorder_(recorder) {
    if (recorder.sheets_.size() == recorder.sheets_aside_) recorder.sheets_.emplace_back();
    recorder.exchange(recorder.sheets_[recorder.sheets_aside_++]);
}

Recorder::Aside::~Aside() {
    recorder_.list.release();
    recorder_.exchange(recorder_.sheets_[--recorder_.sheets_aside_]);
}

void Recorder::exchange(Sheet& sheet) {
    std::swap(list, sheet.list);
    set_state(std::exchange(sheet.state, state));
    std::swap(camera_stack_, sheet.camera_stack);
    std::swap(camera_floor_, sheet.camera_floor);
    std::swap(imbalance_, sheet.imbalance);
    std::swap(layer_base_, sheet.layer_base);
    called_shader_ = nullptr;
}

void Recorder::start(Size size, std::optional<Color> background) {
    list.reset(size, background ? std::optional(premultiply(*background)) : std::nullopt);
    layer_base_ = 0;
}

Command& Recorder::add_beneath(Box box, Pixel color) {
    list.start_run(background_layer);
    Command& command = list.commands.push_back({});
    command.box = box;
    command.color = color;
    command.blend = Blend::replace;
    return command;
}

void Recorder::lay_beneath(std::shared_ptr<const TextureData> picture, Box area, Vec2i corner) {
    Command& command = add_beneath(area, white_pixel);
    command.paint = Paint::blit;
    command.paint_index = list.add_texture(std::move(picture));
    command.offset = {static_cast<std::int16_t>(corner.x), static_cast<std::int16_t>(corner.y)};
}

void Recorder::each_list(FunctionRef<void(DrawList&)> visit) {
    visit(list);
    for (Sheet& sheet : std::span(sheets_).first(sheets_aside_)) visit(sheet.list);
}

void Recorder::record_above(Size canvas, FunctionRef<void(Renderer&)> draw, bool is_smooth) {
    layer_base_ = above_all_layers;
    list.start_run(layer_base_);
    record(canvas, draw, is_smooth);
}

void Recorder::record(Size canvas, FunctionRef<void(Renderer&)> draw, bool is_smooth) {
    set_state({.wants_smoothing = is_smooth,
               .canvas_size = canvas,
               .canvas_to_target = Matrix::scaling(1.0 * list.size.w / canvas.w, 1.0 * list.size.h / canvas.h),
               .clip = Box::of(0, 0, list.size.w, list.size.h),
               .in_layer_scope = layer_base_ != 0});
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
    recorder_.leave_scope(outer_camera_floor_);
    recorder_.switch_to(outer_);
}

void Recorder::pop_stray_cameras() {
    // An exception skips the pop through no fault of the game's.
    if (std::uncaught_exceptions() == 0) imbalance_ = missing_pop;
    switch_to(camera_stack_[camera_floor_]);
    camera_stack_.resize(camera_floor_);
}

void Recorder::in_depth(DrawState inner, FunctionRef<void()> body) {
    list.end_run();
    const std::size_t first_run = list.runs.size();
    const auto next = static_cast<std::uint32_t>(list.commands.size());
    // The first is a fence, so that `start_run` never joins the scope's commands to earlier ones.
    list.runs.push_back({std::numeric_limits<std::int64_t>::max(), next, next, state.shape_of});
    list.runs.push_back({layer_base_ + state.layer, next, next, state.shape_of});
    inner.in_layer_scope = true;
    inner.is_smooth = false;
    const auto sort = [&] {
        list.forget_first_uses();
        sorter_.sort(list, *inner.perspective, first_run, layer_base_ + state.layer, state.shape_of);
    };
    try {
        within(inner, body);
    } catch (...) {
        sort();
        throw;
    }
    sort();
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
    if (next.layer != state.layer || next.shape_of != state.shape_of)
        list.start_run(layer_base_ + next.layer, next.shape_of);
    set_state(next);
}

void Recorder::set_state(const DrawState& next) {
    state = next;
    clip_lanes_ = ClipLanes(state.clip);
    const bool has_effect = state.shader != no_entry || state.effect != Effect{.blend = state.effect.blend};
    command_blend_ = has_effect ? by_effect : state.effect.blend;
}

void Recorder::note_effect() {
    Effect effect = state.effect;
    if (state.shader != no_entry) effect.shader_call = call_shader(*list.shaders[state.shader]);
    if (list.effects.empty() || list.effects.back() != effect) list.effects.push_back(effect);
    list.effect_indices.resize(list.commands.size());
    list.effect_indices.push_back(static_cast<std::uint32_t>(list.effects.size() - 1));
}

int Recorder::call_shader(const ShaderData& shader) {
    ShaderCall call{.code = shader.code, .uniform_words = static_cast<std::uint32_t>(shader.uniforms.size())};
    for (std::size_t i = 0; i < call.extras.size(); ++i) {
        if (shader.extras[i]) call.extras[i] = {use(*shader.extras[i]), shader.extras[i]->source};
    }
    if (!list.shader_calls.empty() && called_shader_ == &shader && called_revision_ == shader.revision) {
        call.uniforms = list.shader_calls.back().uniforms;
    } else {
        call.uniforms = static_cast<std::uint32_t>(list.uniforms.size());
        list.uniforms.insert(list.uniforms.end(), shader.uniforms.begin(), shader.uniforms.end());
    }
    called_shader_ = &shader;
    called_revision_ = shader.revision;
    if (list.shader_calls.empty() || list.shader_calls.back() != call) list.shader_calls.push_back(std::move(call));
    return static_cast<int>(list.shader_calls.size() - 1);
}

void Recorder::clear(Pixel color) {
    if (state.clip.empty()) return;
    DrawState replacing = state;
    replacing.effect = {.mask = state.effect.mask, .blend = Blend::replace};
    replacing.shader = no_entry;
    const Scope scope(*this, replacing);
    if (state.card != nullptr && state.shape_of == no_entry) {
        list.start_run(beneath_all_layers);
        add(state.clip, color);
        list.start_run(layer_base_ + state.layer);
    } else if (state.in_layer_scope || state.effect.mask != no_entry) {
        add(state.clip, color);
    } else if (state.clip == Box::of(0, 0, list.size.w, list.size.h)) {
        list.wipe(color);
    } else {
        list.cut_out(state.clip);
        list.start_run(beneath_all_layers);
        add(state.clip, color);
        list.start_run(state.layer);
    }
}

void Recorder::refuse(const Sprite& sprite) {
    fail("the sprite's {}x{} region at ({}, {}) is not inside its {}x{} texture", sprite.source.w, sprite.source.h,
         sprite.source.x, sprite.source.y, sprite.texture.width(), sprite.texture.height());
}

}  // namespace parlor::detail
