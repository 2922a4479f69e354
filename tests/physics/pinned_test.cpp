// The cross builds and the build with g++ run this too.
#include <gtest/gtest.h>

#include "physics/pile_up.hpp"
#ifndef PARLOR_TESTS_HAVE_NO_SCENES
#include "physics/pile_up_in_a_scene.hpp"
#endif

namespace parlor::test::pile_up {
namespace {

TEST(PinnedPileUp, GivesThePinnedChecksumOnEveryPlatform) { EXPECT_EQ(checksum_on_the_solver(), pinned_checksum); }

#ifndef PARLOR_TESTS_HAVE_NO_SCENES
TEST(PinnedPileUp, GivesTheSameChecksumInAScene) { EXPECT_EQ(checksum_in_a_scene(), pinned_checksum); }
#endif

}  // namespace
}  // namespace parlor::test::pile_up
