#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/gfx/draw_options.hpp"
#include "parlor/scene/behavior.hpp"
#include "parlor/scene/sequence.hpp"
#include "parlor/text/text_layout.hpp"

namespace parlor {

/// Who says a line. Either part may be left out.
struct Speaker {
    Speaker() = default;
    explicit Speaker(std::string shown_name, const Sprite& picture = {})
        : name(std::move(shown_name)), portrait(picture) {}

    std::string name;
    Sprite portrait;
};

struct DialogueOptions {
    Font font{};       ///< By default `ctx.font()`.
    int lines = 3;     ///< To a page.
    float speed = 45;  ///< Graphemes a second; 0 shows a page at once.
    Color text = Color::hex("e8ecf8");
    Color accent = Color::hex("ffd866");  ///< Of the speaker's name, the chosen answer and the button.
    PanelOptions panel{.corner_radius = 3};
    bool at_top = false;  ///< Of the canvas; otherwise at its foot.
    int player = 0;
    std::string action = "confirm";  ///< Shows the rest of a page, and then goes on. "up" and "down" mark an answer.
    bool takes_pointer = true;       ///< For player 0, a click or a tap does the same, and picks an answer.
};

/// A box of speech across the canvas: `spawn<DialogueBox>()`. Lines wait their turn, and it hides when there is none.
///
/// A line's Task is done once the player has read it. `finish` skips it, and gives a question the answer that is
/// marked.
class DialogueBox : public Behavior {
public:
    /// Sent to the scene's listeners in each tick in which more text shows: for the sound of a voice.
    struct Spoke {
        std::string_view speaker;  ///< It lasts as long as the box.
    };

    explicit DialogueBox(DialogueOptions settings = {}) : options(std::move(settings)) {}

    Task say(std::string_view text) { return say(Speaker(), text); }
    Task say(const Speaker& speaker, std::string_view text);
    /// The answers show under the question's last page. Throws if there are none.
    Choice ask(const Speaker& speaker, std::string_view question, std::vector<std::string> answers);
    template <typename... More>
    Choice ask(const Speaker& speaker, std::string_view question, std::string_view first_answer, const More&... more) {
        return ask(speaker, question, std::vector<std::string>{std::string(first_answer), std::string(more)...});
    }

    /// Also for the rest of the tick in which the player closes it, so that one press does not do two things.
    bool is_open() const;
    /// What can be read of the current page. The view lasts as long as the box.
    std::string_view shown_text() const;
    /// Whether all of that page shows.
    bool awaits_player() const;

    void on_create() override;
    void on_update(Context& ctx) override;
    void on_draw(Renderer& r) const override;

    DialogueOptions options;  ///< Can be changed at any time.

private:
    struct Line;
    struct Frame;
    struct AnswerList;
    struct Texts;

    Line& add_line(const Speaker& speaker, std::string_view text, std::vector<std::string> answers);
    /// The first that is not done; or null.
    Line* current() const;
    Font font() const;
    Frame frame_of(const Line& line) const;
    void lay_out(Line& line) const;
    void reveal(Line& line, float dt);
    void take_input(Line& line);
    /// Moves the mark, and returns whether the tap has picked an answer.
    bool choose_answer(Line& line, std::optional<Vec2> tap) const;
    AnswerList answer_list(const Line& line) const;
    void each_answer(const Line& line, const AnswerList& list, FunctionRef<void(int index, Rect row)> visit) const;
    void draw_answers(Renderer& r, const Line& line) const;

    std::vector<std::shared_ptr<Line>> lines_;
    std::shared_ptr<Texts> texts_;  ///< Null until the first line.
    std::int64_t closing_tick_ = -1;
};

}  // namespace parlor
