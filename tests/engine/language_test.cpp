#include <deque>

#include "parlor/parlor.hpp"
#include "support/made_files.hpp"
#include "support/support.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

TEST(Language, FollowsTheSystemUntilTheGameChoosesOne) {
    const SharedFiles files = memory_files({{"locale/pt.po", "msgid \"Bus\"\nmsgstr \"Autocarro\""},
                                            {"locale/pt_BR.po", "msgid \"Bus\"\nmsgstr \"Ônibus\""},
                                            {"locale/xx.po", "msgid \"Bus\"\n"}});
    Engine engine({.headless = true, .files = files}, Callbacks{});
    Context& ctx = engine.context();
    const auto with_system = [&](const std::string& tag) {
        engine.post(LanguageEvent{tag});
        engine.step();
        return ctx.tr("Bus");
    };
    EXPECT_EQ(ctx.tr("Bus"), "Bus");
    EXPECT_EQ(with_system("pt-BR"), "Ônibus");
    EXPECT_EQ(with_system("pt-AO"), "Autocarro");
    EXPECT_EQ(with_system("../locale/pt"), "Bus");

    const ChildWindow other = ctx.open_window({}, Callbacks{});
    ctx.set_language("pt");
    EXPECT_EQ(with_system("fr"), "Autocarro");
    EXPECT_EQ(other.context().tr("Bus"), "Autocarro");
    EXPECT_THAT(error_of([&] { ctx.set_language("xx"); }), HasSubstr("xx.po:1: this entry has no msgstr"));
    EXPECT_EQ(ctx.language(), "pt");
    ctx.set_language("");
    EXPECT_EQ(ctx.language(), "fr");
}

TEST(Language, ChineseFindsItsScriptAndSerbianItsAlphabet) {
    const auto chosen = [](const std::string& language, std::initializer_list<std::string> names) {
        std::deque<std::string> texts;
        std::vector<MemoryFile> files;
        for (const std::string& name : names) {
            const std::string& path = texts.emplace_back("locale/" + name + ".po");
            files.push_back({path, texts.emplace_back("msgid \"x\"\nmsgstr \"" + name + "\"\n")});
        }
        Engine engine({.headless = true, .files = memory_files(files)}, Callbacks{});
        engine.context().set_language(language);
        return engine.context().tr("x");
    };
    EXPECT_EQ(chosen("zh-CN", {"zh", "zh_Hans", "zh_Hant"}), "zh_Hans");
    EXPECT_EQ(chosen("zh_TW", {"zh", "zh_Hans", "zh_Hant"}), "zh_Hant");
    EXPECT_EQ(chosen("zh-TW", {"zh_Hant", "zh_TW"}), "zh_TW");
    EXPECT_EQ(chosen("zh-Hant-HK", {"zh_CN", "zh_TW"}), "zh_TW");
    EXPECT_EQ(chosen("zh-Hans-HK", {"zh_CN", "zh_HK"}), "zh_CN");
    EXPECT_EQ(chosen("zh", {"zh_Hans", "zh_Hant"}), "zh_Hans");
    EXPECT_EQ(chosen("sr-Latn-RS", {"sr", "sr@latin"}), "sr@latin");
}

TEST(Language, KeysAndButtonsAreNamedInIt) {
    Engine engine({.headless = true, .files = memory_files({})}, Callbacks{});
    Context& ctx = engine.context();
    Input& input = ctx.input();
    const auto names = [&] {
        std::string all = input.button_label("action");
        for (const Control& control :
             std::vector<Control>{Key::left_shift, Key::keypad_plus, Key::comma, MouseButton::left, PadButton::south,
                                  PadButton::dpad_up, static_cast<Key>(140)})
            all += ", " + input.control_label(control);
        return all;
    };
    EXPECT_EQ(names(), "Space, Left shift, Keypad +, ,, Left click, A, D-pad up, Key 140");
    ctx.set_language("fr-CA");
    EXPECT_EQ(names(), "Espace, Maj gauche, Pavé num. +, ,, Clic gauche, A, Croix dir. haut, Touche 140");
    input.set_label_translator([](std::string_view name) { return std::string(name == "Space" ? "Barre" : name); });
    EXPECT_THAT(names(), ::testing::StartsWith("Barre, Maj gauche"));
}

TEST(Language, FindsMoFilesAndGettextsOwnLayout) {
    const auto bus = [](const std::string& word) { return made::mo({{"Bus", word}}); };
    const TempDir dir;
    for (const char* folder : {"locale/pt_BR/LC_MESSAGES", "locale/de_AT"})
        std::filesystem::create_directories(dir / folder);
    dir.write("locale/de.mo", bus("Omnibus"));
    dir.write("locale/fr.mo", bus("stale"));
    dir.write("locale/fr.po", "msgid \"Bus\"\nmsgstr \"Autobus\"");
    dir.write("locale/pt_BR/LC_MESSAGES/game.mo", bus("Ônibus"));
    dir.write("locale/pt_BR/LC_MESSAGES/menus.mo", made::mo({{"Quit", "stale"}}));
    dir.write("locale/pt_BR/LC_MESSAGES/menus.po", "msgid \"Quit\"\nmsgstr \"Sair\"");
    Engine engine({.headless = true, .files = open_folder(dir.path()), .hot_reload = true}, Callbacks{});
    Context& ctx = engine.context();
    const auto in = [&](const char* language, const char* text) { return ctx.set_language(language), ctx.tr(text); };
    EXPECT_EQ(in("fr", "Bus"), "Autobus");
    EXPECT_EQ(in("pt-BR", "Bus"), "Ônibus");
    EXPECT_EQ(in("pt-BR", "Quit"), "Sair");
    EXPECT_EQ(in("pt-BR", "Map"), "Map");
    EXPECT_EQ(in("de-AT", "Bus"), "Omnibus");
    dir.write("locale/de.mo", bus("Reisebus"));
    EXPECT_TRUE(eventually([&] { return engine.step(), ctx.tr("Bus") == "Reisebus"; }));
}

}  // namespace
}  // namespace parlor::test
