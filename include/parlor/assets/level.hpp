#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/tiles/tile_map.hpp"

namespace parlor {

enum class ObjectShape { rectangle, ellipse, capsule, point, polygon, polyline, tile, text };

/// An object of Tiled, or an entity of LDtk. Places and angles are in the world, in its y convention.
struct MapObject {
    std::string id;   ///< The editor's, which edits never change: "12", or LDtk's iid. Properties refer to it.
    std::string key;  ///< The same, but different in every level: for saves. "levels/cave.tmx#12", or the iid.
    std::string name;
    std::string class_name;
    std::string layer;  ///< Its name.
    ObjectShape shape = ObjectShape::rectangle;
    Vec2 position;  ///< The point that the editor shows, about which it turns.
    Vec2 size;
    float rotation = 0;
    Rect bounds;               ///< The upright box round it.
    std::vector<Vec2> points;  ///< Of a polygon or a polyline; otherwise the four corners of its box, or one point.
    Tile tile;                 ///< Its picture, if it has one, with its flips.
    Sprite sprite;             ///< That tile's.
    AnimationClip animation;   ///< Empty unless that tile is animated.
    DrawOptions look;          ///< `r.draw(sprite, position, look)` shows it as the editor does.
    std::string text;
    bool visible = true;
    std::vector<std::string> tags;
    Properties properties;

    /// Returns the object's outline as it lies in the level, relative to `position`: for the collider of an actor that
    /// is spawned there. A polyline gives a chain, and an ellipse that is no circle gives a polygon. Throws, and names
    /// the object, if it is a polygon that crosses itself or has no area.
    CollisionShape collision_shape() const;
};

/// The side on which a level touches another, as seen on the screen.
enum class LevelSide { up, down, left, right, up_left, up_right, down_left, down_right, above, below, overlapping };

struct LevelNeighbor {
    std::string id;
    LevelSide side = LevelSide::up;
};

/// A map of Tiled, or a level of LDtk: a plain value. Copy it to play in it.
struct MapLevel {
    std::string name;  ///< For Tiled, its file's without the extension.
    std::string id;    ///< LDtk's iid, or Tiled's path.
    std::string class_name;
    TileMap map;                     ///< Every layer, from the lowest.
    std::vector<MapObject> objects;  ///< In the file's order, from the lowest layer.
    Properties properties;
    Rect bounds;  ///< From (0, 0), except in an infinite map: there it holds each block of 16x16 that has a tile.
    Color background = Color::transparent;

    std::string world;    ///< The name of the LDtk world or the Tiled `.world` file that it is in, if any.
    Vec2 world_position;  ///< Where its (0, 0) lies among the other levels.
    int depth = 0;        ///< Its floor in an LDtk world.
    std::vector<LevelNeighbor> neighbors;  ///< The levels of its world that it touches or overlaps.

    /// Visits each object of that class, for the game to make its own. The map no longer draws them, so call it before
    /// the map is copied.
    void spawn(std::string_view class_of_objects, FunctionRef<void(const MapObject&)> visit);
    /// Throws if an object has a class that `spawn` was never called for, as a misspelt one has.
    void check_all_spawned() const;
    /// By id, or else by name. Null if there is none.
    const MapObject* find_object(std::string_view id_or_name) const;
    /// Throws if there is none.
    const MapObject& object(std::string_view id_or_name) const;
    /// A cell of an IntGrid layer; 0 if it is empty, or outside. Throws if there is no such layer.
    int value_at(std::string_view layer, Vec2i cell) const;

private:
    std::vector<std::string> spawned_classes_;
};

}  // namespace parlor
