#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "engine/replay/writer.hpp"
#include "input/typing.hpp"

namespace parlor::replay {

/// Keeps what a player types out of a recording, unless the game reads it. A tick is written without its text, and with
/// stand-ins for the keys that type. If the game then reads one of them, a Reveal entry puts it back.
class Redactor final : public TypingObserver {
public:
    /// The writer must outlive the redactor. While there is none, nothing is withheld or written.
    explicit Redactor(std::optional<Writer>& writer) : writer_(writer) {}

    /// Returns what to record of a tick's events. A key for which `is_used` is true is recorded as it is.
    std::span<const Event> redact(std::span<const Event> events, FunctionRef<bool(Key)> is_used);
    /// Makes the text of the next tick a secret: if the game reads it, stand-in characters are recorded.
    void mask_next_text() { masks_next_text_ = true; }

    void on_text_read() override;
    void on_keys_read(FunctionRef<bool(Key)> is_read) override;

    struct WithheldKey {
        std::int64_t tick = 0;
        std::size_t index = 0;
        KeyEvent event{};
        Key stand_in{};
    };

    struct WithheldText {
        std::int64_t tick = 0;
        std::size_t index = 0;
        Event event{};
    };

    /// What it carries from tick to tick.
    struct State {
        std::int64_t tick = -1;
        std::vector<WithheldKey> keys{};    ///< This tick's events, and the earlier ones of keys that are still held.
        std::bitset<256> shown_keys{};      ///< The held keys whose presses the recording has.
        std::vector<WithheldText> texts{};  ///< This tick's, and the composition that it began with.
        std::optional<WithheldText> composition{};  ///< The one that is under way, if it is withheld.
        bool shows_composition = false;  ///< The recording has a composition, so it needs the end of that too.
    };

    State state;

private:
    void forget_released_keys();
    void add_key(const KeyEvent& event, FunctionRef<bool(Key)> is_used);
    void add_text(const Event& event, bool is_secret);
    void reveal(std::int64_t tick, std::size_t index, const Event& event);

    std::optional<Writer>& writer_;
    std::vector<Event> recorded_;
    bool masks_next_text_ = false;
};

}  // namespace parlor::replay
