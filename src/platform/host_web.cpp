// A game's place on a web page. The page's side of each call is in page/host.js.
#include <emscripten/emscripten.h>
#include <emscripten/val.h>

#include <optional>
#include <utility>

#include "core/fail.hpp"
#include "gfx/gl/presenter.hpp"
#include "input/analog_buttons.hpp"
#include "platform/gpu_web.hpp"
#include "platform/host.hpp"
#include "platform/viewport.hpp"
#include "platform/window_device_web.hpp"

namespace parlor {
namespace {

using emscripten::val;

/// The on-screen controls are a phone. Real ones are numbered from 1.
constexpr int own_controls = 0;

/// The page's canvases, from the lowest.
enum class PageLayer { picture, whole, foot, corner };

template <typename Kind>
Kind as_enum(const val& number) {
    return static_cast<Kind>(number.as<int>());
}

Vec2 point_of(const val& event) { return {event["x"].as<float>(), event["y"].as<float>()}; }

PadAbilities abilities_of(const val& pad) {
    PadAbilities abilities{pad["text"].as<std::string>(), pad["buttons"].as<std::uint32_t>(),
                           pad["axes"].as<std::uint32_t>(), pad["code"].as<int>() != 0};
    for (const AnalogButton& each : analog_buttons) {
        if (abilities.has(each.axis)) abilities.buttons |= 1U << static_cast<int>(each.button);
    }
    return abilities;
}

/// From one of page/events.js.
Event event_of(const val& event, const Viewport& viewport) {
    const auto kind = event["kind"].as<std::string>();
    const auto text = [&] { return event["text"].as<std::string>(); };
    const auto id = [&] { return event["id"].as<int>(); };
    const bool is_on = event["isOn"].isTrue();
    const val code = event["code"];
    if (kind == "key") return KeyEvent{as_enum<Key>(code), is_on};
    if (kind == "keyLabel") return KeyLabelEvent{as_enum<Key>(code), text()};
    if (kind == "text") return TextEvent{text()};
    if (kind == "composition") return CompositionEvent{text(), code.as<int>()};
    if (kind == "pointer") return PointerEvent{viewport.to_canvas(point_of(event))};
    if (kind == "mouseButton") return MouseButtonEvent{as_enum<MouseButton>(code), is_on};
    if (kind == "wheel") return WheelEvent{point_of(event)};
    if (kind == "finger") return FingerEvent{id(), viewport.to_canvas(point_of(event)), is_on};
    if (kind == "pad") return PadEvent{id(), is_on, abilities_of(event), text()};
    if (kind == "padButton") return PadButtonEvent{id(), as_enum<PadButton>(code), is_on};
    if (kind == "padAxis") return PadAxisEvent{id(), as_enum<PadAxis>(code), event["x"].as<float>()};
    if (kind == "controls")
        return RemoteEvent{own_controls, is_on ? RemoteEvent::Presence::here : RemoteEvent::Presence::gone};
    if (kind == "controlButton") return RemoteButtonEvent{own_controls, text(), is_on};
    if (kind == "controlStick") return RemoteStickEvent{own_controls, Stick::left, point_of(event)};
    if (kind == "focus") return FocusEvent{is_on};
    if (kind == "fullscreen") return FullscreenEvent{is_on};
    if (kind == "quit") return QuitEvent{};
    if (kind == "language") return LanguageEvent{text()};
    fail("the page sent an event of the unknown kind \"{}\"; its scripts are not those of this build", kind);
}

class PageSpeakers final : public detail::audio::Device {
public:
    PageSpeakers(val page, int buffer_frames, std::function<void(std::span<float>)> fill)
        : page_(std::move(page)), fill_(std::move(fill)) {
        is_open_ = page_.call<bool>("openSpeakers", reinterpret_cast<std::uintptr_t>(this), buffer_frames);
    }
    PageSpeakers(const PageSpeakers&) = delete;
    PageSpeakers& operator=(const PageSpeakers&) = delete;
    ~PageSpeakers() override { page_.call<void>("closeSpeakers"); }

    bool is_working() const override { return is_open_; }
    bool is_on() const override { return page_.call<bool>("areSpeakersOn"); }

