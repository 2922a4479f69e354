#include <cstdlib>

#include <gtest/gtest.h>
#include "support/support.hpp"

#include <cstdlib>

int main(int argc, char** argv) {
    // No test may touch the saves or the plays of whoever runs it.
    const parlor::test::TempDir data;
    setenv("XDG_DATA_HOME", data.path().c_str(), 1);
    // Nor their speakers or microphone.
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    // Property tests repeat exactly, unless the caller sets RC_PARAMS to explore further.
    setenv("RC_PARAMS", "seed=1", 0);
    testing::InitGoogleTest(&argc, argv);
    // Suites named Slow... run only when a filter asks for them, as those of `./dev verify` do.
    if (GTEST_FLAG_GET(filter) == "*") GTEST_FLAG_SET(filter, "-Slow*");
    return RUN_ALL_TESTS();
}
