#pragma once

#include "assets/tiled/shapes.hpp"
#include "assets/tiled/tile_sets.hpp"

namespace parlor::tiled {

/// Reads the objects of one map, with their templates.
class ObjectReader {
public:
    ObjectReader(LevelBuilder& builder, PropertyReader& properties, TileSets& sets, std::string file,
                 const Projection& projection, const detail::LevelSpace& space)
        : builder_(builder),
          properties_(properties),
          sets_(sets),
          file_(std::move(file)),
          projection_(projection),
          space_(space) {}

    /// Adds a layer's objects to the level, and the pictures of those that have one to its top layer.
    void read_layer(const Field& layer, Vec2 offset, MapLevel& level);
    /// For a template that is opened by itself.
    void read_template_file(const Field& root, MapLevel& level);

private:
    /// An object, as far as its templates and then its own fields have described it.
    struct Draft {
        Form form{};
        std::string_view name{};
        std::string_view class_name{};
        std::string_view text{};
        Tile tile{};
        const TileSetInfo* set = nullptr;  ///< Of a tile object, whose `tile` is empty if the set has lost it.
        bool visible = true;
        float opacity = 1;
        Properties properties{};
        int templates = 0;  ///< How many lie behind it.
    };

    /// `holder` is the template that it is in, if any.
    Draft read_draft(const std::string& file, const Field& object, const std::optional<Field>& holder);
    Draft read_template(const std::string& file, const Field& reference);
    void read_tile(const std::string& file, const Field& gid, const std::optional<Field>& holder, Draft& draft);
    std::optional<TileDecal> add(const Field& where, const Draft& draft, int id, Vec2 offset, MapLevel& level);
    TileDecal place_picture(const Draft& draft, MapObject& object) const;

    LevelBuilder& builder_;
    PropertyReader& properties_;
    TileSets& sets_;
    std::string file_;
    Projection projection_;
    detail::LevelSpace space_;
    std::map<std::string, Draft> templates_;
    std::vector<std::string> open_templates_;
    std::map<int, int> uses_of_ids_;
    int unnumbered_ = 0;
};

}  // namespace parlor::tiled
