#pragma once

#include <string>

#include "parlor/ecs/component.hpp"

namespace parlor::detail {

/// The type as its source spells it, for errors.
std::string name_of(const TypeInfo& type);

/// What the game asked for, for errors: "add", and the component if there is one.
struct Action {
    const char* verb;
    const TypeInfo* type = nullptr;

    /// "despawn", or "add<Health>".
    std::string text() const;
};

}  // namespace parlor::detail
