#pragma once

#include "parlor/ui/widget.hpp"

namespace parlor::detail {

/// Keys on the screen, for a pad or a finger. Under the game's rows it has Shift, Space, Backspace and Done.
class ScreenKeyboard {
public:
    /// What an input has led to.
    struct Stroke {
        bool is_used = true;
        std::string text{};  ///< Character 8 for Backspace.
        bool is_done = false;
    };

    /// `rows` has a line for each, and a grapheme for each key.
    void open(std::string_view rows);
    void arrange(Rect owner, Size canvas, const Theme& theme);
    Stroke handle(const UiInput& input);
    void paint(Renderer& r, const Theme& theme) const;

    bool is_open = false;
    Rect area;

private:
    enum class Job { letter, shift, space, backspace, done };

    struct Cap {
        Job job = Job::letter;
        std::string letter{};
        int row = 0;
        float left = 0;  ///< These two count the widths of letters.
        float width = 1;
        Rect bounds{};
        TextLayout label{};
    };

    std::string text_of(const Cap& cap) const;
    void move(int columns, int rows);
    /// Highlights the key there, if there is one.
    bool point_at(Vec2 position);
    Stroke strike();
    void paint_symbol(Renderer& r, const Cap& cap, const Theme& theme) const;

    std::vector<Cap> caps_;
    int rows_ = 0;
    float columns_ = 0;
    std::size_t current_ = 0;
    float aim_ = 0;  ///< The column that up and down keep to, across wide keys.
    bool is_shifted_ = false;
};

}  // namespace parlor::detail
