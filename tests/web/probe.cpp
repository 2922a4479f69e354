// Prints all that reaches it. `--try DEED` does one thing more as it starts.
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>

#include "physics/pile_up_in_a_scene.hpp"

using namespace parlor;

namespace {

void say(const Json& news) { std::cout << news.dump() << '\n'; }
Json json_of(Vec2 point) { return {math::round_to_int(point.x), math::round_to_int(point.y)}; }

void report_input(Context& ctx) {
    const Input& input = ctx.input();
    for (const Event& event : input.events()) {
        if (const auto* key = std::get_if<KeyEvent>(&event)) say({"key", key_name(key->key), key->down});
        if (const auto* text = std::get_if<TextEvent>(&event)) say({"text", text->text});
        if (const auto* focus = std::get_if<FocusEvent>(&event)) say({"focus", focus->focused});
        if (const auto* wheel = std::get_if<WheelEvent>(&event)) say({"wheel", json_of(wheel->notches)});
        if (const auto* pad = std::get_if<PadEvent>(&event)) say({"pad", pad->abilities.name, pad->connected});
        if (const auto* screen = std::get_if<FullscreenEvent>(&event)) say({"fullscreen", screen->fullscreen});
        if (const auto* finger = std::get_if<FingerEvent>(&event))
            say({"finger", finger->id, json_of(finger->position), finger->down});
    }
    if (input.pressed(MouseButton::left)) say({"click", json_of(input.pointer())});
    if (input.pressed(PadButton::right_stick_left)) say({"right stick"});
    if (input.pressed(MouseButton::right)) say({"right click"});
    for (const std::string& action : input.action_names()) {
        if (input.pressed(action)) say({"action", action});
    }
    if (input.pressed(Key::f)) ctx.set_fullscreen(true);
    if (input.pressed(Key::v) && input.down(Key::left_ctrl)) say({"clipboard", ctx.clipboard()});
    if (input.pressed(Key::t)) say({"tick", ctx.tick()});
    if (input.pressed(Key::u)) ctx.window().open_url("http://127.0.0.1/credits");
    if (input.pressed(Key::end)) ctx.quit();
    if (input.pressed(Key::f1)) throw Error("<img src=x> went wrong");
    if (input.pressed(Key::f2)) std::abort();
}

/// A font, a triangle, a turned sprite, a glow and bloom: what Lantern leaves out.
void draw_sampler(Context& ctx, Renderer& r) {
    const float shift = static_cast<float>(ctx.tick()) * 0.37f;
    const Brush glow = Brush::radial_gradient({120, 40}, 50, {{0, Color::white}, {1, Color::hex("0040c080")}});
    r.stroke_path(VectorPath().add_pie({120, 40 + shift}, 30, 0, 4), glow,
                  {.width = 7, .join = LineJoin::round, .dashes = {20, 6}});
    r.fill_circle({20 + shift, 70}, 14.3f, Color::hex("20ff4080"));
    const float time = static_cast<float>(ctx.tick()) / 10;
    const Font font = ctx.assets().font("font.ttf", {.size = 20});
    r.set_post({.bloom = {.intensity = 1}, .saturation = 0.7f, .vignette = {0.5f}});
    font.draw(r, "Affinity, Ωμέγα", {10 + time, 10});
    r.fill_triangle({20, 60}, {150, 90 + time}, {60, 170}, Color::hex("ff004d80"));
    r.with_transform({.position = {200, 100}, .rotation = time, .scale = 1.7f}, [&] { font.draw(r, "turn", {}); });
    r.with_blend(Blend::add, [&] { r.fill_radial_gradient({160, 90}, 70, Color::hex("29adff"), Color::transparent); });
}

/// Hebrew and Arabic, with numbers, brackets and Latin words among them, on one line and wrapped.
void draw_right_to_left(Context& ctx, Renderer& r) {
    const Font font = ctx.assets().font("font.ttf", {.size = 16});
    font.draw(r, "abc שלום (123) עולם!", {10, 10});
    font.draw(r, "مرحبا بالعالم ١٢٣ [Parlor 2] سلام؟", {10, 40}, {.wrap_width = 140});
    ctx.font().draw(r, "(left) to <right!", {10, 120}, {.direction = TextDirection::right_to_left});
}

/// What the GPU back end does in a way of its own: a target, a mask, mipmaps and a repeating texture.
class GpuSampler {
public:
    explicit GpuSampler(Graphics& gfx)
        : checks_(gfx.texture(
              Image::generate(
                  64, 64, [](int x, int y) { return (x / 8 + y / 8) % 2 == 0 ? Color::white : Color::hex("c02060"); }),
              {.filter = Filter::mipmap, .repeat = true})),
          target_(gfx.target({40, 40})) {
        paint_target(gfx);
    }

    void paint_target(Graphics& gfx) const {
        gfx.draw_to(target_, [](Renderer& r) { r.clear(Color::hex("00ff00")); });
    }

