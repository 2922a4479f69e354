#include "scene/rig.hpp"

namespace parlor::test {
namespace {

/// A tick is 1/64 s, so a speed of 64 is a grapheme a tick.
struct Theatre {
    explicit Theatre(YAxis y_axis = YAxis::down, const DialogueOptions& options = {.lines = 2, .speed = 64})
        : play({.canvas = {160, 100}, .y_axis = y_axis, .tick_rate = 64}, (stage.push<Hooked>(), stage)),
          box(stage.top().spawn<DialogueBox>({}, options)) {
        play.step();
    }

    Stage stage;
    testing::Playtest play;
    DialogueBox& box;
};

constexpr const char* long_speech = "The quick brown fox jumps over the lazy dog, and then it runs home to tea.";

TEST(Dialogue, RevealsByGrapheme) {
    Theatre t;
    t.box.say("e\u0301\U0001F469\u200D\U0001F680!");
    Log seen;
    for (int tick = 0; tick < 4; ++tick) {
        t.play.step();
        seen.emplace_back(t.box.shown_text());
    }
    EXPECT_THAT(seen,
                ElementsAre("", "e\u0301", "e\u0301\U0001F469\u200D\U0001F680", "e\u0301\U0001F469\u200D\U0001F680!"));
}

TEST(Dialogue, NothingThatHasShownEverMoves) {
    Theatre t(YAxis::down, {.lines = 2, .speed = 64, .text = green});
    t.box.say(long_speech);
    Image before = t.play.screenshot();
    int inked = 0;
    while (!t.box.awaits_player()) {
        t.play.step();
        const Image frame = t.play.screenshot();
        inked = 0;
        for (std::size_t i = 0; i < frame.pixels().size(); ++i) {
            ASSERT_TRUE(before.pixels()[i] != green || frame.pixels()[i] == green);
            inked += frame.pixels()[i] == green ? 1 : 0;
        }
        before = frame;
    }
    EXPECT_GT(inked, 300);
    EXPECT_GT(box_of(before, green).h, 11);
    EXPECT_LE(box_of(before, green).h, 22);
}

TEST(Dialogue, PagesHoldAllTheTextAndEachTakesTwoPresses) {
    Theatre t;
    const Task line = t.box.say(long_speech);
    t.play.press("confirm");
    EXPECT_FALSE(t.box.awaits_player()) << "the press of the tick that opened it is not for it";
    Log pages;
    while (!line.done() && pages.size() < 9) {
        t.play.step();
        t.play.press("confirm");
        ASSERT_TRUE(t.box.awaits_player());
        pages.emplace_back(t.box.shown_text());
        t.play.step();
        t.play.press("confirm");
    }
    ASSERT_EQ(pages.size(), 2u);
    EXPECT_EQ(pages[0] + pages[1], long_speech);
    EXPECT_FALSE(t.box.is_open());
}

Sequence haggle(DialogueBox& box, std::shared_ptr<int> answer) {
    co_await box.say(Speaker("A name that is too long for a short string"), "Hm.");
    *answer = co_await box.ask(Speaker("Bo"), "Buy?", "Yes", std::string("No"), "Later");
}

TEST(Dialogue, AChoiceGivesTheAnswerThatWasPicked) {
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        Theatre t(y_axis, {.speed = 0});
        const auto answer = std::make_shared<int>(9);
        const Task task = t.box.start_sequence(haggle(t.box, answer));
        for (const char* action : {"confirm", "up", "up", "up", "up", "confirm"}) {
            t.play.step();
            t.play.press(action);
        }
        EXPECT_TRUE(task.done());
        EXPECT_EQ(*answer, 2);

        t.box.start_sequence(haggle(t.box, answer)).finish();
        EXPECT_EQ(*answer, 0);
        t.box.start_sequence(haggle(t.box, answer)).cancel();
        EXPECT_FALSE(t.box.is_open());
    }
}

TEST(Dialogue, LongAnswersWrapAndManyScroll) {
    Theatre t(YAxis::down, {.lines = 1, .speed = 0, .accent = blue});
    std::vector<std::string> answers(30, "No");
    answers.back() = long_speech;
    t.box.ask({}, "?", answers);
    t.play.step();
    t.play.press("up");
    const Recti marked = box_of(t.play.screenshot().cropped({0, 0, 160, 62}), blue);
    EXPECT_GT(marked.h, 22);
    EXPECT_GT(marked.w, 100);
    EXPECT_LE(marked.x + marked.w, 150);
}

Sequence ask_in_conditions(DialogueBox& box, std::shared_ptr<Log> log) {
    if (co_await box.ask({}, "If", "Yes", "No") == 0) log->push_back("if");
    while (co_await box.ask({}, "While", "Stop", "Again") == 1) log->push_back("while");
    co_await box.scene().spawn<DialogueBox>().say(box.context().tr("{a}, {b}", {{"a", long_speech}, {"b", 2}}));
    log->push_back("end");
}

TEST(Dialogue, ChoicesCanBeConditionsAndLinesCanHaveArguments) {
    Theatre t(YAxis::down, {.speed = 0});
    const auto log = std::make_shared<Log>();
    const Task task = t.box.start_sequence(ask_in_conditions(t.box, log));
    for (const char* action : {"confirm", "down", "confirm", "confirm"}) {
        t.play.step();
        t.play.press(action);
    }
    task.finish();
    EXPECT_THAT(*log, ElementsAre("if", "while", "end"));
    t.box.start_sequence(ask_in_conditions(t.box, log)).cancel();
}

TEST(Dialogue, LinesWaitTheirTurnAndEndWithTheBox) {
    Theatre t(YAxis::down, {.speed = 0});
    const Task first = t.box.say("One");
    const Choice second = t.box.ask({}, "Two", "A");
    EXPECT_EQ(t.box.shown_text(), "One");
    first.finish();
    EXPECT_EQ(t.box.shown_text(), "Two");
    EXPECT_THAT(error_of([&] { t.box.ask({}, "?", std::vector<std::string>()); }), HasSubstr("at least one answer"));
    t.box.destroy();
    EXPECT_TRUE(second.task().done());
    EXPECT_EQ(second.answer(), Choice::no_answer);
}

TEST(Dialogue, ShowsItsSpeakerAndPortraitAlikeInBothConventions) {
    std::vector<Image> frames;
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        Theatre t(y_axis, {.speed = 0, .text = green, .accent = blue});
        const Texture face = t.play.context().gfx().texture(Image::generate(20, 21, [](int, int) { return red; }));
        t.box.say(Speaker("Ann", face), "");
        t.box.say("Not yet");
        frames.push_back(t.play.screenshot());
        EXPECT_EQ(box_of(frames.back(), red), (Recti{10, 63, 20, 21}));
        EXPECT_LT(box_of(frames.back(), blue).x, 16);
        EXPECT_TRUE(box_of(frames.back(), green).empty());
    }
    EXPECT_EQ(frames[0], frames[1]);
}

TEST(Dialogue, AClickOrATapRevealsGoesOnAndPicksAnAnswer) {
    for (const bool is_touch : {false, true}) {
        Theatre theatre(is_touch ? YAxis::up : YAxis::down);
        const auto tap = [&](Vec2 at) {
            if (!is_touch) return theatre.play.click(at);
            for (const bool down : {true, false}) {
                theatre.play.post(FingerEvent{0, at, down});
                theatre.play.step();
            }
        };
        const Task line = theatre.box.say("Hello there, traveller.");
        const Choice choice = theatre.box.ask(Speaker(), "Tea?", "Yes", "No", "Later");
        theatre.play.step();
        tap({5, 5});
        EXPECT_EQ(theatre.box.shown_text(), "Hello there, traveller.");
        tap({5, 5});
        EXPECT_TRUE(line.done());
        theatre.play.step(9);
        tap({5, 5});
        EXPECT_TRUE(theatre.box.is_open()) << "a tap beside the answers picks none";
        // The box starts at y = 62. The answers end a line and a margin above it, and are 11 high.
        tap({140, 62 - 11 - 4 - 16});
        EXPECT_EQ(choice.answer(), 1);
    }
}

}  // namespace
}  // namespace parlor::test
