#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "audio/codecs/tracker.hpp"
#include "image/art.hpp"
#include "support/made_files.hpp"

namespace parlor::test {
namespace {

class SoundAndTextCommand : public testing::Test {
protected:
    static Outcome parlor(std::vector<std::string> words) {
        words.insert(words.begin(), program("parlor"));
        return run_command(words);
    }

    static nlohmann::json inspected(const std::filesystem::path& file) {
        const Outcome outcome = parlor({"inspect", file});
        EXPECT_EQ(outcome.err, "");
        return nlohmann::json::parse(outcome.out);
    }

    static std::string entries(int count) {
        std::string text;
        for (int index = 0; index < count; ++index)
            text += fmt::format("msgid \"say \\\"{}\\\"\"\nmsgstr \"\"\n", index);
        return text;
    }

    const TempDir dir;
    const std::string data = made::chunk("data", std::string(100, 'a'));
};

TEST_F(SoundAndTextCommand, InspectGivesASoundsLoop) {
    const nlohmann::json looped = inspected(dir.write("a.wav", made::wav(data + made::sampler(10, 49))));
    EXPECT_EQ(looped["loop_start"], 10);
    EXPECT_EQ(looped["loop_end"], 50);
    const nlohmann::json plain = inspected(dir.write("a.wav", made::wav(data)));
    EXPECT_EQ(plain["loop_start"], 0);
    EXPECT_EQ(plain["loop_end"], 100);
}

TEST_F(SoundAndTextCommand, CheckWarnsOfALoopOutsideItsSound) {
    dir.write("a.wav", made::wav(data + made::sampler(100, 149)));
    for (const std::filesystem::path& path : {dir.path(), dir / "a.wav"}) {
        const Outcome outcome = parlor({"check", path});
        EXPECT_EQ(outcome.exit_code, 0);
        EXPECT_THAT(outcome.err, HasSubstr("a.wav: its loop holds none of its 100 frames"));
    }
}

TEST_F(SoundAndTextCommand, TakesTrackerMusic) {
    if (detail::audio::tracker_library() == nullptr) GTEST_SKIP() << "this build has no libopenmpt";
    const nlohmann::json report = inspected(dir.write("a.xm", made::xm(1)));
    EXPECT_EQ(report["format"], "xm");
    EXPECT_EQ(report["frames"], 3 * made::pattern_frames);
    EXPECT_EQ(report["loop_start"], made::pattern_frames);
    EXPECT_EQ(inspected(dir.write("no name", made::mod()))["format"], "mod");
    dir.write("b.it", made::it().substr(0, 70));
    EXPECT_THAT(parlor({"check", dir.path()}).err,
                testing::AllOf(HasSubstr("b.it: it is damaged"), HasSubstr("1 error in 2 assets")));
}

TEST_F(SoundAndTextCommand, TakesMoFiles) {
    const std::string bytes = made::mo({{"", "Language: fr\n"}, {"{n} gold", "{m} or"}});
    const nlohmann::json report = inspected(dir.write("fr.mo", bytes));
    EXPECT_EQ(report["format"], "mo");
    EXPECT_EQ(report["language"], "fr");
    EXPECT_EQ(report["translated"], 1);
    EXPECT_EQ(inspected(dir.write("de.po", entries(3)))["entries"], 3);
    EXPECT_THAT(parlor({"check", dir.path()}).err, HasSubstr("fr.mo: \"{n} gold\" is translated with {m}"));
}

TEST_F(SoundAndTextCommand, CheckShowsAFewWarningsOfEachKindAndCountsTheRest) {
    dir.write("game.pot", entries(100));
    dir.write("de.po", entries(30));
    dir.write("fr.po", entries(40));
    for (int index = 0; index < 7; ++index)
        dir.write(fmt::format("take {}.wav", index), made::wav(data + made::sampler(200, 300)));
    const Outcome outcome = parlor({"check", dir.path()});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 3 * 6);
    EXPECT_THAT(outcome.err, HasSubstr("de.po:9: \"say \"4\"\" is not translated\nwarning: and 65 more of that kind"));
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("and 125 more"), HasSubstr("and 2 more")));
    EXPECT_EQ(std::ranges::count(parlor({"check", dir.path(), "--all-warnings"}).err, '\n'), 70 + 130 + 7);
}

TEST_F(SoundAndTextCommand, CheckComparesATranslationWithItsOwnTemplate) {
    dir.write("dialogue.pot", "msgid \"Hello\"\nmsgstr \"\"");
    dir.write("menus.pot", "msgid \"Quit\"\nmsgstr \"\"\nmsgid \"Map\"\nmsgstr \"\"");
    dir.write("de.menus.po", "msgid \"Quit\"\nmsgstr \"Ende\"");
    EXPECT_THAT(parlor({"check", dir.path()}).err,
                testing::AllOf(HasSubstr("it lacks \"Map\""), testing::Not(HasSubstr("Hello"))));
}

TEST_F(SoundAndTextCommand, DescribesAndDrawsVariableAndColourFonts) {
    const std::filesystem::path fonts = source_dir() / "tests/text/data";
    const nlohmann::json report = inspected(fonts / "variable.ttf");
    EXPECT_EQ(report["axes"][0],
              (nlohmann::json{{"tag", "wght"}, {"name", "Weight"}, {"min", 100}, {"default", 400}, {"max", 900}}));
    EXPECT_EQ(report["instances"][1]["name"], "Wide");
    EXPECT_EQ(report["instances"][1]["coordinates"]["wdth"], 200);
    EXPECT_EQ(report["has_color"], false);
    EXPECT_EQ(inspected(fonts / "cbdt.ttf")["has_color"], true);

    const auto rendered = [&](const char* name, std::vector<std::string> flags) {
        flags.insert(flags.begin(), {"render", fonts / name, "-o", dir / "a.png", "--font-size", "20"});
        EXPECT_EQ(parlor(flags).err, "");
        return Image::load(dir / "a.png");
    };
    EXPECT_EQ(rendered("variable.ttf", {"--text", "|", "--weight", "900"}).opaque_bounds().w, 14);
    EXPECT_EQ(rendered("variable.ttf", {"--text", "|", "--instance", "Wide"}).opaque_bounds().w, 10);
    EXPECT_EQ(rendered("cbdt.ttf", {"--text", "\u2764"}), Image(20, 20, red));
}

}  // namespace
}  // namespace parlor::test
