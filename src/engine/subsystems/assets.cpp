// The subsystem behind `ctx.assets()`.
#include "assets/store.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/subsystems/services.hpp"
#include "parlor/engine/context.hpp"

namespace parlor {
namespace {

class AssetSubsystem final : public detail::Subsystem {
public:
    AssetSubsystem(detail::Services& services, Context& context) : services_(services) {
        const Launch& launch = services.launch();
        assets.emplace(context.gfx(), launch.files(),
                       AssetsOptions{.y_axis = context.y_axis(),
                                     .hot_reload = launch.config.hot_reload && (!launch.replay || launch.dev)});
        store().wake = [&services] { services.wake(); };
        queue().simulation = &services.simulation_side();
        queue().guard.follow(services.guard());
        queue().recall_error = [&services](int number, const std::string& error) {
            return services.is_online() ? error : services.ask(fmt::format("load {}", number), [&] { return error; });
        };
    }

    void collect_events(std::vector<Event>& events) override {
        if (services_.is_replaying() || services_.is_online()) return;
        const Launch& launch = services_.launch();
        const bool must_repeat = launch.config.headless || launch.monkey || !launch.script.empty();
        store().collect(events, must_repeat ? detail::LoadPace::one_a_tick : detail::LoadPace::as_they_end);
    }

    void collect_match_events(std::vector<Event>& events) override {
        store().collect(events, detail::LoadPace::one_a_tick);
    }

    void apply_events(std::span<const Event> events) override {
        for (const Event& event : events) {
            const auto* reload = std::get_if<ReloadEvent>(&event);
            if (reload == nullptr || !services_.is_replaying() || services_.launch().dev) continue;
            warn("{}: tick {}: {} was hot reloaded here, so it may play differently", services_.launch().replay->name,
                 services_.ticks_begun() - 1, printable(reload->path));
        }
        store().apply(events);
    }

    void after_update() override {
        store().take_notes([&](const std::string& path, std::uint64_t hash) { services_.note_file(path, hash); });
    }

    bool has_work() const override { return assets && queue().busy(); }

    /// The game may free what its loads are using.
    void before_shutdown() override { queue().settle_all(); }

    void close() override {
        std::exception_ptr error;
        try {
            queue().settle_all();
            after_update();
        } catch (...) {
            error = std::current_exception();
        }
        // The assets must be gone before the graphics are, whatever has failed.
        assets.reset();
        if (error) std::rethrow_exception(error);
    }

    bool is_unsettled() const override { return queue().busy(); }
    void settle() override { queue().wait_for_workers(); }
    std::shared_ptr<const void> save() override {
        return std::make_shared<Saved>(Saved{queue().pending.get(), store().save()});
    }

    void restore(const std::shared_ptr<const void>& state, std::uint64_t /*serial*/,
                 detail::RestoreKind /*kind*/) override {
        const Saved saved = state ? *static_cast<const Saved*>(state.get()) : Saved{};
        std::ignore = queue().pending.release();
        queue().pending.reset(saved.pending);
        store().restore(saved.assets);
    }

    void add_roots(std::vector<const void*>& roots) const override { roots.push_back(queue().pending.get()); }

    mutable std::optional<Assets> assets;  ///< Empty once the engine has closed.

private:
    struct Saved {
        detail::LoadQueue::Pending* pending = nullptr;  ///< It lies in the simulation's memory.
        std::shared_ptr<const detail::AssetStore::State> assets{};
    };

    detail::AssetStore& store() const { return detail::AssetStore::of(*assets); }
    detail::LoadQueue& queue() const { return detail::LoadQueue::of(assets->loader()); }

    detail::Services& services_;
};

}  // namespace

Assets& Context::assets() {
    detail::Services& services = detail::services_of(*this);
    return *services.subsystems("ctx.assets()").use<AssetSubsystem>(services, *this).assets;
}

}  // namespace parlor
