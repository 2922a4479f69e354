#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "parlor/fx/animator.hpp"

namespace parlor {

struct SpriteInfo;

namespace detail {
struct SheetMaker;
}

/// The frames, clips and slices of an Aseprite file. Copies share their data.
class SpriteSheet {
public:
    /// An empty sheet, to assign to later. Any call on it throws.
    SpriteSheet() = default;

    /// Their origin is the pivot of the slice named "pivot" or "origin", or else of the first slice that has one.
    std::span<const Sprite> frames() const;
    /// Throws if there is none such.
    Sprite frame(int index) const;

    /// A tag's frames. A file with no tags has one clip, "default". Throws on an unknown name.
    AnimationClip clip(std::string_view tag) const;
    /// With every clip, and playing the first.
    Animator animator() const;

    /// A slice's box while that frame shows, from the frame's origin or else its top-left corner, in the world's
    /// convention. Nothing if the slice is hidden then, or the sprite is no frame of this. Throws on an unknown name.
    std::optional<Rect> box(std::string_view slice, const Sprite& frame) const;
    /// The same for a slice's pivot, or else its middle: for a hand or a muzzle.
    std::optional<Vec2> point(std::string_view slice, const Sprite& frame) const;

    /// Layers, tags, slices and their user data, from "parlor/assets/import.hpp".
    const SpriteInfo& info() const;

private:
    friend detail::SheetMaker;
    struct Content;
    const Content& content() const;

    std::shared_ptr<Content> content_;
};

}  // namespace parlor
