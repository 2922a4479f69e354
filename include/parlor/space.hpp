#pragma once

#include "parlor/space/atmosphere.hpp"
#include "parlor/space/camera3d.hpp"
#include "parlor/space/mesh.hpp"
#include "parlor/space/placement.hpp"
