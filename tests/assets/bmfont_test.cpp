#include "assets/levels.hpp"
#include "support/fonts.hpp"

namespace parlor::test {
namespace {

using ::testing::AllOf;

class BmFont : public ::testing::Test {
protected:
    Image written(const std::string& file) {
        Assets assets(gfx, memory_files({{"f/a.fnt", file}, {"f/0.png", first_page}, {"f/1.png", data_file("1.png")}}));
        const Font& font = assets.font("f/a.fnt");
        gfx.render({10, 3}, Color::black, [&](Renderer& r) { font.draw(r, "AVA日", {}, {.color = red}); });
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
    std::string first_page = data_file("0.png");
    const std::string text = data_file("tiny.fnt");
    const std::string xml = data_file("tiny-xml.fnt");
    const std::string binary = data_file("tiny-binary.fnt");
    const Image expected = image_of({"rr...rr..r", "rrr..rr..r", "...r......"});
};

TEST_F(BmFont, AllThreeFormsHavePagesOffsetsAndKerning) {
    for (const std::string& file : {text, xml, binary}) EXPECT_EQ(written(file), expected);
}

TEST_F(BmFont, OpensAsToolsReallySaveIt) {
    for (const std::string& file : {
             "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"),
             "\n" + replaced(text, " x", " \t x"),
             replaced(text, "Tiny One", "Caf\xE9 x=1"),
             replaced(text, " x=", " letter=\"\"\" x="),
             replaced(text, "xadvance=3", "xadvance=2.8"),
             replaced(text, "\"0.png", "\"C:\\art\\0.png"),
             replaced(text, "count=1", "count=2"),
             "\n" + replaced(xml, " x=", " letter=\"\"\" x="),
             replaced(xml, " x=", " letter=\"<\" x="),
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
    EXPECT_EQ(written(replaced(replaced(text, "packed=0", "packed=1"), "0 chnl=15", "0 chnl=2")), expected);
}

TEST_F(BmFont, DamageIsNamed) {
    EXPECT_THAT(refusal(""), HasSubstr("f/a.fnt: the file is empty"));
    EXPECT_THAT(refusal("hello"), HasSubstr("it is not a font"));
    EXPECT_THAT(refusal(text.substr(0, text.find(" xadvance"))), AllOf(HasSubstr("a.fnt:6:"), HasSubstr("xadvance")));
    EXPECT_THAT(refusal(text.substr(0, text.find("char id=86"))), HasSubstr("2 lines short"));
    EXPECT_THAT(refusal(replaced(xml, "\"86\" x=\"2\"", "\"86\" x=\"two\"")), HasSubstr("a.fnt:11: \"x\" is \"two\""));
    EXPECT_THAT(refusal(binary.substr(0, 90)), HasSubstr("a.fnt: it is cut short"));
    EXPECT_THAT(refusal(replaced(text, "x=2", "x=200")), HasSubstr("character 86 lies outside 0.png"));
    EXPECT_THAT(refusal(replaced(text, "page=1", "page=7")), HasSubstr("page 7"));
    EXPECT_THAT(refusal(replaced(text, "1.png", "gone.png")), AllOf(HasSubstr("a.fnt: page 1"), HasSubstr("gone.png")));
}

TEST_F(BmFont, AssetsKeepEachSizeOfAnOutlineFontUntilItIsUnloaded) {
    Assets assets(gfx, memory_files({{"a.ttf", content_of(latin_and_arabic_font)}, {"b.otf", "junk"}}));
    const Font small = assets.font("a.ttf", {.size = 10});
    EXPECT_TRUE(small == assets.font("a.ttf", {.size = 10}));
    EXPECT_NEAR(assets.preload_font("a.ttf", {.size = 40}).get().measure("mm").x, 4 * small.measure("mm").x, 4);
    assets.unload("a.ttf");
    EXPECT_FALSE(gfx.alive(small));
    EXPECT_THAT(error_of([&] { assets.font("b.otf"); }), HasSubstr("b.otf: it is not a TrueType"));
}

}  // namespace
}  // namespace parlor::test
