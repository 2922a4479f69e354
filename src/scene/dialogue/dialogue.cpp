#include "parlor/scene/dialogue.hpp"

#include <algorithm>
#include <set>

#include "core/fail.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/input/input.hpp"
#include "parlor/scene/scene.hpp"
#include "scene/dialogue/dialogue_line.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor {
namespace {

/// Above any that a game would think of, with room for the layers of drawables that it adds to the box.
constexpr int box_layer = 1 << 20;

bool follows_pointer(const DialogueOptions& options) { return options.takes_pointer && options.player == 0; }

/// Where a finger or the left mouse button went down in this tick.
std::optional<Vec2> tap_in(const Input& input) {
    for (const Finger& finger : input.fingers()) {
        if (finger.pressed) return finger.position;
    }
    return input.pressed(MouseButton::left) ? std::optional(input.pointer()) : std::nullopt;
}

}  // namespace

/// One copy of each text and name that the box has been given, so that the views which it hands out stay good.
struct DialogueBox::Texts {
    std::string_view keep(std::string_view text) { return *all.emplace(text).first; }

    std::set<std::string> all;
};

void DialogueBox::on_create() {
    if (!parent()) set_screen_space(true);
    if (layer() == 0) set_layer(box_layer);
}

Task DialogueBox::say(const Speaker& speaker, std::string_view text) { return add_line(speaker, text, {}).task(); }

Choice DialogueBox::ask(const Speaker& speaker, std::string_view question, std::vector<std::string> answers) {
    if (answers.empty()) fail("ask: a question needs at least one answer; use say for a line that has none");
    Line& line = add_line(speaker, question, std::move(answers));
    return {line.task(), line.answer};
}

DialogueBox::Line& DialogueBox::add_line(const Speaker& speaker, std::string_view text,
                                         std::vector<std::string> answers) {
    const detail::StageShared& shared = detail::SceneState::of(scene()).stage;
    shared.guard().check("say");
    if (!texts_) texts_ = std::make_shared<Texts>();
    const auto line = std::make_shared<Line>();
    line->protect_with(shared.guard());
    line->owner = static_cast<const Actor&>(*this);
    line->speaker = texts_->keep(speaker.name);
    line->portrait = speaker.portrait;
    line->text = texts_->keep(text.substr(0, text.find_last_not_of(" \t\r\n") + 1));
    line->answers = std::move(answers);
    line->first_tick = context().tick();
    lay_out(*line);
    return *lines_.emplace_back(line);
}

DialogueBox::Line* DialogueBox::current() const {
    const auto line = std::ranges::find_if(lines_, [](const auto& each) { return !each->is_over; });
    return line != lines_.end() ? line->get() : nullptr;
}

bool DialogueBox::is_open() const { return current() != nullptr || closing_tick_ == context().tick(); }

std::string_view DialogueBox::shown_text() const {
    const Line* line = current();
    return line != nullptr ? line->text.substr(line->page_begin, line->shown - line->page_begin) : "";
}

bool DialogueBox::awaits_player() const { return current() != nullptr && current()->is_revealed(); }

Font DialogueBox::font() const { return options.font == Font() ? context().font() : options.font; }

void DialogueBox::lay_out(Line& line) const {
    if (options.lines < 1) fail("DialogueOptions::lines is {}; use 1 or more", options.lines);
    if (!(options.speed >= 0)) fail("DialogueOptions::speed is {}; use 0 or more", options.speed);
    line.layout.set(font(), line.text, {.wrap_width = frame_of(line).text.w});
    // The canvas or the font may have changed, so the page is found by its text.
    const int count = line.layout.line_count();
    const auto begin_of = [&](int index) { return index < count ? line.layout.line(index).begin : line.text.size(); };
    line.first_line = std::min(line.first_line, count - 1);
    while (line.first_line > 0 && begin_of(line.first_line) > line.page_begin) --line.first_line;
    while (line.first_line + 1 < count && begin_of(line.first_line + 1) <= line.page_begin) ++line.first_line;
    line.page_begin = begin_of(line.first_line);
    line.page_end = begin_of(line.first_line + std::min(options.lines, count));
    line.shown = options.speed == 0 ? line.page_end : std::clamp(line.shown, line.page_begin, line.page_end);
}

void DialogueBox::on_update(Context& ctx) {
    std::erase_if(lines_, [](const auto& each) { return each->is_over; });
    Line* line = current();
    if (line == nullptr) return;
    lay_out(*line);
    // The press that brought it up is not for it.
    if (line->first_tick == ctx.tick()) return;
    take_input(*line);
    if (!line->is_over) reveal(*line, ctx.dt());
}

bool DialogueBox::choose_answer(Line& line, std::optional<Vec2> tap) const {
    const Input& input = context().input();
    const PlayerInput player = input.player(options.player);
    const auto count = static_cast<int>(line.answers.size());
    int step = (player.pressed("down") ? 1 : 0) - (player.pressed("up") ? 1 : 0);
    bool is_picked = false;
    if (tap || (follows_pointer(options) && input.pointer_motion() != Vec2{})) {
        const Vec2 point = tap.value_or(input.pointer());
        const AnswerList list = answer_list(line);
        each_answer(line, list, [&](int index, Rect row) {
            if (!row.contains(point)) return;
            line.marked = index;
            is_picked = tap.has_value();
        });
        // A tap above or below the list brings the next answer into sight.
        if (tap && point.y < list.box.y && list.first > 0) line.marked = list.first - 1;
        if (tap && point.y >= list.box.end().y && list.end < count) line.marked = list.end;
    }
    if (is_picked) step = 0;
    line.marked = (line.marked + count + step) % count;
    line.first_answer = answer_list(line).first;
    return is_picked;
}

void DialogueBox::take_input(Line& line) {
    const PlayerInput player = context().input().player(options.player);
    bool goes_on = player.pressed(options.action);
    const std::optional<Vec2> tap = follows_pointer(options) ? tap_in(context().input()) : std::nullopt;
    if (line.offers_answers()) {
        goes_on = choose_answer(line, tap) || goes_on;
    } else if (tap) {
        goes_on = true;
    }
    if (!goes_on) return;
    if (!line.is_revealed()) {
        line.shown = line.page_end;
    } else if (!line.is_on_last_page()) {
        line.page_begin = line.page_end;
        lay_out(line);
    } else {
        closing_tick_ = context().tick();
        line.task().finish();
    }
}

void DialogueBox::reveal(Line& line, float dt) {
    const std::size_t before = line.shown;
    for (line.owed += options.speed * dt; line.owed >= 1 && !line.is_revealed(); line.owed -= 1)
        line.shown = std::min(line.layout.next(line.shown), line.page_end);
    if (line.is_revealed()) line.owed = 0;
    if (line.shown != before) scene().broadcast(Spoke{line.speaker});
}

}  // namespace parlor
