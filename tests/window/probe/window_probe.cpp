// A game whose keys make the calls of ctx.window(), for the tests in a real window. It prints what it learns.
#include <cstdio>
#include <parlor/parlor.hpp>
#include <utility>

using namespace parlor;

namespace {

class WindowProbe : public Game {
    void update(Context& ctx) override {
        const GameWindow window = ctx.window();
        const Input& input = ctx.input();
        if (ctx.tick() == 0) {
            const DisplayInfo display = window.displays().at(0);
            std::printf("display %dx%d, sizes up to %dx%d, handle %llu\n", display.area.w, display.area.h,
                        display.sizes.back().w, display.sizes.back().h,
                        static_cast<unsigned long long>(window.native_handle()));
        }
        if (const Recti area = window.area(); std::exchange(area_, area) != area)
            std::printf("area %d %d %d %d\n", area.x, area.y, area.w, area.h);
        if (input.pressed(Key::t)) window.set_title("Renamed");
        if (input.pressed(Key::i)) window.set_icon(Image(32, 32, Color::hex("00ff00")));
        if (input.pressed(Key::a)) window.set_area({150, 120, 500, 300});
        if (input.pressed(Key::s)) window.set_size({640, 360});
        if (input.pressed(Key::l)) window.set_area({-9000, 7000, 640, 360});
        if (input.pressed(Key::b)) window.set_area({0, 0, 9000, 9000});
        if (input.pressed(Key::d)) window.set_display(5);
        if (input.pressed(Key::c)) window.set_cursor(Image(16, 16, Color::hex("ff00ff")), {8, 8});
        if (input.pressed(Key::h)) window.set_cursor_visible(false);
        if (input.pressed(Key::k)) window.set_cursor_mode(CursorMode::confined);
        if (input.pressed(Key::r)) window.set_cursor_mode(CursorMode::relative);
        if (input.pressed(Key::f)) window.set_cursor_mode(CursorMode::free);
        if (input.pressed(Key::p)) window.set_pause_without_focus(true);
        if (input.pressed(Key::u)) window.open_url("https://example.com/a?b=1&c=$(d)");
        if (input.pressed(Key::v)) {
            window.set_vsync(false);
            window.set_frame_cap(20);
        }
        travel_ += input.pointer_motion();
        if (input.pressed(Key::m)) std::printf("travel %g\n", std::exchange(travel_, {}).x);
        if (input.pressed(Key::n)) std::printf("tick %lld\n", static_cast<long long>(ctx.tick()));
        if (input.pressed(Key::x)) count_until_ = (frames_ = 0, ctx.tick() + 60);
        if (ctx.tick() == count_until_) std::printf("%d frames in 60 ticks\n", frames_);
        if (std::exchange(has_focus_, input.has_focus()) != input.has_focus())
            std::printf("focus %d in tick %lld\n", input.has_focus(), static_cast<long long>(ctx.tick()));
        if (input.pressed(Key::q)) ctx.quit();
    }

    void draw(Context& /*ctx*/, Renderer& /*r*/) override { ++frames_; }

    Recti area_;
    Vec2 travel_;
    int frames_ = 0;
    std::int64_t count_until_ = -1;
    bool has_focus_ = true;
};

}  // namespace

int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    WindowProbe probe;
    return run({.title = "Window probe", .canvas = {400, 200}, .window = {400, 200}, .args = {argc, argv}}, probe);
}
