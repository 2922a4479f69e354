#pragma once

#include "parlor/platform/scaling.hpp"
