#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>
#include <parlor/testing.hpp>

#include "../check.hpp"

namespace compat {

class Diary : public Game {
public:
    explicit Diary(std::string& text) : text_(text) {}
    void init(Context& ctx) override {
        text_ += 'i';
        ctx.cleanup([this] { text_ += 'c'; });
    }
    void update(Context& ctx) override {
        text_ += 'u';
        if (ctx.tick() == 1) ctx.quit();
    }
    void draw(Context&, Renderer& r) override { r.fill_rect({0, 0, 1, 1}, red); }
    void shutdown(Context&) override { text_ += 's'; }
    void recover(Context&) override { text_ += 'r'; }

private:
    std::string& text_;
};

CASE(ways_to_run) {
    std::string text;
    Diary diary(text);
    const Config headless{.headless = true};
    CHECK(run(headless, diary) == 0 && run<Diary>(headless, text) == 0);
    CHECK(run(headless, [&] { return std::make_unique<Diary>(text); }) == 0 && text == "iuusciuusciuusc");
    CHECK(run(headless, {.update = [](Context&) { throw Error("an error that this check expects"); }}) == 1);

    text.clear();
    Engine engine(headless, diary);
    engine.step();
    engine.context().gfx().lose_device();
    CHECK(engine.running());
    engine.step();
    engine.draw(0.5f);
    CHECK(!engine.running() && engine.screenshot().get(0, 0) == red && engine.screenshot().size() == Size{320, 180});
    engine.close();
    CHECK(text == "iurusc");
}

CASE(config_and_context) {
    const char* const arguments[]{"game", "--hard", "--level", "3", "--hero", "Zoë"};
    bool hard = false;
    int level = 1;
    std::string hero;
    const Config config{.title = "Title",
                        .id = "compat",
                        .version = "2",
                        .canvas = {32, 16},
                        .window = {64, 32},
                        .y_axis = YAxis::up,
                        .backend = Backend::software,
                        .headless = true,
                        .threads = 1,
                        .seed = 5,
                        .args = {.count = 6, .values = arguments},
                        .scaling = Scaling::whole,
                        .background = blue,
                        .tick_rate = 50,
                        .idle = false,
                        .fullscreen = false,
                        .vsync = true,
                        .simd = Simd::best,
                        .flags = {{"--hard", hard, "Help"}, {"--level", level, "Help"}, Flag("--hero", hero, "Help")},
                        .save_dir = "saves",
                        .flight_recorder = false,
                        .files = memory_files({{"locale/fr.po", "msgid \"Yes\"\nmsgstr \"Oui\"\n"}}),
                        .hot_reload = false,
                        .ui_scale = 2,
                        .console = true,
                        .audio = {.max_voices = 8},
                        .mute = true,
                        .embed_in = 0};
    std::vector<Json> posted;
    Engine engine(config, Callbacks{.init = [](Context& ctx) { ctx.post("day", 12); },
                                    .update = [&](Context& ctx) { posted = ctx.posted("day"); },
                                    .draw = [](Context& ctx, Renderer&) { THROWS(ctx.random()); },
                                    .shutdown = {},
                                    .recover = {}});
    Context& ctx = engine.context();
    CHECK(hard && level == 3 && hero == "Zoë" && ctx.config().seed == 5U && ctx.random() == Random(5));
    CHECK(ctx.canvas() == Size{32, 16} && ctx.y_axis() == YAxis::up && ctx.camera().y_axis() == YAxis::up);
    engine.post(KeyEvent{Key::enter});
    engine.step();
    CHECK(ctx.tick() == 1 && ctx.dt() == 0.02f && ctx.alpha() == 1 && ctx.input().pressed("confirm"));
    CHECK(posted.size() == 1 && posted[0] == 12 && engine.screenshot() == Image(64, 32, blue));
    CHECK(ctx.language() == "en" && ctx.font().line_height() == 11 && ctx.audio().voice_count() == 0);
    ctx.set_language("fr");
    ctx.set_time_scale(2);
    ctx.set_fullscreen(true);
    ctx.set_clipboard("copied");
    ctx.wake();
    engine.step();
    CHECK(ctx.tr("Yes") == "Oui" && ctx.trn("one", "{count}", 2) == "2" && ctx.trc("c", "{a}", {{"a", 1}}) == "1");
    CHECK(ctx.trnc("c", "one", "many", 1) == "one" && ctx.time_scale() == 2 && ctx.fullscreen());
    ctx.saves().write({"slot"}, 1);
    CHECK(ctx.clipboard() == "copied" && std::filesystem::exists("saves/slot.json"));
}

CASE(console) {
    bool flag = false;
    int whole = 0;
    float number = 0;
    std::string text;
    Names heard;
    Engine engine({.headless = true, .console = true}, Callbacks{});
    Console& console = engine.context().console();
    console.variable("flag", flag);
    console.variable("whole", whole, "Help");
    console.variable("number", number);
    console.variable("text", text);
    console.command("say", "Help", [&](Console::Arguments words) { heard.assign(words.begin(), words.end()); });
    for (const char* line :
         {"flag true", "whole 2", "number 0.5", "text hi", "say a \"b c\"", "time_scale 3", "help", "clear"}) {
        engine.post(CommandEvent{line});
    }
    engine.step();
    CHECK(flag && whole == 2 && number == 0.5f && text == "hi" && heard == Names{"a", "b c"});
    console.remove("whole");
    console.print("printed");
    console.count("things", 3);
    engine.post(CommandEvent{"whole 3"});
    engine.post(KeyEvent{Key::backquote});
    engine.step();
    CHECK(whole == 2 && console.is_open() && has(console.log(), "printed\n") && engine.context().time_scale() == 3);
}

CASE(more_windows) {
    std::string text;
    Diary diary(text);
    Engine engine({.headless = true}, Callbacks{});
    for (const Scaling scaling : {Scaling::whole, Scaling::fit, Scaling::stretch, Scaling::expand}) {
        const ChildWindow window = engine.context().open_window({.title = "Map",
                                                                 .canvas = {8, 4},
                                                                 .window = {16, 8},
                                                                 .scaling = scaling,
                                                                 .background = green,
                                                                 .ui_scale = 1},
                                                                Callbacks{});
        window.post(KeyEvent{Key::m});
        engine.step();
        CHECK(window.is_open() && window.context().input().down(Key::m) && window.screenshot() == Image(8, 4, green));
        window.close();
        CHECK(!window.is_open());
    }
    engine.context().open_window({}, diary);
    for (int tick = 0; tick < 3; ++tick) engine.step();
    CHECK(text == "iuusc" && engine.running());
}

CASE(test_kit) {
    testing::Playtest play({.canvas = {2, 2}, .background = red}, Callbacks{}, {"--frames", "99"});
    const Input& input = play.context().input();
    play.press("confirm");
    CHECK(input.pressed("confirm"));
    play.press(Key::q);
    CHECK(input.pressed(Key::q));
    play.press(PadButton::north);
    CHECK(input.pressed(PadButton::north));
    play.hold("left", 3, 1);
    CHECK(input.player(1).down("left") && play.context().tick() == 6);
    play.click({1, 1}, MouseButton::right);
    CHECK(input.released(MouseButton::right));
    play.down("action");
    play.set_axis("move", {0.5f, 0});
    play.type("hi");
    CHECK(input.text() == "hi" && input.down("action") && input.axis("move").x == 0.5f);
    play.up("action");
    play.post(FocusEvent{false});
    CHECK(play.step_until([&] { return !input.has_focus(); }, 5) && !input.down("action"));

    Image(2, 2, {250, 0, 0}).save("golden.png");
    const testing::CompareOptions loose{.tolerance = 5, .failures = "failed"};
    CHECK(play.pixel(0, 0) == red && play.matches("golden.png", loose));
    CHECK(testing::compare_with_golden(play.screenshot(), "golden.png", loose).matches);
    const testing::Comparison wrong = testing::compare(Image(2, 2, blue), play.screenshot(), "wrong", loose);
    std::ostringstream printed;
    printed << wrong;
    CHECK(!wrong && wrong.different_pixels == 4 && printed.str() == wrong.message);
    CHECK(std::filesystem::exists("failed/wrong.difference.png"));
    play.play_to_end(1000);
    CHECK(!play.engine().running());
}

}  // namespace compat
