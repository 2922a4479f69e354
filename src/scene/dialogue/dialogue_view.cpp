// Where the parts of a dialogue box go, and how they are drawn.
#include <algorithm>
#include <cmath>

#include "parlor/engine/config.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/input/input.hpp"
#include "scene/dialogue/dialogue_line.hpp"

namespace parlor {
namespace {

/// The lengths of a box's parts, in canvas units. In a smooth game they grow with the font.
struct Spacing {
    Spacing(const Context& ctx, const Font& font)
        : unit(ctx.config().smooth ? std::max(std::round(font.line_height() / 11), 1.0f) : 1) {}

    PanelOptions scaled(PanelOptions panel) const {
        panel.corner_radius *= unit;
        return panel;
    }

    float unit;
    float margin = 4 * unit;
    float padding = 6 * unit;
    float tag_padding = 4 * unit;
    float marker_width = 8 * unit;
};

}  // namespace

DialogueBox::Frame DialogueBox::frame_of(const Line& line) const {
    const Spacing spacing(context(), font());
    const Vec2 canvas = context().canvas().to_vec2();
    const Vec2 picture = line.portrait.source.size().to_vec2();
    const float line_height = font().line_height();
    const float page_height = line_height * static_cast<float>(options.lines);
    const float height = std::max(page_height, picture.y) + 2 * spacing.padding;
    // At the top, the speaker's name needs room above it.
    const float top = options.at_top ? spacing.margin + line_height : canvas.y - spacing.margin - height;
    const Rect box{spacing.margin, top, canvas.x - 2 * spacing.margin, height};
    const float left = box.x + spacing.padding + (picture.x > 0 ? picture.x + spacing.padding : 0);
    return {box,
            {left, top + spacing.padding, std::max(box.end().x - spacing.padding - left, 1.0f), page_height},
            {box.x + spacing.padding, std::floor(box.center().y - picture.y / 2)}};
}

DialogueBox::AnswerList DialogueBox::answer_list(const Line& line) const {
    const Spacing spacing(context(), font());
    const Font face = font();
    const Rect box = frame_of(line).box;
    const Vec2 canvas = context().canvas().to_vec2();
    const float margins = spacing.marker_width + 2 * spacing.padding;
    const float wrap_width = std::max(box.w - margins, 1.0f);
    const auto size_of = [&](int index) { return face.measure(line.answers[index], {.wrap_width = wrap_width}); };

    // More than fit scroll, no further than it takes to keep the marked one in sight.
    const float edge = options.at_top ? box.end().y + 2 * spacing.unit : box.y - face.line_height();
    const float room = (options.at_top ? canvas.y - edge : edge) - spacing.margin;
    const auto count = static_cast<int>(line.answers.size());
    int first = line.marked;
    int end = first + 1;
    Vec2 size{0, size_of(first).y + 2 * spacing.tag_padding};
    while (first > line.first_answer && size.y + size_of(first - 1).y <= room) size.y += size_of(--first).y;
    while (end < count && size.y + size_of(end).y <= room) size.y += size_of(end++).y;
    for (int index = 0; index < count; ++index) size.x = std::max(size.x, size_of(index).x + margins);

    const float top = std::max(std::min(options.at_top ? edge : edge - size.y, canvas.y - size.y), 0.0f);
    return {{box.end().x - size.x, top, size.x, size.y}, wrap_width, first, end};
}

void DialogueBox::each_answer(const Line& line, const AnswerList& list, FunctionRef<void(int, Rect)> visit) const {
    const Spacing spacing(context(), font());
    Rect row{list.box.x, list.box.y + spacing.tag_padding, list.box.w, 0};
    for (int index = list.first; index < list.end; ++index, row.y += row.h) {
        row.h = font().measure(line.answers[index], {.wrap_width = list.wrap_width}).y;
        visit(index, row);
    }
}

void DialogueBox::on_draw(Renderer& r) const {
    const Line* line = current();
    if (line == nullptr) return;
    const Spacing spacing(context(), font());
    const Frame frame = frame_of(*line);
    const Font face = font();
    const auto tag = [&](std::string_view text, Vec2 foot, float share_to_the_left) {
        const Vec2 size = face.measure(text) + Vec2{2 * spacing.tag_padding, 2 * spacing.unit};
        const Rect area{foot.x - size.x * share_to_the_left, foot.y - size.y, size.x, size.y};
        r.panel(area, spacing.scaled(options.panel));
        face.draw(r, text, area.position() + Vec2{spacing.tag_padding, 0}, {.color = options.accent});
    };
    r.with_canvas([&] {
        r.panel(frame.box, spacing.scaled(options.panel));
        const Sprite& portrait = line->portrait;
        if (!portrait.source.empty()) r.draw(portrait, frame.portrait, {.origin = Vec2{}});
        r.with_clip({frame.box.x, frame.text.y, frame.box.w, frame.text.h}, [&] {
            const Vec2 scrolled{0, line->layout.line(line->first_line).bounds.y};
            line->layout.draw(r, frame.text.position() - scrolled, {.tint = options.text, .end = line->shown});
        });
        const float tag_foot = frame.box.y + spacing.tag_padding;
        if (!line->speaker.empty()) tag(line->speaker, {frame.box.x + spacing.padding, tag_foot}, 0);
        if (!line->is_revealed()) return;
        const std::string button = context().input().player(options.player).button_label(options.action);
        if (!button.empty()) tag(button, {frame.box.end().x - spacing.padding, tag_foot}, 1);
        if (line->offers_answers()) draw_answers(r, *line);
    });
}

void DialogueBox::draw_answers(Renderer& r, const Line& line) const {
    const Spacing spacing(context(), font());
    const Font face = font();
    const AnswerList list = answer_list(line);
    r.panel(list.box, spacing.scaled(options.panel));
    const float marker = spacing.marker_width / 2;
    each_answer(line, list, [&](int index, Rect row) {
        const bool is_marked = index == line.marked;
        const Vec2 at = row.position() + Vec2{spacing.padding, 0};
        const Vec2 middle = at + Vec2{0, std::floor(face.line_height() / 2) + 0.5f};
        if (is_marked)
            r.fill_triangle(middle - Vec2{0, marker}, middle + Vec2{marker, 0}, middle + Vec2{0, marker},
                            options.accent);
        face.draw(
            r, line.answers[index], at + Vec2{spacing.marker_width, 0},
            {.color = is_marked ? options.accent : options.text, .align = Align::left, .wrap_width = list.wrap_width});
    });
}

}  // namespace parlor
