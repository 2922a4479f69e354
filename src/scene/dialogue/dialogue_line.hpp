// What the two halves of DialogueBox share: its flow in dialogue.cpp, and its looks in dialogue_view.cpp.
#pragma once

#include "parlor/scene/dialogue.hpp"

namespace parlor {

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
    int first_answer = 0;  ///< The first that shows, when there are more than fit.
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

struct DialogueBox::Frame {
    Rect box;
    Rect text;
    Vec2 portrait;
};

/// Where the answers that fit are shown, on the canvas.
struct DialogueBox::AnswerList {
    Rect box;
    float wrap_width = 0;
    int first = 0;
    int end = 0;
};

}  // namespace parlor
