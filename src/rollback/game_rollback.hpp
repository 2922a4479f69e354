#pragma once

#include "engine/loop/rollback.hpp"

namespace parlor::detail {

/// Makes the Rollback of a game. `make_rollback` points to this in a program that links the module.
std::unique_ptr<Rollback> make_game_rollback(Runtime& runtime);

}  // namespace parlor::detail
