#include "assets/levels/tile_rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/levels/builder.hpp"
#include "core/utf8.hpp"

namespace parlor::detail {
namespace {

/// As far as a tile's boxes may reach, in cells.
constexpr Rect shape_room{-16, -16, 33, 33};
constexpr int most_strips = 32;
constexpr std::size_t most_boxes = 256;

/// "one_way", "oneWay", "One Way", "ONE-WAY" and the rest: editors and teams differ in the names that they allow.
std::vector<std::string> spellings_of(std::string_view word) {
    const auto raised = [](std::string_view text, std::size_t letters) {
        std::string result(text);
        for (std::size_t i = 0; i < std::min(letters, result.size()); ++i) result[i] -= 'a' - 'A';
        return result;
    };
    constexpr std::size_t all = std::string_view::npos;
    const std::size_t gap = word.find('_');
    if (gap == std::string_view::npos) return {raised(word, 0), raised(word, 1), raised(word, all)};

    std::vector<std::string> spellings;
    for (const char* mark : {"_", "", "-", " "}) {
        for (const auto& [first, second] : {std::array<std::size_t, 2>{0, 0}, {1, 0}, {0, 1}, {1, 1}, {all, all}})
            spellings.push_back(raised(word.substr(0, gap), first) + mark + raised(word.substr(gap + 1), second));
    }
    return spellings;
}

/// Whether the word is a tag, or a property that is true or false.
std::optional<bool> says(std::span<const std::string> tags, const Properties& properties, std::string_view word) {
    const std::vector<std::string> spellings = spellings_of(word);
    for (const std::string& spelling : spellings) {
        const Property* property = properties.find(spelling);
        if (property == nullptr) continue;
        if (property->kind == PropertyKind::boolean || property->kind == PropertyKind::integer)
            return property->number != 0;
        if (property->text == "true" || property->text == "false") return property->text == "true";
    }
    const auto is_it = [&](const std::string& tag) {
        return tag.size() <= word.size() && std::ranges::count(spellings, ascii_lower(tag)) > 0;
    };
    return std::ranges::any_of(tags, is_it) ? std::optional(true) : std::nullopt;
}

bool is_upright_rectangle(const Outline& outline) {
    const auto is_straight = [&](std::size_t i) {
        const Vec2 side = outline[(i + 1) % 4] - outline[i];
        return side.x == 0 || side.y == 0;
    };
    return outline.size() == 4 && is_straight(0) && is_straight(1) && is_straight(2) && is_straight(3);
}

/// If it stands on the cell's foot from side to side. It may have been drawn by hand, and so be a little off.
std::optional<TileSlope> slope_of(const Outline& outline, Vec2 cell) {
    const float side = std::min(cell.x, cell.y);
    const float slack = std::clamp(1.0f, side / 16, side / 8);
    const auto is_near = [&](float a, float b) { return std::abs(a - b) <= slack; };
    std::array<float, 2> heights{};
    std::array<bool, 2> has_foot{};
    for (const Vec2 point : outline) {
        const bool is_right = is_near(point.x, cell.x);
        if ((!is_right && !is_near(point.x, 0)) || point.y < -slack || point.y > cell.y + slack) return std::nullopt;
        float height = cell.y - point.y;
        for (const float mark : {0.0f, cell.y / 2, cell.y}) height = is_near(height, mark) ? mark : height;
        has_foot[is_right] = has_foot[is_right] || height == 0;
        heights[is_right] = std::max(heights[is_right], std::clamp(height / cell.y, 0.0f, 1.0f));
    }
    if (outline.size() > 5 || !has_foot[0] || !has_foot[1] || heights[0] + heights[1] == 0) return std::nullopt;
    return TileSlope{heights[0], heights[1]};
}

/// Level strips, about a pixel high.
void add_strips(const Outline& outline, std::vector<Rect>& boxes) {
    const Rect whole = box_round(outline);
    const int strips = static_cast<int>(std::clamp<float>(std::ceil(whole.h), 1, most_strips));
    const auto top_of = [&](int strip) {
        return whole.y + whole.h * static_cast<float>(strip) / static_cast<float>(strips);
    };
    for (int strip = 0; strip < strips && boxes.size() <= most_boxes; ++strip) {
        const float y = (top_of(strip) + top_of(strip + 1)) / 2;
        std::vector<float> crossings;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 a = outline[i];
            const Vec2 b = outline[(i + 1) % outline.size()];
            if ((a.y <= y) != (b.y <= y)) crossings.push_back(a.x + (b.x - a.x) * ((y - a.y) / (b.y - a.y)));
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            Rect box{crossings[i], top_of(strip), crossings[i + 1] - crossings[i], 0};
            if (strip > 0 && !boxes.empty() && boxes.back().x == box.x && boxes.back().w == box.w &&
                std::abs(boxes.back().end().y - box.y) < 1e-3f) {
                box.y = boxes.back().y;
                boxes.pop_back();
            }
            box.h = top_of(strip + 1) - box.y;
            boxes.push_back(box);
        }
    }
}

}  // namespace

