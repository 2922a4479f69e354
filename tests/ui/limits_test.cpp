#include "support/limits.hpp"

#include "ui/menu.hpp"

namespace parlor::test {
namespace {

using Limits = Menu;
using SlowLimits = Menu;

TEST_F(Limits, ANinePatchsRuns) {
    for (const bool is_across : {true, false}) {
        expect_limit(64, "the limit is 64", [&](int runs) {
            Image marked(140, 140);
            for (int run = 0; run < runs; ++run) {
                const int at = 1 + 2 * run;
                marked.set(is_across ? at : 0, is_across ? 0 : at, Color::black);
            }
            marked.set(is_across ? 0 : 1, is_across ? 1 : 0, Color::black);
            Graphics gfx;
            const Background background(gfx, NinePatch::from_image(marked));
            gfx.render({8, 8}, Color::black, [&](Renderer& r) { background.draw(r, {0, 0, 300, 300}); });
        });
    }
}

TEST_F(SlowLimits, ATextInputDropsWhatIsPastItsSize) {
    auto& field = ui.root().add<TextInput>({}, "", std::string(mebibyte - 2, 'a'));
    game.step();
    ui.ensure_focus();
    game.step();
    field.set_caret(field.text.size());
    game.type("b");
    game.type("é");
    EXPECT_EQ(field.text.size(), mebibyte - 1);
    game.type("cd");
    EXPECT_EQ(field.text.size(), mebibyte);
    EXPECT_TRUE(field.text.ends_with("abc"));
}

}  // namespace
}  // namespace parlor::test
