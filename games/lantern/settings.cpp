#include "settings.hpp"

#include <nlohmann/json.hpp>

namespace lantern {

using namespace parlor;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Settings, music, effects, shake, fullscreen)

namespace {

// An online match leaves these to each machine.
const SaveSlot settings_slot{.name = "settings", .local = true};
const SaveSlot controls_slot{.name = "controls", .local = true};

/// Squared, so that the steps sound even.
float gain_of(int volume) {
    const float share = math::clamp(static_cast<float>(volume) / Settings::full_volume, 0, 1);
    return share * share;
}

}  // namespace

void bind_default_controls(Input& input) {
    input.bind("run_left", input.bindings("left"));
    input.bind("run_right", input.bindings("right"));
    input.bind("drop", input.bindings("down"));
    input.bind("jump", {Key::space, Key::z, PadButton::south, RemoteButton{"ok"}});
    input.bind("flare", {Key::x, Key::left_shift, PadButton::west, RemoteButton{"b"}});
    input.bind("pause", {Key::escape, Key::p, PadButton::start, RemoteButton{"back"}});
    input.bind("confirm", {Key::enter, Key::space, Key::z, PadButton::south, RemoteButton{"ok"}});
    input.bind_axis("run", {.left = "run_left", .right = "run_right", .stick = Stick::left});

    input.set_label("run", "Run");
    input.set_label("run_left", "Left");
    input.set_label("run_right", "Right");
    input.set_label("drop", "Drop");
    input.set_label("jump", "Jump");
    input.set_label("flare", "Flare");
    input.set_label("pause", "Pause");
}

void Settings::load(Context& ctx) {
    ctx.saves().try_read(settings_slot, [&](const Json& data) { *this = data; });
    ctx.saves().try_read(controls_slot, [&](const Json& data) { ctx.input().load_bindings(data); });
    apply(ctx);
    if (fullscreen) ctx.set_fullscreen(true);
}

void Settings::apply(Context& ctx) const {
    ctx.audio().set_volume(Bus::music, gain_of(music));
    ctx.audio().set_volume(Bus::effects, gain_of(effects));
}

void Settings::save(Context& ctx) const {
    ctx.saves().try_write(settings_slot, *this);
    ctx.saves().try_write(controls_slot, ctx.input().save_bindings());
}

}  // namespace lantern
