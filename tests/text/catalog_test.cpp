#include "parlor/text.hpp"
#include "support/support.hpp"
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

}  // namespace
}  // namespace parlor::test
