#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace parlor::command {

enum class FileKind {
    unknown,
    image,
    animation,  ///< A GIF or WebP file.
    sprite,
    atlas,   ///< One of libGDX. Others are `data`.
    levels,  ///< A tile set or a template too.
    data,    ///< JSON or XML, which may hold levels, an atlas or a font.
    bitmap_font,
    outline_font,
    model,
    panorama,  ///< An HDR file.
    translation,
    sound,
    tune,
    pack,
    replay,
};

FileKind kind_by_name(std::string_view path);
/// Whether it starts as JSON or XML does, in any encoding.
bool starts_like_data(std::span<const std::uint8_t> bytes);

}  // namespace parlor::command
