#pragma once

#include <cmath>

#include "platform/host.hpp"

namespace parlor::test {

/// A display and a clock. Only sleeping, waiting and a working vsync make time pass.
struct FakeHost : Host {
    void poll(std::vector<Event>& queue) override {
        queue.insert(queue.end(), events.begin(), events.end());
        events.clear();
    }
    void present(const Frame&, Size /*canvas*/) override {
        ++frames;
        status.stale = false;
        if (blocking_rate > 0) time = (std::floor(time * blocking_rate + 1e-6) + 1) / blocking_rate;
    }
    void set_overlay(const Frame& frame, OverlayPlace place) override {
        if (place != OverlayPlace::whole) (place == OverlayPlace::foot ? overlay : corner) = frame.size;
        if (place == OverlayPlace::whole) whole = frame;
    }
    void set_text_caret(std::optional<Rect> area) override { caret = area.value_or(Rect{}); }
    void set_wants_text(bool is_wanted) override { wants_text = is_wanted; }
    DisplayStatus display() const override { return status; }
    void set_fullscreen(bool) override {}
    double now() const override { return time; }
    void sleep(double seconds) override {
        time += seconds;
        ++sleeps;
    }
    void wait(double seconds) override { time += seconds; }
    void wake() override {}

    DisplayStatus status;
    Size overlay;
    Size corner;
    Frame whole;  ///< Its pixels are its maker's.
    Rect caret;
    bool wants_text = false;
    std::vector<Event> events;
    double blocking_rate = 0;
    double time = 1000;
    int frames = 0;
    int sleeps = 0;
};

}  // namespace parlor::test
