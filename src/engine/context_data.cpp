// The calls of Context that use JSON. Only a game that makes one links the library.
#include <nlohmann/json.hpp>

#include "core/fail.hpp"
#include "core/json_text.hpp"
#include "engine/context_state.hpp"
#include "engine/replay/recorded_saves.hpp"
#include "input/input_state.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/files/saves.hpp"

namespace parlor {

Saves& Context::saves() {
    state_.check_not_drawing("saves");
    state_.check_open("saves");
    ContextState& root = state_.root;
    if (!root.saves) {
        auto store = std::make_unique<replay::RecordedSaves>(root.journal, root.launch);
        root.guard.protect(*store);
        root.protect_saves = [&recorded = *store] { recorded.note_failed_tick(); };
        root.saves.reset(new Saves(std::move(store)));
    }
    return *root.saves;
}

void Context::post(std::string_view name, const Json& value) {
    state_.check_not_drawing("post");
    try {
        state_.queue.emplace_back(DataEvent{std::string(name), to_json_text(value)});
    } catch (const Error& error) {
        fail("ctx.post(\"{}\"): {}", name, error.what());
    }
}

std::vector<Json> Context::posted(std::string_view name) const {
    std::vector<Json> values;
    for (const Event& event : InputState::of(state_.input).events) {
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
