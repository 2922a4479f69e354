#include "collision/contact_list.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

TEST(Linking, OnlyAGameWithRigidBodiesHasBox2D) {
    // The programs keep their symbols, and Box2D's all have its namespace.
    EXPECT_NE(content_of(program("example-bodies")).find("6parlor5box2d"), std::string::npos);
    EXPECT_EQ(content_of(program("example-walker")).find("6parlor5box2d"), std::string::npos);
}

TEST(Linking, OnlyAGameThatReadsTheContactsPaysForListingThem) {
    EXPECT_TRUE(detail::ContactList::has_reader);
    EXPECT_EQ(content_of(program("example-bodies")).find("contact_list_reader.cpp"), std::string::npos);
}

}  // namespace
}  // namespace parlor::test
