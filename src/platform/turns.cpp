#include "platform/turns.hpp"

namespace parlor {

int take_turns(FunctionRef<std::optional<int>()> turn, bool /*is_paced*/) {
    while (true) {
        if (const std::optional<int> exit_code = turn()) return *exit_code;
    }
}

}  // namespace parlor
