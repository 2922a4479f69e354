#include "one_scene.hpp"

namespace compat {

std::string scene_log;

class Room : public Scene {
public:
    explicit Room(char letter, Underneath underneath = Underneath::hidden)
        : Scene({.underneath = underneath}), letter_(letter) {}
    void on_enter(Context&) override { note('+'); }
    void on_update(Context&) override { ++updates; }
    void on_late_update(Context&) override { ++late_updates; }
    void on_draw_behind(Context&, Renderer& r) const override { r.fill_rect({0, 0, 2, 1}, blue); }
    void on_draw(Context&, Renderer& r) const override { r.fill_rect({0, 0, 1, 1}, red); }
    void on_cover(Context&) override { note('v'); }
    void on_uncover(Context&) override { note('^'); }
    void on_exit(Context&) override { note('-'); }
    int updates = 0, late_updates = 0;

private:
    void note(char sign) const { scene_log += {sign, letter_}; }
    char letter_;
};

class Theatre : public Stage {
public:
    void init(Context& ctx) override {
        push<Room>('a');
        Stage::init(ctx);
    }
    void update(Context& ctx) override { Stage::update(ctx); }
    void draw(Context& ctx, Renderer& r) override { Stage::draw(ctx, r); }
    void shutdown(Context& ctx) override { Stage::shutdown(ctx); }
};

class Brief : public Scene {
public:
    explicit Brief(int& count) : count_(count) {}
    void on_update(Context&) override {
        ++count_;
        close();
    }

private:
    int& count_;
};

CASE(the_stage) {
    Theatre stage;
    testing::Playtest play({.canvas = {4, 4}}, stage);
    const auto await = [&](const Task& change) { CHECK(play.step_until([&] { return change.done(); }, 99)); };
    Room& first = *stage.find<Room>();
    play.step();
    CHECK(first.updates == 1 && first.late_updates == 1 && first.age() == 1 && first.is_on_top() && !first.is_ending());
    CHECK(play.pixel(0, 0) == red && play.pixel(1, 0) == blue && &first.context() == &play.context());
    CHECK(&first.stage() == &stage && &first.stage<Theatre>() == &stage);

    int told = 0;
    first.listen<int>([&](int result) { told = result; });
    await(stage.push_with<Room>(Transition::fade(Ticks{2}, white), 'b', Underneath::frozen));
    const int updates = first.updates;
    await(stage.replace<Room>('c', Underneath::running));
    CHECK(first.updates == updates && stage.size() == 2 && &stage.scene(0) == &first && &stage.top() != &first);
    await(stage.pop_and_tell(7, Transition::wipe(Ticks{2})));
    CHECK(told == 7 && scene_log == "+ava+b-b+c-c^a");

    scene_log.clear();
    using enum Transition::Kind;
    await(stage.push(std::make_unique<Scene>(), {.kind = wipe_left, .duration = Ticks{2}, .color = black}));
    await(stage.replace(std::make_unique<Scene>(), {wipe_right, Ticks{2}}));
    await(stage.replace_with<Room>({wipe_up, Ticks{2}}, 'd'));
    await(stage.replace_all_with<Room>({wipe_down, Ticks{2}}, 'e'));
    await(stage.replace_all(std::make_unique<Scene>(), {fade}));
    await(stage.replace_all<Room>('f'));
    stage.pop();
    play.play_to_end();
    CHECK(scene_log == "va+d-d-a+e-e+f-f");

    int count = 0;
    CHECK(run<Brief>({.headless = true}, count) == 0 && count == 1);
}

CASE(the_picture_of_a_scene) {
    OneScene game;
    Scene& scene = game.scene();
    const Actor lower = scene.spawn({.position = {100, 101}});
    lower.add_collider(lower.add_rect({8, 8}, red), {.solid = true});
    scene.spawn({.position = {100, 100}}).add_rect({8, 8}, blue);
    scene.follow(lower, {.sharpness = 0});
    scene.sort_by_y(0, true);
    game.play.step();
    CHECK(scene.camera().center() == Vec2{100, 101} && scene.view().center() == Vec2{100, 101});
    CHECK(game.play.pixel(16, 16) == red);
    scene.lights().set_darkness(1);
    CHECK(game.play.pixel(16, 16) == black);
    scene.set_lit_layers(std::nullopt, -1);
    const Image plain = game.play.screenshot();
    scene.show_colliders(true);
    CHECK(plain.get(16, 16) == red && game.play.screenshot() != plain);
    scene.set_camera_3d(Camera3D::above(scene.camera()));
    scene.atmosphere().fog = {green, 1, 2};
    CHECK(scene.camera_3d() && game.play.pixel(16, 16) == green);

    Graphics gfx;
    gfx.render({32, 32}, black, [&](Renderer& r) { draw_colliders(r, scene.camera(), scene.collisions()); });
    const Image outlines = gfx.screenshot();
    gfx.render({32, 32}, black,
               [&](Renderer& r) { r.with_camera(scene.camera(), [&] { draw_colliders(r, scene.collisions()); }); });
    CHECK(outlines.get(12, 16) != black && outlines == gfx.screenshot());
}

CASE(tasks_of_a_scene) {
    OneScene game;
    Scene& scene = game.scene();
    int calls = 0;
    struct Variables {
        float number = 0;
        Vec2 point;
        Color color;
    };
    Variables& variables = scene.spawn().add<Variables>();
    float& number = variables.number;
    Vec2& point = variables.point;
    Color& color = variables.color;
    const TaskOwner& owner = scene;
    owner.after(Ticks{1}, [&] { calls += 10; });
    owner.every(Ticks{1}, [&] { ++calls; }, {.times = 2});
    owner.tween(number, 1, Ticks{1});
    owner.tween(point, {1, 1}, Ticks{1});
    owner.tween(color, red, Ticks{1});
    scene.pause();
    game.play.step(4);
    CHECK(scene.paused() && calls == 0);
    scene.resume();
    game.play.step(4);
    CHECK(calls == 12 && number == 1 && point.x == 1 && color == red);
    owner.tween(0.0f, 2.0f, Ticks{9}, [&](float value) { number = value; }).finish();
    owner.tween(Vec2{}, Vec2{2, 2}, Ticks{9}, [&](Vec2 value) { point = value; }).finish();
    owner.tween(red, blue, Ticks{9}, [&](Color value) { color = value; }).finish();
    CHECK(number == 2 && point.x == 2 && color == blue);
}

Sequence short_wait() { co_await Seconds{0.1f}; }

Sequence talk(Scene& scene, DialogueBox& box, std::shared_ptr<int> answer) {
    co_await Ticks{1};
    co_await short_wait();
    co_await until([&] { return scene.find("guest").alive(); });
    co_await box.say("Hello");
    *answer = co_await box.ask(Speaker("Owl"), "Well?", "No", "Yes");
}

CASE(sequences_and_dialogue) {
    OneScene game({320, 180});
    Scene& scene = game.scene();
    DialogueBox& box = scene.spawn<DialogueBox>({}, DialogueOptions{.font = {},
                                                                    .lines = 2,
                                                                    .speed = 100,
                                                                    .text = white,
                                                                    .accent = red,
                                                                    .panel = {},
                                                                    .at_top = true,
                                                                    .player = 0,
                                                                    .action = "confirm"});
    std::string speaker;
    scene.listen<DialogueBox::Spoke>([&](const DialogueBox::Spoke& spoke) { speaker = spoke.speaker; });
    const auto answer = std::make_shared<int>(Choice::no_answer);
    const Task task = scene.start_sequence(talk(scene, box, answer));
    game.play.step(9);
    CHECK(!box.is_open() && box.options.lines == 2);
    scene.spawn({.name = "guest"});
    game.play.step(9);
    CHECK(box.is_open() && box.awaits_player() && box.shown_text() == "Hello");
    for (const char* action : {"confirm", "down", "confirm"}) {
        game.play.press(action);
        game.play.step(9);
    }
    CHECK(task.done() && *answer == 1 && speaker == "Owl");
    box.say(Speaker("Owl", Sprite()), "Skipped").finish();
    const Choice choice = box.ask(Speaker(), "Again?", Names{"Yes"});
    choice.task().finish();
    CHECK(choice.answer() == 0 && Choice(Task(), std::make_shared<int>(2)).answer() == 2);
    CHECK(Speaker("Owl").name == "Owl" && Speaker().portrait == Sprite());
}

}  // namespace compat
