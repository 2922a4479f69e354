#pragma once

#include "parlor/core/anchor.hpp"
#include "parlor/core/color.hpp"
#include "parlor/core/easing.hpp"
#include "parlor/core/error.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/core/json.hpp"
#include "parlor/core/math.hpp"
#include "parlor/core/random.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/core/transform.hpp"
#include "parlor/core/vec2.hpp"
#include "parlor/core/vec3.hpp"