    void draw(Context& ctx, Renderer& r) const {
        r.draw(target_, {280, 140});
        r.draw(checks_, {200, 30}, {.rotation = 0.4f, .scale = 0.3f});
        r.fill_path(VectorPath().add_circle({40, 130}, 30), Brush::texture(checks_));
        r.with_mask([&] { r.fill_circle({120, 130}, 25, Color::white); }, [&] { r.draw(checks_, {90, 100}); });
        ctx.font().draw(r, "WebGL", {170, 110}, {.scale = 2, .outline = Color::black});
    }

private:
    Texture checks_;
    RenderTarget target_;
};

void attempt(Context& ctx, const std::string& deed) {
    Assets& assets = ctx.assets();
    const std::map<std::string, std::function<void()>> deeds{
        {"phones", [&] { remote::open_phones(ctx, {.address = "127.0.0.1", .port = 0}); }},
        {"window", [&] { ctx.open_window({}, Callbacks{}); }},
        {"microphone", [&] { ctx.audio().record().stop(); }},
        {"mp3", [&] { assets.sound("tone.mp3"); }},
        {"decode", [&] { ctx.audio().play(assets.sound("sound")); }},
        {"stream", [&] { ctx.audio().play_music(assets.music("sound"), {.loop_start = 1000, .start = 0.1f}); }},
        {"music", [&] { ctx.audio().play_music(assets.music("tone.ogg")); }},
        {"blip", [&] { ctx.audio().play(compose("A4")); }},
        {"filters",
         [&] {
             Audio& audio = ctx.audio();
             audio.play_music(synthesize({.wave = Wave::noise, .seconds = 1}));
             audio.play(synthesize({.seconds = 0.3f}));
             audio.set_low_pass(Bus::music, 300, 0.5f);
             audio.set_high_pass(Bus::master, 150, 0.2f);
             audio.duck(Bus::music, Bus::effects);
         }},
        {"save-run",
         [&] {
             const Rect odd{-0.0f, 0.1f, 0x1p-149f, 0x1.fffffep127f};
             const Random random(~std::uint64_t{0}, 0x7edcba9876543211);
             if (const auto data = ctx.saves().read({"run"})) {
                 const auto loaded = data->at("rect").get<Rect>();
                 say({"resumed", loaded == odd && std::signbit(loaded.x), data->at("random").get<Random>() == random});
             }
             ctx.saves().write({"run"}, {{"rect", odd}, {"random", random}});
         }},
        {"type", [&] { ctx.ui().focus(ctx.ui().root().add<TextInput>("Name")); }},
        {"bind-tab", [&] { ctx.input().bind("map", {Key::tab}); }},
        {"window-calls",
         [&] {
             const GameWindow window = ctx.window();
             window.set_title("<b>Renamed");
             window.set_icon(Image(8, 8, Color::hex("12ab34")));
             window.set_cursor(Image(8, 8, Color::white), {3, 4});
             window.set_cursor_mode(CursorMode::relative);
             window.set_size({640, 360});
             window.set_frame_cap(20);
             say({"area", window.area().w, window.area().h, window.displays().size()});
         }},
        {"pile-up",
         [] {
             using namespace test::pile_up;
             say({"pinned", checksum_on_the_solver() == pinned_checksum, checksum_in_a_scene() == pinned_checksum});
         }},
        {"widget",
         [&] {
             ctx.ui().root().add<Slider>({.anchor = anchor::bottom_left, .offset = {60, -30}}).on_change =
                 [](const Slider& slider) { say({"slider", slider.value}); };
         }},
        {"save",
         [&] {
             const int plays = ctx.saves().read({"plays"}).value_or(0).get<int>() + 1;
             ctx.saves().write({"plays"}, plays);
             say({"plays", plays, ctx.saves().names()});
         }},
    };
    if (deeds.contains(deed)) deeds.at(deed)();
}

}  // namespace

int main(int argc, char** argv) {
    std::string deed;
    // These must outlive the moment at which a browser takes over the loop.
    const std::vector<int> kept(1000, 7);
    const std::array<int, 3> on_the_stack{1, 2, 3};
    std::optional<Future<int>> load;
    std::optional<GpuSampler> sampler;

    const auto init = [&](Context& ctx) {
        ctx.input().set_text_events(true);
        ctx.input().set_label("action", "<b>Fire");
        attempt(ctx, deed);
        if (deed == "gpu") {
            sampler.emplace(ctx.gfx());
            say({"driver", ctx.gfx().backend() == Backend::gpu, ctx.gfx().driver()});
        }
        load = ctx.assets().loader().load("a number", [](LoadContext&) { return 42; });
    };
    const auto update = [&](Context& ctx) {
        if (ctx.tick() == 10) say({"ready", kept.size(), kept.back(), on_the_stack, load->ready(), ctx.language()});
        report_input(ctx);
    };
    const auto draw = [&](Context& ctx, Renderer& r) {
        r.fill_rect({0, 0, 160, 90}, Color::hex("ff8000"));
        if (deed == "draw") r.with_smoothing(ctx.tick() % 2 == 1, [&] { draw_sampler(ctx, r); });
        if (sampler) r.with_smoothing(true, [&] { sampler->draw(ctx, r); });
        for (int x = 0; deed == "stripes" && x < 320; x += 2)
            r.fill_rect({static_cast<float>(x), 120, 1, 60}, Color::white);
        if (deed == "right-to-left") draw_right_to_left(ctx, r);
    };
    const auto recover = [&](Context& ctx) {
        if (sampler) sampler->paint_target(ctx.gfx());
        say({"recover"});
    };
    const auto shutdown = [&](Context& ctx) {
        if (deed == "leave") ctx.saves().write({"left"}, true);
        say({"shutdown"});
    };
    return run({.title = "Probe",
                .args = {argc, argv},
                .scaling = std::ranges::count(std::span(argv, argc), std::string_view("stripes")) > 0 ? Scaling::fit
                                                                                                      : Scaling::whole,
                .background = Color::hex("0040c0"),
                .flags = {{"--try", deed, "One deed"}}},
               {.init = init, .update = update, .draw = draw, .shutdown = shutdown, .recover = recover});
}
