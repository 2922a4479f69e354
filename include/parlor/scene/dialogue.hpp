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

/// The character who says a line of dialogue. The name and the portrait are both optional.
struct Speaker {
    Speaker() = default;
    explicit Speaker(std::string shown_name, const Sprite& picture = {})
        : name(std::move(shown_name)), portrait(picture) {}

    std::string name;
    Sprite portrait;
};

/// The appearance and the controls of a DialogueBox.
struct DialogueOptions {
    Font font{};                             ///< The font of the text. By default it is `ctx.font()`.
    int lines = 3;                           ///< The lines of text on one page.
    float speed = 45;                        ///< The graphemes that appear in a second. 0 shows a whole page at once.
    Color text = Color::hex("e8ecf8");       ///< The colour of the text.
    Color accent = Color::hex("ffd866");     ///< The colour of the name, the highlighted answer and the prompt.
    PanelOptions panel{.corner_radius = 3};  ///< The appearance of the box itself.
    bool at_top = false;                     ///< Puts the box at the top of the canvas, and not at the bottom.
    int player = 0;                          ///< The index of the player who controls the box.
    /// The action that reveals the rest of a page, and then goes on. The actions "up" and "down" highlight an answer.
    std::string action = "confirm";
    /// Whether a click or a tap acts as `action`, and can choose an answer. It applies only to player 0.
    bool takes_pointer = true;
};

/// A dialogue box across the canvas: `spawn<DialogueBox>()`. Lines are queued, and the box hides when it has none.
///
/// A line's Task is done once the player has read the line. `finish` skips the line, and answers a question with the
/// highlighted answer.
class DialogueBox : public Behavior {
public:
    /// The event that is broadcast in each tick in which more text appears. Listen for it to play the sound of a voice.
    struct Spoke {
        std::string_view speaker;  ///< The speaker's name. The view lasts as long as the box.
    };

    explicit DialogueBox(DialogueOptions settings = {}) : options(std::move(settings)) {}

    /// Queues a line with no speaker. The Task is done once the player has read it.
    Task say(std::string_view text) { return say(Speaker(), text); }
    /// Queues a line with the speaker's name and portrait. The Task is done once the player has read it.
    Task say(const Speaker& speaker, std::string_view text);
    /// Queues a question, whose answers show under its last page. Throws if there are no answers.
    Choice ask(const Speaker& speaker, std::string_view question, std::vector<std::string> answers);
    /// Queues a question, with each answer as a separate argument. Awaiting the Choice gives the chosen answer's index.
    template <typename... More>
    Choice ask(const Speaker& speaker, std::string_view question, std::string_view first_answer, const More&... more) {
        return ask(speaker, question, std::vector<std::string>{std::string(first_answer), std::string(more)...});
    }

    /// Returns whether the box is showing. It stays true for the rest of the tick in which the player closes the box,
    /// so that one press does not do two things.
    bool is_open() const;
    /// Returns the part of the current page that has appeared so far. The view lasts as long as the box.
    std::string_view shown_text() const;
    /// Returns whether the whole of the current page has appeared, so that the box is waiting for the player.
    bool awaits_player() const;

    void on_create() override;
    void on_update(Context& ctx) override;
    void on_draw(Renderer& r) const override;

    DialogueOptions options;  ///< The box's options, which you can change at any time.

private:
    struct Line;
    struct Frame;
    struct AnswerList;
    struct Texts;

    Line& add_line(const Speaker& speaker, std::string_view text, std::vector<std::string> answers);
    /// Returns the first line that is not done, or null.
    Line* current() const;
    Font font() const;
    Frame frame_of(const Line& line) const;
    void lay_out(Line& line) const;
    void reveal(Line& line, float dt);
    void take_input(Line& line);
    /// Moves the highlight, and returns whether the tap has chosen an answer.
    bool choose_answer(Line& line, std::optional<Vec2> tap) const;
    AnswerList answer_list(const Line& line) const;
    void each_answer(const Line& line, const AnswerList& list, FunctionRef<void(int index, Rect row)> visit) const;
    void draw_answers(Renderer& r, const Line& line) const;

    std::vector<std::shared_ptr<Line>> lines_;
    std::shared_ptr<Texts> texts_;  ///< Null until the first line.
    std::int64_t closing_tick_ = -1;
};

}  // namespace parlor
