#include "engine/devices/window_tree.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/scoped_value.hpp"
#include "engine/devices/open_host.hpp"
#include "engine/loop/runtime.hpp"

namespace parlor {
namespace {

using detail::Phase;

constexpr std::size_t max_windows = 64;

Launch launch_below(Runtime& opener, const WindowConfig& wanted, int number) {
    const Launch& above = opener.launch();
    Config config = above.config;
    config.id.clear();
    config.args = {};
    config.flags.clear();
    if (!wanted.title.empty()) config.title = wanted.title;
    config.canvas = wanted.canvas;
    config.window = wanted.window;
    config.scaling = wanted.scaling;
    config.background = wanted.background;
    config.ui_scale = wanted.ui_scale;
    config.backend = opener.context().gfx().backend();
    config.seed = Random(*above.config.seed, number).next();
    config.embed_in = 0;
    // Each window that waited for the display would divide the frame rate.
    config.fullscreen = config.console = config.vsync = false;

    Launch launch;
    try {
        launch = prepare_launch(config);
    } catch (const Error& error) {
        fail("Window{}", error.what());  // It starts with "Config::".
    }
    launch.config.id = above.config.id;
    launch.monkey = above.monkey;
    launch.script = above.script;
    launch.assets = above.assets;
    launch.replay = above.replay;
    launch.dev = above.dev;
    return launch;
}

/// For a call into one window from another's callback, which goes on even if that throws.
ScopedValue<Phase> keep_phase(Runtime& runtime) {
    Phase& phase = *runtime.simulation().shared.phase;
    return {phase, phase};
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the check misses the move through make_shared.
ChildWindow WindowTree::open(int opener, const WindowConfig& config, Callbacks game) {
    if (!is_open(opener)) fail("ctx.open_window() was called in a window that is closing");
    if (nodes_.size() == max_windows) fail("a game can open at most {} more windows at a time", max_windows);
    if (first_.devices().tick_kind() != detail::TickKind::plain || first_.devices().is_online())
        fail("ctx.open_window() cannot be rolled back, so it does not work online or with --sync-test");
    const int number = last_number_ + 1;
    const detail::DeviceScope device_side;
    Runtime& above = opener == 0 ? first_ : *std::ranges::find(nodes_, opener, &Node::number)->runtime;
    const auto runtime =
        std::make_shared<Runtime>(launch_below(above, config, number), std::move(game), first_, number);
    std::shared_ptr<Host> host = open_host(runtime->launch().config);
    nodes_.push_back({++last_number_, opener, runtime});
    const ScopedValue<Phase> phase = keep_phase(first_);
    try {
        runtime->start(std::move(host));
    } catch (...) {
        discard(number);
        throw;
    }
    ChildWindow window;
    window.runtime_ = runtime;
    return window;
}

void WindowTree::discard(int number) try {
    mark_for_closing(number);
    // Older ones may be marked too, but their callbacks may still be running.
    close_marked(number);
} catch (...) {
    log_line(describe(std::current_exception()));
}

void WindowTree::mark_for_closing(int number) {
    for (Node& node : nodes_) node.is_closing = node.is_closing || node.number == number || !is_open(node.parent);
}

bool WindowTree::is_open(int number) const {
    if (number == 0) return !is_ending_;
    const auto node = std::ranges::find(nodes_, number, &Node::number);
    return node != nodes_.end() && !node->is_closing;
}

void WindowTree::gather(std::vector<Event>& events) {
    for (Node& node : nodes_) {
        node.is_due = true;
        std::vector<Event>& own = node.runtime->collect_events();
        if (!own.empty()) events.emplace_back(WindowEvent{node.number});
        std::ranges::move(own, std::back_inserter(events));
        own.clear();
    }
}

void WindowTree::deliver(std::vector<Event>& events) {
    const auto first =
        std::ranges::find_if(events, [](const Event& event) { return std::holds_alternative<WindowEvent>(event); });
    auto node = nodes_.end();
    for (Event& event : std::span(first, events.end())) {
        if (const auto* marker = std::get_if<WindowEvent>(&event)) {
            node = std::ranges::find(nodes_, marker->window, &Node::number);
        } else if (node != nodes_.end()) {
            node->runtime->hand_over(std::move(event));
        }
    }
    events.erase(first, events.end());
}

void WindowTree::update() {
    // By index, since a window may open others.
    for (std::size_t i = 0; i < nodes_.size(); ++i) {  // NOLINT(modernize-loop-convert)
        Runtime& runtime = *nodes_[i].runtime;
        if (nodes_[i].is_due && !nodes_[i].is_closing) runtime.update_child();
        if (!runtime.running()) mark_for_closing(nodes_[i].number);
    }
    close_marked(1);
}

void WindowTree::for_each(FunctionRef<void(Runtime&)> visit) const {
    for (const Node& node : nodes_) visit(*node.runtime);
}

void WindowTree::close_all() {
    is_ending_ = true;
    mark_for_closing(0);
    close_marked(1);
}

void WindowTree::close_marked(int first_number) {
    std::exception_ptr first_error;
    while (true) {
        const auto newest =
            std::find_if(nodes_.rbegin(), nodes_.rend(), [](const Node& node) { return node.is_closing; });
        if (newest == nodes_.rend() || newest->number < first_number) break;
        const std::shared_ptr<Runtime> runtime = newest->runtime;
        nodes_.erase(std::next(newest).base());
        try {
            runtime->close();
        } catch (...) {
            if (first_error) log_line(describe(std::current_exception()));
            if (!first_error) first_error = std::current_exception();
        }
    }
    if (first_error) std::rethrow_exception(first_error);
}

Runtime& ChildWindow::runtime() const {
    const std::shared_ptr<Runtime> runtime = runtime_.lock();
    if (!runtime) fail("this window has closed, or was never opened; ask is_open() first");
    return *runtime;
}

Context& ChildWindow::context() const { return runtime().context(); }

bool ChildWindow::is_open() const {
    if (runtime_.expired()) return false;
    return runtime().devices().shared.windows.is_open(runtime().simulation().window);
}

void ChildWindow::close() const {
    if (!is_open()) return;
    runtime().devices().check_may_change("ChildWindow::close()");
    runtime().devices().shared.windows.mark_for_closing(runtime().simulation().window);
}

void ChildWindow::post(Event event) const {
    runtime().devices().check_may_change("ChildWindow::post()");
    if (!std::holds_alternative<WindowEvent>(event)) runtime().devices().emit(detail::PostEvent{std::move(event)});
}

Image ChildWindow::screenshot() const {
    if (runtime().is_in_call()) fail("ChildWindow::screenshot() was called from inside that window's own callback");
    const ScopedValue<Phase> phase = keep_phase(runtime());
    return runtime().fresh_screenshot();
}

}  // namespace parlor
