#pragma once

#include "parlor/physics/body_options.hpp"
#include "parlor/physics/joint_options.hpp"
