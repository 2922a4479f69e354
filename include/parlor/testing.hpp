// Not part of parlor.hpp: after `using namespace parlor`, its name would clash with GoogleTest's `testing`.
#pragma once

#include "parlor/testing/golden.hpp"
#include "parlor/testing/playtest.hpp"
#include "parlor/testing/sync_test.hpp"
