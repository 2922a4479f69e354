#pragma once

#include <array>
#include <parlor/parlor.hpp>

namespace lantern {

/// The actions that players can rebind. Menus have others, so no choice here can lock them out.
inline constexpr std::array game_actions{"run_left", "run_right", "drop", "jump", "flare"};

void bind_default_controls(parlor::Input& input);

/// What the options menu changes. The controls are saved with it.
struct Settings {
    static constexpr int full_volume = 10;

    void load(parlor::Context& ctx);
    void apply(parlor::Context& ctx) const;
    void save(parlor::Context& ctx) const;
    bool operator==(const Settings&) const = default;

    int music = 7;
    int effects = full_volume;
    bool shake = true;
    bool fullscreen = false;
};

}  // namespace lantern
