#include "engine/runtime.hpp"

#include <algorithm>
#include <cstdio>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/console/stats.hpp"
#include "gfx/resources.hpp"
#include "input/input_state.hpp"

namespace parlor {
namespace {

bool has_quit_event(const std::vector<Event>& events) {
    return std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<QuitEvent>(event); });
}

bool is_write_error(const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const WriteError&) {
        return true;
    } catch (...) {
        return false;
    }
}

}  // namespace

Callbacks callbacks_of(Game& game) {
    return {
        .init =
            [&game](Context& context) {
                ContextState::of(context).game = &game;
                game.init(context);
            },
        .update = [&game](Context& context) { game.update(context); },
        .draw = [&game](Context& context, Renderer& renderer) { game.draw(context, renderer); },
        .shutdown = [&game](Context& context) { game.shutdown(context); },
        .recover = [&game](Context& context) { game.recover(context); },
    };
}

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
      state_(launch_, nullptr, 0),
      length_(launch_.frames) {
    if (!length_ && launch_.config.headless && !launch_.replay) length_ = autopilot_.length();
    for (const std::filesystem::path& output :
         {launch_.capture, launch_.hashes, launch_.checksums, launch_.gif, launch_.wav, launch_.record}) {
        if (!output.empty()) check_writable(output);
    }
}

Runtime::Runtime(Launch launch, Callbacks game, ContextState& opener, int number)
    : launch_(std::move(launch)), game_(std::move(game)), autopilot_(Launch{}), state_(launch_, &opener, number) {}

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
        is_cut_by_write_ = is_write_error(std::current_exception());
        // `shutdown` still runs, and may save over what the game failed to load.
        if (state_.protect_saves) state_.protect_saves();
        // Another window leaves the phase for the first to note.
        if (is_first()) set_phase(Phase::other);
        in_call_ = false;
        throw;
    }
    failure_.reset();
    is_cut_by_write_ = false;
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
    const Config& config = launch_.config;
    state_.gfx.emplace(GraphicsOptions{.threads = config.threads, .simd = config.simd, .gpu = state_.host->gpu()});
    state_.overlays.emplace(context_, state_);
    call("Engine", [&] {
        if (is_first()) {
            open_journal();
        } else {
            state_.host->describe(state_.queue);
        }
        state_.input.set_text_events(state_.root.starts_with_text_events);

        set_phase(Phase::init);
        run_logged(game_.init);
        state_.overlays->finish_tick();
        set_phase(Phase::other);
        initialised_ = true;
        if (state_.assets) state_.assets->note_files();

        if (!is_first()) return;
        if (state_.journal.is_active())
            state_.journal.note({"the textures that init makes", detail::Resources::fingerprint(*state_.gfx)});
        autopilot_.check(state_.input);
        open_outputs();
    });
}

void Runtime::open_journal() {
    state_.host->describe(taken_);
    state_.journal.open(taken_);
    state_.journal.watches.set(quit_watch, "never");
    take_events();
    state_.starts_with_text_events = state_.journal.settle(replay::Replay::text_events_setting, false);
    // It takes keys from the game, so a replay has it exactly if the play did.
    if (state_.journal.settle("console", launch_.config.console))
        state_.overlays->start_console([this](const auto& file) { capture_without_console(file); });
}

void Runtime::run_logged(const std::function<void(Context&)>& callback) {
    const auto print = [this](std::string_view line) { state_.console.print(line, ConsoleState::Tone::fault); };
    const LogTap tap(print);
    if (callback) callback(context_);
}

void Runtime::poll() {
    if (state_.host) state_.host->poll(state_.queue);
    state_.windows.for_each([](Runtime& window) { window.poll(); });
}

void Runtime::post(Event event) {
    if (!std::holds_alternative<WindowEvent>(event)) state_.queue.push_back(std::move(event));
}

void Runtime::step() {
    call("step", [&] {
        state_.woken = false;
        recover();
        if (!is_first()) {
            told_to_quit_ = has_quit_event(taken_);
            update();
            ++state_.tick;
            return;
        }
        finish_gif_before_crash();
        gather_events();
        update();
        state_.windows.update();
        finish_sound();
        ++state_.tick;
        state_.journal.watches.set("the random state", std::int64_t{Random(state_.random).next()});

        feed_outputs();
        state_.journal.end_tick([this](auto& sections) { hash_recorded_sections(state_, sections); });
    });
}

