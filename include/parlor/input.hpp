#pragma once

#include "parlor/input/control.hpp"
#include "parlor/input/event.hpp"
#include "parlor/input/input.hpp"
