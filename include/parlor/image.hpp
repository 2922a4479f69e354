#pragma once

#include "parlor/image/image.hpp"
#include "parlor/image/origin.hpp"
