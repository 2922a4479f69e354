// The calls of Context that use JSON. Only a game that makes one links the library.
#include <nlohmann/json.hpp>

#include "core/fail.hpp"
#include "core/strings/json_text.hpp"
#include "engine/devices/devices.hpp"
#include "input/input_state.hpp"
#include "parlor/engine/context.hpp"

namespace parlor {

void Context::post(std::string_view name, const Json& value) {
    devices_.guard().check("ctx.post()");
    try {
        devices_.emit(detail::PostEvent{DataEvent{std::string(name), to_json_text(value)}});
    } catch (const Error& error) {
        fail("ctx.post(\"{}\"): {}", name, error.what());
    }
}

std::vector<Json> Context::posted(std::string_view name) const {
    std::vector<Json> values;
    for (const Event& event : InputState::of(simulation_.input).events) {
        const auto* data = std::get_if<DataEvent>(&event);
        try {
            if (data != nullptr && data->name == name) values.push_back(parse_json(data->json));
        } catch (const Error& error) {
            fail("the DataEvent \"{}\" is not JSON: {}", name, error.what());
        }
    }
    return values;
}

}  // namespace parlor
