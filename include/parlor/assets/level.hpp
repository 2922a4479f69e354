#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/tiles/tile_map.hpp"

namespace parlor {

/// The shape that a MapObject has in its editor.
enum class ObjectShape { rectangle, ellipse, capsule, point, polygon, polyline, tile, text };

/// An object of Tiled, or an entity of LDtk. Positions and angles are in the world, in its y convention.
struct MapObject {
    std::string id;   ///< The editor's id, which edits never change: "12", or LDtk's iid. Properties refer to it.
    std::string key;  ///< An id that is unique across levels, for saves: "levels/cave.tmx#12", or LDtk's iid.
    std::string name;
    std::string class_name;
    std::string layer;  ///< The name of the object's layer.
    ObjectShape shape = ObjectShape::rectangle;
    Vec2 position;  ///< The position that the editor shows, about which the object rotates.
    Vec2 size;
    float rotation = 0;  ///< In radians.
    Rect bounds;         ///< The object's bounding box (AABB).
    /// The points of a polygon or a polyline. Otherwise the four corners of its box, or one point.
    std::vector<Vec2> points;
    Tile tile;                ///< The tile that the object shows, if any, with its flips.
    Sprite sprite;            ///< The sprite of the object's tile.
    AnimationClip animation;  ///< The animation of the object's tile. It is empty unless that tile is animated.
    DrawOptions look;         ///< With these, `r.draw(sprite, position, look)` shows the object as the editor does.
    std::string text;         ///< The content of a text object.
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

/// A level that touches or overlaps another one in their world.
struct LevelNeighbor {
    std::string id;  ///< The neighbour's `MapLevel::id`, which `Assets::level` accepts.
    LevelSide side = LevelSide::up;
};

/// A map of Tiled, or a level of LDtk. It is a plain value, so copy it before changing it in play.
struct MapLevel {
    std::string name;  ///< The level's name. For Tiled, it is the file's name without the extension.
    std::string id;    ///< The level's iid in LDtk, or the map's path for Tiled.
    std::string class_name;
    TileMap map;                     ///< All the layers, from the lowest.
    std::vector<MapObject> objects;  ///< In the file's order, from the lowest layer.
    Properties properties;
    /// The level's area. It starts at (0, 0), except that an infinite map's covers each block of 16x16 that has a tile.
    Rect bounds;
    Color background = Color::transparent;  ///< The editor's background colour, which the game must draw itself.

    std::string world;    ///< The name of the LDtk world or the Tiled `.world` file that holds the level, if any.
    Vec2 world_position;  ///< Where the level's (0, 0) lies in its world.
    int depth = 0;        ///< The level's floor in an LDtk world.
    std::vector<LevelNeighbor> neighbors;  ///< The levels of the same world that this one touches or overlaps.

    /// Calls `visit` for each object of that class, so that the game can create its own entity. The map then no longer
    /// draws those objects, so call this before the map is copied.
    void spawn(std::string_view class_of_objects, FunctionRef<void(const MapObject&)> visit);
    /// Throws if an object has a class that `spawn` was never called for, which catches misspelt classes.
    void check_all_spawned() const;
    /// Returns the object with that id, or else with that name, or null if there is none.
    const MapObject* find_object(std::string_view id_or_name) const;
    /// Returns the object with that id, or else with that name. Throws if there is none.
    const MapObject& object(std::string_view id_or_name) const;
    /// Returns the value of a cell of an IntGrid layer, or 0 if the cell is empty or outside the layer. Throws if there
    /// is no such layer.
    int value_at(std::string_view layer, Vec2i cell) const;

private:
    std::vector<std::string> spawned_classes_;
};

}  // namespace parlor
