// The half of Runtime that draws frames, and hands them to the host and to the flags' outputs.
#include <algorithm>

#include <limits>
#include "parlor/gfx/renderer.hpp"

#include "core/log.hpp"
#include "core/scoped_value.hpp"
#include "engine/console/stats.hpp"
#include "engine/loop/runtime.hpp"
#include "gfx/resources/resources.hpp"
#include "parlor/core/profile.hpp"
#include "ui/state.hpp"

namespace parlor {

using namespace detail;

void Runtime::draw(float alpha) {
    call("draw", [&] {
        Stats* stats = devices_.overlays->stats();
        const double start = stats != nullptr ? host().now() : 0;
        const bool is_native = launch_.config.scaling == Scaling::native && !launch_.config.headless;
        render(launch_.config.headless || is_restored_ || !(alpha < 1) ? 1 : std::max(alpha, 0.0f), true,
               is_native ? std::optional(host().display().picture) : std::nullopt);
        if (stats != nullptr) {
            stats->add_frame(host().now(), host().now() - start);
            host().set_overlay(stats->draw(devices_.gfx->draw_count(), simulation_.console), OverlayPlace::corner);
        }
        if (const ProfileZone zone("present"); devices_.gfx->backend() == Backend::gpu) {
            host().present_from_gpu(Resources::gpu_frame(*devices_.gfx), simulation_.canvas);
        } else {
            host().present(devices_.gfx->frame(), simulation_.canvas);
        }
        if (!is_first()) return;
        windows().for_each([&](Runtime& window) {
            if (window.host().display().visible) window.draw(alpha);
        });
    });
}

Image Runtime::screenshot() {
    call("screenshot", [&] {
        recover();
        if (!drawn_tick_) render(1);
    });
    return devices_.gfx->screenshot();
}

Image Runtime::fresh_screenshot() {
    call("screenshot", [&] { render(1); });
    return devices_.gfx->screenshot();
}

void Runtime::recover() {
    if (!devices_.gfx->recover()) return;
    drawn_tick_.reset();
    // No replay holds a loss, so the game may do no more here than in draw.
    set_phase(Phase::draw);
    try {
        run_logged(game_.recover);
    } catch (...) {
        devices_.shared.is_broken = true;
        throw;
    }
    set_phase(Phase::other);
}

void Runtime::render(float alpha, bool with_console, std::optional<Size> window_pixels) {
    const DeviceScope device_side;
    recover();
    const auto draw = [&] { draw_frame(alpha, with_console, window_pixels); };
    rollback_ ? rollback_->watch_draw(draw) : draw();
    drawn_tick_ = window_pixels ? std::nullopt : std::optional(simulation_.tick);
    drawn_alpha_ = alpha;
}

void Runtime::look(FunctionRef<void()> body) {
    call("draw", [&] {
        const ScopedValue drawing(*simulation_.shared.phase, Phase::draw);
        rollback_ ? rollback_->watch_draw(body) : body();
    });
}

void Runtime::draw_for_digest() {
    rollback_->watch_draw([&] { draw_frame(1, false, std::nullopt); });
}

void Runtime::draw_frame(float alpha, bool with_console, std::optional<Size> window_pixels) {
    const ProfileZone frame_zone("frame");
    devices_.alpha = alpha;
    set_phase(Phase::draw);
    const auto draw_game = [this](Renderer& renderer) {
        const ProfileZone zone("draw");
        if (game_.draw) game_.draw(context_, renderer);
    };
    const auto draw_above = [&](Renderer& renderer) {
        const ProfileZone zone("draw UI");
        if (simulation_.ui) simulation_.ui->draw(renderer);
        if (with_console)
            renderer.with_layer(std::numeric_limits<int>::max(), [&] { devices_.overlays->draw_console(renderer); });
    };
    const Size canvas = simulation_.canvas;
    if (const std::optional<Size> resolution = window_pixels ? window_pixels : launch_.resolution) {
        const Size limited{std::clamp(resolution->w, 1, max_canvas_side),
                           std::clamp(resolution->h, 1, max_canvas_side)};
        devices_.gfx->render(canvas, limited, launch_.config.background, draw_game, draw_above);
    } else {
        // A canvas that has expanded may be too large for the whole scale.
        const int scale = std::min(launch_.config.ui_scale, max_canvas_side / std::max(canvas.w, canvas.h));
        devices_.gfx->render(canvas, launch_.config.background, draw_game, scale, draw_above);
    }
    set_phase(Phase::other);
}

void Runtime::render_exact() {
    recover();
    if (drawn_tick_ != simulation_.tick || drawn_alpha_ != 1) render(1);
}

void Runtime::capture(const std::filesystem::path& file) {
    render_exact();
    devices_.gfx->screenshot().save(file);
}

void Runtime::capture_without_console(const std::filesystem::path& file) {
    const ScopedValue<detail::DrawDigest*> real_pixels(detail::Resources::digest(*devices_.gfx), nullptr);
    try {
        render(1, false);
    } catch (...) {
        // The console shows the error, and the game goes on.
        set_phase(Phase::other);
        throw;
    }
    drawn_tick_.reset();
    devices_.gfx->screenshot().save(file);
}

void Runtime::open_outputs() {
    if (!launch_.hashes.empty()) hashes_.emplace(launch_.hashes);
    if (!launch_.checksums.empty()) checksums_.emplace(launch_.checksums);
    if (!launch_.gif.empty()) gif_.emplace(launch_.gif, launch_.config.tick_rate, launch_.gif_from, simulation_.canvas);
    if (!launch_.wav.empty()) wav_.emplace(launch_.wav);
}

void Runtime::close_outputs(FunctionRef<void(FunctionRef<void()>)> attempt) {
    // A run that the game's error ends is whole. One that a full disk cuts short, or that never started, is not.
    const bool is_whole = !is_cut_by_write_ && !(failure_ && ticks_ == 0);
    const auto close_log = [&](auto& log) {
        if (log && is_whole) attempt([&] { log->finish(); });
        log.reset();
    };
    close_log(hashes_);
    close_log(checksums_);
    close_log(gif_);
    close_log(wav_);
    close_log(trace_);
}

void Runtime::finish_gif_before_crash() {
    if (!gif_ || !journal().is_playing() || ticks_ + 1 != launch_.replay->ticks) return;
    const std::optional<replay::Ending>& ending = launch_.replay->ending;
    if (!ending || ending->kind != replay::Ending::Kind::crash) return;
    gif_->finish();
    gif_.reset();
}

void Runtime::feed_outputs() {
    const ProfileZone zone("recording");
    const std::int64_t tick = ticks_ - 1;
    if (trace_) {
        const ProfileZone own_zone("profiler");
        trace_->add_zones();
    }
    if (wav_) wav_->add(tick_sound_);
    if (checksums_) checksums_->add(tick, checksum().total());
    const bool failed_in_draw =
        journal().is_playing() && !launch_.dev && launch_.replay->ending && launch_.replay->ending->in_draw;
    // A headless run draws nothing by itself, and its profile would lack half of the work.
    const bool is_profiled = trace_ && launch_.config.headless;
    const bool is_in_gif = gif_ && gif_->wants(ticks_);
    // A replay of a fault in draw must draw, to show it.
    const bool shows_fault = failed_in_draw && (launch_.config.headless || !running());
    if (hashes_ || is_in_gif || is_profiled || shows_fault) render_exact();
    if (shows_fault) windows().for_each([](Runtime& window) { window.draw(1); });
    if (hashes_) hashes_->add(tick, hash_of(devices_.gfx->frame()));
    if (is_in_gif) gif_->add(ticks_, devices_.gfx->screenshot());
    for (const Script::Step& step : autopilot_.steps_at(tick)) {
        if (const auto* wanted = std::get_if<Script::Capture>(&step.what)) capture(wanted->file);
    }
    journal().end_tick([this](auto& sections) { hash_recorded_sections(simulations(), sections); });
}

void Runtime::write_outputs() {
    if (!launch_.capture.empty()) capture(launch_.capture);
    if (launch_.gif_from > 0 && ticks_ <= launch_.gif_from)
        warn("the run ended before --gif-from, after {} ticks; the GIF is its last frame", ticks_);
    if (gif_ && gif_->is_behind(ticks_)) {
        render_exact();
        gif_->add(ticks_, devices_.gfx->screenshot());
    }
    journal().add_last_checks([this](auto& sections) { hash_recorded_sections(simulations(), sections); });
}

}  // namespace parlor
