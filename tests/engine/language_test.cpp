#include "parlor/parlor.hpp"
#include "support/support.hpp"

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

}  // namespace
}  // namespace parlor::test
