#include "engine/runtime.hpp"

#include <algorithm>
#include <cstdio>
#include <limits>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/console/stats.hpp"

namespace parlor {

std::string describe(const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const std::exception& known) {
        return known.what();
    } catch (...) {
        return "the game threw something that is not a std::exception";
    }
}

Runtime::Runtime(Launch launch, Callbacks game)
    : launch_(std::move(launch)),
      game_(std::move(game)),
      autopilot_(launch_),
      state_(launch_),
      length_(launch_.frames) {
    if (!length_ && launch_.config.headless && !launch_.replay) length_ = autopilot_.length();
    for (const std::filesystem::path& output :
         {launch_.capture, launch_.hashes, launch_.gif, launch_.wav, launch_.record}) {
        if (!output.empty()) check_writable(output);
    }
}

Runtime::~Runtime() {
    try {
        close();
    } catch (...) {
        std::fprintf(stderr, "%s\n", describe(std::current_exception()).c_str());
    }
}

void Runtime::call(std::string_view name, FunctionRef<void()> body) {
    if (in_call_) fail("Engine::{}() was called from inside the game's own callback", name);
    if (!state_.gfx) fail("Engine::{}() was called after the engine had closed", name);
    in_call_ = true;
    try {
        body();
    } catch (...) {
        failure_ = current_failure();
        set_phase(Phase::other);
        in_call_ = false;
        throw;
    }
    failure_.reset();
    in_call_ = false;
}

void Runtime::set_phase(Phase phase) {
    state_.phase = phase;
    state_.journal.set_drawing(phase == Phase::draw);
}

replay::Ending Runtime::current_failure() const {
    return {replay::Ending::Kind::error, state_.phase == Phase::draw, describe(std::current_exception())};
}

void Runtime::start(std::shared_ptr<Host> host) {
    state_.host = std::move(host);
    state_.gfx.emplace(GraphicsOptions{.threads = launch_.config.threads, .simd = launch_.config.simd});
    state_.overlays.emplace(context_, state_);
    call("Engine", [&] {
        state_.host->describe(taken_);
        state_.journal.open(taken_);
        state_.journal.watches.set(quit_watch, "never");
        take_events();
        // It takes keys from the game, so a replay has it exactly if the play did.
        if (state_.journal.settle("console", launch_.config.console))
            state_.overlays->start_console([this](const auto& file) { capture_without_console(file); });

        set_phase(Phase::init);
        run_logged(game_.init);
        state_.overlays->finish_tick();
        set_phase(Phase::other);
        initialised_ = true;
        if (state_.assets) state_.assets->note_files();

        if (state_.journal.is_active())
            state_.journal.note({"the textures that init makes", state_.gfx->fingerprint()});
        autopilot_.check(state_.input);
        if (!launch_.hashes.empty()) hashes_.emplace(launch_.hashes);
        if (!launch_.gif.empty()) gif_.emplace(launch_.gif, launch_.config.tick_rate);
        if (!launch_.wav.empty()) wav_.emplace(launch_.wav, 2, mix_rate);
    });
}

void Runtime::run_logged(const std::function<void(Context&)>& callback) {
    const auto print = [this](std::string_view line) { state_.console.print(line, ConsoleState::Tone::fault); };
    const LogTap tap(print);
    if (callback) callback(context_);
}

void Runtime::poll() {
    if (state_.host) state_.host->poll(state_.queue);
}

void Runtime::step() {
    call("step", [&] {
        state_.woken = false;
        finish_gif_before_crash();
        const bool is_timed = state_.overlays->stats() != nullptr;
        const double start = is_timed ? host().now() : 0;
        gather_events();
        take_events();

        state_.overlays->run_commands(taken_);
        run_logged(game_.update);
        state_.overlays->finish_tick();
        for (const auto& listener : state_.listeners) listener->finish_tick();
        if (Stats* stats = state_.overlays->stats(); stats != nullptr && is_timed)
            stats->add_update(host().now() - start);
        if (state_.assets) state_.assets->note_files();
        state_.camera.update(context_.dt());
        finish_sound();
        ++state_.tick;

        feed_outputs();
        state_.journal.end_tick(state_.random);
    });
}

