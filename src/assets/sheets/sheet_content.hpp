#pragma once

#include "assets/sheets/sheet_layout.hpp"
#include "parlor/assets/import.hpp"

namespace parlor {

struct SpriteSheet::Content {
    /// The parts of a nine-patch, as in AtlasFrame.
    struct Patch {
        Recti center{};
        Recti content{};
    };

    SpriteInfo info{};
    YAxis y_axis = YAxis::down;
    std::vector<Sprite> frames{};
    std::vector<std::string> names{};                         ///< One for each frame of an atlas.
    std::vector<Patch> patches{};                             ///< One for each frame of an atlas.
    std::map<std::string, int, std::less<>> frame_by_name{};  ///< Each name, and each without its extension.
    std::vector<Animator::NamedClip> clips{};
    detail::SheetLayout layout{};
    /// What it held before the last hot reload. The game may still refer to those frames, or into that `info`.
    std::shared_ptr<const Content> previous{};

    /// Throws on an unknown name.
    int frame_named(std::string_view name) const;
    /// The slice's key while that frame shows, and where that frame's origin is.
    std::pair<const SliceKey*, Vec2> key_of(std::string_view name, const Sprite& frame) const;
};

}  // namespace parlor
