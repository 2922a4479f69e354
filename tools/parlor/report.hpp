// What `inspect` says of each kind of file.
#pragma once

#include <nlohmann/json.hpp>

#include "document.hpp"

namespace parlor::command {

using Report = nlohmann::ordered_json;

inline Report describe(Recti rect) { return {{"x", rect.x}, {"y", rect.y}, {"w", rect.w}, {"h", rect.h}}; }
Report describe(const SpriteData& data);
Report describe(const LevelData& data);
Report describe(const ModelData& model);
Report describe(const NinePatch& patch);
Report describe(const BitmapFontDocument& document);
Report describe(const OutlineFontDocument& document);

}  // namespace parlor::command
