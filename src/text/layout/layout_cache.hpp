#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "text/layout/typeset.hpp"

namespace parlor::detail {

/// The texts that one font has laid out lately. If a few frames fill it, it grows. Otherwise it starts afresh when it
/// is full, so a score that never repeats allocates nothing.
class LayoutCache {
public:
    /// The options that a layout depends on.
    struct Shape {
        static Shape of(const TextOptions& options);
        friend bool operator==(const Shape&, const Shape&) = default;

        float wrap_width = 0;
        float wrap_scale = 0;  ///< 0 if the text is not wrapped, since the scale then changes nothing.
        int line_gap = 0;
        int alignments = 0;
    };

    struct Entry {
        Shape shape{};
        Rect bounds{};
        std::uint64_t hash = 0;
        // Where its parts start. Those of the next entry are where they end.
        std::uint32_t text = 0;
        std::uint32_t graphemes = 0;
        std::uint32_t glyphs = 0;
        std::uint32_t lines = 0;
        float ascent = 0;
        float line_height = 0;
        float line_step = 0;
    };

    LayoutCache();

    /// Returns null if that text is not here. The entry is good until the next `add`.
    const Entry* find(std::string_view text, const TextOptions& options) const;
    /// Sets all of `result` but its font and its options.
    void copy(const Entry& entry, Typeset& result) const;
    /// Takes a text that is not here yet. A long one is left out. `frame` is the number of the frame that is being
    /// drawn, if any.
    void add(const Typeset& set, std::optional<std::int64_t> frame);

private:
    static std::uint64_t hash_of(std::string_view text, const Shape& shape);
    bool has_room_for(const Typeset& set) const;
    void start_afresh();
    void set_capacity(std::size_t capacity);
    void list(std::size_t entry);

    std::size_t capacity_ = 0;                 ///< In entries of an ordinary length.
    std::optional<std::int64_t> first_frame_;  ///< The first that has added to it since it started afresh.
    std::vector<std::uint32_t> table_;         ///< One more than the index of an entry, or 0.
    std::vector<Entry> entries_;               ///< With one more, where the next would start.
    std::vector<char> text_;
    std::vector<Grapheme> graphemes_;
    std::vector<PlacedGlyph> glyphs_;
    std::vector<TypesetLine> lines_;
};

}  // namespace parlor::detail
