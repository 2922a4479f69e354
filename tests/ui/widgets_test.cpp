#include "engine/run_with.hpp"
#include "ui/menu.hpp"

namespace parlor::test {
namespace {

using Widgets = Menu;

TEST_F(Widgets, AnchorsPaddingGapsAndGrowth) {
    auto& row = ui.root().add<Row>(
        {.anchor = anchor::bottom_right, .offset = {-5, -5}, .size = {100, 30}, .padding = {2, 3}, .gap = 4});
    const auto& fixed = row.add<Widget>({.size = {10, 0}});
    row.add<Widget>({.size = {50, 50}, .visible = false});
    const auto& one = row.add<Widget>({.anchor = anchor::bottom, .size = {0, 6}, .grow = 1});
    const auto& two = row.add<Widget>({.grow = 2});
    game.step();
    EXPECT_EQ(row.bounds(), (Rect{215, 145, 100, 30}));
    EXPECT_EQ(fixed.bounds(), (Rect{217, 148, 10, 24}));
    EXPECT_EQ(one.bounds(), (Rect{231, 166, 26, 6}));
    EXPECT_EQ(two.bounds(), (Rect{261, 148, 52, 24}));

    ui.theme().right_to_left = true;
    send({CanvasEvent{{400, 200}}});
    EXPECT_EQ(fixed.bounds(), (Rect{383, 168, 10, 24}));
}

TEST_F(Widgets, ALabelWrapsAndAListShrinksToFitTheCanvas) {
    auto& panel = ui.root().add<Panel>();
    std::string words;
    for (int i = 0; i < 20; ++i) words += "word ";
    const auto& label = panel.add<Label>(words);
    auto& list = panel.add<ScrollList>();
    for (int i = 0; i < 50; ++i) button(list, std::to_string(i));
    game.step();
    EXPECT_EQ(label.bounds().h, 22);
    EXPECT_EQ(panel.bounds().intersection({0, 0, 320, 180}), panel.bounds());
    EXPECT_EQ(panel.bounds().h, 180);
}

TEST_F(Widgets, AListFollowsTheFocusTheWheelAndADrag) {
    ui.theme().button = {red};
    auto& list = ui.root().add<ScrollList>({.size = {80, 60}});
    for (int i = 0; i < 30; ++i) button(list, std::to_string(i));
    for (int i = 0; i < 30; ++i) {
        ASSERT_EQ(walk({"down"}), std::to_string(i));
        ASSERT_EQ(ui.focused()->bounds().intersection(list.bounds()), ui.focused()->bounds());
    }
    EXPECT_EQ(Rect(where_is(red)).intersection(list.bounds()), Rect(where_is(red)));
    click({160, 40});
    EXPECT_THAT(log, IsEmpty()) << "what is clipped cannot be clicked";

    send({PointerEvent{{160, 90}}, WheelEvent{{0, 1000}}});
    EXPECT_EQ(list.scroll, 0);
    send({FingerEvent{0, {160, 105}}, FingerEvent{0, {160, 95}}, FingerEvent{0, {160, 75}},
          FingerEvent{0, {160, 75}, false}});
    EXPECT_EQ(list.scroll, 30);
    EXPECT_THAT(log, IsEmpty());
}

TEST_F(Widgets, AListOfTextIsScrolledWithTheDpad) {
    auto& column = ui.root().add<Column>();
    auto& list = column.add<ScrollList>({.id = "l", .size = {80, 24}});
    list.add<Label>("1\n2\n3\n4");
    button(column, "b");
    game.step();
    EXPECT_EQ(walk({"down", "down", "down", "down"}), "lllb");
    EXPECT_EQ(list.scroll, 22);
}

TEST_F(Widgets, TextAboveAListsOnlyButtonCanBeRead) {
    auto& list = ui.root().add<ScrollList>({.size = {80, 40}});
    list.add<Label>("1\n2\n3\n4\n5");
    button(list, "b");
    EXPECT_EQ(walk({"down", "up", "up", "up", "up"}), "bbbbb");
    EXPECT_EQ(list.scroll, 0);
}

TEST_F(Widgets, DeepNestingIsMeasuredAModestNumberOfTimes) {
    struct Counted : Label {
        using Label::Label;
        Vec2 measure(Vec2 room) override { return ++calls, Label::measure(room); }
        int calls = 0;
    };
    Widget* deepest = &ui.root();
    for (int depth = 0; depth < 20; ++depth) {
        deepest = &deepest->add<Row>();
        deepest->add<Button>("b");
    }
    const auto& label = deepest->add<Counted>(std::string(200, 'w'));
    game.step();
    EXPECT_LT(label.calls, 50);
}

TEST_F(Widgets, AChatThatClearsItsLineLosesNoLetter) {
    std::string line;
    each_tick = [&] {
        if (ui.text_input("", line).submitted) log.push_back(std::exchange(line, ""));
    };
    game.step();
    send({KeyEvent{Key::s}, TextEvent{"s"}, KeyEvent{Key::s, false}});
    tap(Key::enter);
    game.type("x");
    EXPECT_THAT(log, ElementsAre("s"));
    EXPECT_EQ(line, "x");

    click({5, 5});
    send({KeyEvent{Key::space}, TextEvent{" "}});
    EXPECT_TRUE(ctx.input().pressed("action"));
}

TEST_F(Widgets, CheckboxesAndSliders) {
    auto& column = ui.root().add<Column>();
    auto& box = column.add<Checkbox>("Shake");
    auto& slider = column.add<Slider>("", 0.93f);
    box.on_change = [&](Checkbox& self) { log.emplace_back(self.checked ? "on" : "off"); };
    slider.on_change = [&](Slider& self) { log.push_back(std::to_string(std::lround(self.value * 100))); };
    walk({"down", "confirm", "down", "right", "right", "right", "left"});
    click(box);
    send({PointerEvent{slider.bounds().center()}, MouseButtonEvent{}, PointerEvent{{-50, 0}},
          MouseButtonEvent{.down = false}});
    EXPECT_THAT(log, ElementsAre("on", "95", "100", "95", "off", "50", "0"));
    slider.min = 2;
    EXPECT_THAT(error_of([&] { game.step(); }), HasSubstr("min must not exceed max"));
}

TEST_F(Widgets, ImagesAndProgressBarsShowTheirValues) {
    ui.theme().accent = green;
    ui.root().add<ImageView>({.anchor = anchor::top_left, .size = {40, 40}}, ctx.gfx().texture(art({"rr"})));
    ui.root().add<ProgressBar>({.anchor = anchor::bottom_left, .size = {100, 9}}, "", 0.3f);
    game.step();
    EXPECT_EQ(where_is(red), (Recti{0, 10, 40, 20}));
    EXPECT_EQ(where_is(green), (Recti{0, 171, 30, 9}));
}

TEST_F(Widgets, ThemesNestAndFallBackToTheEnginesFont) {
    auto& outer = ui.root().add<Column>({.style = [](Theme& theme) { theme.text_scale = 2; }});
    const auto& inner = outer.add<Label>({.style = [](Theme& theme) { theme.text = red; }}, "H");
    const auto& plain = outer.add<Label>("H");
    game.step();
    EXPECT_EQ(where_is(red).size(), (Size{10, 14}));
    EXPECT_EQ(plain.theme().text, ui.theme().text);
    EXPECT_TRUE(inner.theme().font == ctx.font());
    EXPECT_THAT(error_of([&] { ctx.gfx().destroy(ctx.font()); }), HasSubstr("cannot be destroyed"));
}

TEST_F(Widgets, EachStateHasItsOwnBackgroundOrElseTheBase) {
    const Color grey{9, 9, 9};
    Button& shown = button(ui.root(), " ");
    for (const bool has_all : {true, false}) {
        ui.theme().button = has_all ? Skin{Color::white, red, green, blue, grey} : Skin{Color::white};
        std::vector<Color> seen;
        const auto look_after = [&](std::initializer_list<Event> events) {
            send(events);
            seen.push_back(game.pixel(160, 90));
        };
        shown.enabled = true;
        look_after({PointerEvent{}});
        look_after({PointerEvent{{160, 90}}});
        look_after({MouseButtonEvent{}});
        look_after({MouseButtonEvent{.down = false}});
        look_after({KeyEvent{Key::enter}});
        shown.enabled = false;
        look_after({KeyEvent{Key::enter, false}});
        EXPECT_EQ(seen,
                  has_all ? (std::vector{Color::white, red, blue, green, blue, grey}) : std::vector(6, Color::white));
    }
}

TEST_F(Widgets, AGamesOwnSeesInputFirstAndDrawsItsOverlayLast) {
    struct Dial : Widget {
        Dial() { traits.interactive = true; }
        Vec2 measure(Vec2 /*room*/) override { return {10, 10}; }
        bool handle(const UiInput& input) override { return input.kind == UiInput::Kind::down && ++turns < 3; }
        Rect overlay_area() const override { return bounds().grown(30); }
        void paint_overlay(Renderer& r) const override { r.fill_rect(overlay_area(), red); }
        int turns = 0;
    };
    auto& column = ui.root().add<Column>();
    const Dial& dial = column.add<Dial>({.id = "d"});
    button(column, "b");
    EXPECT_EQ(walk({"down", "down", "down"}), "ddd");
    const Vec2i covered = Vec2i::floor(ui.find("b")->bounds().center());
    EXPECT_EQ(game.pixel(covered.x, covered.y), red);
    EXPECT_EQ(walk({"down"}), "b");
    EXPECT_EQ(dial.turns, 3);
    EXPECT_TRUE(where_is(red).empty());
}

TEST_F(Widgets, DeclaredOnesChangeTheGamesValues) {
    bool shake = false;
    int lives = 3;
    int level = 0;
    std::string name;
    each_tick = [&] {
        ui.column([&] {
            ui.checkbox("Screen shake", shake);
            ui.slider("Lives", lives, 1, 9);
            ui.select("Level", level, {"A", "B", "C"});
            if (ui.text_input("Name", name).submitted) log.push_back(name);
            if (ui.button("Resume")) log.emplace_back("resume");
        });
    };
    game.step();
    walk({"down", "confirm", "down", "right", "down", "left", "down"});
    game.type("Al");
    name += "!";
    game.step();
    game.type("?");
    walk({"confirm", "down", "confirm"});
    EXPECT_EQ(std::tuple(shake, lives, level), std::tuple(true, 4, 2));
    EXPECT_THAT(log, ElementsAre("Al!?", "resume"));

    each_tick = nullptr;
    game.step();
    EXPECT_EQ(game.screenshot(), Image(320, 180, Color::black));
    EXPECT_EQ(focus(), "-");
}

TEST_F(Widgets, AnIdKeepsTheFocusWhileLabelsAndOrderChange) {
    each_tick = [&] {
        ui.column([&] {
            for (int i = 0; i < ctx.tick() % 4; ++i) ui.button("Extra " + std::to_string(ctx.tick()));
            if (ui.button("Tick " + std::to_string(ctx.tick()), {.id = "t"})) log.emplace_back("t");
            if (ui.button("Twin")) log.emplace_back("first");
            if (ui.button("Twin")) log.emplace_back("second");
        });
    };
    game.step();
    ui.focus("t");
    game.step(9);
    walk({"confirm", "down", "down", "confirm"});
    EXPECT_THAT(log, ElementsAre("t", "second"));
}

TEST_F(Widgets, ANewDeclaredPageStartsAtItsFirstWidget) {
    bool is_in_options = false;
    each_tick = [&] {
        ui.panel([&] {
            for (const char id : std::string_view(is_in_options ? "xyz" : "abc")) {
                if (ui.button("", {.id = {id}})) is_in_options = !is_in_options;
            }
        });
    };
    game.step();
    walk({"down", "down", "confirm"});
    EXPECT_EQ(focus(), "x");
}

TEST_F(Widgets, MisuseThrows) {
    Widget* deepest = &ui.root();
    for (int depth = 0; depth < Widget::max_depth; ++depth) deepest = &deepest->add<Column>();
    EXPECT_THAT(error_of([&] { deepest->add<Column>(); }), HasSubstr("the limit is 64"));
    EXPECT_THAT(error_of([&] { ui.root().remove(); }), HasSubstr("call clear()"));
    EXPECT_THAT(error_of([] { Label().theme(); }), HasSubstr("not in a UI"));

    const Outcome outcome = run_with({"--frames", "1", "--hashes", "/dev/null"},
                                     {.init = [](Context& context) { context.ui(); },
                                      .draw = [](Context& context, Renderer&) { context.ui().button("Go"); }});
    EXPECT_THAT(outcome.err, HasSubstr("was called in draw"));
    EXPECT_THAT(run_with({}, {}, {.ui_scale = 0}).err, HasSubstr("Config::ui_scale is 0"));
}

TEST(UiScale, TheWorldIsMagnifiedAndTheUiIsFiner) {
    const auto init = [](Context& ctx) {
        ctx.ui().theme().text = green;
        ctx.ui().theme().text_scale = 0.5f;
        ctx.ui().root().add<Label>({.anchor = anchor::top_left}, "T");
    };
    const auto draw = [](Context&, Renderer& r) { r.with_layer(99, [&] { r.fill_rect({0, 0, 2, 2}, red); }); };
    parlor::testing::Playtest game({.canvas = {3, 3}, .background = blue, .ui_scale = 2}, {.init = init, .draw = draw});
    EXPECT_EQ(game.screenshot(), art({"rrrrbb", "rrrrbb", "gggggb", "rrgrbb", "bbgbbb", "bbgbbb"}));
}

using LongMenu = Menu;

TEST_F(LongMenu, ImmediateModeRowsKeepTheirWidgetsInAnyOrderAndTwinsGoByTheirs) {
    std::vector<int> rows;
    std::vector<Widget*> declared;
    each_tick = [&] {
        declared.clear();
        ui.column({.id = "list"}, [&] {
            // A row that is a multiple of 10 has no id, so all those are twins.
            for (const int row : rows)
                declared.push_back(&ui.declare<Label>({.id = row % 10 == 0 ? "" : std::to_string(row)}));
        });
    };
    Random random(1);
    std::map<int, Widget*> named;
    std::vector<Widget*> twins;
    for (int tick = 0; tick < 60; ++tick) {
        rows.clear();
        for (int row = 0; row < 200; ++row) {
            if (random.chance(0.8f)) rows.push_back(row);
        }
        if (tick % 3 != 0) random.shuffle(rows);
        game.step();
        ASSERT_EQ(ui.find("list")->children(), declared);

        const std::map<int, Widget*> old_named = std::exchange(named, {});
        const std::vector<Widget*> old_twins = std::exchange(twins, {});
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i] % 10 == 0) {
                ASSERT_TRUE(twins.size() >= old_twins.size() || declared[i] == old_twins[twins.size()]);
                twins.push_back(declared[i]);
            } else {
                ASSERT_TRUE(!old_named.contains(rows[i]) || declared[i] == old_named.at(rows[i]));
                named[rows[i]] = declared[i];
            }
        }
    }
}

}  // namespace
}  // namespace parlor::test
