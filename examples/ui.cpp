// Controls, focus modes and kinds of background. The backquote key opens the console, and F3 shows frame times.
#include <array>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Color gold = Color::hex("ffd866");
constexpr std::array tabs{"Widgets", "Focus", "Skins", "Players"};
constexpr std::array hero_colors{Color::hex("c0cbdc"), Color::hex("b55088"), Color::hex("63c74d")};

/// A widget of the game's own: a row of stars.
class Rating : public Captioned {
public:
    Rating() : Captioned("Rating") { traits.interactive = true; }

private:
    static constexpr int most = 5;
    static constexpr float pitch = 14;

    Vec2 measure(Vec2 /*room*/) override { return measure_with({most * pitch, pitch}); }

    void paint(Renderer& r) const override {
        Captioned::paint(r);
        Vec2 center{control_area().x + pitch / 2, control_area().center().y};
        for (int star = 0; star < most; ++star, center.x += pitch) {
            std::array<Vec2, 10> points;
            for (int i = 0; i < 10; ++i)
                points[i] = center + Vec2{0, i % 2 == 0 ? -6 : -2.8f}.rotated(static_cast<float>(i) * math::pi / 5);
            r.fill_polygon(points, star < stars_ ? gold : theme().track);
        }
    }

    bool handle(const UiInput& input) override {
        switch (input.kind) {
        case UiInput::Kind::left: stars_ = std::max(stars_ - 1, 0); return true;
        case UiInput::Kind::right: stars_ = std::min(stars_ + 1, most); return true;
        case UiInput::Kind::click:
            stars_ = Vec2i::floor((input.position - control_area().position()) / pitch).x + 1;
            stars_ = std::max(stars_, 0);
            return true;
        default: return false;
        }
    }

    int stars_ = 3;
};

Image hero_picture() {
    return Image::from_ascii(
        {"..####..", ".######.", ".#k##k#.", ".######.", "..gggg..", ".#gggg#.", "..gggg..", "..#..#.."},
        {{'#', Color::white}, {'g', Color::hex("a0a0b0")}, {'k', Color::hex("181425")}});
}

/// The black marks say what stretches, and where the content goes. `ctx.assets().background()` reads such a file.
Image marked_frame() {
    // clang-format off
    return Image::from_ascii({"......k......",
                              ".ddd.....ddd.",
                              ".dgdddddddgd.",
                              ".ddgggggggdd.",
                              "..dgdddddgd..",
                              "..dgdfffdgd..",
                              "k.dgdfffdgd.k",
                              "..dgdfffdgd..",
                              "..dgdddddgd..",
                              ".ddgggggggdd.",
                              ".dgdddddddgd.",
                              ".ddd.....ddd.",
                              "......k......"},
                             {{'k', Color::black}, {'d', Color::hex("2b1d1a")}, {'g', Color::hex("e0a850")},
                              {'f', Color::hex("4a3028")}});
    // clang-format on
}

Image plank(Color face) {
    return Image::from_ascii({".ddd.", "dllld", "dfffd", "dsssd", ".ddd."}, {{'d', Color::hex("1c1210")},
                                                                             {'l', lerp(face, Color::white, 0.3f)},
                                                                             {'f', face},
                                                                             {'s', lerp(face, Color::black, 0.3f)}});
}

