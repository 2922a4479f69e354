#pragma once

#include "parlor/platform/gpu.hpp"
#include "parlor/platform/scaling.hpp"
