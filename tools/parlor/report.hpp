// What `inspect` says of each kind of file.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

#include "assets/formats/document.hpp"
#include "document.hpp"

namespace parlor::command {

using Report = nlohmann::ordered_json;

/// With no more digits than it has, and none after the point if it is whole.
template <typename Number>
Report number(Number value) {
    if (value == std::floor(value) && std::abs(value) < 1e15) return static_cast<std::int64_t>(value);
    return detail::parse_number(fmt::format("{}", value)).value_or(0);
}

inline Report point(Vec2 v) { return {{"x", number(v.x)}, {"y", number(v.y)}}; }

template <typename Items, typename Describe>
Report list_of(const Items& items, Describe describe_one) {
    Report list = Report::array();
    for (const auto& item : items) list.push_back(describe_one(item));
    return list;
}

inline Report describe(Recti rect) { return {{"x", rect.x}, {"y", rect.y}, {"w", rect.w}, {"h", rect.h}}; }
Report describe_tag(const SpriteTag& tag);
Report describe_slice(const SpriteSlice& slice);
Report describe(const ImageDocument& document);
Report describe(const AnimationDocument& document);
Report describe(const SpriteData& data);
Report describe(const AtlasData& data);
Report describe(const LevelData& data);
Report describe(const ModelData& model);
Report describe(const NinePatch& patch);
Report describe(const BitmapFontDocument& document);
Report describe(const OutlineFontDocument& document);

}  // namespace parlor::command
