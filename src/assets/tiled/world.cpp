#include "assets/tiled/world.hpp"

#include "parlor/core/error.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "assets/tiled/map.hpp"
#include "assets/tiled/name_pattern.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"
#include "files/paths.hpp"

namespace parlor::tiled {
namespace {

using detail::Field;
using detail::LevelBuilder;

constexpr std::size_t most_world_maps = 1 << 14;
constexpr std::size_t most_world_patterns = 256;
/// The error for a missing map searches its folder for a like name, which is slow among thousands.
constexpr int most_unread_maps = 20;
/// A float holds every whole number up to here.
constexpr int farthest_map = 1 << 24;

/// Where the world puts a map, in pixels right and down.
struct MapPlace {
    Vec2 corner{};
    std::optional<Vec2> size{};  ///< That its pattern gives it. Otherwise its own bounds decide what it touches.
};

/// The side of `a` on which `b` lies. They must touch, and are given right and down.
LevelSide side_between(Rect a, Rect b) {
    using enum LevelSide;
    constexpr std::array sides{up_left, up, up_right, left, overlapping, right, down_left, down, down_right};
    const auto third = [](float start, float end, float other_start, float other_end) {
        return other_end <= start ? 0 : (other_start >= end ? 2 : 1);
    };
    return sides[3 * third(a.y, a.end().y, b.y, b.end().y) + third(a.x, a.end().x, b.x, b.end().x)];
}

class WorldReader {
public:
    WorldReader(LevelBuilder& builder, const std::string& path, const Field& root)
        : builder_(builder), path_(path), root_(root) {}

    void read() {
        int unread = 0;
        for (const Field& entry : root_["maps"].items()) {
            if (!add_listed(entry) && ++unread == most_unread_maps) return;
        }
        add_matches();
        if (files_.empty() && !builder_.has_faults())
            root_.refuse("the world has no maps: it lists none, and no pattern matches a map in its folder");

        std::vector<Rect> areas;
        for (ImportedMap& map : read_maps(builder_, files_)) {
            const auto& [corner, size] = places_[areas.size()];
            areas.push_back((size ? Rect{0, 0, size->x, size->y} : map.space.rect(map.level.bounds)).moved(corner));
            map.level.world = stem_of(path_);
            map.level.world_position =
                detail::LevelSpace{map.space.y_axis}.rect({corner.x, corner.y, 0, map.space.height}).position();
            builder_.data.levels.push_back(std::move(map.level));
            builder_.data.tile_sets.push_back(map.tile_set);
        }
        link_neighbors(areas);
    }

private:
    /// Returns false if the map cannot be read, which is a fault.
    bool add_listed(const Field& entry) {
        const Field name = entry["fileName"];
        const auto coordinate = [&](std::string_view key) {
            return entry[key] ? static_cast<float>(entry[key].number(farthest_map)) : 0;
        };
        const MapPlace place{{coordinate("x"), coordinate("y")}};
        const std::optional<Field> map = builder_.open(path_, name);
        if (!map) return false;
        if (!is_map(*map)) name.refuse("\"{}\" is not a map of Tiled", printable(name.text()));
        add(entry, {LevelBuilder::path_in(path_, name), *map}, place);
        return true;
    }

    /// The files beside the world that are named as maps, in Tiled's order. Backups and exported images often match a
    /// pattern too.
    std::vector<std::string> candidates() const {
        std::vector<std::string> names = builder_.files.list(folder_of(path_));
        std::erase_if(names, [](const std::string& name) {
            constexpr auto known = std::to_array<std::string_view>({".tmx", ".tmj", ".json", ".xml"});
            return name.starts_with('.') || name.ends_with('/') || std::ranges::count(known, extension_of(name)) == 0;
        });
        std::ranges::sort(names, {}, [](const std::string& name) { return std::pair(ascii_lower(name), name); });
        return names;
    }