void Runtime::finish_gif_before_crash() {
    if (!gif_ || !state_.journal.is_playing() || state_.tick + 1 != launch_.replay->ticks) return;
    const std::optional<replay::Ending>& ending = launch_.replay->ending;
    if (!ending || ending->kind != replay::Ending::Kind::crash) return;
    gif_->finish(state_.canvas);
    gif_.reset();
}

void Runtime::gather_events() {
    if (!launch_.replay) autopilot_.feed(state_.tick, state_.input, state_.canvas, state_.queue);
    if (state_.assets && !state_.journal.is_playing()) state_.assets->collect(state_.queue);
    for (const auto& listener : state_.listeners) listener->collect(state_.queue);
    if (quit_is_queued()) told_to_quit_ = true;
    // Emptied first, so that a bad event throws only once.
    taken_.clear();
    taken_.swap(state_.queue);
    state_.journal.begin_tick(taken_);
}

void Runtime::take_events() {
    for (const Event& event : taken_) {
        if (const auto* change = std::get_if<FullscreenEvent>(&event)) state_.fullscreen = change->fullscreen;
        if (const auto* change = std::get_if<LanguageEvent>(&event)) state_.language = change->tag;
        if (const auto* change = std::get_if<CanvasEvent>(&event)) {
            state_.canvas = {std::clamp(change->size.w, 1, Launch::max_side),
                             std::clamp(change->size.h, 1, Launch::max_side)};
            state_.camera.set_view_size(state_.canvas);
        }
    }
    if (state_.assets) state_.assets->apply(taken_);
    state_.overlays->take_input(taken_);
    state_.input.advance(taken_);
}

void Runtime::finish_sound() {
    // Counted from the start, so that a rate which does not divide the mixer's does not drift.
    const auto frames_before = [this](std::int64_t tick) { return tick * mix_rate / launch_.config.tick_rate; };
    const std::int64_t frames = frames_before(state_.tick + 1) - frames_before(state_.tick);
    tick_sound_.assign(wav_ ? 2 * static_cast<std::size_t>(frames) : 0, 0);
    if (state_.sound) state_.sound->finish_tick(frames, tick_sound_);
    if (wav_) wav_->add(tick_sound_);
}

void Runtime::set_audible(bool is_audible) {
    state_.is_audible = is_audible;
    if (state_.sound && !is_audible) state_.sound->hush();
}

void Runtime::feed_outputs() {
    const std::int64_t tick = state_.tick - 1;
    const bool failed_in_draw =
        state_.journal.is_playing() && launch_.replay->ending && launch_.replay->ending->in_draw;
    const bool is_in_gif = gif_ && gif_->wants(state_.tick);
    // A replay of a fault in draw must draw, to show it.
    if (hashes_ || is_in_gif || (failed_in_draw && (launch_.config.headless || !running()))) render_exact();
    if (hashes_) hashes_->add(tick, state_.gfx->frame());
    if (is_in_gif) gif_->add(state_.tick, state_.gfx->screenshot());
    for (const Script::Step& step : autopilot_.steps_at(tick)) {
        if (const auto* wanted = std::get_if<Script::Capture>(&step.what)) capture(wanted->file);
    }
}

void Runtime::take_over() {
    state_.journal.take_over();
    state_.quit = false;
}

void Runtime::draw(float alpha) {
    call("draw", [&] {
        Stats* stats = state_.overlays->stats();
        const double start = stats != nullptr ? host().now() : 0;
        render(launch_.config.headless || !(alpha < 1) ? 1 : std::max(alpha, 0.0f));
        if (stats != nullptr) {
            stats->add_frame(host().now(), host().now() - start);
            host().set_overlay(stats->draw(state_.gfx->draw_count(), state_.console), OverlayPlace::corner);
        }
        host().present(state_.gfx->frame(), state_.canvas);
    });
}

Image Runtime::screenshot() {
    call("screenshot", [&] {
        if (!drawn_tick_) render(1);
    });
    return state_.gfx->screenshot();
}