    const float* mix(int frames) {
        samples_.resize(std::size_t{2} * frames);
        fill_(samples_);
        return samples_.data();
    }

private:
    val page_;
    std::function<void(std::span<float>)> fill_;
    std::vector<float> samples_;
    bool is_open_ = false;
};

class PageHost final : public Host, detail::audio::Devices {
public:
    explicit PageHost(const WindowOptions& options)
        : options_(options),
          viewport_(options.scaling, options.canvas, options.size, options.size),
          announced_canvas_(options.canvas) {
        if (!page_.call<bool>("open", options.title, reinterpret_cast<std::uintptr_t>(this)))
            fail("a game in a browser has only one window; more need a desktop build");
    }
    PageHost(const PageHost&) = delete;
    PageHost& operator=(const PageHost&) = delete;
    ~PageHost() override { page_.call<void>("close"); }

    void open_gpu() {
        gpu_ = open_webgl(true);
        presenter_.emplace(*gpu_);
    }

    void describe(std::vector<Event>& queue) override { append(page_.call<val>("describe"), queue); }

    void poll(std::vector<Event>& queue) override {
        page_.set("frameCap", window_.frame_cap);
        refit(viewport_.canvas());
        const Size wanted = expanded_canvas(options_.canvas, pixels_);
        if (options_.scaling == Scaling::expand && std::exchange(announced_canvas_, wanted) != wanted)
            queue.emplace_back(CanvasEvent{wanted});
        append(page_.call<val>("takeEvents"), queue);
    }

    void present(const Frame& frame, Size canvas) override {
        refit(canvas);
        const Sampling sampling = viewport_.sampling(frame.size, options_.is_smooth);
        paint(PageLayer::picture, frame, sampling.magnification);
        place_layers(sampling.is_filtered);
    }

    void present_from_gpu(GpuFrame frame, Size canvas) override {
        refit(canvas);
        is_stale_ = true;
        if (!presenter_ || !gpu_->is_available()) return;
        const Size pixels = viewport_.picture().size();
        page_.call<void>("resize", static_cast<int>(PageLayer::picture), pixels.w, pixels.h);
        presenter_->start(pixels);
        presenter_->show(frame, Recti::of(pixels), viewport_.sampling(frame.size, options_.is_smooth));
        place_layers(false);
    }

    std::shared_ptr<Gpu> gpu() const override { return gpu_; }

    void set_overlay(const Frame& frame, OverlayPlace where) override {
        if (where == OverlayPlace::whole) return paint(PageLayer::whole, frame);
        (where == OverlayPlace::foot ? foot_size_ : corner_size_) = frame.size;
        paint(where == OverlayPlace::foot ? PageLayer::foot : PageLayer::corner, frame);
    }

    void set_text_caret(std::optional<Rect> caret) override {
        const Vec2 at = viewport_.to_window(caret.value_or(Rect{}).position());
        page_.call<void>("setCaret", caret.has_value(), at.x, at.y);
    }

    void set_wants_tab(bool is_wanted) override { page_.call<void>("setWantsTab", is_wanted); }
    void set_widget_test(const std::function<bool(Vec2)>& test) override { widget_test_ = test; }
    bool is_on_widget(Vec2 on_page) const { return widget_test_ && widget_test_(viewport_.to_canvas(on_page)); }

    void set_control_labels(const std::map<std::string, std::string>& labels) override {
        val object = val::object();
        for (const auto& [control, label] : labels) object.set(control, label);
        page_.call<void>("setLabels", object);
    }

    void rumble(int pad, const Rumble& rumble) override {
        page_.call<void>("rumble", pad, rumble.seconds, rumble.low, rumble.high);
    }

    detail::audio::Devices* audio_devices() override { return this; }

    DisplayStatus display() const override {
        const bool is_hidden = val::global("document")["hidden"].as<bool>();
        return {.stale = is_stale_,
                .vsync = true,
                .refresh_rate = page_["refreshRate"].as<double>(),
                .picture = viewport_.picture().size(),
                .is_hidden_tab = is_hidden,
                .has_focus = page_["hasFocus"].as<bool>()};
    }

