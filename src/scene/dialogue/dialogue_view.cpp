// Where the parts of a dialogue box go, and how they are drawn.
#include <algorithm>
#include <cmath>

#include "parlor/engine/context.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/input/input.hpp"
#include "scene/dialogue/dialogue_line.hpp"

namespace parlor {
namespace {

// In canvas pixels.
constexpr float box_margin = 4;
constexpr float box_padding = 6;
constexpr float tag_padding = 4;
constexpr float marker_width = 8;

}  // namespace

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

DialogueBox::AnswerList DialogueBox::answer_list(const Line& line) const {
    const Font face = font();
    const Rect box = frame_of(line).box;
    const Vec2 canvas = context().canvas().to_vec2();
    const float margins = marker_width + 2 * box_padding;
    const float wrap_width = std::max(box.w - margins, 1.0f);
    const auto size_of = [&](int index) { return face.measure(line.answers[index], {.wrap_width = wrap_width}); };

    // More than fit scroll, no further than it takes to keep the marked one in sight.
    const float edge = options.at_top ? box.end().y + 2 : box.y - face.line_height();
    const float room = (options.at_top ? canvas.y - edge : edge) - box_margin;
    const auto count = static_cast<int>(line.answers.size());
    int first = line.marked;
    int end = first + 1;
    Vec2 size{0, size_of(first).y + 2 * tag_padding};
    while (first > line.first_answer && size.y + size_of(first - 1).y <= room) size.y += size_of(--first).y;
    while (end < count && size.y + size_of(end).y <= room) size.y += size_of(end++).y;
    for (int index = 0; index < count; ++index) size.x = std::max(size.x, size_of(index).x + margins);

    const float top = std::max(std::min(options.at_top ? edge : edge - size.y, canvas.y - size.y), 0.0f);
    return {{box.end().x - size.x, top, size.x, size.y}, wrap_width, first, end};
}

void DialogueBox::each_answer(const Line& line, const AnswerList& list, FunctionRef<void(int, Rect)> visit) const {
    Rect row{list.box.x, list.box.y + tag_padding, list.box.w, 0};
    for (int index = list.first; index < list.end; ++index, row.y += row.h) {
        row.h = font().measure(line.answers[index], {.wrap_width = list.wrap_width}).y;
        visit(index, row);
    }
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
        if (line->offers_answers()) draw_answers(r, *line);
    });
}

void DialogueBox::draw_answers(Renderer& r, const Line& line) const {
    const Font face = font();
    const AnswerList list = answer_list(line);
    r.panel(list.box, options.panel);
    each_answer(line, list, [&](int index, Rect row) {
        const bool is_marked = index == line.marked;
        const Vec2 at = row.position() + Vec2{box_padding, 0};
        const Vec2 middle = at + Vec2{0, std::floor(face.line_height() / 2) + 0.5f};
        if (is_marked) r.fill_triangle(middle - Vec2{0, 4}, middle + Vec2{4, 0}, middle + Vec2{0, 4}, options.accent);
        face.draw(
            r, line.answers[index], at + Vec2{marker_width, 0},
            {.color = is_marked ? options.accent : options.text, .align = Align::left, .wrap_width = list.wrap_width});
    });
}

}  // namespace parlor
