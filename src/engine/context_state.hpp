#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "engine/asset_service.hpp"
#include "engine/checksum.hpp"
#include "engine/console/state.hpp"
#include "engine/launch.hpp"
#include "engine/overlays.hpp"
#include "engine/player_source.hpp"
#include "engine/replay/journal.hpp"
#include "engine/sound_service.hpp"
#include "engine/window_tree.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/core/random.hpp"
#include "parlor/gfx.hpp"
#include "parlor/input/input.hpp"
#include "parlor/text/font.hpp"
#include "platform/host.hpp"

namespace parlor {

class Game;
class Saves;

using detail::Phase;

/// A replay plays on past a call of `ctx.quit()`, as the monkey does, and checks this instead.
inline constexpr std::string_view quit_watch = "the tick of the last ctx.quit()";

namespace detail {

/// What a Context gives its game. The Runtime owns it and moves it on.
struct ContextState {
    /// The catalogues that were last found for a language.
    struct Translation {
        std::string language{};
        std::vector<std::string> paths{};
    };

    /// `opener` is null for a game's first window.
    ContextState(const Launch& settled, ContextState* opener, int number);

    static ContextState& of(Context& context);

    /// The one that the game has chosen, or else the system's.
    const std::string& current_language() const {
        return root.chosen_language.empty() ? root.language : root.chosen_language;
    }

    // These throw, and name the call of Context.
    void check_open(std::string_view call) const;
    void check_not_drawing(std::string_view call) const;
    /// Both, for a call that is not Context's.
    void check_may_change(std::string_view call) const;

    const Launch& launch;
    const int window_number;
    ContextState& root;  ///< The first window's, whose sound, saves, language, time scale and windows are those of all.
    WindowTree windows;
    replay::Journal own_journal{launch};
    replay::Journal& journal = root.own_journal;
    std::vector<Event> queue;  ///< For the next tick.
    Input input;
    Random random;
    Camera2D camera;
    std::optional<Ear> scene_ear;  ///< A stage's, for this tick.
    bool is_audible = true;
    Size canvas;
    std::string language = "en";
    std::string chosen_language;
    Translation translation;
    std::int64_t tick = 0;
    float alpha = 1;
    float time_scale = 1;
    bool fullscreen;
    /// One for all windows. A Stage shares it, because a stage's objects can outlive the engine.
    const std::shared_ptr<Phase> shared_phase = &root == this ? std::make_shared<Phase>() : root.shared_phase;
    Phase& phase = *shared_phase;
    const DrawGuard guard{phase};
    const Game* game = nullptr;            ///< Null if the game is plain callbacks.
    bool starts_with_text_events = false;  ///< As in the play that a replay of format 1 is of.
    bool quit = false;
    bool is_broken = false;  ///< A window's `recover` has thrown.
    std::atomic<bool> woken = false;
    std::vector<std::function<void()>> cleanups;
    std::vector<std::weak_ptr<const ChecksumSource>> checksum_sources;  ///< The stages that have run here.
    ConsoleState console{*this};

    // The devices, which are there from just before `init` until after the last cleanup.
    std::shared_ptr<Host> host;
    std::optional<Graphics> gfx;
    std::optional<Font> font;
    std::unique_ptr<AssetService> assets;
    std::unique_ptr<SoundService> sound;
    std::atomic<int> last_remote = 0;  ///< Phones and TV remotes are numbered from 1.
    std::vector<std::unique_ptr<PlayerSource>> listeners;
    std::optional<Overlays> overlays;
    std::function<void()> protect_saves;  ///< For when a callback has thrown. Empty until there are saves.
    std::shared_ptr<Saves> saves;         ///< A unique_ptr would link its destructor, and so JSON, into every game.
};

}  // namespace detail

using detail::ContextState;

}  // namespace parlor
