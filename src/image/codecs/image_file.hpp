// Image files of any format.
#pragma once

#include <optional>

#include "image/codecs/animation.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor::codecs {

/// The size that decoding the file would give. Nothing if its header is bad or past a limit, as decoding will say.
std::optional<Size> declared_size(Bytes bytes);

/// All of an image's or a panorama's file. A large one whose header passes a limit is refused unread.
std::vector<std::uint8_t> read_image_file(const FileSystem& files, std::string_view path);

/// All the frames of a GIF or WebP file. Any other image has one frame. Errors start with `name`.
Animation decode_animation(Bytes bytes, std::string_view name, std::int64_t max_pixels);

}  // namespace parlor::codecs