class Gallery : public Game {
public:
    void init(Context& ctx) override {
        Graphics& gfx = ctx.gfx();
        hero_ = gfx.texture(hero_picture());
        frame_ = Background(gfx, NinePatch::from_image(marked_frame()));
        const auto dusk = [](int /*x*/, int y) { return Color::hex(y == 0 ? "3b2d71" : "b5507a"); };
        dusk_ = gfx.texture(Image::generate(1, 2, dusk), {.filter = Filter::linear});
        const auto wood = [&](std::string_view face) { return Background(gfx.texture(plank(Color::hex(face))), 2); };
        wood_ = {wood("8a5a3a"), wood("a8744a"), wood("b8863e"), wood("603c28"), wood("4a403c")};
        for (int room = 1; room <= 10'000; ++room) rooms_.push_back("Room " + std::to_string(room));

        ctx.input().bind_axis("cursor", {.stick = Stick::left});
        ctx.ui().options().screen_keyboard = true;
        ctx.console().variable("volume", volume_, "From 0 to 1");
        ctx.console().variable("name", name_);
        ctx.console().command("reset", "Asks to reset the settings",
                              [&ui = ctx.ui(), this](Console::Arguments) { ask_to_reset(ui); });
    }

    void update(Context& ctx) override {
        Ui& ui = ctx.ui();
        if (dialog_ != nullptr && ctx.input().pressed("cancel")) close_dialog();
        ui.column({.grow = 1, .padding = 6, .gap = 5}, [&] {
            ui.row([&] {
                for (int tab = 0; tab < std::ssize(tabs); ++tab) {
                    const auto light = [&](Theme& theme) { theme.text = tab == tab_ ? gold : theme.text; };
                    if (ui.button(tabs[tab], {.grow = 1, .style = light})) tab_ = tab;
                }
            });
            if (tab_ == 0) widgets(ui);
            if (tab_ == 1) focus_modes(ui);
            if (tab_ == 2) skins(ui);
            if (tab_ == 3) players(ui);
        });
        ctx.watch("name", name_);
        ctx.watch("volume", volume_);
        ctx.watch("room", room_);
    }

    void draw(Context& /*ctx*/, Renderer& r) override {
        r.fill_gradient(Rect::of(r.size()), Color::hex("141827"), Color::hex("33305c"));
    }

private:
    void widgets(Ui& ui) {
        ui.row({.id = "widgets", .grow = 1, .gap = 5}, [&] {
            ui.panel({.grow = 1, .padding = 6}, [&] {
                ui.text_input("Name", name_, {.placeholder = "Your name", .max_length = 24});
                ui.slider("Volume", volume_);
                ui.checkbox("Screen shake", shake_);
                ui.select("Difficulty", difficulty_, {"Gentle", "Fair", "Cruel"});
                ui.select("Start in", room_, rooms_, {.popup = true});
                ui.declare<Rating>();
                ui.row({.grow = 1}, [&] {
                    if (ui.button("Reset", {.anchor = anchor::bottom, .grow = 1})) ask_to_reset(ui);
                    ui.button("Upload", {.anchor = anchor::bottom, .grow = 1, .enabled = false});
                });
            });
            ui.panel({.size = {112, 0}, .padding = 6}, [&] {
                ui.row({.gap = 6}, [&] {
                    ui.image(hero_, {.size = {16, 16}});
                    ui.label("Level " + std::to_string(level_), {.color = gold});
                });
                ui.progress_bar("", static_cast<float>(level_) / 20);
                ui.scroll_list([&] {
                    for (int level = 1; level <= 20; ++level) {
                        if (ui.button("Level " + std::to_string(level))) level_ = level;
                    }
                });
            });
        });
    }

    void focus_modes(Ui& ui) {
        ui.row({.id = "focus", .grow = 1, .gap = 5}, [&] {
            ui.panel({.size = {176, 0}, .padding = 6}, [&] {
                ui.select("Mode", mode_, {"List", "Spatial", "Pointer"}, {.popup = true});
                ui.checkbox("Wrap round", ui.options().wrap, {.enabled = mode_ == 0});
                ui.checkbox("Smooth cursor", smooth_cursor_, {.enabled = mode_ == 2});
                constexpr std::array hints{"Directions step through the widgets in order.",
                                           "Directions go to the nearest widget that way.",
                                           "Directions move a cursor, and confirm clicks."};
                ui.label(hints[mode_], {.color = ui.theme().dim_text}, {.padding = 3});
            });
            ui.panel({.grow = 1, .padding = 6}, [&] {
                ui.label(code_.empty() ? "Door code" : code_, {.color = gold, .align = Align::center});
                for (const std::string_view keys : {"123", "456", "789"}) {
                    ui.row({.grow = 1}, [&] {
                        for (const char key : keys) {
                            if (ui.button({&key, 1}, {.grow = 1})) code_ = (code_.size() < 8 ? code_ : "") + key;
                        }
                    });
                }
            });
        });
        ui.options().mode = static_cast<FocusMode>(mode_);
        ui.options().cursor_axis = smooth_cursor_ ? "cursor" : "";
    }

    void skins(Ui& ui) {
        const auto sample = [&](std::string_view title, const std::function<void(Theme&)>& style) {
            ui.panel({.size = {99, 0}, .style = style}, [&] {
                ui.label(title, {.align = Align::center}, {.grow = 1});
                ui.button("Play");
                ui.button("Options");
                ui.button("Locked", {.enabled = false});
            });
        };
        ui.row({.id = "skins", .grow = 1, .gap = 5}, [&] {
            sample("A flat colour", [](Theme& theme) { theme.panel = {Color::hex("1f4f4f")}; });
            sample("A stretched image", [&](Theme& theme) { theme.panel = {dusk_}; });
            sample("Nine-patches, one for each state", [&](Theme& theme) {
                theme.panel = {frame_.scaled(2)};
                theme.button = wood_;
                theme.text = Color::hex("fff0d0");
            });
        });
    }

    void players(Ui& ui) {
        ui.row({.id = "players", .grow = 1, .gap = 4}, [&] {
            for (int player = 0; player < std::ssize(seats_); ++player) {
                Seat& seat = seats_[player];
                ui.panel({.size = {74, 0}, .padding = 4, .player = player}, [&] {
                    ui.label("Player " + std::to_string(player + 1), {.align = Align::center});
                    auto& portrait = ui.declare<ImageView>({.grow = 1, .padding = 8});
                    portrait.sprite = hero_;
                    portrait.tint = hero_colors[seat.hero];
                    ui.select("", seat.hero, {"Knight", "Witch", "Scout"}, {}, {.enabled = !seat.is_ready});
                    // The id keeps its focus when its text changes.
                    if (ui.button(seat.is_ready ? "Ready!" : "Choose", {.id = "ready"})) seat.is_ready = !seat.is_ready;
                    if (ui.button("Back")) tab_ = 0;
                });
            }
        });
        ui.ensure_focus();
    }

    /// Widgets can also be kept, with callbacks.
    void ask_to_reset(Ui& ui) {
        if (dialog_ != nullptr) return;
        dialog_ = &ui.root().add<Panel>({.gap = 8, .modal = true});
        dialog_->add<Label>("Reset all the settings?");
        Row& answers = dialog_->add<Row>();
        answers.add<Button>({.grow = 1}, "No", [this](Button&) { close_dialog(); });
        answers.add<Button>({.grow = 1}, "Yes", [this](Button&) {
            name_.clear();
            volume_ = 0.7f;
            difficulty_ = 1;
            close_dialog();
        });
    }

    void close_dialog() { std::exchange(dialog_, nullptr)->remove(); }

    struct Seat {
        int hero = 0;
        bool is_ready = false;
    };

    Texture hero_;
    Background frame_;
    Background dusk_;
    Skin wood_;
    std::vector<std::string> rooms_;
    Panel* dialog_ = nullptr;

    int tab_ = 0;
    std::string name_;
    float volume_ = 0.7f;
    bool shake_ = true;
    int difficulty_ = 1;
    int room_ = 0;
    int level_ = 7;
    int mode_ = 0;
    bool smooth_cursor_ = false;
    std::string code_;
    std::array<Seat, 4> seats_{{{0}, {1}, {2}, {0}}};
};

}  // namespace

int main(int argc, char** argv) {
    Gallery game;
    return run({.title = "UI", .args = {argc, argv}, .ui_scale = 4, .console = true}, game);
}
