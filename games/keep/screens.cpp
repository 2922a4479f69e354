#include "screens.hpp"

namespace keep {

using namespace parlor;

namespace {

constexpr float horizon = 138;
constexpr float words_x = 208;

/// The keep above the sea at night.
void draw_coast(Renderer& r, const Art& art, float time, bool is_lit) {
    r.fill_gradient({0, 0, 320, horizon}, ink, Color::hex("5e3a82"));
    Random stars(7);
    for (int i = 0; i < 50; ++i)
        r.fill_rect(Rect::centered(stars.point_in({0, 0, 320, 110}), {1, 1}), chalk.faded(0.6f));
    r.fill_gradient({0, horizon, 320, 180 - horizon}, Color::hex("33589c"), ink);

    const Vec2 top{64, 58};
    if (is_lit) {
        const Vec2 beam = Vec2{400, 0}.rotated(0.12f + 0.1f * math::sin(time));
        r.fill_triangle(top - Vec2{0, 18}, top + beam.rotated(-0.2f), top + beam.rotated(0.06f), gold.faded(0.22f));
        for (const float x : {190.0f, 236.0f, 284.0f}) {
            const Vec2 boat{x, horizon + 8 + x / 20 + math::sin(time * 2 + x)};
            r.fill_triangle(boat + Vec2{0, -13}, boat + Vec2{0, -1}, boat + Vec2{8, -1}, chalk);
            r.fill_triangle(boat + Vec2{-7, 0}, boat + Vec2{11, 0}, boat + Vec2{2, 5}, ink);
        }
    }
    r.draw(art.beacon_at(time, is_lit), top - Vec2{16, 29});
    r.fill_circle({40, 226}, 104, ink);
    r.fill_rect({top.x - 15, top.y + 4, 30, 80}, ink);
    r.fill_rect({top.x - 19, top.y, 38, 10}, ink);
    r.fill_rect({top.x - 44, 104, 80, 40}, ink);
    for (const float x : {-44.0f, -32.0f, 18.0f, 30.0f}) r.fill_rect({top.x + x, 99, 6, 6}, ink);
    for (const float y : {22.0f, 46.0f})
        r.fill_rect({top.x - 2, top.y + y, 4, 8}, is_lit ? gold : Color::hex("4a4868"));
}

void write(Context& ctx, Renderer& r, std::string_view text, float y, float scale = 1) {
    ctx.font().draw(r, text, {words_x, y},
                    {.color = scale > 1 ? gold : chalk, .scale = scale, .align = Align::center, .outline = ink});
}

/// It is labelled in the language that it leads to.
void offer_language(Context& ctx, Progress& progress) {
    const bool is_french = ctx.language().starts_with("fr");
    if (!ctx.ui().button(is_french ? "English" : "Français", {.id = "language"})) return;
    progress.language = is_french ? "en" : "fr";
    ctx.set_language(progress.language);
    // Not over a save that could not be read.
    if (!progress.has_failed) progress.save(ctx.saves());
}

}  // namespace

void Title::on_enter(Context& ctx) { Keep::play_music(ctx, "stone.tune"); }

void Title::on_update(Context& ctx) {
    Ui& ui = ctx.ui();
    Progress& progress = game_.progress;
    ui.column({.anchor = anchor::top, .offset = {words_x - 160, 76}}, [&] {
        if (progress.has("opening") && ui.button(ctx.tr("Continue"), {.id = "continue"})) game_.enter_room();
        if (ui.button(ctx.tr("New game"), {.id = "new"})) {
            asks_to_erase_ = progress.has("opening") || progress.has_failed;
            if (!asks_to_erase_) start_anew();
        }
        offer_language(ctx, progress);
        if (ui.button(ctx.tr("Quit"), {.id = "quit"})) ctx.quit();
    });
    ui.ensure_focus();

    if (!asks_to_erase_) return;
    const Confirmation answer =
        ui.confirm(ctx.tr("Erase the saved game?"), {.accept = ctx.tr("Erase it"), .decline = ctx.tr("Keep it")});
    asks_to_erase_ = answer == Confirmation::waiting;
    if (answer == Confirmation::accepted) start_anew();
}

void Title::start_anew() {
    Progress& progress = game_.progress;
    progress = {.language = progress.language};
    game_.enter_room();
}

void Title::on_draw(Context& ctx, Renderer& r) const {
    draw_coast(r, game_.art, static_cast<float>(age()) * ctx.dt(), game_.progress.has("beacon"));
    write(ctx, r, ctx.tr("The Keep"), 26, 3);
    if (game_.progress.has_failed) write(ctx, r, ctx.tr("The saved game cannot be used"), 164);
}

void Paused::on_update(Context& ctx) {
    Ui& ui = ctx.ui();
    bool goes_on = ctx.input().pressed("pause") || ctx.input().pressed("cancel");
    ui.panel({.anchor = anchor::center}, [&] {
        goes_on = ui.button(ctx.tr("Go on"), {.id = "go on"}) || goes_on;
        offer_language(ctx, game_.progress);
        if (ui.button(ctx.tr("Title screen"), {.id = "title"})) game_.replace_all<Title>(game_);
    });
    ui.ensure_focus();
    if (goes_on) close();
}

void Paused::on_draw(Context& /*ctx*/, Renderer& r) const { r.fill_rect(Rect::of(r.size()), ink.faded(0.5f)); }

void Ending::on_enter(Context& ctx) {
    takings_ = ctx.trn("Wren came home with {count} coin.", "Wren came home with {count} coins.", game_.progress.coins);
}

void Ending::on_update(Context& ctx) {
    const bool goes_on = ctx.input().pressed("confirm") || ctx.input().pressed(MouseButton::left);
    if (age() > 120 && goes_on) stage().replace_with<Title>(Transition::fade(), game_);
}

void Ending::on_draw(Context& ctx, Renderer& r) const {
    draw_coast(r, game_.art, static_cast<float>(age()) * ctx.dt(), true);
    write(ctx, r, ctx.tr("The End"), 26, 3);
    write(ctx, r, takings_, 70);
}

}  // namespace keep
