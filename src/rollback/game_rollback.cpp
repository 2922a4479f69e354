#include "rollback/game_rollback.hpp"

#include "rollback/console_rewind.hpp"
#include "rollback/sync_test.hpp"

namespace parlor::detail {
namespace {

/// Puts the users of snapshots into the steps of a tick.
class GameRollback final : public Rollback {
public:
    explicit GameRollback(Runtime& runtime) : runtime_(runtime) {
        if (runtime.launch().sync_test) sync_test_.emplace(runtime, snapshots_, player_rewind_);
    }

    SimulationHeap& heap() override { return snapshots_.heap(); }
    void start() override { snapshots_.start(); }
    void close() override { snapshots_.close(); }
    void watch_call(FunctionRef<void()> call) override { snapshots_.watch_call(call); }
    void watch_draw(FunctionRef<void()> draw) override { snapshots_.watch_draw(draw); }

    void step() override {
        if (console_rewind_.step_back()) return;
        const std::span<const Event> events = runtime_.begin_tick();
        if (sync_test_) {
            sync_test_->run_tick(events);
        } else {
            runtime_.update(player_rewind_.before_tick(events));
            runtime_.end_tick();
            player_rewind_.after_tick();
        }
        runtime_.feed_outputs();
        console_rewind_.after_tick(events);
    }

    bool is_rewinding() const override { return console_rewind_.is_rewinding(); }
    bool undo_tick() override { return console_rewind_.undo_tick(); }
    bool can_capture() override { return !snapshots_.is_unsettled() && !snapshots_.obstacle(); }
    std::shared_ptr<const SnapshotData> capture() override { return snapshots_.capture(SnapshotUse::general); }
    void restore(const SnapshotData& snapshot, RestoreKind kind) override {
        snapshots_.restore(snapshot, kind);
        console_rewind_.forget();
    }
    std::size_t bytes() const override { return snapshots_.bytes(); }

private:
    Runtime& runtime_;
    Snapshots snapshots_{runtime_};
    PlayerRewind player_rewind_{runtime_, snapshots_};
    ConsoleRewind console_rewind_{runtime_, snapshots_};
    std::optional<SyncTest> sync_test_;
};

}  // namespace

std::unique_ptr<Rollback> make_game_rollback(Runtime& runtime) { return std::make_unique<GameRollback>(runtime); }

}  // namespace parlor::detail
