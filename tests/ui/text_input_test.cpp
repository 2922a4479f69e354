#include "ui/menu.hpp"

namespace parlor::test {
namespace {

constexpr std::string_view family = "👨‍👩‍👧";

class Typing : public Menu {
protected:
    Typing() {
        button(column, "b");
        field.on_change = [&](TextInput& self) { log.push_back(self.text); };
        field.on_submit = [&](TextInput& self) { log.push_back("submit " + self.text); };
        ui.ensure_focus();
        game.step();
    }

    Column& column = ui.root().add<Column>();
    TextInput& field = column.add<TextInput>({.id = "t"});
};

TEST_F(Typing, ChangeFollowsEachEditAndSubmitFollowsConfirm) {
    game.type("ac");
    tap(Key::left);
    game.type("b");
    tap(Key::del);
    tap(Key::del);
    tap(Key::enter);
    EXPECT_THAT(log, ElementsAre("ac", "abc", "ab", "submit ab"));
}

TEST_F(Typing, AWMovesNeitherTheFocusNorThePlayer) {
    for (const auto& [key, letter] :
         {std::pair{Key::w, "w"}, {Key::s, "s"}, {Key::z, "z"}, {Key::space, " "}, {Key::p, "p"}}) {
        send({KeyEvent{key}, TextEvent{letter}});
        game.step(40);
        send({KeyEvent{key, false}});
    }
    tap(Key::backspace);
    tap(Key::left_shift);
    EXPECT_EQ(field.text, "wsz ");
    EXPECT_EQ(focus(), "t");
    EXPECT_THAT(leaked, IsEmpty());

    tap(Key::down);
    send({KeyEvent{Key::w}, TextEvent{"w"}, KeyEvent{Key::w, false}});
    EXPECT_EQ(focus(), "t");
    EXPECT_EQ(field.text, "wsz ") << "the W that brought the focus here is not typed";
}

TEST_F(Typing, TheCaretAndBackspaceGoByGraphemes) {
    game.type("ae\u0301" + std::string(family) + "z");
    walk({"left"});
    tap(Key::backspace);
    EXPECT_EQ(field.text, "ae\u0301z");
    game.type("\b");
    EXPECT_EQ(field.text, "az");
    game.type("\b\b\bx");
    EXPECT_EQ(field.text, "xz");
}

TEST_F(Typing, HeldKeysRepeatAsFarAsTheEnds) {
    field.text = "abcdef";
    game.hold("left", 30);
    EXPECT_EQ(field.caret(), 3);
    game.hold("right", 120);
    EXPECT_EQ(field.caret(), 6);
    EXPECT_EQ(focus(), "t");
    game.post(KeyEvent{Key::backspace});
    game.step(30);
    EXPECT_EQ(field.text, "abc");
}

TEST_F(Typing, TheExcessIsDropped) {
    field.max_length = 3;
    game.type("é" + std::string(family) + "abc");
    game.type("x");
    game.type("\u0301");
    EXPECT_THAT(log, ElementsAre("é" + std::string(family) + "a", "é" + std::string(family) + "a\u0301"));
    field.max_length = 0;
    game.type(std::string(5000, 'x'));
    EXPECT_TRUE(field.text.ends_with(std::string(5000, 'x')));
}

TEST_F(Typing, SelectsCopiesCutsAndPastes) {
    game.type("one two");
    send({KeyEvent{Key::left_shift}});
    chord(Key::left_ctrl, Key::left);
    send({KeyEvent{Key::left_shift, false}});
    const std::string_view selected = field.selection();
    EXPECT_EQ(selected, "two");
    chord(Key::left_ctrl, Key::x);
    tap(Key::home);
    chord(Key::left_super, Key::v);
    EXPECT_EQ(selected, "two");
    EXPECT_EQ(field.text, "twoone ");

    send({KeyLabelEvent{Key::q, "A"}});
    chord(Key::left_ctrl, Key::q);
    chord(Key::left_ctrl, Key::c);
    EXPECT_EQ(ctx.clipboard(), "twoone ") << "a French keyboard has its A where Q is";
    ctx.set_clipboard("a\tb\r\nc\x01\xff\n");
    chord(Key::left_ctrl, Key::v);
    EXPECT_EQ(field.text, "a b c\uFFFD");
}

TEST_F(Typing, TheMousePlacesTheCaretAndSelects) {
    game.type("00000");
    const Vec2 start{field.bounds().x + 4, field.bounds().center().y};
    send({PointerEvent{start + Vec2{6, 0}}, MouseButtonEvent{}, PointerEvent{start + Vec2{18, 0}},
          MouseButtonEvent{.down = false}});
    game.type("-");
    EXPECT_EQ(field.text, "0-00");
    click({5, 5});
    EXPECT_EQ(focus(), "-");
}

TEST_F(Typing, ACompositionShowsButIsNotTextUntilItIsDone) {
    const Image before = game.screenshot();
    send({CompositionEvent{"ka", 2}});
    tap(Key::enter);
    EXPECT_NE(game.screenshot(), before);
    EXPECT_THAT(log, IsEmpty());
    game.type("か");
    send({CompositionEvent{"n", 1}});
    ui.focus("b");
    EXPECT_THAT(log, ElementsAre("か"));

    ui.focus("t");
    send({CompositionEvent{"n", 1}, FocusEvent{false}, FocusEvent{true}});
    tap(Key::backspace);
    EXPECT_EQ(field.text, "");
}

TEST_F(Typing, ThePlaceholderShowsOnlyWhileItIsEmptyAndUnfocused) {
    ui.theme().dim_text = red;
    field.placeholder = "Name";
    game.step();
    EXPECT_TRUE(where_is(red).empty());
    walk({"down"});
    EXPECT_EQ(where_is(red).h, 7);
    field.text = "x";
    game.step();
    EXPECT_TRUE(where_is(red).empty());
}

TEST_F(Typing, LongTextScrollsToTheCaretAndIsClipped) {
    ui.find("b")->remove();
    ui.theme().text = red;
    ui.theme().accent = green;
    game.type(std::string(100, 'M'));
    EXPECT_EQ(Rect(where_is(red)).intersection(field.bounds()), Rect(where_is(red)));
    EXPECT_NEAR(where_is(green).x, field.bounds().end().x - 5, 1);
    tap(Key::home);
    EXPECT_NEAR(where_is(green).x, field.bounds().x + 4, 1);
}

TEST_F(Typing, APadTypesOnTheScreenKeyboardOnceThatIsOn) {
    walk({"confirm"});
    EXPECT_THAT(log, ElementsAre("submit "));
    ui.options().screen_keyboard = true;
    ui.options().screen_keys = "abé\nde";
    tap(Key::enter);
    EXPECT_FALSE(field.is_keyboard_open());
    log.clear();

    walk({"confirm", "confirm", "up", "confirm", "down", "left", "confirm", "up", "right", "confirm", "right",
          "confirm"});
    EXPECT_THAT(log, ElementsAre("a", "aÉ", "a", "submit a"));
    EXPECT_FALSE(field.is_keyboard_open());
    leaked.clear();
    walk({"confirm", "cancel"});
    EXPECT_FALSE(field.is_keyboard_open());
    EXPECT_THAT(leaked, IsEmpty());
}

}  // namespace
}  // namespace parlor::test
