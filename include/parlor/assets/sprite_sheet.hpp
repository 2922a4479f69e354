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
    /// Makes an empty sheet, to assign to later. Any call on it throws.
    SpriteSheet() = default;

    /// Returns every frame, in the file's order, with its pivot as its origin. Frames without their own pivots use the
    /// slice named "pivot" or "origin", or else the first slice that has a pivot.
    std::span<const Sprite> frames() const;
    /// Returns the frame at that index. Throws if there is none.
    Sprite frame(int index) const;
    /// Returns the frame of an atlas that has that name, which can be given without its extension. Throws if there is
    /// none.
    Sprite sprite(std::string_view name) const;
    /// Returns whether `sprite` would find a frame of that name.
    bool contains(std::string_view name) const;
    /// Returns the names of an atlas's frames, in the order of `frames()`. Other sheets have no names.
    std::span<const std::string> names() const;
    /// Returns a frame of an atlas, or a slice of the first frame, as a widget's background. It is a nine-patch if it
    /// has a centre. Throws on an unknown name.
    Background background(std::string_view name) const;

    /// Returns the clip for a tag, or for the frames of an atlas whose names differ only in their last number. A file
    /// with neither has one clip, "default". Throws on an unknown name.
    AnimationClip clip(std::string_view tag) const;
    /// Returns a new animator that has every clip, and is playing the first.
    Animator animator() const;

    /// Returns a slice's rectangle in that frame, in the world's y convention. It is relative to the frame's origin, or
    /// else to its top-left corner. Returns nothing if the slice is hidden then, or the sprite is not a frame of this
    /// sheet. Throws on an unknown name.
    std::optional<Rect> box(std::string_view slice, const Sprite& frame) const;
    /// Returns a slice's pivot in that frame, or else its middle, as an attachment point for a hand or a muzzle. It is
    /// measured as `box` measures, and is nothing in the same cases.
    std::optional<Vec2> point(std::string_view slice, const Sprite& frame) const;

    /// Returns the layers, tags, slices and their user data. Include "parlor/assets/import.hpp" to use the result.
    const SpriteInfo& info() const;

private:
    friend detail::SheetMaker;
    struct Content;
    const Content& content() const;

    detail::SharedData<Content> content_;
};

}  // namespace parlor
