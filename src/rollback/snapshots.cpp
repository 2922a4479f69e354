#include "rollback/snapshots.hpp"

#include <stdexcept>

#include "core/fail.hpp"
#include "core/scoped_value.hpp"
#include "engine/subsystems/sound.hpp"
#include "parlor/core/profile.hpp"

namespace parlor::detail {
namespace {

/// Moves the message of the exception that is being handled out of the arena. The exception keeps its class.
void copy_exception_out() {
    try {
        throw;
    } catch (std::runtime_error& error) {
        error = std::runtime_error(error.std::runtime_error::what());
    } catch (std::logic_error& error) {
        error = std::logic_error(error.std::logic_error::what());
    } catch (...) {  // NOLINT(bugprone-empty-catch): the audit finds any memory that another kind holds.
    }
}

}  // namespace

SnapshotData::~SnapshotData() {
    if (owner != nullptr) owner->forget(*this);
}

Snapshots::Snapshots(Runtime& runtime)
    : runtime_(runtime),
      heap_(GameHeap::open(static_cast<std::size_t>(runtime.launch().config.simulation_megabytes) << 20)) {
    heap_->arena.clears_blocks = runtime.launch().sync_test;
}

void Snapshots::start() {
    add_sound_subsystem(runtime_.devices());
    graphics_ = &Resources::start_history(*runtime_.devices().gfx, runtime_.simulation().shared.references);
}

void Snapshots::close() {
    rewind_history.reset();
    while (!living_.empty()) forget(**living_.begin());
    graphics_ = nullptr;
}

void Snapshots::forget(SnapshotData& snapshot) {
    const DeviceScope device_side;
    living_.erase(&snapshot);
    census_.living.erase(snapshot.serial);
    census_.is_any = !census_.living.empty();
    own_bytes_ -= snapshot.own_bytes;
    needs_pruning_ = true;
    snapshot.owner = nullptr;
    std::exchange(snapshot.content, {});
}

void Snapshots::prune() {
    if (graphics_ == nullptr || !std::exchange(needs_pruning_, false)) return;
    graphics_->prune();
    heap_->free_postponed();
}

void Snapshots::take_outside_frees() {
    if (!heap_->take_outside_frees() || is_in_call_ || expects_outside_frees_ || fault_) return;
    fault_ = fmt::format(
        "memory that the game had allocated was freed outside its simulation, before tick {}: by another thread, or "
        "between ticks. Change a game between ticks only in Engine::edit, and hand memory to other code only inside a "
        "parlor::OutsideSimulation scope",
        runtime_.ticks());
}

void Snapshots::watch_call(FunctionRef<void()> call) {
    take_outside_frees();
    prune();
    const ScopedValue in_call(is_in_call_, true);
    try {
        call();
    } catch (...) {
        copy_exception_out();
        needs_full_audit_ = expects_outside_frees_ = true;
        throw;
    }
    expects_outside_frees_ = heap_->worker_jobs > 0;
    take_outside_frees();
}

void Snapshots::watch_draw(FunctionRef<void()> draw) {
    const bool is_compared = census_.is_any && !fault_ && heap_->worker_jobs == 0;
    take_outside_frees();
    if (is_compared) latest_image_ = std::make_shared<ArenaImage>(heap_->arena, pool_, latest_image_.get());
    const bool had_workers = heap_->worker_jobs > 0;
    draw();
    const std::byte* const changed = is_compared ? latest_image_->find_difference(heap_->arena) : nullptr;
    const bool has_freed = heap_->take_outside_frees() && !had_workers;
    if (fault_ || (changed == nullptr && !has_freed)) return;
    const ByteRange game = bytes_of_object(*runtime_.made_game());
    const std::string place = changed != nullptr && game.contains(changed)
                                  ? fmt::format("the member at byte {} of the game object",
                                                changed - static_cast<const std::byte*>(game.start))
                                  : "memory that the game had allocated";
    fault_ = fmt::format(
        "draw changed {}, before tick {}. A restore would undo that, so make the change in update, or keep the cache "
        "in a local variable or a global",
        place, runtime_.ticks());
}

std::optional<std::string> Snapshots::obstacle() {
    take_outside_frees();
    if (fault_) return fault_;
    if (heap_->has_overflowed) {
        return fmt::format("the game has needed more than its {} MB of memory; raise Config::simulation_megabytes",
                           runtime_.launch().config.simulation_megabytes);
    }
    if (runtime_.devices().shared.windows.has_opened_any()) return "the game has opened another window";
    if (!census_.obstacles.empty()) return fmt::format("{}, which no snapshot can hold", census_.obstacles.front());
    return std::nullopt;
}

void Snapshots::prepare(std::string_view deed) {
    runtime_.devices().subsystem_list.run(&Subsystem::settle);
    if (const std::optional<std::string> reason = obstacle()) fail("cannot {}: {}", deed, *reason);
}

std::shared_ptr<const SnapshotData> Snapshots::capture(SnapshotUse use) {
    const ProfileZone zone("snapshot");
    prepare("take a snapshot");
    Devices& devices = runtime_.devices();
    const auto snapshot = std::make_shared<SnapshotData>();
    SnapshotData::Content& content = snapshot->content;
    content.memory = latest_image_ = std::make_shared<ArenaImage>(heap_->arena, pool_, latest_image_.get());
    content.shared_data = runtime_.simulation().shared.references.hold();
    content.graphics = graphics_->save();
    devices.subsystem_list.each([&](Subsystem& subsystem) { content.subsystems.push_back(subsystem.save()); });
    if (use != SnapshotUse::player)
        content.play = {runtime_.progress(), devices.shared.journal.position(),
                        devices.queue,       runtime_.autopilot().monkey,
                        rewind_history,      devices.console.uses};

    snapshot->owner = this;
    snapshot->serial = ++census_.latest;
    snapshot->own_bytes = sizeof *snapshot + content.memory->index_bytes() + graphics_->take_replaced_bytes();
    living_.insert(snapshot.get());
    census_.living.insert(snapshot->serial);
    census_.is_any = true;
    own_bytes_ += snapshot->own_bytes;
    heap_->on_snapshot();
    return snapshot;
}

std::vector<const void*> Snapshots::roots() const {
    const Simulation& simulation = runtime_.simulation();
    std::vector<const void*> roots{&simulation, &simulation.shared, simulation.shared.references.root(),
                                   runtime_.made_game()};
    runtime_.devices().subsystem_list.each([&](const Subsystem& subsystem) { subsystem.add_roots(roots); });
    return roots;
}

void Snapshots::audit() {
    if (!audit_) audit_.emplace(heap_->arena);
    const bool is_full = needs_full_audit_ || runtime_.launch().sync_test;
    if (const std::optional<std::string> report = is_full ? audit_->check_all(roots()) : audit_->check_statics(roots()))
        fail("cannot restore a snapshot: {}{}", *report,
             std::current_exception() ? " An exception is being handled, so try again after the catch block." : "");
    if (const std::optional<std::string> report =
            is_full ? audit_->check_freed(heap_->postponed_blocks()) : std::nullopt)
        fail("cannot restore a snapshot: {}", *report);
    needs_full_audit_ = false;
}

void Snapshots::restore(const SnapshotData& snapshot, RestoreKind kind) {
    const ProfileZone zone("restore");
    if (snapshot.owner != this)
        fail("this snapshot is of another engine; a snapshot is good only for the engine that took it");
    prepare("restore a snapshot");
    Devices& devices = runtime_.devices();
    if (kind == RestoreKind::play && !devices.shared.journal.can_return())
        fail("cannot restore a snapshot: the play is being recorded to a pipe, which cannot be taken back");
    const bool is_on_record = !runtime_.launch().record.empty() || runtime_.launch().dev || devices.is_replaying();
    if (kind == RestoreKind::play && is_on_record && snapshot.content.play.value().console_uses != devices.console.uses)
        fail("cannot restore a snapshot: the console has been used since, which a recorded play cannot take back");
    audit();

    const SnapshotData::Content& content = snapshot.content;
    const bool was_fullscreen = runtime_.simulation().fullscreen;
    runtime_.simulation().shared.references.follow_restore([&] { content.memory->copy_to(heap_->arena); });
    latest_image_ = content.memory;
    heap_->on_restore(snapshot.serial);
    graphics_->restore(*content.graphics, snapshot.serial);
    needs_pruning_ = true;

    const SnapshotData::Play* const play = kind != RestoreKind::game ? &content.play.value() : nullptr;
    const bool rewinds_play = kind == RestoreKind::play || kind == RestoreKind::exact;
    if (rewinds_play) devices.queue = play->queue;
    std::size_t index = 0;
    devices.subsystem_list.each([&](Subsystem& subsystem) {
        subsystem.restore(index < content.subsystems.size() ? content.subsystems[index] : nullptr, snapshot.serial,
                          kind);
        ++index;
    });
    runtime_.after_restore(play != nullptr ? std::optional(play->progress) : std::nullopt);
    if (!rewinds_play) return;

    runtime_.autopilot().monkey = play->monkey;
    rewind_history = play->rewind_history;
    // The window stays as it is, so the game is told.
    if (kind == RestoreKind::play && !runtime_.launch().config.headless &&
        was_fullscreen != runtime_.simulation().fullscreen)
        devices.queue.emplace_back(FullscreenEvent{was_fullscreen});
    devices.shared.journal.return_to(play->journal);
}

}  // namespace parlor::detail
