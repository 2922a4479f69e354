#pragma once

#include "parlor/platform/desktop.hpp"
#include "parlor/platform/gpu.hpp"
#include "parlor/platform/scaling.hpp"
