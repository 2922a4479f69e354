#include "scene/entity_order.hpp"

#include "support/support.hpp"

namespace parlor::test {
namespace {

/// Old replays depend on both.
TEST(EntityOrder, QueriesVisitTheSameIdsInTheSameOrderAsInTheFirstRelease) {
    EXPECT_EQ(entity_order_transcript(), content_of(source_dir() / "tests/scene/entity_order_1.0.0.txt"));
}

}  // namespace
}  // namespace parlor::test
