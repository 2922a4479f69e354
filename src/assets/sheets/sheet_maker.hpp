#pragma once

#include "assets/sheets/sheet_content.hpp"

namespace parlor::detail {

/// Fills sprite sheets. If a sheet has content already, all its copies, and all copies of its clips, get the new.
struct SheetMaker {
    using MakeTexture = FunctionRef<Texture(int page, Image pixels)>;

    static void fill(SpriteSheet& sheet, const SpriteData& data, YAxis y_axis, MakeTexture make_texture);
    static void fill(SpriteSheet& sheet, const AtlasData& data, YAxis y_axis, MakeTexture make_texture);

private:
    /// Gives `next`, which has its frames, its clips, and makes it the sheet's content.
    static void install(SpriteSheet& sheet, SpriteSheet::Content next);
};

}  // namespace parlor::detail