void Runtime::render(float alpha, bool with_console) {
    state_.alpha = alpha;
    set_phase(Phase::draw);
    const auto draw_game = [this](Renderer& renderer) {
        if (game_.draw) game_.draw(context_, renderer);
    };
    const auto draw_above = [&](Renderer& renderer) {
        state_.overlays->draw_ui(renderer);
        if (with_console)
            renderer.with_layer(std::numeric_limits<int>::max(), [&] { state_.overlays->draw_console(renderer); });
    };
    // A canvas that has expanded may be too large for the whole scale.
    const int scale = std::min(launch_.config.ui_scale, Launch::max_side / std::max(state_.canvas.w, state_.canvas.h));
    state_.gfx->render(state_.canvas, launch_.config.background, draw_game, scale, draw_above);
    set_phase(Phase::other);
    drawn_tick_ = state_.tick;
    drawn_alpha_ = alpha;
}

void Runtime::render_exact() {
    if (drawn_tick_ != state_.tick || drawn_alpha_ != 1) render(1);
}

void Runtime::capture(const std::filesystem::path& file) {
    render_exact();
    state_.gfx->screenshot().save(file);
}

void Runtime::capture_without_console(const std::filesystem::path& file) {
    try {
        render(1, false);
    } catch (...) {
        // The console shows the error, and the game goes on.
        set_phase(Phase::other);
        throw;
    }
    drawn_tick_.reset();
    state_.gfx->screenshot().save(file);
}

void Runtime::write_outputs() {
    if (!launch_.capture.empty()) capture(launch_.capture);
    if (gif_ && gif_->is_behind(state_.tick)) {
        render_exact();
        gif_->add(state_.tick, state_.gfx->screenshot());
    }
    state_.journal.add_last_check();
}

void Runtime::close() {
    if (state_.gfx) call("close", [&] { tear_down(); });
}

void Runtime::tear_down() {
    std::vector<std::exception_ptr> errors;
    const auto attempt = [&](const auto& job) {
        try {
            job();
        } catch (...) {
            errors.push_back(std::current_exception());
            if (!failure_) failure_ = current_failure();
            set_phase(Phase::other);
        }
    };

    if (!failure_) attempt([&] { write_outputs(); });
    if (gif_) attempt([&] { gif_->finish(state_.canvas); });
    // Before the game frees what its loads may be using.
    if (state_.assets) state_.assets->finish_loads();
    if (initialised_ && game_.shutdown) attempt([&] { game_.shutdown(context_); });
    while (!state_.cleanups.empty()) {
        const std::function<void()> cleanup = std::move(state_.cleanups.back());
        state_.cleanups.pop_back();
        attempt(cleanup);
    }
    state_.overlays.reset();
    state_.listeners.clear();
    if (state_.sound) attempt([&] { state_.sound->close_recordings(); });
    state_.sound.reset();
    state_.console.commands.clear();
    if (state_.assets) {
        state_.assets->finish_loads();
        attempt([&] { state_.assets->note_files(); });
        state_.assets.reset();
    }
    attempt([&] { state_.journal.close(failure_.value_or(replay::Ending{})); });
    hashes_.reset();
    wav_.reset();
    state_.gfx.reset();
    state_.host.reset();

    if (errors.empty()) return;
    if (errors.size() == 1) std::rethrow_exception(errors.front());
    std::string messages;
    for (const std::exception_ptr& error : errors) messages += (messages.empty() ? "" : "\n") + describe(error);
    throw Error(messages);
}

bool Runtime::running() const {
    if (!state_.gfx || told_to_quit_ || (length_ && state_.tick >= *length_)) return false;
    if (state_.journal.is_playing()) return state_.tick < launch_.replay->ticks;
    // A monkey soon finds the game's Quit button, and would test little if that stopped it.
    return !state_.quit || launch_.monkey;
}

bool Runtime::has_work() const {
    return state_.tick == 0 || !state_.queue.empty() || state_.woken || state_.camera.trauma() > 0 ||
           (state_.assets && state_.assets->busy()) || (state_.overlays && state_.overlays->is_busy()) ||
           (state_.sound && state_.sound->is_busy()) ||
           std::ranges::any_of(state_.listeners, &PlayerSource::has_events);
}

bool Runtime::is_listening() const { return std::ranges::any_of(state_.listeners, &PlayerSource::is_open); }

bool Runtime::quit_is_queued() const {
    return std::ranges::any_of(state_.queue,
                               [](const Event& event) { return std::holds_alternative<QuitEvent>(event); });
}

}  // namespace parlor
