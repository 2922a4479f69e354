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

TEST_F(BmFont, AnIdMayRunIntoTheNextKey) {
    EXPECT_EQ(written(replaced(replaced(text, " x=", "x="), " second=", "second=")), expected);
}

TEST_F(BmFont, IdsInAWindowsCharacterSetBecomeUnicode) {
    const auto characters = [&](const std::string& info, const std::vector<int>& ids) {
        std::string file = "info " + info + "\ncommon lineHeight=3\n";
        for (const int id : ids)
            file += "char id=" + std::to_string(id) + " x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=1\n";
        file += "kerning first=65 second=" + std::to_string(ids.back()) + " amount=-1\n";
        const BitmapFont font = import_bmfont(*memory_files({{"a.fnt", file}}), "a.fnt");
        std::u32string all;
        for (const BitmapGlyph& glyph : font.glyphs) all += glyph.character;
        EXPECT_EQ(font.kerning.at(0).second, all.back());
        return all;
    };
    EXPECT_EQ(characters(R"(charset="RUSSIAN" unicode=0)", {65, 168, 192}), U"AЁА");
    EXPECT_EQ(characters(R"(charset="ANSI" unicode=0)", {65, 128, 233}), U"A€é");
    EXPECT_EQ(characters(R"(charset="EASTEUROPE" unicode=0)", {65, 163}), U"AŁ");
    EXPECT_EQ(characters(R"(charset="HEBREW" unicode=0)", {65, 224}), U"Aא");
    EXPECT_EQ(characters(R"(charset="OEM" unicode=0)", {65, 130}), U"Aé");
    EXPECT_EQ(characters(R"(charset="windows-1253")", {65, 225}), U"Aα");
    EXPECT_EQ(characters(R"(charset="SHIFTJIS" unicode=0)", {65, 0xb1, 0x82a0}), U"Aｱあ");
    // These are Unicode: by their own word, as Hiero writes them, and by an id that the character set cannot have.
    EXPECT_EQ(characters(R"(charset="RUSSIAN" unicode=1)", {65, 192}), U"AÀ");
    EXPECT_EQ(characters(R"(charset="" unicode=0)", {65, 192}), U"AÀ");
    EXPECT_EQ(characters(R"(charset="RUSSIAN" unicode=0)", {65, 192, 0x416}), U"AÀЖ");
}

TEST_F(BmFont, TheBinaryFormNamesItsCharacterSetToo) {
    std::string file = binary;
    file.replace(11, 2, {'\0', '\xcc'});
    // The last of the three characters becomes 192, which is the Cyrillic A there.
    file.replace(file.find("\xe5\x65\0\0", 0, 4), 2, {'\xc0', '\0'});
    EXPECT_EQ(import_bmfont(*files_with({{"a.fnt", file}}), "a.fnt").glyphs.back().character, U'А');
}

TEST_F(BmFont, APageMayBeAFrameOfAnAtlas) {
    const auto bytes_of = [](const std::string& file) { return std::vector<std::uint8_t>(file.begin(), file.end()); };
    const Image first = Image::from_bytes(bytes_of(first_page));
    const Image second = Image::from_bytes(bytes_of(data_file("1.png")));
    Image packed(40, 20, red);
    packed.paste(first.turned(-1), {3, 5});
    packed.paste(second, {20, 2});
    const std::vector<std::uint8_t> png = packed.to_png();
    const auto bounds = [](const std::string& corner, const Image& image) {
        return "\nbounds:" + corner + "," + std::to_string(image.width()) + "," + std::to_string(image.height());
    };
    const auto skin = [&](const std::string& one, const std::string& two) {
        return "skin.png\n" + one + bounds("3,5", first) + "\nrotate:true\n" + two + bounds("20,2", second);
    };
    // By the images' names; by the font's name and an index; and from the folder above.
    for (const auto& [path, atlas] : Texts{{"f/by-image.atlas", skin("0", "fonts/1")},
                                           {"f/by-font.atlas", skin("a\nindex:0", "a\nindex:1")},
                                           {"above.atlas", skin("f/0", "f/1")}}) {
        const std::string image(png.begin(), png.end());
        Assets assets(gfx, memory_files({{"f/a.fnt", text},
                                         {path, atlas},
                                         {"f/skin.png", image},
                                         {"skin.png", image},
                                         {"f/skin.json", "{ not: strict JSON }"},
                                         {"f/broken.atlas", "a\nb\n"}}));
        const Font& font = assets.font("f/a.fnt");
        gfx.render({10, 3}, Color::black, [&](Renderer& r) { font.draw(r, "AVA日", {}, {.color = red}); });
        EXPECT_EQ(gfx.screenshot(), expected) << path;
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
