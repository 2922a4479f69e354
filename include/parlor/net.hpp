#pragma once

#include "parlor/net/match_status.hpp"
#include "parlor/net/simulated_match.hpp"