    WindowDevice& window() override { return window_; }
    void set_runs_while_hidden(bool runs) override { page_.set("runsWhileHidden", runs); }

    void set_fullscreen(bool fullscreen) override { page_.call<void>("askForFullscreen", fullscreen); }
    std::string clipboard() override { return page_["clipboard"].as<std::string>(); }
    void set_clipboard(const std::string& text) override { page_.call<void>("copy", text); }

    // The browser paces the frames, and nothing may block it.
    double now() const override { return page_.call<double>("now"); }
    void sleep(double /*seconds*/) override {}
    void wait(double /*seconds*/) override {}
    void wake() override {}

private:
    std::unique_ptr<detail::audio::Device> open_speakers(int buffer_frames,
                                                         std::function<void(std::span<float>)> fill) override {
        auto speakers = std::make_unique<PageSpeakers>(page_, buffer_frames, std::move(fill));
        return speakers->is_working() ? std::move(speakers) : nullptr;
    }

    std::unique_ptr<detail::audio::Device> open_microphone(
        std::function<void(std::span<const std::int16_t>)> /*take*/) override {
        fail("the web build has no microphone");
    }

    void append(const val& events, std::vector<Event>& queue) const {
        for (const val& event : emscripten::vecFromJSArray<val>(events)) queue.push_back(event_of(event, viewport_));
    }

    void refit(Size canvas) {
        const val room = page_.call<val>("room");
        pixels_ = {room["pixelWidth"].as<int>(), room["pixelHeight"].as<int>()};
        const Viewport fitted(options_.scaling, canvas, {room["width"].as<int>(), room["height"].as<int>()}, pixels_);
        is_stale_ = std::exchange(viewport_, fitted) != fitted || is_stale_;
    }

    void paint(PageLayer layer, const Frame& frame, Vec2i magnification = {1, 1}) {
        const std::size_t size = sizeof *frame.pixels * frame.stride * frame.size.h;
        const val bytes(emscripten::typed_memory_view(size, reinterpret_cast<const std::uint8_t*>(frame.pixels)));
        page_.call<void>("paint", static_cast<int>(layer), bytes, frame.size.w, frame.size.h, frame.stride,
                         magnification.x, magnification.y);
    }

    void place_layers(bool is_picture_filtered) {
        place(PageLayer::picture, viewport_.picture(), is_picture_filtered);
        place(PageLayer::whole, viewport_.picture(), false);
        place(PageLayer::foot, viewport_.foot_area(foot_size_), false);
        place(PageLayer::corner, viewport_.corner_area(corner_size_), false);
        is_stale_ = false;
    }

    void place(PageLayer layer, Recti area, bool is_smooth) {
        page_.call<void>("place", static_cast<int>(layer), area.x, area.y, area.w, area.h, is_smooth);
    }

    val page_ = val::module_property("host");
    PageWindowDevice window_{page_["window"]};
    WindowOptions options_;
    Viewport viewport_;
    std::shared_ptr<Gpu> gpu_;
    std::optional<detail::gl::Presenter> presenter_;
    std::function<bool(Vec2)> widget_test_;
    Size pixels_{};
    Size announced_canvas_;
    Size foot_size_{};
    Size corner_size_{};
    bool is_stale_ = true;
};

}  // namespace

/// Gives so many frames of stereo.
extern "C" EMSCRIPTEN_KEEPALIVE const float* parlor_mix(void* speakers, int frames) {
    return static_cast<PageSpeakers*>(speakers)->mix(frames);
}

/// Whether a touch at that place, in CSS pixels, would land on one of the game's widgets.
extern "C" EMSCRIPTEN_KEEPALIVE bool parlor_is_on_widget(const void* host, float x, float y) {
    return static_cast<const PageHost*>(host)->is_on_widget({x, y});
}

std::unique_ptr<Host> open_window(const WindowOptions& options) {
    if (options.embed_in != 0) fail("Config::embed_in is for the desktop; a page can put the game in an iframe");
    auto host = std::make_unique<PageHost>(options);
    if (options.uses_gpu) host->open_gpu();
    return host;
}

}  // namespace parlor