    void add_matches() {
        const std::vector<Field> patterns = root_["patterns"].items();
        if (patterns.empty()) return;
        if (patterns.size() > most_world_patterns)
            root_.refuse("the world has more than {} patterns", most_world_patterns);
        const std::vector<std::string> names = candidates();
        NameMatcher matcher;
        for (const Field& pattern : patterns) {
            const auto setting = [&](std::string_view key, int usual, int least = -farthest_map) {
                return pattern[key].integer_or(usual, least, farthest_map);
            };
            const Vec2i step{setting("multiplierX", 1), setting("multiplierY", 1)};
            if (step.x == 0 || step.y == 0) pattern.refuse("the pattern's multipliers must not be 0");
            const Vec2i offset{setting("offsetX", 0), setting("offsetY", 0)};
            const Vec2i size{setting("mapWidth", std::abs(step.x), 1), setting("mapHeight", std::abs(step.y), 1)};

            for (const NameMatch& match : matches_of(matcher, pattern["regexp"], names)) {
                // As in Tiled, a capture that is not a number counts as 0.
                const double x = detail::parse_number(match.first).value_or(0) * step.x + offset.x;
                const double y = detail::parse_number(match.second).value_or(0) * step.y + offset.y;
                if (std::max(std::abs(x), std::abs(y)) > farthest_map)
                    pattern.refuse("the pattern puts \"{}\" more than {} pixels from (0, 0)", printable(match.name),
                                   farthest_map);
                const std::string path = join_paths(folder_of(path_), match.name);
                if (const Field map = builder_.open(path); is_map(map)) {
                    add(pattern, {path, map}, {{static_cast<float>(x), static_cast<float>(y)}, Vec2(size)});
                } else {
                    builder_.warn(pattern,
                                  fmt::format("\"{}\" matches the pattern, but is not a map, so it is left out",
                                              printable(match.name)));
                }
            }
        }
    }

    static std::vector<NameMatch> matches_of(NameMatcher& matcher, const Field& regexp,
                                             std::span<const std::string> names) {
        const std::string_view expression = regexp.text();
        try {
            return matcher.find(expression, names);
        } catch (const Error& error) {
            regexp.refuse("the regexp \"{}\" {}", printable(expression.substr(0, 60)), error.what());
        }
    }

    void add(const Field& where, MapFile file, const MapPlace& place) {
        const auto [known, is_new] = corners_.try_emplace(file.path, place.corner);
        if (!is_new && known->second != place.corner)
            builder_.warn(where, fmt::format("the world has \"{}\" twice, so only its first place counts",
                                             printable(file_name_of(file.path))));
        if (!is_new) return;
        if (files_.size() == most_world_maps) where.refuse("the world has more than {} maps", most_world_maps);
        builder_.spend_memory(where, 2 * sizeof(MapLevel));
        files_.push_back(std::move(file));
        places_.push_back(place);
    }

    /// Gives each level those that it touches or overlaps, in the order of the levels.
    void link_neighbors(std::span<const Rect> areas) {
        std::vector<MapLevel>& levels = builder_.data.levels;
        std::vector<std::size_t> from_left(areas.size());
        std::iota(from_left.begin(), from_left.end(), 0);
        std::ranges::sort(from_left, {}, [&](std::size_t index) { return std::pair(areas[index].x, index); });

        std::vector<std::pair<std::size_t, std::size_t>> pairs;
        for (auto one = from_left.begin(); one != from_left.end(); ++one) {
            const Rect area = areas[*one];
            for (auto other = one + 1; other != from_left.end() && areas[*other].x <= area.end().x; ++other) {
                if (areas[*other].y > area.end().y || areas[*other].end().y < area.y) continue;
                builder_.spend_memory(root_,
                                      4 * sizeof(LevelNeighbor) + levels[*one].id.size() + levels[*other].id.size());
                pairs.insert(pairs.end(), {{*one, *other}, {*other, *one}});
            }
        }
        std::ranges::sort(pairs);
        for (const auto& [one, other] : pairs)
            levels[one].neighbors.push_back({levels[other].id, side_between(areas[one], areas[other])});
    }

    LevelBuilder& builder_;
    const std::string& path_;
    Field root_;
    std::vector<MapFile> files_;
    std::vector<MapPlace> places_;         ///< Of `files_`.
    std::map<std::string, Vec2> corners_;  ///< By the maps' paths.
};

}  // namespace

bool is_named_as_world(std::string_view path) { return extension_of(path) == ".world"; }

bool is_world(std::string_view path, const Field& root) {
    if (root.is_xml() || root.kind() != Field::Kind::record) return false;
    return is_named_as_world(path) || (root["type"].kind() == Field::Kind::text && root["type"].text() == "world");
}

void import_world(LevelBuilder& builder, const std::string& path, const Field& root) {
    builder.data.editor = "Tiled";
    WorldReader(builder, path, root).read();
}

}  // namespace parlor::tiled
