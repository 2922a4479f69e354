#include "core/numbers.hpp"

#include "support/support.hpp"

namespace parlor::test {
namespace {

template <typename Real>
void expect_as_from_chars(std::string_view text) {
    Real ours = 7;
    Real theirs = 7;
    const auto [our_end, our_error] = real_from_c_library(text.data(), text.data() + text.size(), ours);
    const auto [their_end, their_error] = std::from_chars(text.data(), text.data() + text.size(), theirs);
    EXPECT_EQ(our_error, their_error) << text;
    EXPECT_EQ(our_end - text.data(), their_end - text.data()) << text;
    EXPECT_EQ(ours, theirs) << text;
}

TEST(Numbers, TheCLibraryStandsInForFromChars) {
    for (const char* text :
         {"",      "0.1", "-2.5e3", ".5",    "5.",     "1e",  "1e+",       "+1",  " 1",       "1 2",
          "0x10",  "-",   "e5",     "1e999", "1e-999", "inf", "-infinity", "1,5", "16777217", "0.30000000000000004",
          "3.5e38"}) {
        expect_as_from_chars<float>(text);
        expect_as_from_chars<double>(text);
    }
}

}  // namespace
}  // namespace parlor::test