void apply_tile_rules(TileType& type) {
    if (type.tags.empty() && type.properties.empty()) return;
    const auto is = [&](std::string_view word) { return says(type.tags, type.properties, word); };
    if (is("hazard") == true) type.flags |= tile_flag::hazard;
    if (is("water") == true) type.flags |= tile_flag::water;
    if (is("ladder") == true) type.flags |= tile_flag::ladder;
    if (type.flags != 0) type.solidity = Solidity::open;
    if (const std::optional<bool> solid = is("solid") ? is("solid") : is("collides")) {
        type.solidity = *solid ? Solidity::solid : Solidity::open;
    }
    if (is("one_way") == true) type.solidity = Solidity::one_way;
    type.stops_light = is("stops_light");

    const auto number = [&](std::string_view name) -> const Property* {
        const Property* found = type.properties.find(name);
        return found != nullptr && (found->kind == PropertyKind::integer || found->kind == PropertyKind::number)
                   ? found
                   : nullptr;
    };
    if (const Property* flags = number("tile_flags")) type.flags |= static_cast<std::uint32_t>(flags->as<int>());
    if (number("slope_left") != nullptr && number("slope_right") != nullptr) {
        type.slope = {number("slope_left")->as<float>(), number("slope_right")->as<float>()};
        type.boxes.clear();
        if (type.solidity == Solidity::open && type.flags == 0) type.solidity = Solidity::solid;
    }
}

void apply_layer_rules(TileLayerOptions& options) {
    const auto is = [&](std::string_view word) { return says({&options.class_name, 1}, options.properties, word); };
    options.solid = is("solid").value_or(false);
    options.collides = is("collides").value_or(options.collides);
}

void set_tile_shape(TileType& type, std::span<const Outline> outlines, Rect picture, Size cell, bool may_slope) {
    if (outlines.empty()) return;
    const Vec2 size = cell.to_vec2();
    const bool may_be_slope = may_slope && outlines.size() == 1 && !is_upright_rectangle(outlines[0]);
    if (const std::optional<TileSlope> slope = may_be_slope ? slope_of(outlines[0], size) : std::nullopt) {
        type.slope = *slope;
        type.solidity = Solidity::solid;
        return;
    }

    std::vector<Rect> boxes;
    for (const Outline& outline : outlines) {
        const std::size_t before = boxes.size();
        if (!is_upright_rectangle(outline)) add_strips(outline, boxes);
        if (boxes.size() == before || boxes.size() > most_boxes) {
            boxes.resize(before);
            boxes.push_back(box_round(outline));
        }
    }
    const auto in_cells = [&](Rect box) {
        return Rect{box.x / size.x, box.y / size.y, box.w / size.x, box.h / size.y};
    };
    const auto fits = [](Rect box) { return shape_room.contains(box.position()) && shape_room.contains(box.end()); };
    for (const Rect pixels : boxes) {
        const Rect box =
            fits(in_cells(pixels)) ? in_cells(pixels) : in_cells(pixels).intersection(shape_room.grown(-0.01f));
        if (!box.empty()) type.boxes.push_back(box);
    }
    if (type.boxes.empty()) return;
    type.solidity = Solidity::solid;
    if (picture != Rect::of(cell) && fits(in_cells(picture))) type.picture_area = in_cells(picture);
}

}  // namespace parlor::detail
