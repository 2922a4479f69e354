#include "support/limits.hpp"

#include "parlor/files.hpp"
#include "parlor/gfx.hpp"
#include "parlor/text.hpp"
#include "support/fonts.hpp"

namespace parlor::test {
namespace {

TEST(Limits, AFontsSizeAndFallbacks) {
    Graphics gfx;
    const std::vector<std::uint8_t> bytes = read_file(latin_and_arabic_font);
    expect_range(1.0f, 512.0f, "from 1 to 512", [&](float size) {
        const Font font = Font::from_bytes(gfx, bytes, {.size = size});
        gfx.render({8, 8}, Color::black, [&](Renderer& r) { font.draw(r, "W", {}); });
        EXPECT_NEAR(font.measure("W").x, size, 1 + size / 20);
    });
    expect_limit(16, "at most 15 fallbacks", [&](int count) {
        Font chain = Font::from_bytes(gfx, bytes);
        for (int i = 1; i < count; ++i) chain = chain.with_fallback(Font::from_bytes(gfx, bytes));
    });
}

TEST(Limits, PluralForms) {
    expect_limit(16, "from 1 to 16", [](int forms) {
        std::string file = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=" + std::to_string(forms) +
                           "; plural=n%16;\\n\"\nmsgid \"a\"\nmsgid_plural \"b\"\n";
        for (int form = 0; form < forms; ++form)
            file += "msgstr[" + std::to_string(form) + "] \"form " + std::to_string(form) + "\"\n";
        EXPECT_EQ(Catalog::parse(file).trn("a", "b", 15), "form 15");
    });
}

TEST(SlowLimits, ATextAndAPoFile) {
    Graphics gfx;
    const Font font = Font::builtin(gfx);
    expect_limit(16 * mebibyte, "the limit is 16777216", [&](int size) {
        const std::string text = padded(times(size / 16, "sixteen bytes. \n"), size);
        gfx.render({8, 8}, Color::black, [&](Renderer& r) { font.draw(r, text, {}); });
        EXPECT_GT(font.measure(text).y, mebibyte);
    });
    expect_limit(64 * mebibyte, "a.po: it is larger than", [](int size) {
        EXPECT_EQ(Catalog::parse(padded("msgid \"a\"\nmsgstr \"b\"\n#", size), "a.po").tr("a"), "b");
    });
}

}  // namespace
}  // namespace parlor::test
