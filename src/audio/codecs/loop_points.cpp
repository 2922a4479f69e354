#include "audio/codecs/loop_points.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "core/strings/utf8.hpp"

namespace parlor::detail::audio {
namespace {

/// Longer comments are lyrics and cover pictures.
constexpr std::size_t longest_loop_tag = 100;

/// Takes up to 12 digits and nothing else, so that no product below overflows.
std::optional<std::int64_t> digits_value(std::string_view text) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value >= 1'000'000'000'000) return std::nullopt;
    return static_cast<std::int64_t>(value);
}

/// Reads a count of frames, or a time such as "12.5", "1:02.5" or "0:01:02".
std::optional<std::int64_t> tagged_frame(std::string_view text, int sample_rate) {
    if (text.find_first_of(":.") == std::string_view::npos) return digits_value(text);
    const std::size_t point = std::min(text.find('.'), text.size());
    std::string fraction(text.substr(std::min(point + 1, text.size())));
    fraction.resize(9, '0');
    const std::optional<std::int64_t> nanoseconds = digits_value(fraction);
    std::int64_t seconds = 0;
    for (std::size_t at = 0; at < point;) {
        const std::size_t end = std::min(text.find(':', at), point);
        const std::optional<std::int64_t> part = digits_value(text.substr(at, end - at));
        if (!part) return std::nullopt;
        seconds = seconds * 60 + *part;
        if (seconds > 1'000'000'000) return std::nullopt;
        at = end + 1;
    }
    if (!nanoseconds) return std::nullopt;
    return seconds * sample_rate + (*nanoseconds * sample_rate + 500'000'000) / 1'000'000'000;
}

}  // namespace

LoopPoints LoopPoints::within(std::int64_t frames) const {
    return fits(frames) ? LoopPoints{start, end_within(frames)} : LoopPoints{0, frames};
}

void LoopTags::add(std::string_view comment, int sample_rate) {
    if (comment.size() > longest_loop_tag) return;
    std::string tag = ascii_lower(comment);
    // A dash in a value is a minus sign, which must not be dropped.
    const std::size_t equals = std::min(tag.rfind('='), tag.size());
    std::replace(tag.begin(), tag.begin() + static_cast<std::ptrdiff_t>(equals), '-', '_');
    std::erase_if(tag, [](char c) { return c == '_' || (c >= '\0' && c <= ' '); });

    std::string_view rest = tag;
    // Editors with no custom tags leave only their comment field to write one in.
    for (const std::string_view prefix : {"comment=", "comments=", "description=", "xiphcue"}) {
        if (rest.starts_with(prefix)) rest.remove_prefix(prefix.size());
    }
    const std::string_view key = rest.substr(0, rest.find('='));
    if (key == rest) return;
    const std::optional<std::int64_t> frame = tagged_frame(rest.substr(key.size() + 1), sample_rate);
    if (!frame) return;
    if (key == "loopstart" || key == "loopbegin" || key == "looppoint") start_ = *frame;
    if (key == "loopend") end_ = *frame;
    if (key == "looplength" || key == "looplen") length_ = *frame;
}

LoopPoints LoopTags::loop() const { return {start_, length_ > 0 ? start_ + length_ : end_}; }

}  // namespace parlor::detail::audio
