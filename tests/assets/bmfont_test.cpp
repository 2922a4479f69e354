#include "image/art.hpp"
#include "parlor/assets.hpp"
#include "parlor/assets/import.hpp"
#include "parlor/gfx.hpp"
#include "support/fonts.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;

std::string sample_file(const std::string& name) { return content_of(source_dir() / "tests/assets/data" / name); }

std::string with_change(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

class BmFont : public testing::Test {
protected:
    Image written(const std::string& file) {
        Assets assets(gfx,
                      memory_files({{"f/a.fnt", file}, {"f/0.png", first_page}, {"f/1.png", sample_file("1.png")}}));
        const Font& font = assets.font("f/a.fnt");
        gfx.render({10, 3}, Color::transparent, [&](Renderer& r) { font.draw(r, "AVA日", {}, {.color = red}); });
        return gfx.screenshot();
    }

    std::string refusal(const std::string& file) {
        return error_of([&] { written(file); });
    }

    void set_first_page(Color ink, Color paper) {
        const std::vector<std::uint8_t> bytes =
            Image::from_ascii({"###-", "##-#"}, {{'#', ink}, {'-', paper}}).to_png();
        first_page.assign(bytes.begin(), bytes.end());
    }

    Graphics gfx{{.threads = 1}};
    std::string first_page = sample_file("0.png");
    const std::string text = sample_file("tiny.fnt");
    const std::string xml = sample_file("tiny-xml.fnt");
    const std::string binary = sample_file("tiny-binary.fnt");
    const Image expected = art({"rr...rr..r", "rrr..rr..r", "...r......"});
};

TEST_F(BmFont, AllThreeFormsHavePagesOffsetsAndKerning) {
    for (const std::string& file : {text, xml, binary}) EXPECT_EQ(written(file), expected);
}

TEST_F(BmFont, OpensAsToolsReallySaveIt) {
    for (const std::string& file : {
             "\xEF\xBB\xBF" + with_change(text, "\n", "\r\n"),
             "\n" + with_change(text, " x", " \t x"),
             with_change(text, "Tiny One", "Caf\xE9 x=1"),
             with_change(text, " x=", " letter=\"\"\" x="),
             with_change(text, "xadvance=3", "xadvance=2.8"),
             with_change(text, "\"0.png", "\"C:\\art\\0.png"),
             with_change(text, "count=1", "count=2"),
             "\n" + with_change(xml, " x=", " letter=\"\"\" x="),
             with_change(xml, " x=", " letter=\"<\" x="),
         }) {
        EXPECT_EQ(written(file), expected) << file;
    }
}

TEST_F(BmFont, PlainPagesTakeTheTextsColour) {
    for (const Color ink : {Color::white, Color::black}) {
        set_first_page(ink, Color::transparent);
        EXPECT_EQ(written(text), expected);
    }
    set_first_page({0, 255, 0, 0}, {255, 0, 255, 255});
    EXPECT_EQ(written(with_change(with_change(text, "packed=0", "packed=1"), "0 chnl=15", "0 chnl=2")), expected);
}

TEST_F(BmFont, DamageIsNamed) {
    EXPECT_THAT(refusal(""), HasSubstr("f/a.fnt: the file is empty"));
    EXPECT_THAT(refusal("hello"), HasSubstr("it is not a font"));
    EXPECT_THAT(refusal(text.substr(0, text.find(" xadvance"))), AllOf(HasSubstr("a.fnt:6:"), HasSubstr("xadvance")));
    EXPECT_THAT(refusal(text.substr(0, text.find("char id=86"))), HasSubstr("2 lines short"));
    EXPECT_THAT(refusal(with_change(xml, "\"86\" x=\"2\"", "\"86\" x=\"two\"")),
                HasSubstr("a.fnt:11: \"x\" is \"two\""));
    EXPECT_THAT(refusal(binary.substr(0, 90)), HasSubstr("a.fnt: it is cut short"));
    EXPECT_THAT(refusal(with_change(text, "x=2", "x=200")), HasSubstr("character 86 lies outside 0.png"));
    EXPECT_THAT(refusal(with_change(text, "page=1", "page=7")), HasSubstr("page 7"));
    EXPECT_THAT(refusal(with_change(text, "1.png", "gone.png")),
                AllOf(HasSubstr("a.fnt: page 1"), HasSubstr("gone.png")));
}

TEST_F(BmFont, AssetsKeepEachSizeOfAnOutlineFontUntilItIsUnloaded) {
    Assets assets(gfx, memory_files({{"a.ttf", content_of(latin_and_arabic_font)}, {"b.otf", "junk"}}));
    const Font small = assets.font("a.ttf", {.size = 10});
    EXPECT_TRUE(small == assets.font("a.ttf", {.size = 10}));
    EXPECT_NEAR(assets.load_font("a.ttf", {.size = 40}).get().measure("mm").x, 4 * small.measure("mm").x, 4);
    assets.unload("a.ttf");
    EXPECT_FALSE(gfx.alive(small));
    EXPECT_THAT(error_of([&] { assets.font("b.otf"); }), HasSubstr("b.otf: it is not a TrueType"));
}

}  // namespace
}  // namespace parlor::test
