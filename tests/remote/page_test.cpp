// The stock page, and a game's own, in a real browser.
#include "remote/party.hpp"
#include "remote/phones/qr_encoder.hpp"
#include "support/browser.hpp"

namespace parlor::test {
namespace {

class Page : public Party {
protected:
    void join() {
        browser.open(open().url());
        ASSERT_TRUE(shows("playing"));
    }
    bool shows(const std::string& status) {
        return comes_true([&] { return browser.value_of("document.body.dataset.status") == status; });
    }
    static std::string button(const std::string& name) { return "[data-button=" + name + "]"; }

    Browser browser;
};

TEST_F(Page, IsAGamepadEitherWayUp) {
    join();
    for (const Size screen : {Size{320, 480}, Size{390, 760}, Size{568, 270}, Size{844, 340}, Size{1024, 768}}) {
        SCOPED_TRACE(screen);
        browser.set_screen(screen);
        ASSERT_TRUE(eventually([&] { return browser.value_of("innerWidth") == screen.w; }));
        std::vector<Rect> parts;
        for (const std::string& part : {std::string("#stick"), button("ok"), button("b"), button("back")}) {
            const Rect box = browser.box_of(part);
            EXPECT_TRUE(box.x >= 0 && box.y >= browser.box_of("header").end().y) << part;
            EXPECT_TRUE(box.end().x <= screen.w && box.end().y <= screen.h && box.w >= 44) << part;
            for (const Rect other : parts)
                EXPECT_GE(distance(box.center(), other.center()), (box.w + other.w) / 2) << part;
            parts.push_back(box);
        }

        const Vec2 stick = parts[0].center();
        const Vec2 fire = parts[2].center();
        browser.touch("touchStart", {{1, stick}});
        browser.touch("touchStart", {{1, stick}, {2, fire}});
        // The fingers part, as if to zoom, and one slides off its button.
        browser.touch("touchMove", {{1, stick - Vec2{0, parts[0].h}}, {2, fire + Vec2{30, -90}}});
        ASSERT_TRUE(comes_true([&] { return input.axis("move") == Vec2{0, -1} && input.down("action"); }));
        EXPECT_EQ(browser.value_of("[visualViewport.scale, scrollX, scrollY]"), (Json{1, 0, 0}));
        browser.touch("touchEnd", {{2, fire}});
        ASSERT_TRUE(comes_true([&] { return input.released("action"); }));
        EXPECT_EQ(input.axis("move"), (Vec2{0, -1}));
        browser.touch("touchStart", {{1, stick - Vec2{0, parts[0].h}}, {3, parts[1].center()}});
        ASSERT_TRUE(comes_true([&] { return input.pressed("confirm"); }));
        browser.touch("touchCancel");
        ASSERT_TRUE(comes_true([&] { return input.held().empty() && input.stick("1") == Vec2{}; }));
        browser.tap(button("back"));
        ASSERT_TRUE(comes_true([&] { return input.pressed("cancel"); }));
    }
    EXPECT_EQ(browser.value_of("performance.getEntriesByType('resource').every(e => e.name.startsWith(origin))"), true);
}

TEST_F(Page, ShowsWhatTheGameSaysAsTextAndAnswers) {
    const std::string markup = "<img src=x onerror=alert(1)>";
    input.set_label("confirm", markup);
    join();
    browser.value_of("navigator.vibrate = (time) => window.vibration = time");
    phones->set_color(0, {255, 0, 0});
    phones->prompt(0, markup);
    ctx.rumble(0);
    ASSERT_TRUE(comes_true([&] { return browser.value_of("window.vibration") == 200; }));
    EXPECT_EQ(browser.text_of(button("ok")), markup);
    EXPECT_EQ(browser.text_of("#question"), markup);
    EXPECT_EQ(browser.value_of("document.images.length"), 0);
    EXPECT_EQ(browser.value_of("getComputedStyle(document.getElementById('knob')).backgroundColor"), "rgb(255, 0, 0)");
    browser.call("Input.insertText", {{"text", "Zoé 🙂"}});
    browser.tap("#prompt button");
    EXPECT_TRUE(comes_true([&] { return input.answer() == "Zoé 🙂"; }));

    for (int stray_taps = 0; stray_taps < 2; ++stray_taps) browser.tap("#leave");
    browser.tap("#stay");
    ASSERT_TRUE(comes_true([&] { return browser.value_of("leaving.hidden") == true; }));
    EXPECT_TRUE(input.is_present());
    browser.tap("#leave");
    ASSERT_TRUE(comes_true([&] { return browser.value_of("leaving.hidden") == false; }));
    browser.tap("#really-leave");
    EXPECT_TRUE(comes_true([&] { return !input.is_present(); }));
    EXPECT_TRUE(shows("left"));
    browser.tap("#rejoin");
    EXPECT_TRUE(shows("playing"));
    EXPECT_EQ(input.id(), 2);

    // Too much to take at once, so the game drops it; and it comes back by itself.
    for (int n = 0; n < 40; ++n) phones->send(0, std::string(60000, 'a'));
    ASSERT_TRUE(comes_true([&] { return input.is_away(); }));
    EXPECT_TRUE(comes_true([&] { return !input.is_away(); }));
    EXPECT_EQ(input.id(), 2);
    phones->close();
    EXPECT_TRUE(shows("over"));
    remote::open_phones(ctx, {.address = "127.0.0.1", .port = phones->port()});
    browser.tap("#rejoin");
    EXPECT_TRUE(shows("expired"));
}

TEST_F(Page, NoticesADeadLinkAndKeepsItsPlaceAcrossANewScan) {
    join();
    // As when a phone is out of range: the socket is open, and nothing comes.
    browser.call("Page.enable");
    browser.call("Page.addScriptToEvaluateOnNewDocument", {{"source", R"(
        const Real = WebSocket;
        window.WebSocket = class extends Real { constructor(url) { window.socket = super(url); } };)"}});
    browser.call("Page.reload");
    ASSERT_TRUE(
        comes_true([&] { return browser.value_of("window.socket && document.body.dataset.status") == "playing"; }));
    EXPECT_EQ(input.player_count(), 1);
    browser.value_of("socket.onmessage = socket.onclose = null");
    EXPECT_TRUE(shows("lost"));
    EXPECT_TRUE(shows("playing"));
    EXPECT_EQ(input.id(), 1);
}

TEST_F(Page, ANewTabTakesTheSamePhonesPlace) {
    join();
    browser.call("Runtime.evaluate",
                 {{"expression", "window.other = open(location.href, '', 'noopener')"}, {"userGesture", true}});
    EXPECT_TRUE(shows("replaced"));
    EXPECT_TRUE(comes_true([&] { return !input.is_away(); }));
    EXPECT_EQ(input.player_count(), 1);
    EXPECT_EQ(input.id(), 1);
}

TEST_F(Page, WaitsForAPlaceInAFullGame) {
    input.set_player_options({.max_players = 1});
    std::optional<WebSocket> first(open({.hold_time = 0}).url());
    next(*first);
    browser.open(phones->url());
    ASSERT_TRUE(shows("full"));
    EXPECT_THAT(browser.text_of("#status").get<std::string>(), HasSubstr("The game is full"));
    first.reset();
    EXPECT_TRUE(shows("playing"));
    EXPECT_EQ(browser.text_of("#player"), "Player 1");
}

TEST_F(Page, SaysLegiblyThatItsKeyIsWrongOrThatTheGameIsGone) {
    browser.open(open().url() + "0");
    ASSERT_TRUE(eventually([&] { return browser.text_of("p").is_string(); }));
    EXPECT_THAT(browser.text_of("p").get<std::string>(), HasSubstr("Scan the code"));
    EXPECT_EQ(browser.value_of("[innerWidth, getComputedStyle(document.body).fontSize]"), (Json{390, "20px"}));

    // As when the phone was asleep while the game quit: it never gets the goodbye.
    browser.call("Page.enable");
    browser.call("Page.addScriptToEvaluateOnNewDocument",
                 {{"source", "Object.defineProperty(CloseEvent.prototype, 'code', {get: () => 1006})"}});
    browser.open(phones->url());
    ASSERT_TRUE(shows("playing"));
    phones->close();
    EXPECT_TRUE(shows("unreachable"));
}

TEST(OwnPage, TheQuizTakesOneAnswerFromEachPlayer) {
    if (!remote::can_encode_qr()) GTEST_SKIP() << "this build has no QR codes";
    const TempDir dir;
    Process quiz({program("example-quiz"), "--headless", "--bind", "127.0.0.1", "--port", "0", "--script",
                  dir.write("script", "1 capture " + (dir / "code.png").string() + "\n20000 quit")});
    std::string url;
    ASSERT_TRUE(eventually([&] {
        return !(url = run_command({"zbarimg", "--nodbus", "--quiet", "--raw", dir / "code.png"}).out).empty();
    }));
    Browser browser;
    browser.open(url.substr(0, url.size() - 1));
    ASSERT_TRUE(eventually([&] { return browser.text_of("button").is_string(); }));
    EXPECT_EQ(browser.text_of("#status"), "Player 1");
    ASSERT_EQ(browser.text_of("#score"), "Score: 0");

    // A second player mashes every answer, past the page. Only the first of each round counts, and mostly costs a
    // point.
    WebSocket masher(url.substr(0, url.size() - 1));
    masher.say(R"({"message": "hello"})");
    Json question;
    const auto hear = [&](int least_round) {
        return eventually([&] {
            question = Json::parse(masher.hear().value_or("{}")).value("custom", Json::object());
            return question.value("round", 0) >= least_round;
        });
    };
    ASSERT_TRUE(hear(1));
    int wrong = 0;
    for (int round = 1; round <= 12; ++round) {
        const int score = question["score"];
        for (int choice = 0; choice < 4; ++choice)
            masher.say(Json{{"message", {{"round", round}, {"choice", choice}}}}.dump());
        ASSERT_TRUE(hear(round));
        EXPECT_EQ(question["score"], score + (question["hasTried"] == true ? -1 : 1));
        if (question["hasTried"] == false) continue;
        ++wrong;
        // The honest player's one try ends the round.
        ASSERT_TRUE(eventually([&] { return browser.value_of("choices.disabled") == false; }));
        browser.tap("button");
        ASSERT_TRUE(hear(round + 1));
    }
    EXPECT_GT(wrong, 0);
    quiz.signal(SIGINT);
    EXPECT_TRUE(eventually([&] { return browser.text_of("#status") == "The game has ended."; }));
}

}  // namespace
}  // namespace parlor::test
