#include "files/saves/save_meter.hpp"

#include <algorithm>

#include "core/bytes.hpp"

namespace parlor {

void SaveMeter::add(std::span<const std::uint8_t> piece) {
    if (encoding_ == Encoding::unknown) {
        encoding_ = Encoding::utf8;
        if (as_text(piece).starts_with("\xff\xfe")) encoding_ = Encoding::little_endian;
        if (as_text(piece).starts_with("\xfe\xff")) encoding_ = Encoding::big_endian;
    }
    if (encoding_ == Encoding::utf8) {
        for (const std::uint8_t byte : piece) add_unit(byte, 1);
        return;
    }
    const std::size_t high = encoding_ == Encoding::big_endian ? 0 : 1;
    for (std::size_t at = 0; at + 1 < piece.size(); at += 2) {
        const unsigned unit = unsigned{piece[at + high]} << 8 | piece[at + 1 - high];
        const bool is_surrogate = (unit & 0xf800) == 0xd800;
        add_unit(unit, unit < 0x80 ? 1 : unit < 0x800 || is_surrogate ? 2 : 3);
    }
}

std::size_t SaveMeter::largest_value() const { return std::max(largest_value_, size_ - value_start_); }

void SaveMeter::add_unit(unsigned unit, std::size_t bytes) {
    switch (within_) {
    case Within::structure: return add_structure(unit, bytes);
    case Within::text:
        size_ += bytes;
        if (unit == '\\') within_ = Within::escape;
        if (unit == '"') within_ = Within::structure;
        return;
    case Within::escape:
        size_ += bytes;
        within_ = Within::text;
        return;
    case Within::slash: within_ = unit == '*' ? Within::block_comment : Within::line_comment; return;
    case Within::line_comment:
        if (unit == '\n' || unit == '\r') within_ = Within::structure;
        return;
    case Within::block_comment:
        if (unit == '*') within_ = Within::star;
        return;
    case Within::star:
        if (unit != '*') within_ = unit == '/' ? Within::structure : Within::block_comment;
        return;
    }
}

void SaveMeter::add_structure(unsigned unit, std::size_t bytes) {
    bool ends_value = false;
    switch (unit) {
    case ' ':
    case '\t':
    case '\r':
    case '\n': return;
    case '/': within_ = Within::slash; return;
    case '"': within_ = Within::text; break;
    case '[':
    case '{': deepest_ = std::max(deepest_, ++depth_); break;
    case ']':
    case '}': ends_value = --depth_ == 0; break;
    case ',':
    case ':': ends_value = depth_ == 1; break;
    default: break;
    }
    if (ends_value) {
        largest_value_ = largest_value();
        value_start_ = size_ + bytes;
    }
    size_ += bytes;
}

}  // namespace parlor
