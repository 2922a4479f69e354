#include "parlor/scene/dialogue.hpp"

#include <algorithm>
#include <cmath>

#include <set>
#include "core/fail.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/input/input.hpp"
#include "parlor/scene/scene.hpp"
#include "scene/scene_state.hpp"

namespace parlor {
namespace {

// In canvas pixels.
constexpr float box_margin = 4;
constexpr float box_padding = 6;
constexpr float tag_padding = 4;
constexpr float marker_width = 8;
/// Above any that a game would think of, with room for the layers of drawables that it adds to the box.
constexpr int box_layer = 1 << 20;

}  // namespace

struct DialogueBox::Line final : TaskSource {
    bool has_lapsed() const override { return !owner.alive(); }
    void on_cancel() override { is_over = true; }
    void on_finish() override {
        is_over = true;
        if (!answers.empty()) *answer = marked;
    }

    bool is_revealed() const { return shown >= page_end; }
    bool is_on_last_page() const { return page_end >= text.size(); }
    bool offers_answers() const { return !answers.empty() && is_revealed() && is_on_last_page(); }

    Actor owner;
    std::string_view speaker;
    Sprite portrait;
    std::string_view text;
    std::vector<std::string> answers;
    std::shared_ptr<int> answer = std::make_shared<int>(Choice::no_answer);
    int marked = 0;
    std::int64_t first_tick = 0;
    bool is_over = false;

    TextLayout layout;  ///< Of all the text, so that each page keeps its paragraph's direction.
    int first_line = 0;
    // Offsets into the text.
    std::size_t page_begin = 0;
    std::size_t page_end = 0;
    std::size_t shown = 0;
    float owed = 0;  ///< Graphemes.
};

/// One copy of each text and name that the box has been given, so that the views which it hands out stay good.
struct DialogueBox::Texts {
    std::string_view keep(std::string_view text) { return *all.emplace(text).first; }

    std::set<std::string> all;
};

struct DialogueBox::Frame {
    Rect box;
    Rect text;
    Vec2 portrait;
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
    const detail::StageFacts& facts = detail::SceneState::of(scene()).stage;
    facts.check_not_drawing("say");
    if (!texts_) texts_ = std::make_shared<Texts>();
    const auto line = std::make_shared<Line>();
    facts.guard().protect<TaskSource>(*line);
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

DialogueBox::Frame DialogueBox::frame_of(const Line& line) const {
    const Vec2 canvas = context().canvas().to_vec2();
    const Vec2 picture = line.portrait.source.size().to_vec2();
    const float line_height = font().line_height();
    const float page_height = line_height * static_cast<float>(options.lines);
    const float height = std::max(page_height, picture.y) + 2 * box_padding;
    // At the top, the speaker's name needs room above it.
    const float top = options.at_top ? box_margin + line_height : canvas.y - box_margin - height;
    const Rect box{box_margin, top, canvas.x - 2 * box_margin, height};
    const float left = box.x + box_padding + (picture.x > 0 ? picture.x + box_padding : 0);
    return {box,
            {left, top + box_padding, std::max(box.end().x - box_padding - left, 1.0f), page_height},
            {box.x + box_padding, std::floor(box.center().y - picture.y / 2)}};
}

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

void DialogueBox::take_input(Line& line) {
    const PlayerInput player = context().input().player(options.player);
    if (line.offers_answers()) {
        const auto count = static_cast<int>(line.answers.size());
        line.marked = (line.marked + count + (player.pressed("down") ? 1 : 0) - (player.pressed("up") ? 1 : 0)) % count;
    }
    if (!player.pressed(options.action)) return;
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

void DialogueBox::on_draw(Renderer& r) const {
    const Line* line = current();
    if (line == nullptr) return;
    const Frame frame = frame_of(*line);
    const Font face = font();
    const auto tag = [&](std::string_view text, Vec2 foot, float share_to_the_left) {
        const Vec2 size = face.measure(text) + Vec2{2 * tag_padding, 2};
        const Rect area{foot.x - size.x * share_to_the_left, foot.y - size.y, size.x, size.y};
        r.panel(area, options.panel);
        face.draw(r, text, area.position() + Vec2{tag_padding, 0}, {.color = options.accent});
    };
    r.with_canvas([&] {
        r.panel(frame.box, options.panel);
        const Sprite& portrait = line->portrait;
        if (!portrait.source.empty()) r.draw(portrait, frame.portrait, {.origin = Vec2{}});
        r.with_clip({frame.box.x, frame.text.y, frame.box.w, frame.text.h}, [&] {
            const Vec2 scrolled{0, line->layout.line(line->first_line).bounds.y};
            line->layout.draw(r, frame.text.position() - scrolled, {.tint = options.text, .end = line->shown});
        });
        const float tag_foot = frame.box.y + tag_padding;
        if (!line->speaker.empty()) tag(line->speaker, {frame.box.x + box_padding, tag_foot}, 0);
        if (!line->is_revealed()) return;
        const std::string button = context().input().player(options.player).button_label(options.action);
        if (!button.empty()) tag(button, {frame.box.end().x - box_padding, tag_foot}, 1);
        if (line->offers_answers()) draw_answers(r, *line, frame.box);
    });
}

void DialogueBox::draw_answers(Renderer& r, const Line& line, Rect box) const {
    const Font face = font();
    const Vec2 canvas = context().canvas().to_vec2();
    const float margins = marker_width + 2 * box_padding;
    TextOptions style{.wrap_width = std::max(box.w - margins, 1.0f)};
    const auto size_of = [&](int index) { return face.measure(line.answers[index], style); };

    // More than fit scroll, to keep the marked one in sight.
    const float edge = options.at_top ? box.end().y + 2 : box.y - face.line_height();
    const float room = (options.at_top ? canvas.y - edge : edge) - box_margin;
    const auto count = static_cast<int>(line.answers.size());
    int first = line.marked;
    int end = first + 1;
    Vec2 size{0, size_of(first).y + 2 * tag_padding};
    while (first > 0 && size.y + size_of(first - 1).y <= room) size.y += size_of(--first).y;
    while (end < count && size.y + size_of(end).y <= room) size.y += size_of(end++).y;
    for (int index = 0; index < count; ++index) size.x = std::max(size.x, size_of(index).x + margins);

    const float top = std::max(std::min(options.at_top ? edge : edge - size.y, canvas.y - size.y), 0.0f);
    r.panel({box.end().x - size.x, top, size.x, size.y}, options.panel);
    style.align = Align::left;
    Vec2 at{box.end().x - size.x + box_padding, top + tag_padding};
    for (int index = first; index < end; at.y += size_of(index++).y) {
        const bool is_marked = index == line.marked;
        const Vec2 middle = at + Vec2{0, std::floor(face.line_height() / 2) + 0.5f};
        if (is_marked) r.fill_triangle(middle - Vec2{0, 4}, middle + Vec2{4, 0}, middle + Vec2{0, 4}, options.accent);
        style.color = is_marked ? options.accent : options.text;
        face.draw(r, line.answers[index], at + Vec2{marker_width, 0}, style);
    }
}

}  // namespace parlor
