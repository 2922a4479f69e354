#include "assets/pixel_tally.hpp"

#include <algorithm>

#include "assets/aseprite/file.hpp"
#include "core/fail.hpp"
#include "files/paths.hpp"
#include "image/codecs/image_file.hpp"

namespace parlor::detail {

Size PixelTally::measure(const std::string& path) {
    const auto of_sprite = [&] {
        const std::vector<std::uint8_t> bytes = files_.read(path);
        try {
            return aseprite::read(bytes).info.size;
        } catch (const Error& error) {
            fail("{}: {}", files_.describe(path), error.what());
        }
    };
    const auto of_image = [&] {
        if (const auto image = cache_.find<Image>(files_, path, "image")) return image->size();
        const std::vector<std::uint8_t> bytes = codecs::read_image_file(files_, path);
        const std::optional<Size> size = codecs::declared_size(bytes);
        if (size && pixels_ + std::int64_t{size->w} * size->h > few_pixels) return *size;
        return cached_image(cache_, files_, path, bytes)->size();
    };
    return *cache_.get<Size>(files_, path, "size", [&] { return is_named_as_sprite(path) ? of_sprite() : of_image(); });
}

Size PixelTally::measure(std::span<const std::uint8_t> bytes, std::string_view name) {
    const std::optional<Size> size = codecs::declared_size(bytes);
    return size ? *size : Image::from_bytes(bytes, name).size();
}

bool is_named_as_sprite(std::string_view path) {
    return extension_of(path) == ".ase" || extension_of(path) == ".aseprite";
}

std::string image_beside(std::string_view file, std::string reference) {
    std::ranges::replace(reference, '\\', '/');
    const bool is_absolute = reference.starts_with('/') || (reference.size() > 1 && reference[1] == ':');
    return path_beside(file, is_absolute ? file_name_of(reference) : reference);
}

}  // namespace parlor::detail
