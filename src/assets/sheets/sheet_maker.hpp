#pragma once

#include "parlor/assets/import.hpp"

namespace parlor::detail {

struct SheetMaker {
    using MakeTexture = FunctionRef<Texture(int page, Image pixels)>;

    /// Fills a sheet. If it has content already, all its copies, and all copies of its clips, get the new.
    static void fill(SpriteSheet& sheet, const SpriteData& data, YAxis y_axis, MakeTexture make_texture);
};

}  // namespace parlor::detail
