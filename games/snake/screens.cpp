#include "screens.hpp"

#include "garden.hpp"

namespace snake {

using namespace parlor;

namespace {

constexpr Transition wipe = Transition::wipe(Seconds{0.5f}, ink);

/// A card in the middle of the screen, which drops in from above.
void show_card(Scene& scene, const std::string& heading, const std::string& advice) {
    const Vec2 middle = scene.context().canvas().center();
    const Actor card = scene.spawn({.position = middle + Vec2{0, 12}, .layer = 1});
    card.add_rect({170, 62}, ink.faded(0.92f), {.outline = amber});
    card.add_text(heading, {.color = gold, .scale = 2}, {.offset = {0, 14}});
    card.add_text(advice, {.color = cream, .align = Align::center}, {.offset = {0, -12}});
    card.tween_position(middle, Seconds{0.25f}, {.ease = Ease::out_back});
}

}  // namespace

void Title::on_enter(Context& ctx) {
    const Vec2 middle = ctx.canvas().center();
    spawn({.position = middle}).add_rect(middle * 2, grass);
    for (int i = 0; i < 26; ++i) {
        const Actor segment = spawn({.position = {35 + cell * static_cast<float>(i), 20}});
        segment.add_rect({cell, cell}, i % 2 == 0 ? amber : gold, {.outline = ink});
        if (i == 25) segment.add_rect({2, 2}, ink, {.offset = {2, 2}});
        segment.tween_position(
            segment.position() + Vec2{0, 16}, Ticks{30},
            {.ease = Ease::in_out_sine, .delay = Ticks{(25 - i) * 4}, .times = forever, .ping_pong = true});
    }
    show_card(*this, "SNAKE", "The arrows steer, and T tilts\nPress Enter");
}

void Title::on_update(Context& ctx) {
    if (ctx.input().pressed("confirm")) stage().replace_with<Garden>(wipe);
    if (ctx.input().pressed("cancel")) ctx.quit();
}

void Paused::on_enter(Context& /*ctx*/) { show_card(*this, "PAUSED", "P to go on\nEsc to give up"); }

void Paused::on_update(Context& ctx) {
    if (ctx.input().pressed("pause") || ctx.input().pressed("confirm")) {
        close();
    } else if (ctx.input().pressed("cancel")) {
        stage().replace_all_with<Title>(wipe);
    }
}

void GameOver::on_enter(Context& /*ctx*/) {
    const std::string meals = std::to_string(score_) + (score_ == 1 ? " apple" : " apples");
    after(Seconds{0.6f}, [this, meals] { show_card(*this, "GAME OVER", meals + "\nEnter to play again"); });
}

void GameOver::on_update(Context& ctx) {
    if (ctx.input().pressed("confirm")) {
        stage().replace_all_with<Garden>(wipe);
    } else if (ctx.input().pressed("cancel")) {
        stage().replace_all_with<Title>(wipe);
    }
}

}  // namespace snake
