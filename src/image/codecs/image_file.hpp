// What can be known of an image before it takes any memory.
#pragma once

#include <optional>

#include "image/codecs/codecs.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor::codecs {

/// The size that decoding the file would give. Nothing if its header is bad or past a limit, as decoding will say.
std::optional<Size> declared_size(Bytes bytes);

/// All of an image's or a panorama's file. A large one whose header passes a limit is refused unread.
std::vector<std::uint8_t> read_image_file(const FileSystem& files, std::string_view path);

}  // namespace parlor::codecs
