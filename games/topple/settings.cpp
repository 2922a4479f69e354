#include "settings.hpp"

#include <parlor/core.hpp>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <parlor/audio.hpp>
#include <parlor/files.hpp>

namespace topple {

using namespace parlor;

namespace {

const SaveSlot slot{.name = "settings", .version = 1, .local = true};

}  // namespace

void Settings::load(Saves& saves) {
    saves.try_read(slot, [&](const Json& data) {
        const int skill = data.value("computer_skill", static_cast<int>(computer_skill));
        *this = {.wins_needed = std::clamp(data.value("wins_needed", wins_needed), 1, most_wins),
                 .computer_skill = std::clamp(static_cast<Skill>(skill), Skill::clumsy, Skill::masterly),
                 .music_volume = math::clamp(data.value("music_volume", music_volume), 0, 1),
                 .effects_volume = math::clamp(data.value("effects_volume", effects_volume), 0, 1),
                 .screen_shake = data.value("screen_shake", screen_shake),
                 .vsync = data.value("vsync", vsync),
                 .frame_cap = std::clamp(data.value("frame_cap", frame_cap), 0, highest_frame_cap),
                 .pause_without_focus = data.value("pause_without_focus", pause_without_focus)};
        if (const Json area = data.value("window_area", Json()); !area.is_null()) window_area = area.get<Recti>();
    });
}

void Settings::save(Saves& saves) const {
    saves.try_write(slot, {{"wins_needed", wins_needed},
                           {"computer_skill", computer_skill},
                           {"music_volume", music_volume},
                           {"effects_volume", effects_volume},
                           {"screen_shake", screen_shake},
                           {"vsync", vsync},
                           {"frame_cap", frame_cap},
                           {"pause_without_focus", pause_without_focus},
                           {"window_area", window_area ? Json(*window_area) : Json()}});
}

void Settings::apply_frame_options(const GameWindow& window) const {
    window.set_vsync(vsync);
    window.set_frame_cap(frame_cap);
    window.set_pause_without_focus(pause_without_focus);
}

void Settings::apply_volumes(Audio& audio) const {
    audio.set_volume(Bus::music, music_volume);
    audio.set_volume(Bus::effects, effects_volume);
}

}  // namespace topple
