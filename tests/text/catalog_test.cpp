#include "parlor/text.hpp"
#include "support/limits.hpp"
#include "support/made_files.hpp"
#include "text/po/audit.hpp"

namespace parlor::test {
namespace {

constexpr std::string_view polish = R"(# A translation.
#, fuzzy
msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 "
"|| n%100>14) ? 1 : 2);\n"

#: game.cpp:12
#, python-brace-format
msgid "{hero} meets {foe}"
msgstr "{foe} widzi: "
  "\"{hero}\"\n"

msgid "a key"
msgid_plural "{count} keys"
msgstr[0] "klucz"
msgstr[1] "{count} klucze"
msgstr[2] "{count} kluczy"

#, fuzzy
#~ msgid "Old"
#~ msgstr "Stary"
msgctxt "door"
msgid "Open"
msgstr "Otw\303\263rz"

msgid "Open"
msgstr "Otwarte"

#, c-format, fuzzy
#| msgid "Safe"
msgid "Save"
msgstr "Sejf"

msgid "Quit"
msgstr ""

msgid "Hello, {name}"
msgstr "Witaj, {imię}"

msgid "{gold} gold"
msgstr "Złoto"
)";

TEST(Catalog, TranslatesWithArgumentsContextsAndPlurals) {
    const Catalog catalog = Catalog::parse(polish);
    EXPECT_EQ(catalog.tr("{hero} meets {foe}", {{"hero", "{foe}"}, {"foe", 7}}), "7 widzi: \"{foe}\"\n");
    EXPECT_EQ(catalog.trc("door", "Open"), "Otwórz");
    EXPECT_EQ(catalog.tr("Open"), "Otwarte");
    std::string keys;
    for (const int count : {0, 1, 2, 5, 12, 22, 112, -3}) keys += catalog.trn("a key", "{count} keys", count) + ";";
    EXPECT_EQ(keys, "0 kluczy;klucz;2 klucze;5 kluczy;12 kluczy;22 klucze;112 kluczy;-3 klucze;");
}

TEST(Catalog, FallsBackToTheSourceText) {
    const Catalog catalog = Catalog::parse(polish);
    for (const char* text : {"Save", "Quit", "Old", "New", "", "{ } {a-b} {"}) EXPECT_EQ(catalog.tr(text), text);
    EXPECT_EQ(catalog.trc("menu", "Open"), "Open");
    EXPECT_EQ(catalog.tr("Hello, {name}", {{"name", "Ola"}}), "Hello, Ola");
    EXPECT_EQ(catalog.trn("Open", "{count} open", 2), "2 open");
    EXPECT_EQ(Catalog().trn("a key", "{{{count}}} keys", 0), "{0} keys");
    EXPECT_THAT(error_of([&] { catalog.tr("{gold} gold"); }), HasSubstr("\"{gold} gold\" needs the argument {gold}"));
}

TEST(Catalog, ReadsFilesAsEditorsSaveThem) {
    EXPECT_EQ(Catalog::parse("\xEF\xBB\xBFmsgid \"a\"\r\nmsgstr \"b\" # c").tr("a"), "b");
    const std::string header = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=ISO-8859-1\\n\"\n";
    EXPECT_EQ(Catalog::parse(header + "msgid \"a\"\nmsgstr \"caf\xe9\"").tr("a"), "café");
    EXPECT_EQ(Catalog::parse("\xEF\xBB\xBF" + header + "msgid \"a\"\nmsgstr \"café\"").tr("a"), "café")
        << "a byte order mark overrules the header";
}

TEST(Catalog, ABlankRuleAndAFormThatNoCountTakesAreNoFaults) {
    const auto catalog = [](const std::string& rule, const std::string& more) {
        return Catalog::parse("msgid \"\"\nmsgstr \"Plural-Forms: " + rule +
                                  "\"\nmsgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"A\"\nmsgstr[1] \"B\"\n" + more,
                              "x.po");
    };
    EXPECT_EQ(catalog("nplurals=; plural=;", "").trn("a", "b", 2), "B");
    EXPECT_EQ(catalog("nplurals=3; plural=n>1;", "msgstr[2] \"\"").trn("a", "b", 2), "B");
    EXPECT_EQ(catalog("nplurals=3; plural=n%3;", "msgstr[2] \"\"").trn("a", "b", 1), "a");
}

TEST(Catalog, PluralRulesFollowC) {
    const auto forms = [](const std::string& expression) {
        const detail::PluralRule rule("nplurals=6; plural=" + expression + ";");
        std::string found;
        for (const int count : {0, 1, 2, 3, 11, 100, 103}) found += std::to_string(rule.form_of(count));
        return found;
    };
    EXPECT_EQ(forms("n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"), "0123453");
    EXPECT_EQ(forms("n > 1"), "0011111");
    EXPECT_EQ(forms("!(n < 3) || n == 0 && 0"), "0001111");
    EXPECT_EQ(forms("5 - 1 - 2 * (n / 100 % 2) + n % 0"), "4444422");
}

TEST(Catalog, ABrokenFileIsRefusedWithItsLine) {
    const auto fault = [](const std::string& text) {
        return error_of([&] { Catalog::parse("msgid \"a\"\nmsgstr \"b\"\n" + text, "x.po"); });
    };
    EXPECT_THAT(fault("msgid \"c\"\nmsgstr \"d\n"), HasSubstr("x.po:4: the quotes are not closed"));
    EXPECT_THAT(fault("msgid \"c\"\nmsgstr \"say \"hi\"\""),
                HasSubstr("x.po:4: its text must be in straight double quotes"));
    EXPECT_THAT(fault("msgid \"c\"\n\nmsgid \"d\""), HasSubstr("x.po:3: this entry has no msgstr"));
    EXPECT_THAT(fault("msgid \"c\"\nmsgid_plural \"d\"\nmsgstr[1] \"\""),
                HasSubstr("x.po:5: it has msgstr[1] where msgstr[0] should be"));
    EXPECT_THAT(fault("msgid \"C:\\games\""), HasSubstr("x.po:3: \\g is no escape"));
    EXPECT_THAT(fault("<<<<<<< HEAD"), HasSubstr("x.po:3: \"<<<<<<< HEAD\" is not a keyword"));
    EXPECT_THAT(fault("msgid \"a\"\nmsgstr \"\""), HasSubstr("x.po:3: \"a\" is already on line 1"));
    EXPECT_THAT(fault("msgid \"c\"\nmsgstr \"\xe9\""), HasSubstr("x.po:3: this entry is not in UTF-8"));
    const auto rule = [&](const std::string& text) {
        return fault("msgid \"\"\nmsgstr \"Plural-Forms: " + text + '"');
    };
    EXPECT_THAT(rule("nplurals=2; plural=(n > 1"), HasSubstr("x.po:3: Plural-Forms needs \")\""));
    EXPECT_THAT(rule("nplurals=2; plural=n"), HasSubstr("gives form 2 for a count of 2"));
    EXPECT_THAT(rule("nplurals=2; plural=" + std::string(9999, '(')), HasSubstr("longer than"));
}

TEST(Catalog, AnAuditListsWhatIsMissingAndWhatIsMismatched) {
    const auto source = detail::PoFile::parse("msgid \"Quit\"\nmsgstr \"\"\nmsgid \"Map\"\nmsgstr \"\"", "game.pot");
    const detail::PoAudit audit(detail::PoFile::parse(polish, "pl.po"), &source);
    EXPECT_THAT(audit.missing,
                testing::ElementsAre("pl.po:34: \"Save\" is marked fuzzy, and so is not used",
                                     "pl.po:37: \"Quit\" is not translated", "pl.po: it lacks \"Map\", of game.pot:3"));
    EXPECT_THAT(audit.mismatched,
                testing::ElementsAre("pl.po:40: \"Hello, {name}\" is translated with {imię}, which it does not have",
                                     "pl.po:43: \"{gold} gold\" is translated without its {gold}"));
}

TEST(Catalog, AnAuditLetsTheTranslationOfAKeyUseAnyArgument) {
    const auto faults = [](const std::vector<std::string>& ids) {
        std::string text;
        for (const std::string& id : ids) text += "msgid \"" + id + "\"\nmsgstr \"Salut, {name}\"\n";
        return detail::PoAudit(detail::PoFile::parse(text, "fr.po"), nullptr).mismatched;
    };
    EXPECT_THAT(faults({"greeting", "GREETING", "Greeting", "hud.score", "intro line"}), testing::IsEmpty());
    EXPECT_THAT(faults({"MENU_HELLO", "Hello, {name}", "Hi, {name}"}), testing::IsEmpty());
    EXPECT_THAT(faults({"start", "quit", "Hello there"}),
                testing::ElementsAre(HasSubstr("\"Hello there\" is translated with")));
    EXPECT_THAT(faults({"Hello", "Wait...", "Hi, {name}"}), testing::SizeIs(2));
}

TEST(Catalog, ReadsMoFilesInBothByteOrders) {
    using namespace std::string_literals;
    for (const bool is_big_endian : {false, true}) {
        const Catalog catalog = Catalog::parse(
            made::mo({{"", "Content-Type: text/plain; charset=ISO-8859-1\nPlural-Forms: nplurals=3; plural=n%3;\n"},
                      {"Open", "Ouvert\r\n\xe9"},
                      {"bag\4key\0keys"s, "A\0B\0{count} C"s},
                      {"door\4Open", "Ouvrir"}},
                     is_big_endian));
        EXPECT_EQ(catalog.tr("Open"), "Ouvert\r\né");
        EXPECT_EQ(catalog.trc("door", "Open"), "Ouvrir");
        EXPECT_EQ(catalog.trnc("bag", "key", "keys", 3), "A");
        EXPECT_EQ(catalog.trnc("bag", "key", "keys", 5), "5 C");
        EXPECT_EQ(catalog.trn("key", "keys", 5), "keys");
        EXPECT_TRUE(catalog.has("key", "bag"));
        EXPECT_FALSE(catalog.has("key"));
    }
}

TEST(Catalog, ABrokenMoFileIsRefused) {
    const auto fault = [](const std::string& bytes) { return error_of([&] { Catalog::parse(bytes, "x.mo"); }); };
    const std::string whole = made::mo({{"a", "b"}, {"c", "d"}});
    // Nothing needs the zero after the last text.
    for (std::size_t size = 4; size + 1 < whole.size(); ++size)
        EXPECT_THAT(fault(whole.substr(0, size)), HasSubstr("x.mo: it is damaged or cut short")) << size;
    EXPECT_EQ(fault(""), "x.mo: it is not a gettext .mo file");
    EXPECT_THAT(fault(std::string(whole).replace(6, 1, "\2")), HasSubstr("revision 2"));
    EXPECT_THAT(fault(std::string(whole).replace(8, 4, 4, '\xff')), HasSubstr("cut short"));
    EXPECT_THAT(fault(made::mo({{"a", "b"}, {"a", "c"}})), HasSubstr("x.mo: it is damaged: \"a\" is in it twice"));
    EXPECT_THAT(fault(made::mo({{"a", "\xb1"}})), HasSubstr("x.mo: it is not in UTF-8 or Latin-1"));
    EXPECT_THAT(fault(made::mo({{std::string("a\0b", 3), std::string(16, '\0')}})), HasSubstr("too many forms"));
    const std::string shared = made::words(4, {0x950412de, 0, 4, 28, 28, 0, 0}) + times(4, made::words(4, {60, 0}));
    EXPECT_THAT(fault(shared), HasSubstr("its texts overlap"));
}

TEST(SlowLimits, AMoFilesEntries) {
    expect_limit(1 << 19, "the limit is 524288", [](int count) {
        std::vector<std::pair<std::string, std::string>> entries;
        for (int index = 0; index < count; ++index) entries.emplace_back(std::to_string(1'000'000 + index), "a");
        Catalog::parse(made::mo(entries));
    });
}

}  // namespace
}  // namespace parlor::test
