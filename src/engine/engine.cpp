#include "parlor/engine/engine.hpp"

#include "core/fail.hpp"
#include "engine/devices/open_host.hpp"
#include "engine/loop/runtime.hpp"

namespace parlor {
namespace {

Launch launch_for_engine(const Config& config) {
    Launch launch = prepare_launch(config);
    if (launch.online) fail("an Engine cannot play online; use parlor::run, or in a test, testing::SimulatedMatch");
    return launch;
}

}  // namespace

Engine::Engine(const Config& config, Callbacks game)
    : runtime_(std::make_unique<Runtime>(launch_for_engine(config), std::move(game))) {
    runtime_->start(open_host(runtime_->launch().config));
}

Engine::Engine(detail::GameFactory make_game, const Config& config)
    : runtime_(std::make_unique<Runtime>(launch_for_engine(config), make_game)) {
    runtime_->start(open_host(runtime_->launch().config));
}

Engine::Engine(const Config& config, Game& game) : Engine(config, callbacks_of(game)) {}
Engine::~Engine() = default;

void Engine::step() {
    runtime_->poll();
    runtime_->step();
}

void Engine::draw(float alpha) {
    runtime_->draw(alpha);
    runtime_->context().gfx().finish();
}

Image Engine::screenshot() { return runtime_->screenshot(); }
std::uint64_t Engine::checksum() const { return runtime_->checksum().total(); }

Snapshot Engine::snapshot() {
    Snapshot snapshot;
    snapshot.data_ = runtime_->snapshot();
    snapshot.tick_ = runtime_->context().tick();
    return snapshot;
}

void Engine::restore(const Snapshot& snapshot) { runtime_->restore(snapshot.data_.get(), detail::RestoreKind::play); }
void Engine::run_edit(FunctionRef<void()> change) { runtime_->edit(change); }

Game& Engine::made_game() const {
    if (runtime_->made_game() == nullptr)
        fail("Engine::game() is for a game that a factory has made; this one is its caller's");
    return *runtime_->made_game();
}

void Engine::post(Event event) { runtime_->post(std::move(event)); }
bool Engine::running() const { return runtime_->running(); }
Context& Engine::context() { return runtime_->context(); }
void Engine::close() { runtime_->close(); }

}  // namespace parlor
