// The XML of Starling and Sparrow, which Kenney's packs and Adobe Animate's exports use too.
#include <cmath>

#include "assets/atlas/atlas.hpp"

namespace parlor::atlas {

void read_starling(const detail::Field& root, const std::string& path, Description& atlas) {
    using detail::Field;
    if (root.key() != "TextureAtlas")
        root.refuse("it is XML, but not a texture atlas, which starts with <TextureAtlas>");
    if (root["sprite"]) root.refuse("it is TexturePacker's generic XML; export it as JSON, or for Starling or libGDX");
    atlas.data.format = "Starling XML";

    constexpr double most_pixels = 1 << 24;
    const auto pixels = [](const Field& field) { return static_cast<int>(std::lround(field.number(most_pixels))); };
    const auto pixels_or_zero = [&](const Field& field) { return field ? pixels(field) : 0; };
    atlas.add_page({.file = path,
                    .place = root.place(),
                    .reference = std::string(root["imagePath"].text_or()),
                    .size = {pixels_or_zero(root["width"]), pixels_or_zero(root["height"])}});

    // Adobe Animate gives a pivot only to an animation's first frame, and the later ones share it.
    std::map<std::string, Origin, std::less<>> pivots;
    for (const Field& item : root.all("SubTexture", "")) {
        AtlasFrame frame{
            .name = std::string(item["name"].text()),
            .region = {pixels(item["x"]), pixels(item["y"]), pixels(item["width"]), pixels(item["height"])},
            .quarter_turns = item["rotated"].flag_or(false) ? 1 : 0};
        if (pixels_or_zero(item["frameWidth"]) > 0 && pixels_or_zero(item["frameHeight"]) > 0) {
            frame.offset = {-pixels_or_zero(item["frameX"]), -pixels_or_zero(item["frameY"])};
            frame.size = {pixels(item["frameWidth"]), pixels(item["frameHeight"])};
        }
        if (item["pivotX"] || item["pivotY"]) frame.pivot = {item["pivotX"].number_or(0), item["pivotY"].number_or(0)};
        if (const std::optional<NumberedName> numbered = split_number(frame.name)) {
            Origin& shared = pivots[std::string(numbered->animation)];
            if (frame.pivot.is_set) shared = frame.pivot;
            frame.pivot = shared;
        }
        atlas.add_frame(std::move(frame), item.place());
    }
}

}  // namespace parlor::atlas
