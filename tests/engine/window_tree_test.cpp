#include <map>

#include "parlor/parlor.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using ::testing::ElementsAre;

/// Windows that note what happens to them.
class MoreWindows : public ::testing::Test {
protected:
    Callbacks noting(const std::string& name) {
        return {.init = [=, this](Context& ctx) { ctx.cleanup([=, this] { log.push_back("cleanup " + name); }); },
                .update = [=, this](Context&) { log.push_back(name); },
                .shutdown = [=, this](Context&) { log.push_back("shutdown " + name); }};
    }

    ChildWindow open(Context& opener, const std::string& name) { return opener.open_window({}, noting(name)); }

    std::vector<std::string> after_a_step() {
        log.clear();
        engine.step();
        return log;
    }

    std::vector<std::string> log;
    Engine engine{{.headless = true}, noting("root")};
    Context& root = engine.context();
};

TEST_F(MoreWindows, OneTakesThoseBelowItAlongAndNoOthers) {
    const ChildWindow a = open(root, "a");
    const ChildWindow b = open(root, "b");
    const ChildWindow below_a = open(a.context(), "a1");
    const ChildWindow below_b = open(b.context(), "b1");
    EXPECT_THAT(after_a_step(), ElementsAre("root", "a", "b", "a1", "b1"));

    a.close();
    EXPECT_FALSE(below_a.is_open());
    EXPECT_THAT(after_a_step(), ElementsAre("root", "b", "b1", "shutdown a1", "cleanup a1", "shutdown a", "cleanup a"));
    EXPECT_THAT(error_of([&] { a.context(); }), HasSubstr("has closed"));
    a.close();

    below_b.post(QuitEvent{});
    EXPECT_THAT(after_a_step(), ElementsAre("root", "b", "b1", "shutdown b1", "cleanup b1"));
    EXPECT_TRUE(b.is_open() && engine.running());

    log.clear();
    engine.close();
    EXPECT_THAT(log, ElementsAre("shutdown b", "cleanup b", "shutdown root", "cleanup root"));
    EXPECT_FALSE(b.is_open() || ChildWindow().is_open());
}

TEST_F(MoreWindows, QuittingInOneClosesOnlyThatOne) {
    const ChildWindow child = root.open_window({}, {.update = [](Context& ctx) { ctx.quit(); }});
    engine.step();
    EXPECT_FALSE(child.is_open());
    EXPECT_FALSE(root.open_window({}, {.init = [](Context& ctx) { ctx.quit(); }}).is_open());
    EXPECT_TRUE(engine.running());
}

TEST_F(MoreWindows, OneWhoseInitFailsLeavesNothingBehind) {
    const ChildWindow other = open(root, "other");
    ChildWindow below;
    Callbacks failing = noting("failing");
    failing.init = [&, first = failing.init](Context& ctx) {
        first(ctx);
        below = open(ctx, "below");
        throw Error("no map");
    };
    EXPECT_EQ(error_of([&] { root.open_window({}, failing); }), "no map");
    EXPECT_THAT(log, ElementsAre("shutdown below", "cleanup below", "cleanup failing"));
    EXPECT_FALSE(below.is_open());
    EXPECT_THAT(error_of([&] { root.open_window({.canvas = {0, 1}}, Callbacks{}); }),
                HasSubstr("WindowConfig::canvas.w is 0"));
    root.watch("still in order", 1);
    EXPECT_THAT(after_a_step(), ElementsAre("root", "other"));
}

TEST_F(MoreWindows, EachHasItsOwnInputAndGraphicsAndAllShareTheSound) {
    const Texture texture = root.gfx().texture(Image(1, 1, Color::white));
    bool draws_it = false;
    const ChildWindow child =
        root.open_window({.canvas = {4, 2}, .background = {1, 2, 3}}, {.draw = [&](Context&, Renderer& r) {
                             if (draws_it) r.draw(texture, {});
                         }});
    child.post(KeyEvent{Key::a});
    engine.post(KeyEvent{Key::d});
    engine.step();
    EXPECT_EQ(child.context().input().axis("move"), (Vec2{-1, 0}));
    EXPECT_EQ(root.input().axis("move"), (Vec2{1, 0}));
    EXPECT_EQ(&child.context().audio(), &root.audio());
    EXPECT_EQ(&child.context().saves(), &root.saves());
    EXPECT_NE(child.context().random().next(), root.random().next());
    EXPECT_TRUE(child.screenshot() == Image(4, 2, {1, 2, 3}));
    draws_it = true;
    EXPECT_THAT(error_of([&] { engine.draw(); }), HasSubstr("belongs to another Graphics, such as another window's"));
}

TEST_F(MoreWindows, NoDrawCanChangeTheGame) {
    root.open_window({}, {.draw = [&](Context&, Renderer&) { root.random(); }});
    EXPECT_THAT(error_of([&] { engine.draw(); }), HasSubstr("ctx.random() was called in draw"));
    EXPECT_NO_THROW(root.random());
}

TEST(WindowReplays, HoldEachWindowsInputAndItsClosing) {
    const TempDir dir;
    const auto play = [&](const char* flag) {
        const std::string file = dir / "play";
        const std::array<const char*, 3> words{"game", flag, file.c_str()};
        std::string diary;
        ChildWindow child;
        const auto typing = [&](char name) {
            return [&, name](Context& ctx) {
                if (!ctx.input().text().empty()) diary += name + std::string(ctx.input().text());
                if (name == 'c') ctx.watch("luck", ctx.random().next());
                if (ctx.input().text() == "o")
                    child = ctx.open_window({}, {.update = [&](Context& inner) { diary += inner.input().text(); }});
            };
        };
        Engine engine({.headless = true, .args = {3, words.data()}}, {.update = typing('r')});
        const ChildWindow first = engine.context().open_window({}, {.update = typing('c')});
        const bool is_live = flag == std::string("--record");
        for (int tick = 0; tick < 6; ++tick) {
            if (tick == 0) first.post(TextEvent{is_live ? "o" : "ignored"});
            if (tick == 1 && is_live) child.post(TextEvent{"2"});
            if (tick == 1 && is_live) engine.post(TextEvent{"1"});
            if (tick == 3 && is_live) first.post(QuitEvent{});
            engine.step();
            diary += child.is_open() ? "+" : "-";
        }
        return diary;
    };
    EXPECT_EQ(play("--record"), "co+r12++---");
    EXPECT_EQ(play("--replay"), "co+r12++---");
}

}  // namespace
}  // namespace parlor::test
