#include "image/codecs/image_file.hpp"
#include "parlor/assets/import.hpp"

namespace parlor {

SpriteData import_animation(const FileSystem& files, std::string_view path, const ImportOptions& options) {
    codecs::Animation animation = codecs::decode_animation(codecs::read_image_file(files, path),
                                                           files.describe(clean_path(path)), options.max_pixels);
    // Tools write a huge count to mean for ever, and a clip holds each repeat's frames.
    constexpr std::int64_t most_clip_frames = 1 << 16;
    const bool is_endless =
        animation.plays > 1 && std::int64_t{animation.plays} * std::ssize(animation.frames) > most_clip_frames;
    SpriteTag all{.name = "default",
                  .last = static_cast<int>(animation.frames.size()) - 1,
                  .repeats = is_endless ? 0 : animation.plays};
    return {.info = {.size = animation.frames.front().size(),
                     .color_mode = "RGBA",
                     .frame_times = std::move(animation.seconds),
                     .tags = {std::move(all)}},
            .frames = std::move(animation.frames)};
}

}  // namespace parlor
