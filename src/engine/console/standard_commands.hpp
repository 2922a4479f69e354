#pragma once

#include <filesystem>
#include <functional>

namespace parlor {

class Context;
namespace detail {
struct ContextState;
}
using detail::ContextState;

/// Adds help, clear, time_scale and screenshot. `capture` saves the game's frame, with no console in it.
void add_standard_commands(Context& context, ContextState& state,
                           std::function<void(const std::filesystem::path&)> capture);

}  // namespace parlor
