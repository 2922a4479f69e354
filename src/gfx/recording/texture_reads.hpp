// What a list that is not painted yet reads of one of its textures, so that the rest need not be kept for it.
#pragma once

#include <optional>

#include "gfx/recording/draw_list.hpp"

namespace parlor::detail {

/// Returns the box round the texels that the list reads at that place of its textures; or nothing if a shader or a
/// look-up may read any. It first trims the blits that reach beyond the texture's content, where they change nothing.
std::optional<Box> trim_reads(DrawList& list, std::uint32_t place);

/// Makes the list read a copy of those texels instead. The copy's (0, 0) is the old texture's `corner`.
void redirect_reads(DrawList& list, std::uint32_t place, std::shared_ptr<const TextureData> copy, Vec2i corner);

}  // namespace parlor::detail
