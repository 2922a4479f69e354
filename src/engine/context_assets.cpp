#include "assets/store.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "engine/context_state.hpp"
#include "parlor/engine/context.hpp"

namespace parlor {
namespace {

SharedFiles files_for(const Launch& launch) {
    SharedFiles own = launch.config.files ? launch.config.files : files_beside_program();
    if (launch.assets.empty()) return own;
    std::error_code ignored;
    const bool is_pack = std::filesystem::is_regular_file(launch.assets, ignored);
    return overlay({is_pack ? open_pack(launch.assets) : open_folder(launch.assets), std::move(own)});
}

class EngineAssets final : public AssetService {
public:
    EngineAssets(Context& context, ContextState& state)
        : state_(state),
          assets_(*state.gfx, files_for(state.launch),
                  {.y_axis = context.y_axis(), .hot_reload = context.config().hot_reload && !state.launch.replay}) {
        store_.wake = [&context] { context.wake(); };
        queue_.is_driven = true;
        queue_.recall_error = [&state](int number, const std::string& error) {
            return state.journal.ask(fmt::format("load {}", number), [&] { return error; });
        };
        queue_.check_may_change = [&state](std::string_view call) { state.check_may_change(call); };
    }

    Assets& assets() override { return assets_; }

    void collect(std::vector<Event>& events) override {
        const Launch& launch = state_.launch;
        const bool must_repeat = launch.config.headless || launch.monkey || !launch.script.empty();
        store_.collect(events, must_repeat ? detail::LoadPace::one_a_tick : detail::LoadPace::as_they_end);
    }

    void apply(std::span<const Event> events) override {
        for (const Event& event : events) {
            const auto* reload = std::get_if<ReloadEvent>(&event);
            if (reload == nullptr || !state_.journal.is_playing()) continue;
            warn("{}: tick {}: {} was hot reloaded here, so it may play differently", state_.launch.replay->name,
                 state_.tick, printable(reload->path));
        }
        store_.apply(events);
    }

    void note_files() override {
        store_.take_notes([&](const std::string& path, std::uint64_t hash) {
            if (state_.journal.is_active()) state_.journal.note({path, hash});
        });
    }

    void finish_loads() override { queue_.settle_all(); }
    bool busy() const override { return queue_.busy(); }

private:
    ContextState& state_;
    Assets assets_;
    detail::AssetStore& store_ = detail::AssetStore::of(assets_);
    detail::LoadQueue& queue_ = detail::LoadQueue::of(assets_.loader());
};

}  // namespace

Assets& Context::assets() {
    state_.check_open("assets");
    if (!state_.assets) state_.assets = std::make_unique<EngineAssets>(*this, state_);
    return state_.assets->assets();
}

}  // namespace parlor
