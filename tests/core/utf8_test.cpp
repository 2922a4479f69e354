#include "core/strings/utf8.hpp"

#include "support/support.hpp"

namespace parlor::test {
namespace {

using namespace std::string_view_literals;

TEST(DecodeText, AByteOrderMarkStatesTheEncoding) {
    for (const std::string_view bytes : {"é\r\n🙂"sv, "\xef\xbb\xbfé\r🙂"sv, "\xff\xfe\xe9\0\r\0\n\0\x3d\xd8\x42\xde"sv,
                                         "\xfe\xff\0\xe9\0\n\xd8\x3d\xde\x42"sv}) {
        EXPECT_EQ(decode_text(bytes), "é\n🙂");
        std::vector<std::uint8_t> in_place(bytes.begin(), bytes.end());
        decode_text_in_place(in_place);
        EXPECT_EQ(std::string(in_place.begin(), in_place.end()), "é\n🙂");
    }
    EXPECT_EQ(decode_text("a\0b\0"sv), "a\0b\0"sv) << "with no mark, it is UTF-8";
}

TEST(DecodeText, DamagedUtf16IsInvalidFromTheDamageOn) {
    for (const std::string_view damage : {"\x3d\xd8"sv, "\x3d\xd8z\0"sv, "\x42\xdez\0"sv, "z"sv})
        EXPECT_EQ(decode_text(std::string("\xff\xfex\0"sv).append(damage)), std::string("x\xff").append(damage));
}

TEST(Utf8, EndsAtSurrogatesAndAtOverlongOrCutSequences) {
    for (const std::string bad : {"\xed\xa0\x80", "\xc0\xaf", "\xf4\x90\x80\x80", "\xe2\x82", "\x80"}) {
        EXPECT_EQ(utf8_length("é" + bad), 2);
        EXPECT_THAT(with_valid_utf8("é" + bad), ::testing::StartsWith("é\uFFFD"));
    }
    EXPECT_EQ(from_latin1("\xe9\xff"), "éÿ");
}

}  // namespace
}  // namespace parlor::test
