// The calls of Input that use JSON. Only a game that makes one links the library.
#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/json_text.hpp"
#include "input/input_state.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor {
namespace {

constexpr int bindings_format = 1;
/// By Control::Kind.
constexpr auto control_prefixes = std::to_array<std::string_view>({"key:", "mouse:", "pad:", "remote:"});

Json parse_from_phone(const std::string& text) try { return parse_json(text); } catch (const Error& error) {
    fail("a RemoteTextEvent is not JSON: {}", error.what());
}

/// One with no name goes by its number: "key:#135".
std::string text_of(const Control& control) {
    const std::string_view prefix = control_prefixes[static_cast<std::size_t>(control.kind())];
    const bool has_name = !control.name().empty() || control.kind() == Control::Kind::remote;
    return has_name ? fmt::format("{}{}", prefix, control.name()) : fmt::format("{}#{}", prefix, control.code());
}

Control control_of(const Json& saved) {
    const std::string text = saved.is_string() ? saved.get<std::string>() : "";
    if (text.starts_with(control_prefixes.back())) return RemoteButton{text.substr(control_prefixes.back().size())};
    const std::string_view name = std::string_view(text).substr(text.find(':') + 1);
    for (int code = 0; code < 256; ++code) {
        for (const Control& each : {Control(static_cast<Key>(code)), Control(static_cast<MouseButton>(code)),
                                    Control(static_cast<PadButton>(code))}) {
            if ((name.starts_with('#') || name == each.name()) && text_of(each) == text) return each;
        }
    }
    fail("{} is no control; write one like \"key:space\", \"mouse:left\", \"pad:south\" or \"remote:ok\"",
         printable(saved.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

std::vector<Control> controls_of(const Json& saved) {
    if (!saved.is_array()) fail("it must be a list of controls");
    std::vector<Control> controls;
    for (const Json& item : saved) controls.push_back(control_of(item));
    return controls;
}

Json json_of(const Bindings::Axis& axis, const std::vector<std::string>& actions) {
    const auto name = [&](std::optional<std::size_t> action) { return action ? actions[*action] : ""; };
    return {{"left", name(axis.left)}, {"right", name(axis.right)}, {"up", name(axis.up)},
            {"down", name(axis.down)}, {"stick", axis.stick},       {"dead_zone", axis.dead_zone}};
}

AxisBinding axis_of(const Json& saved) {
    if (!saved.is_object()) fail("it must be an object");
    const auto text = [&](const char* field) {
        const auto found = saved.find(field);
        if (found != saved.end() && !found->is_string()) fail("its \"{}\" must be a string", field);
        return found != saved.end() ? found->get<std::string>() : "";
    };
    AxisBinding binding{text("left"), text("right"), text("up"), text("down"), text("stick")};
    if (const auto found = saved.find("dead_zone"); found != saved.end()) {
        if (!found->is_number()) fail("its \"dead_zone\" must be a number");
        binding.dead_zone = static_cast<float>(std::clamp(found->get<double>(), -1.0, 2.0));
    }
    return binding;
}

std::string key_of(int player) { return player == Input::everyone ? "everyone" : std::to_string(player); }

int player_named(const std::string& key) {
    int player = Input::everyone;
    std::from_chars(key.data(), key.data() + key.size(), player);
    if (key_of(player) != key) fail("\"{}\" is neither \"everyone\" nor a player's index", printable(key));
    return player;
}

/// Calls `load` with each name of "actions" or "axes", and its values by player.
void load_part(const Json& saved, const char* part, FunctionRef<void(const std::string&, const Json&)> load) {
    const auto found = saved.find(part);
    if (found == saved.end()) return;
    if (!found->is_object()) fail("\"{}\" must be an object", part);
    for (const auto& [name, players] : found->items()) {
        try {
            if (!players.is_object()) fail("it must be an object, by player");
            load(name, players);
        } catch (const Error& error) {
            fail("{}.{}: {}", part, printable(name), error.what());
        }
    }
}

}  // namespace

Json PlayerInput::custom() const {
    const std::string& text = state_->player(player_).custom;
    return text.empty() ? Json() : parse_from_phone(text);
}

std::vector<Json> PlayerInput::messages() const {
    std::vector<Json> values;
    for (const auto& [player, letter] : state_->mail) {
        if (player == player_ && letter.kind == RemoteTextEvent::Kind::message)
            values.push_back(parse_from_phone(letter.text));
    }
    return values;
}

Json Input::save_bindings() const {
    const Bindings& bindings = state_->bindings;
    Json saved = {{"format", bindings_format}};
    for (std::size_t at = 0; at < action_names().size(); ++at) {
        for (const auto& [player, controls] : bindings.all_controls(at)) {
            Json& list = saved["actions"][action_names()[at]][key_of(player)] = Json::array();
            for (const Control& control : controls) list.push_back(text_of(control));
        }
    }
    for (std::size_t at = 0; at < axis_names().size(); ++at) {
        for (const auto& [player, axis] : bindings.all_axes(at))
            saved["axes"][axis_names()[at]][key_of(player)] = json_of(axis, action_names());
    }
    return saved;
}

void Input::load_bindings(const Json& saved) try {
    guard_.check("Input::load_bindings");
    const auto format = saved.find("format");
    if (format == saved.end() || !format->is_number_integer() || *format < 1) fail("they have no \"format\"");
    if (*format > bindings_format) fail("they are in format {}, from a newer engine", format->dump());

    Bindings loaded = state_->bindings;
    load_part(saved, "actions", [&](const std::string& name, const Json& players) {
        loaded.forget_own_controls(name);
        for (const auto& [key, list] : players.items()) loaded.rebind(name, controls_of(list), player_named(key));
    });
    load_part(saved, "axes", [&](const std::string& name, const Json& players) {
        loaded.forget_own_axes(name);
        for (const auto& [key, axis] : players.items()) loaded.bind_axis(name, axis_of(axis), player_named(key));
    });
    state_->bindings = std::move(loaded);
    state_->rebind();
} catch (const Error& error) {
    fail("the saved bindings cannot be loaded: {}", error.what());
}

}  // namespace parlor
