#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "parlor/core/shared_data.hpp"
#include "parlor/fx/animator.hpp"

namespace parlor {

class Background;
struct SpriteInfo;

namespace detail {
struct SheetMaker;
}

/// The frames, clips and slices of an Aseprite file, a texture atlas or an animated image. Copies share their data.
class SpriteSheet {
public:
    /// An empty sheet, to assign to later. Any call on it throws.
    SpriteSheet() = default;

    /// Every frame, in the file's order, with its pivot as its origin. Without pivots of their own, the frames have
    /// that of the slice named "pivot" or "origin", or else of the first slice that has one.
    std::span<const Sprite> frames() const;
    /// The frame at that index. Throws if there is none.
    Sprite frame(int index) const;
    /// The frame of an atlas that has that name, which can be given without its extension. Throws if there is none.
    Sprite sprite(std::string_view name) const;
    /// Whether `sprite` finds a frame of that name.
    bool contains(std::string_view name) const;
    /// The names of an atlas's frames, in the order of `frames()`. Other sheets have none.
    std::span<const std::string> names() const;
    /// A frame of an atlas, or a slice of the first frame, as a widget's background: a nine-patch if it has a centre.
    /// Throws on an unknown name.
    Background background(std::string_view name) const;

    /// The frames of a tag, or those of an atlas whose names differ only in their last number. A file with neither has
    /// one clip, "default". Throws on an unknown name.
    AnimationClip clip(std::string_view tag) const;
    /// A new animator that has every clip, and is playing the first.
    Animator animator() const;

    /// A slice's box while that frame shows, from the frame's origin or else its top-left corner, in the world's
    /// convention. Nothing if the slice is hidden then, or the sprite is no frame of this. Throws on an unknown name.
    std::optional<Rect> box(std::string_view slice, const Sprite& frame) const;
    /// A slice's pivot, or else its middle, measured as `box` measures: the place of a hand or a muzzle.
    std::optional<Vec2> point(std::string_view slice, const Sprite& frame) const;

    /// Layers, tags, slices and their user data, from "parlor/assets/import.hpp".
    const SpriteInfo& info() const;

private:
    friend detail::SheetMaker;
    struct Content;
    const Content& content() const;

    detail::SharedData<Content> content_;
};

}  // namespace parlor
