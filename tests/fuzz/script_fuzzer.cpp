#include <algorithm>
#include <cstdlib>

#include "engine/launch/script.hpp"
#include "parlor/core/error.hpp"
#include "parlor/input/input.hpp"

// Any bytes give either an error that names a line, or steps in order that Input can take.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    Script script;
    try {
        script = Script::parse({reinterpret_cast<const char*>(data), size}, "s");
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with("s:")) std::abort();
        return 0;
    }
    if (!std::ranges::is_sorted(script.steps, {}, &Script::Step::tick)) std::abort();

    Input input;
    for (const Script::Step& step : script.steps) {
        const auto* event = std::get_if<Event>(&step.what);
        if (event == nullptr) continue;
        try {
            input.advance({event, 1});
        } catch (const Error& error) {
            if (!std::string_view(error.what()).starts_with("there is no a")) std::abort();
        }
        if (!(input.axis("move").length() <= 1)) std::abort();
    }
    return 0;
}
