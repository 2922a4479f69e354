#include "engine/loop/runtime.hpp"

#include <algorithm>
#include <cstdio>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/scoped_value.hpp"
#include "engine/console/stats.hpp"
#include "engine/loop/online.hpp"
#include "engine/subsystems/sound_frames.hpp"
#include "gfx/resources/resources.hpp"
#include "input/input_state.hpp"
#include "parlor/core/profile.hpp"
#include "ui/state.hpp"

namespace parlor {

using namespace detail;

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
                Simulation& simulation = simulation_of(context);
                simulation.game = &game;
                if (simulation.window == 0) simulation.shared.first_game = &game;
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

std::unique_ptr<Rollback> (*detail::make_rollback)(Runtime& runtime) = nullptr;

Runtime::Runtime(Launch launch, GameSource game)
    : launch_(std::move(launch)),
      rollback_(make_rollback != nullptr && !std::holds_alternative<Callbacks>(game) ? make_rollback(*this) : nullptr),
      autopilot_(launch_),
      references_(std::make_unique<SimulationReferences>(rollback_ ? &rollback_->heap() : nullptr)),
      shared_simulation_(make_in<SharedSimulation>(*references_, *references_)),
      shared_devices_(std::make_unique<SharedDevices>(launch_, shared_simulation_->watches, *this)),
      own_simulation_(make_in<Simulation>(*references_, launch_.config, *shared_simulation_, 0)),
      devices_(launch_, simulation_, *shared_devices_, nullptr),
      length_(launch_.frames) {
    if (std::shared_ptr<const FileSystem>& files = launch_.config.files; rollback_ && files.use_count() > 0)
        launch_.own_files = std::exchange(files, {std::shared_ptr<void>(), files.get()});
    if (Callbacks* callbacks = std::get_if<Callbacks>(&game)) {
        game_ = std::move(*callbacks);
    } else {
        simulate([&] { made_game_ = std::get<GameFactory>(game)(); });
        if (!made_game_) fail("the factory that was given to the engine made no game");
        game_ = callbacks_of(*made_game_);
    }
    if (launch_.sync_test) check_has_snapshots("--sync-test");
    if (launch_.match != nullptr) check_has_snapshots("Online play");
    if (launch_.config.rewind_seconds > 0) check_has_snapshots("Config::rewind_seconds");
    if (launch_.replay) simulation_.fullscreen = launch_.replay->header.fullscreen;
    if (!length_ && launch_.config.headless && !launch_.replay) length_ = autopilot_.length();
    for (const std::filesystem::path& output : {launch_.capture, launch_.hashes, launch_.checksums, launch_.gif,
                                                launch_.wav, launch_.record, launch_.profile}) {
        if (!output.empty()) check_writable(output);
    }
}

Runtime::Runtime(Launch launch, Callbacks game, Runtime& first, int number)
    : launch_(std::move(launch)),
      game_(std::move(game)),
      autopilot_(Launch{}),
      own_simulation_(make_in<Simulation>(*first.references_, launch_.config, first.simulation_.shared, number)),
      devices_(launch_, simulation_, first.devices_.shared, &first.devices_) {}

Runtime::~Runtime() {
    try {
        close();
    } catch (...) {
        std::fprintf(stderr, "%s\n", describe(std::current_exception()).c_str());
    }
}

void Runtime::step() {
    const ProfileZone zone("tick");
    call("step", [&] {
        recover();
        if (rollback_) return rollback_->step();
        update(begin_tick());
        end_tick();
        feed_outputs();
    });
}

void Runtime::update_child() {
    call("step", [&] {
        recover();
        told_to_quit_ = has_quit_event(taken_);
        take_settings();
        update_game(taken_);
        ++simulation_.tick;
    });
}

void Runtime::edit(FunctionRef<void()> body) {
    call("edit", [&] {
        simulate(body);
        deliver_effects();
    });
}

void Runtime::check_has_snapshots(std::string_view user) const {
    if (!made_game_) {
        fail(
            "{} needs a game that a factory has made, so that all its memory is the engine's; start it with "
            "parlor::run<MyGame>(config), or Engine(config, [] {{ return std::make_unique<MyGame>(); }})",
            user);
    }
    if (!rollback_)
        fail("{} needs snapshots; add target_link_libraries(my_game PRIVATE parlor::rollback) to CMakeLists.txt", user);
}

void Runtime::check_may_call(std::string_view name) const {
    if (in_call_) fail("Engine::{}() was called from inside the game's own callback", name);
    if (!devices_.is_open()) fail("Engine::{}() was called after the engine had closed", name);
}

std::shared_ptr<const SnapshotData> Runtime::snapshot() {
    check_may_call("snapshot");
    check_has_snapshots("Engine::snapshot()");
    const DeviceScope device_side;
    return rollback_->capture();
}

void Runtime::restore(const SnapshotData* snapshot, RestoreKind kind) {
    check_may_call("restore");
    check_has_snapshots("Engine::restore()");
    if (snapshot == nullptr) fail("Engine::restore() was given an empty Snapshot; get one from Engine::snapshot()");
    const DeviceScope device_side;
    rollback_->restore(*snapshot, kind);
    failure_.reset();
}

void Runtime::after_restore(std::optional<Progress> progress) {
    if (progress) {
        ticks_ = progress->ticks;
        told_to_quit_ = progress->is_told_to_quit;
    }
    set_phase(Phase::other);
    devices_.overlays->follow_ui();
    drawn_tick_.reset();
    is_restored_ = true;
}

void Runtime::call(std::string_view name, FunctionRef<void()> body) {
    check_may_call(name);
    const ScopedValue in_call(in_call_, true);
    const DeviceScope device_side;
    try {
        rollback_ ? rollback_->watch_call(body) : body();
    } catch (...) {
        failure_ = current_failure();
        is_cut_by_write_ = is_write_error(std::current_exception());
        devices_.subsystem_list.run(&Subsystem::on_failure);
        devices_.deliver_effects();
        // Another window leaves the phase for the first to note.
        if (is_first()) set_phase(Phase::other);
        throw;
    }
    failure_.reset();
    is_cut_by_write_ = false;
}

void Runtime::simulate(FunctionRef<void()> body) {
    const SimulationScope simulation_side(&simulation_.shared.references);
    body();
}

void Runtime::run_logged(const std::function<void(Context&)>& callback) {
    const auto print = [this](std::string_view line) { devices_.console.print(line, ConsoleState::Tone::fault); };
    const LogTap tap(print);
    if (callback) callback(context_);
}

void Runtime::set_phase(Phase phase) {
    *simulation_.shared.phase = phase;
    journal().set_drawing(phase == Phase::draw);
}

replay::Ending Runtime::current_failure() const {
    return {replay::Ending::Kind::error, *simulation_.shared.phase == Phase::draw, describe(std::current_exception())};
}

void Runtime::each_window(FunctionRef<void(Runtime&)> visit) {
    visit(*this);
    if (is_first()) windows().for_each(visit);
}

std::span<const Simulation* const> Runtime::simulations() {
    simulations_.clear();
    each_window([this](const Runtime& window) { simulations_.push_back(&window.simulation_); });
    return simulations_;
}

void Runtime::run_init() {
    const ProfileZone zone("init");
    set_phase(Phase::init);
    simulate([&] {
        run_logged(game_.init);
        if (simulation_.ui) simulation_.ui->finish_tick();
    });
    set_phase(Phase::other);
}

void Runtime::start(std::shared_ptr<Host> host, FunctionRef<void()> before_init) {
    devices_.open(std::move(host));
    call("Engine", [&] {
        if (!launch_.profile.empty()) trace_.emplace(launch_.profile);
        if (rollback_) rollback_->start();
        is_first() ? open_journal() : devices_.host->describe(devices_.queue);
        simulation_.input.set_text_events(simulation_.shared.starts_with_text_events);
        before_init();
        run_init();
        initialised_ = true;
        after_update();

        // Between ticks, nothing else would deliver a new window's effects before its first update.
        if (!is_first()) return devices_.deliver_effects();
        deliver_effects();
        if (journal().is_active())
            devices_.note_file("the textures that init makes", Resources::fingerprint(*devices_.gfx));
        autopilot_.check(simulation_.input);
        open_outputs();
    });
}

void Runtime::open_journal() {
    devices_.host->describe(taken_);
    if (launch_.match != nullptr) launch_.match->share_opening(taken_);
    journal().open(taken_);
    InputState& input = InputState::of(simulation_.input);
    input.bindings.are_applied_elsewhere = journal().settle("online", launch_.match != nullptr);
    if (launch_.match != nullptr) input.local = &launch_.match->local_input();
    simulate([&] { simulation_.shared.watches.set(quit_watch, "never"); });
    take_settings();
    take_input(taken_);
    simulation_.shared.starts_with_text_events = journal().settle(replay::Replay::text_events_setting, false);
    // The console takes keys from the game, so a replay has it exactly if the play did.
    if (journal().settle("console", launch_.config.console))
        devices_.overlays->start_console([this](const auto& file) { capture_without_console(file); });
}

void Runtime::poll() {
    const ProfileZone zone("poll");
    each_window([](Runtime& window) {
        if (!window.devices_.host) return;
        std::vector<Event>& queue = window.devices_.queue;
        const std::size_t old_size = queue.size();
        window.devices_.host->poll(queue);
        window.devices_.host->standing_events.note(std::span(queue).subspan(old_size));
    });
}

void Runtime::post(Event event) {
    if (!std::holds_alternative<WindowEvent>(event)) devices_.emit(PostEvent{std::move(event)});
}

std::vector<Event>& Runtime::collect_events() {
    devices_.is_woken = false;
    // While a replay plays, nothing else empties another window's host.
    if (!is_first() && launch_.replay) poll();
    run_logged([this](Context&) { devices_.subsystem_list.run(&Subsystem::collect_events, devices_.queue); });
    // Emptied first, so that a bad event throws only once.
    taken_.clear();
    taken_.swap(devices_.queue);
    if (!journal().is_playing()) devices_.overlays->filter_secrets(taken_);
    return taken_;
}

std::span<const Event> Runtime::begin_tick() {
    const ProfileZone zone("events");
    finish_gif_before_crash();
    if (!launch_.replay || (launch_.dev && !journal().is_playing()))
        autopilot_.feed(ticks_, simulation_.input, simulation_.canvas, devices_.queue);
    if (has_quit_event(collect_events())) told_to_quit_ = true;
    windows().gather(taken_);
    journal().begin_tick(taken_, [this](Key key) { return InputState::of(simulation_.input).uses(key); });
    windows().deliver(taken_);
    take_settings();
    return taken_;
}

std::span<const Event> Runtime::begin_tick(std::vector<Event> events) {
    taken_ = std::move(events);
    journal().begin_tick(taken_, [](Key /*key*/) { return true; });
    take_settings();
    return taken_;
}

void Runtime::take_settings() {
    InputState::of(simulation_.input).note_used_keys();
    simulate([&] { simulation_.apply_settings(taken_); });
    devices_.overlays->take_console_input(taken_);
}

void Runtime::take_input(std::span<const Event> events) {
    const ProfileZone zone("input");
    devices_.subsystem_list.run(&Subsystem::apply_events, events);
    simulate([&] { simulation_.take_input(events); });
}

void Runtime::update(std::span<const Event> events) {
    update_game(events);
    windows().update();
}

void Runtime::update_game(std::span<const Event> events) {
    const bool is_trial = devices_.tick_kind() == TickKind::trial;
    const bool is_timed = devices_.overlays->stats() != nullptr && !is_trial;
    const double start = is_timed ? host().now() : 0;
    InputState& input = InputState::of(simulation_.input);
    input.is_reading_text = false;
    take_input(events);
    simulate([&] {
        devices_.overlays->run_commands(events);
        {
            const ProfileZone zone("update");
            run_logged(game_.update);
        }
        input.was_reading_text = input.is_reading_text;
        const ProfileZone zone("UI layout");
        if (simulation_.ui) simulation_.ui->finish_tick();
        simulation_.camera.update(simulation_.dt);
    });
    if (!is_trial) after_update();
    if (Stats* stats = devices_.overlays->stats(); stats != nullptr && is_timed)
        stats->add_update(host().now() - start);
}

void Runtime::after_update() {
    devices_.overlays->after_update();
    devices_.subsystem_list.run(&Subsystem::after_update);
    const Bindings& bindings = InputState::of(simulation_.input).bindings;
    if (std::exchange(bindings_edition_, bindings.edition()) == bindings.edition()) return;
    host().set_control_labels(bindings.remote_labels(Input::everyone));
    host().set_wants_tab(bindings.is_bound(Key::tab));
}

void Runtime::deliver_effects() {
    const ProfileZone zone("effects");
    each_window([](Runtime& window) { window.devices_.deliver_effects(); });
    simulation_.shared.references.deliver_releases();
}

void Runtime::end_tick(std::optional<bool> is_heard) {
    deliver_effects();
    const ProfileZone zone("sound");
    const bool counts = devices_.tick_kind() != TickKind::trial;
    const auto frames = static_cast<std::size_t>(sound_frames_in(ticks_, launch_.config.tick_rate));
    tick_sound_.assign(wav_ && counts ? 2 * frames : 0, 0);
    each_window([&](Runtime& window) {
        Simulation& own = window.simulation_;
        const Viewpoint viewpoint = std::exchange(own.scene_viewpoint, std::nullopt).value_or(Viewpoint(own.camera));
        const TickEnd end{ticks_, viewpoint, tick_sound_, is_audible_ && is_heard.value_or(counts),
                          own.shared.rewind.ticks.has_value()};
        window.devices_.subsystem_list.run(&Subsystem::end_tick, end);
        if (counts && launch_.match == nullptr) window.devices_.subsystem_list.run(&Subsystem::after_input);
    });
    ++ticks_;
    is_restored_ = false;
    simulate([&] {
        ++simulation_.tick;
        simulation_.shared.watches.set(random_watch, std::int64_t{Random(simulation_.random).next()});
    });
}

void Runtime::set_audible(bool is_audible) {
    is_audible_ = is_audible;
    if (!is_audible) devices_.subsystem_list.run(&Subsystem::on_inaudible);
}

void Runtime::take_over() {
    journal().take_over();
    each_window([](Runtime& window) { window.devices_.subsystem_list.run(&Subsystem::on_take_over); });
    simulation_.has_quit = false;
    // This lets go of what the recorded player was holding there.
    windows().for_each([](Runtime& window) { window.post(FocusEvent{false}); });
}

void Runtime::close() {
    if (devices_.is_open()) call("close", [&] { tear_down(); });
}

void Runtime::tear_down() {
    std::vector<std::exception_ptr> errors;
    const auto attempt = [&](FunctionRef<void()> job) {
        try {
            job();
        } catch (...) {
            errors.push_back(std::current_exception());
            if (!failure_) failure_ = current_failure();
            set_phase(Phase::other);
        }
    };

    if (!failure_ && is_first()) attempt([&] { write_outputs(); });
    if (rollback_) rollback_->close();
    close_outputs(attempt);
    if (is_first()) attempt([&] { windows().close_all(); });
    devices_.subsystem_list.run(&Subsystem::before_shutdown);
    if (initialised_ && game_.shutdown) attempt([&] { simulate([&] { game_.shutdown(context_); }); });
    while (!simulation_.cleanups.empty()) {
        attempt([&] {
            simulate([&] {
                const std::function<void()> cleanup = std::move(simulation_.cleanups.back());
                simulation_.cleanups.pop_back();
                cleanup();
            });
        });
    }
    devices_.overlays.reset();
    simulate([&] {
        simulation_.ui.reset();
        simulation_.console.commands.clear();
    });
    attempt([&] { deliver_effects(); });
    devices_.subsystem_list.each([&](Subsystem& subsystem) { attempt([&] { subsystem.close(); }); });
    if (is_first()) attempt([&] { journal().close(failure_.value_or(replay::Ending{})); });
    devices_.close();

    if (errors.empty()) return;
    if (errors.size() == 1) std::rethrow_exception(errors.front());
    std::string messages;
    for (const std::exception_ptr& error : errors) messages += (messages.empty() ? "" : "\n") + describe(error);
    throw Error(messages);
}

ChecksumSections Runtime::checksum() {
    devices_.check_open("Engine::checksum()");
    return checksum_of(simulations());
}

bool Runtime::running() const {
    if (!is_first()) return !told_to_quit_ && !simulation_.has_quit;
    const bool is_at_length = length_ && ticks_ >= *length_;
    if (!devices_.is_open() || told_to_quit_ || devices_.shared.is_broken || is_at_length) return false;
    if (journal().is_playing()) return ticks_ < launch_.replay->ticks;
    // A monkey soon finds the game's Quit button, and would test little if that stopped it.
    return !simulation_.has_quit || launch_.monkey;
}

bool Runtime::has_work() {
    bool has_any = rollback_ && rollback_->is_rewinding();
    each_window([&](const Runtime& window) {
        const Devices& devices = window.devices_;
        has_any = has_any || window.simulation_.tick == 0 || window.simulation_.camera.trauma() > 0 ||
                  !devices.queue.empty() || devices.is_woken || (devices.overlays && devices.overlays->is_busy()) ||
                  devices.subsystem_list.any(&Subsystem::has_work);
    });
    return has_any;
}

bool Runtime::is_listening() {
    bool is_any = false;
    each_window([&](const Runtime& window) {
        is_any = is_any || window.devices_.subsystem_list.any(&Subsystem::is_listening);
    });
    return is_any;
}

bool Runtime::quit_is_queued() const { return has_quit_event(devices_.queue); }

DisplayStatus Runtime::display() {
    DisplayStatus status = host().display();
    windows().for_each([&](Runtime& window) {
        const DisplayStatus other = window.host().display();
        status.stale = status.stale || (other.visible && other.stale);
        status.visible = status.visible || other.visible;
        status.has_focus = status.has_focus || other.has_focus;
    });
    return status;
}

}  // namespace parlor
