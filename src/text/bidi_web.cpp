// The web build leaves out FriBidi, which is under the LGPL. All its text runs from left to right.
#include <utf8proc.h>

#include <algorithm>
#include <utility>

#include "core/log.hpp"
#include "text/bidi.hpp"

namespace parlor::detail {

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is one on the desktop.
void BidiLevels::resolve(std::span<const char32_t> paragraph, TextDirection direction) {
    const auto runs_leftward = [](char32_t character) {
        const auto kind = utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->bidi_class;
        return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL;
    };
    if (direction != TextDirection::right_to_left && std::ranges::none_of(paragraph, runs_leftward)) return;
    // Text may be laid out in every frame.
    static bool has_warned = false;
    if (!std::exchange(has_warned, true)) warn("the web build has no right-to-left text; it is laid out from the left");
}

char32_t mirrored(char32_t character) { return character; }

}  // namespace parlor::detail
