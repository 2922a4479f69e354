#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "parlor/parlor.hpp"

namespace parlor::test {

/// One of each kind, with no field at its default.
inline const std::vector<Event> every_event{KeyEvent{Key::right_super, false},
                                            TextEvent{"é🙂"},
                                            CompositionEvent{"にほ", 2},
                                            PointerEvent{{-1.5f, 300.25f}},
                                            MouseButtonEvent{MouseButton::forward, false},
                                            WheelEvent{{0.5f, -3}},
                                            FingerEvent{-7, {8, 9}, false},
                                            PadEvent{70000, false, {"Pad", 0x80000001, 5, true}, "0123"},
                                            PadButtonEvent{3, PadButton::north, false},
                                            PadAxisEvent{4, PadAxis::right_y, -0.75f},
                                            ActionEvent{"pause", false, 63},
                                            AxisEvent{"move", {0.25f, -0.5f}, 2},
                                            FocusEvent{false},
                                            CanvasEvent{{40, 30}},
                                            FullscreenEvent{false},
                                            QuitEvent{},
                                            KeyLabelEvent{Key::w, "Z"},
                                            LanguageEvent{"pt-BR"},
                                            DataEvent{"date", "\"2026-12-25\""},
                                            LoadEvent{300, 100, "a.png: no"},
                                            ReloadEvent{"a.tmx"},
                                            CommandEvent{"god on"},
                                            RemoteEvent{9, RemoteEvent::Presence::away, "127.0.0.2"},
                                            RemoteButtonEvent{9, "ok", false},
                                            RemoteStickEvent{9, "aim", {0.5f, -1}},
                                            RemoteTextEvent{9, RemoteTextEvent::Kind::custom, "[1]"},
                                            WindowEvent{3},
                                            SeatEvent{35, 2, RemoteEvent::Presence::away, true, false}};

/// A game that is steered by everything that can steer one, and keeps a diary of it.
/// tests/replay/data/format-1.replay is a play of it, so what it does must not change.
struct Sample : Game {
    Config config() {
        return {.id = "sample",
                .version = "1.2",
                .canvas = {32, 16},
                .flags = {{"--level", level, ""}, {"--hard", hard, ""}, {"--name", name, ""}}};
    }

    void init(Context& ctx) override {
        ctx.gfx().texture(Image(2, 2, art));
        ctx.note_asset("map.txt", map);
        diary = fmt::format("{} {} {} {} {};", level, hard, name, ctx.language(),
                            ctx.input().keyboard_layout().label(Key::q));
        if (const auto saved = ctx.saves().read(slot)) gold = *saved;
    }

    void update(Context& ctx) override {
        const Input& input = ctx.input();
        position += input.axis("move") * speed;
        gold += ctx.random().integer(0, 1);
        if (input.pressed("action")) save(ctx);
        if (input.pressed("confirm")) diary += ctx.clipboard() + ";";
        if (input.pressed("pause")) ctx.post("date", {{"day", today}});
        if (input.pressed("cancel") && quits) ctx.quit();
        for (const Json& date : ctx.posted("date")) diary += date.dump() + ";";
        if (input.text() == "?") {
            diary += fmt::format("{} {} {} {}x{} {};", ctx.language(), input.keyboard_layout().label(Key::w),
                                 input.pad_abilities().name, ctx.canvas().w, ctx.canvas().h, ctx.fullscreen());
        }
        ctx.watch("gold", gold);
        ctx.watch("position", position);
        ctx.watch("diary", diary);
    }

    void save(Context& ctx) try {
        ctx.saves().write(slot, gold);
        diary += fmt::format("saved {} in {};", ctx.saves().read(slot)->dump(), ctx.saves().names().size());
    } catch (const Error&) {
        diary += "not saved;";
    }

    void draw(Context& ctx, Renderer& r) override {
        ++frames;
        r.with_camera(ctx.camera(), [&] { r.fill_circle(position, 2 + gold % 5, Color::white); });
    }

    const SaveSlot slot{.name = "gold"};
    int level = 1;
    bool hard = false;
    std::string name = "nobody";
    Color art = Color::white;
    std::vector<std::uint8_t> map{1, 2, 3};
    int today = 1;
    float speed = 0.5f;
    bool quits = true;

    std::string diary;
    int gold = 0;
    Vec2 position;
    int frames = 0;
};

}  // namespace parlor::test
