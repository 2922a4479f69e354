#include "assets/ldtk/project.hpp"

#include <algorithm>
#include <set>

#include "assets/ldtk/level_reader.hpp"
#include "core/log.hpp"

namespace parlor::ldtk {
namespace {

std::vector<LevelNeighbor> neighbors_of(const Field& level) {
    // In the order of LevelSide.
    constexpr auto sides = std::to_array<std::string_view>({"n", "s", "w", "e", "nw", "ne", "sw", "se", ">", "<", "o"});
    std::vector<LevelNeighbor> neighbors;
    for (const Field& neighbor : level["__neighbours"].items()) {
        const auto side = std::ranges::find(sides, neighbor["dir"].text());
        if (side == sides.end()) continue;
        neighbors.push_back({std::string(neighbor["levelIid"].or_else(neighbor["levelUid"]).text()),
                             static_cast<LevelSide>(side - sides.begin())});
    }
    return neighbors;
}

class ProjectReader {
public:
    ProjectReader(LevelBuilder& builder, const std::string& path, const Field& root)
        : builder_(builder), path_(path), definitions_(builder, path, root["defs"]) {}

    void read(const Field& root) {
        count_cells(root);
        for (const Field& world : root["worlds"].items()) count_cells(world);
        read_world(root, "");
        for (const Field& world : root["worlds"].items()) read_world(world, world["identifier"].text());
        if (builder_.data.levels.empty() && !builder_.has_faults()) root.refuse("the project has no levels");
        definitions_.warn_of_unused();
    }

private:
    /// Each layer is filled as it is read, so too many cells are refused first.
    void count_cells(const Field& world) {
        for (const Field& entry : world["levels"].items()) {
            const Field file = entry["externalRelPath"];
            const std::optional<Field> level = !file || entry["layerInstances"] ? entry : builder_.open(path_, file);
            if (!level) continue;
            for (const Field& layer : (*level)["layerInstances"].items()) {
                const std::string_view type = layer["__type"].text();
                if (type != "IntGrid" && type != "Tiles" && type != "AutoLayer") continue;
                cells_ += detail::cells_in_blocks({0, 0, layer["__cWid"].integer(0, TileLayer::max_side),
                                                   layer["__cHei"].integer(0, TileLayer::max_side)});
                builder_.expect_cells(layer, cells_);
            }
        }
    }

    void read_world(const Field& world, std::string_view name) {
        const std::string_view layout = world["worldLayout"].text_or();
        Vec2 next_in_line;
        for (const Field& entry : world["levels"].items()) {
            const std::optional<Field> content = content_of(entry);
            if (!content) continue;
            builder_.spend_memory(entry, 2 * sizeof(MapLevel) + name.size());
            MapLevel& level = builder_.data.levels.emplace_back(read_level(builder_, definitions_, path_, *content));
            level.world = name;
            level.depth = entry["worldDepth"].integer_or(0);
            level.neighbors = neighbors_of(entry);

            // In a line, levels have no places of their own.
            const Vec2 corner = layout.starts_with("Linear")
                                    ? next_in_line
                                    : Vec2{entry["worldX"].number_or(0), entry["worldY"].number_or(0)};
            next_in_line += layout == "LinearVertical" ? Vec2{0, level.bounds.h} : Vec2{level.bounds.w, 0};
            level.world_position =
                detail::LevelSpace{builder_.options.y_axis}.rect(level.bounds.moved(corner)).position();
        }
    }

    std::optional<Field> content_of(const Field& entry) {
        const Field file = entry["externalRelPath"];
        if (!file || entry["layerInstances"]) return entry;
        const std::optional<Field> content = builder_.open(path_, file);
        if (content && !level_files_.insert(LevelBuilder::path_in(path_, file)).second) {
            file.refuse("two levels have the file \"{}\"", printable(file.text()));
        }
        return content;
    }

    LevelBuilder& builder_;
    const std::string& path_;
    Definitions definitions_;
    std::set<std::string> level_files_;
    std::int64_t cells_ = 0;
};

}  // namespace

bool is_ldtk(const Field& root) {
    return !root.is_xml() && (root["layerInstances"] || (root["defs"] && (root["jsonVersion"] || root["levels"])));
}

void import_project(LevelBuilder& builder, const std::string& path, const Field& root) {
    if (root["layerInstances"])
        root.refuse("this is one level of an LDtk project; open the project's .ldtk file, and name the level");
    builder.data.editor = "LDtk";
    ProjectReader(builder, path, root).read(root);
}

}  // namespace parlor::ldtk
