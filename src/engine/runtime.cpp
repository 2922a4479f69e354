#include "engine/runtime.hpp"

#include <algorithm>
#include <cstdio>

#include "core/fail.hpp"

namespace parlor {

/// Spans each call that runs the game's code, and notes whether it threw.
class Runtime::Call {
public:
    Call(Runtime& runtime, std::string_view name) : runtime_(runtime) {
        if (runtime.in_call_) fail("Engine::{}() was called from inside the game's own callback", name);
        if (!runtime.state_.gfx) fail("Engine::{}() was called after the engine had closed", name);
        runtime.in_call_ = true;
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() {
        runtime_.in_call_ = false;
        runtime_.state_.drawing = false;
        runtime_.failed_ = std::uncaught_exceptions() > exceptions_;
    }

private:
    Runtime& runtime_;
    int exceptions_ = std::uncaught_exceptions();
};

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
      state_(launch_.config),
      length_(launch_.frames) {
    if (!length_ && launch_.config.headless) length_ = autopilot_.length();
    if (!launch_.capture.empty()) check_writable(launch_.capture);
    if (!launch_.hashes.empty()) check_writable(launch_.hashes);
}

Runtime::~Runtime() {
    try {
        close();
    } catch (...) {
        std::fprintf(stderr, "%s\n", describe(std::current_exception()).c_str());
    }
}

void Runtime::start(std::unique_ptr<Host> host) {
    state_.host = std::move(host);
    state_.gfx.emplace(GraphicsOptions{.threads = launch_.config.threads, .simd = launch_.config.simd});

    const Call call(*this, "Engine");
    if (game_.init) game_.init(context_);
    initialised_ = true;
    autopilot_.check(state_.input);
    if (!launch_.hashes.empty()) hashes_.emplace(launch_.hashes);
}

void Runtime::poll() {
    if (state_.host) state_.host->poll(queue_);
}

void Runtime::step() {
    const Call call(*this, "step");
    const std::int64_t tick = state_.tick;
    state_.woken = false;
    autopilot_.feed(tick, state_.input, state_.canvas, queue_);
    take_events();

    if (game_.update) game_.update(context_);
    state_.camera.update(context_.dt());
    ++state_.tick;

    if (hashes_) {
        render_exact();
        hashes_->add(tick, state_.gfx->frame());
    }
    for (const Script::Step& step : autopilot_.steps_at(tick)) {
        if (const auto* wanted = std::get_if<Script::Capture>(&step.what)) capture(wanted->file);
    }
}

void Runtime::take_events() {
    // Emptied first, so that a bad event throws only once.
    taken_.clear();
    taken_.swap(queue_);
    state_.input.advance(taken_);
    for (const Event& event : taken_) {
        if (std::holds_alternative<QuitEvent>(event)) told_to_quit_ = true;
        if (const auto* change = std::get_if<FullscreenEvent>(&event)) state_.fullscreen = change->fullscreen;
        if (const auto* change = std::get_if<CanvasEvent>(&event)) {
            state_.canvas = {std::clamp(change->size.w, 1, Launch::max_side),
                             std::clamp(change->size.h, 1, Launch::max_side)};
            state_.camera.set_view_size(state_.canvas);
        }
    }
}

void Runtime::draw(float alpha) {
    const Call call(*this, "draw");
    render(launch_.config.headless || !(alpha < 1) ? 1 : std::max(alpha, 0.0f));
    state_.host->present(state_.gfx->frame());
}

Image Runtime::screenshot() {
    const Call call(*this, "screenshot");
    if (!drawn_tick_) render(1);
    return state_.gfx->screenshot();
}

void Runtime::render(float alpha) {
    state_.alpha = alpha;
    state_.drawing = true;
    state_.gfx->render(state_.canvas, launch_.config.background, [this](Renderer& renderer) {
        if (game_.draw) game_.draw(context_, renderer);
    });
    state_.drawing = false;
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

void Runtime::write_outputs() {
    if (!launch_.capture.empty()) capture(launch_.capture);
    if (hashes_) hashes_->flush();
}

void Runtime::close() {
    if (!state_.gfx) return;
    const Call call(*this, "close");
    std::vector<std::exception_ptr> errors;
    const auto attempt = [&](const auto& job) {
        try {
            job();
        } catch (...) {
            errors.push_back(std::current_exception());
            state_.drawing = false;
        }
    };

    if (!failed_) attempt([&] { write_outputs(); });
    if (initialised_ && game_.shutdown) attempt([&] { game_.shutdown(context_); });
    while (!state_.cleanups.empty()) {
        const std::function<void()> cleanup = std::move(state_.cleanups.back());
        state_.cleanups.pop_back();
        attempt(cleanup);
    }
    hashes_.reset();
    state_.gfx.reset();
    state_.host.reset();

    if (errors.empty()) return;
    if (errors.size() == 1) std::rethrow_exception(errors.front());
    std::string messages;
    for (const std::exception_ptr& error : errors) messages += (messages.empty() ? "" : "\n") + describe(error);
    throw Error(messages);
}

bool Runtime::running() const {
    // A monkey soon finds the game's Quit button, and would test little if that stopped it.
    const bool quit = told_to_quit_ || (state_.quit && !launch_.monkey);
    return state_.gfx && !quit && (!length_ || state_.tick < *length_);
}

bool Runtime::has_work() const {
    return state_.tick == 0 || !queue_.empty() || state_.woken || state_.camera.trauma() > 0;
}

bool Runtime::quit_is_queued() const {
    return std::ranges::any_of(queue_, [](const Event& event) { return std::holds_alternative<QuitEvent>(event); });
}

}  // namespace parlor
