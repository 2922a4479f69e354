#include "parlor/core/draw_guard.hpp"

#include "core/fail.hpp"

namespace parlor::detail {

void DrawGuard::refuse(const char* call) {
    fail("{} was called in draw, which may run any number of times per tick; call it in update", call);
}

}  // namespace parlor::detail
