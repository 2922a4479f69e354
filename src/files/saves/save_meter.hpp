#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace parlor {

/// Measures a save's text piece by piece, without parsing it: parsed JSON takes up to forty times the memory.
/// Sizes are in bytes of UTF-8, and leave out the blanks and comments that an editor may have added.
class SaveMeter {
public:
    /// Takes the next piece of UTF-8 or UTF-16. Every piece but the last must have an even size.
    void add(std::span<const std::uint8_t> piece);

    std::size_t size() const { return size_; }
    /// The size of the largest value in the outermost object, which in a real save is its "data".
    std::size_t largest_value() const;
    /// How deep its lists and objects go.
    std::ptrdiff_t deepest() const { return deepest_; }

private:
    enum class Encoding : std::uint8_t { unknown, utf8, little_endian, big_endian };
    enum class Within : std::uint8_t { structure, text, escape, slash, line_comment, block_comment, star };

    /// `unit` is a byte, or a unit of UTF-16; `bytes` is what it takes in UTF-8.
    void add_unit(unsigned unit, std::size_t bytes);
    void add_structure(unsigned unit, std::size_t bytes);

    Encoding encoding_ = Encoding::unknown;
    Within within_ = Within::structure;
    std::ptrdiff_t depth_ = 0;
    std::ptrdiff_t deepest_ = 0;
    std::size_t size_ = 0;
    std::size_t value_start_ = 0;  ///< What `size_` was where the current outermost key or value began.
    std::size_t largest_value_ = 0;
};

}  // namespace parlor
