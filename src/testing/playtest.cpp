#include "parlor/testing/playtest.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "engine/replay/replay.hpp"
#include "files/names.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/ui/ui.hpp"

namespace parlor::testing {

Playtest::Playtest(const Config& config, Game& game, std::vector<std::string> flags)
    : flags_(std::move(flags)), engine_(settle(config), game) {}

Playtest::Playtest(const Config& config, Callbacks game, std::vector<std::string> flags)
    : flags_(std::move(flags)), engine_(settle(config), std::move(game)) {}

Config Playtest::settle(Config config) {
    // A game with no id goes by its program's name, which a test does not share.
    const auto replay_flag = std::ranges::find(flags_, "--replay");
    if (config.id.empty() && flags_.end() - replay_flag > 1)
        config.id = replay::Replay::load(path_of(replay_flag[1])).header.game_id;
    arguments_.push_back("playtest");
    for (const std::string& flag : flags_) arguments_.push_back(flag.c_str());
    config.args = {static_cast<int>(arguments_.size()), arguments_.data()};
    config.headless = true;
    return config;
}

void Playtest::step(int ticks) {
    if (ticks < 0) fail("a playtest cannot step {} ticks", ticks);
    for (int tick = 0; tick < ticks; ++tick) engine_.step();
}

bool Playtest::step_until(FunctionRef<bool()> is_reached, int max_ticks) {
    for (int tick = 0; !is_reached(); ++tick) {
        if (tick >= max_ticks) return false;
        engine_.step();
    }
    return true;
}

void Playtest::play_to_end(int max_ticks) {
    if (!step_until([&] { return !engine_.running(); }, max_ticks)) {
        fail("the game is still running after {} ticks; give it --frames, a script or a replay", max_ticks);
    }
    engine_.close();
}

void Playtest::press(Key key) {
    post(KeyEvent{key, true});
    step();
    post(KeyEvent{key, false});
}

void Playtest::press(PadButton button) {
    if (!has_pad_) post(PadEvent{});
    post(PadButtonEvent{0, button, true});
    step();
    post(PadButtonEvent{0, button, false});
}

void Playtest::click(Vec2 position, MouseButton button) {
    post(PointerEvent{position});
    post(MouseButtonEvent{button, true});
    step();
    post(MouseButtonEvent{button, false});
    step();
}

void Playtest::click_widget(std::string_view name) {
    const Widget* widget = context().ui().find(name);
    if (widget == nullptr) fail("there is no widget with the id or the text \"{}\" to click", name);
    click(widget->bounds().center());
}

void Playtest::hold(std::string_view action, int ticks, int player) {
    if (ticks < 1) fail("a playtest cannot hold \"{}\" for {} ticks", action, ticks);
    down(action, player);
    step(ticks);
    up(action, player);
}

void Playtest::type(std::string_view text) {
    post(TextEvent{std::string(text)});
    step();
}

void Playtest::down(std::string_view action, int player) { post(ActionEvent{std::string(action), true, player}); }
void Playtest::up(std::string_view action, int player) { post(ActionEvent{std::string(action), false, player}); }
void Playtest::set_axis(std::string_view axis, Vec2 value, int player) {
    post(AxisEvent{std::string(axis), value, player});
}

void Playtest::post(Event event) {
    if (const auto* pad = std::get_if<PadEvent>(&event); pad != nullptr && pad->pad == 0) has_pad_ = pad->connected;
    engine_.post(std::move(event));
}

Image Playtest::screenshot() {
    engine_.draw();
    return engine_.screenshot();
}

}  // namespace parlor::testing
