#include "assets/levels/tile_rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/levels/builder.hpp"
#include "core/strings/utf8.hpp"

namespace parlor::detail {
namespace {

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
        type.polygons.clear();
        if (type.solidity == Solidity::open && type.flags == 0) type.solidity = Solidity::solid;
    }
}

void apply_layer_rules(TileLayerOptions& options) {
    const auto is = [&](std::string_view word) { return says({&options.class_name, 1}, options.properties, word); };
    options.solid = is("solid").value_or(false);
    options.collides = is("collides").value_or(options.collides);
}

}  // namespace parlor::detail