void Runtime::update() {
    const bool is_timed = state_.overlays->stats() != nullptr;
    const double start = is_timed ? host().now() : 0;
    InputState& input = InputState::of(state_.input);
    // Calls in draw do not count, since a replay need not draw.
    input.is_reading_text = false;
    input.note_used_keys();
    take_events();
    state_.overlays->run_commands(taken_);
    run_logged(game_.update);
    input.was_reading_text = input.is_reading_text;
    state_.overlays->finish_tick();
    for (const auto& listener : state_.listeners) listener->finish_tick();
    const Bindings& bindings = input.bindings;
    if (std::exchange(bindings_edition_, bindings.edition()) != bindings.edition()) {
        host().set_control_labels(bindings.remote_labels(Input::everyone));
        host().set_wants_tab(bindings.is_bound(Key::tab));
    }
    if (Stats* stats = state_.overlays->stats(); stats != nullptr && is_timed) stats->add_update(host().now() - start);
    if (state_.assets) state_.assets->note_files();
    state_.camera.update(context_.dt());
}

std::vector<Event>& Runtime::collect_events() {
    // While a replay plays, nothing else empties another window's host.
    if (!is_first() && launch_.replay) poll();
    if (state_.assets && !state_.journal.is_playing()) state_.assets->collect(state_.queue);
    for (const auto& listener : state_.listeners) listener->collect(state_.queue);
    // Emptied first, so that a bad event throws only once.
    taken_.clear();
    taken_.swap(state_.queue);
    if (!state_.journal.is_playing()) state_.overlays->filter_secrets(taken_);
    return taken_;
}

void Runtime::gather_events() {
    if (!launch_.replay) autopilot_.feed(state_.tick, state_.input, state_.canvas, state_.queue);
    if (has_quit_event(collect_events())) told_to_quit_ = true;
    state_.windows.gather(taken_);
    state_.journal.begin_tick(taken_, [this](Key key) { return InputState::of(state_.input).uses(key); });
    state_.windows.deliver(taken_);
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

void Runtime::take_over() {
    state_.journal.take_over();
    state_.quit = false;
    // This lets go of what the recorded player was holding there.
    state_.windows.for_each([](Runtime& window) { window.post(FocusEvent{false}); });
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

    if (!failure_ && is_first()) attempt([&] { write_outputs(); });
    close_outputs(attempt);
    attempt([&] { state_.windows.close_all(); });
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
    if (is_first()) attempt([&] { state_.journal.close(failure_.value_or(replay::Ending{})); });
    state_.gfx.reset();
    state_.host.reset();

    if (errors.empty()) return;
    if (errors.size() == 1) std::rethrow_exception(errors.front());
    std::string messages;
    for (const std::exception_ptr& error : errors) messages += (messages.empty() ? "" : "\n") + describe(error);
    throw Error(messages);
}

std::uint64_t Runtime::checksum() const {
    if (!state_.gfx) fail("Engine::checksum() was called after the engine had closed");
    return checksum_of(state_);
}

bool Runtime::running() const {
    if (!is_first()) return !told_to_quit_ && !state_.quit;
    if (!state_.gfx || told_to_quit_ || state_.is_broken || (length_ && state_.tick >= *length_)) return false;
    if (state_.journal.is_playing()) return state_.tick < launch_.replay->ticks;
    // A monkey soon finds the game's Quit button, and would test little if that stopped it.
    return !state_.quit || launch_.monkey;
}

bool Runtime::has_work() const {
    bool is_below = false;
    state_.windows.for_each([&](const Runtime& window) { is_below = is_below || window.has_work(); });
    return is_below || state_.tick == 0 || !state_.queue.empty() || state_.woken || state_.camera.trauma() > 0 ||
           (state_.assets && state_.assets->busy()) || (state_.overlays && state_.overlays->is_busy()) ||
           (state_.sound && state_.sound->is_busy()) ||
           std::ranges::any_of(state_.listeners, &PlayerSource::has_events);
}

bool Runtime::is_listening() const {
    bool is_below = false;
    state_.windows.for_each([&](const Runtime& window) { is_below = is_below || window.is_listening(); });
    return is_below || std::ranges::any_of(state_.listeners, &PlayerSource::is_open);
}

bool Runtime::quit_is_queued() const { return has_quit_event(state_.queue); }

DisplayStatus Runtime::display() const {
    DisplayStatus status = state_.host->display();
    state_.windows.for_each([&](const Runtime& window) {
        const DisplayStatus other = window.display();
        status.stale = status.stale || (other.visible && other.stale);
        status.visible = status.visible || other.visible;
    });
    return status;
}

}  // namespace parlor
