#pragma once

namespace parlor::test {

inline constexpr float dt = 1.0f / 60;

}  // namespace parlor::test
