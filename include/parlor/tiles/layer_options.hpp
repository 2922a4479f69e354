#pragma once

#include <optional>
#include <string>

#include "parlor/core/rect.hpp"
#include "parlor/gfx/draw_options.hpp"
#include "parlor/tiles/properties.hpp"
#include "parlor/tiles/tile.hpp"

namespace parlor {

enum class TileLayout {
    orthogonal,
    isometric,  ///< Diamonds: columns run down to the right, and rows down to the left.
    staggered,  ///< Diamonds, with every other row shifted by half a cell.
    hexagonal,  ///< Hexagons, likewise.
};

/// How a layer's cells lie. A cell's size is that of the box round it, rounded down to even where rows are shifted.
struct TileGrid {
    TileLayout layout = TileLayout::orthogonal;
    bool shift_columns = false;  ///< Every other column is shifted down, in place of every other row to the right.
    bool shift_even = false;     ///< The even ones are shifted, in place of the odd.
    int hex_side = 0;            ///< The length of a hexagon's upright or level sides.
};

/// The way along each row, and from row to row, in which an orthogonal layer is drawn.
enum class TileOrder { right_down, right_up, left_down, left_up };

/// Makes a layer seem farther off, or nearer. It changes only the picture.
struct TileParallax {
    Vec2 factor{1, 1};  ///< Its share of the camera's motion: 0 stays on the screen, and 1 moves with the world.
    Vec2 origin{};      ///< With the view's middle here, it is in its place. Right and down from its top-left corner.
    float scale = 1;    ///< About that point.
};

/// What a layer was in its editor. One of an image or of objects has no cells, only decals.
enum class LayerKind { tiles, image, objects, values };

struct TileLayerOptions {
    std::string name{};
    Size cell_size{16, 16};      ///< In world units.
    Vec2 position{};             ///< Of the box round its `size()`: the top-left corner, or with +y up the bottom-left.
    YAxis y_axis = YAxis::down;  ///< A map gives its layers its own.
    Color tint = Color::white;
    Blend blend = Blend::alpha;
    bool visible = true;
    bool collides = true;  ///< Otherwise it is scenery, which stops neither bodies nor light.
    bool stretch = false;  ///< Pictures are scaled to their cells. Otherwise a pixel is a world unit.
    bool solid = false;    ///< Its open tiles are solid too, unless they have flags.
    bool endless = false;  ///< It takes tiles outside its size too, up to `max_side` from cell (0, 0).
    TileGrid grid{};
    TileOrder order = TileOrder::right_down;
    TileParallax parallax{};
    std::string group{};                ///< The groups that it is in, from the outermost, with slashes between them.
    LayerKind kind = LayerKind::tiles;  ///< This and the rest are for the game.
    std::string class_name{};
    Properties properties{};
};

struct TileDrawOptions {
    Vec2 offset{};  ///< Moves the layer in the space drawn in.
    Color tint = Color::white;
    std::optional<int> row{};  ///< Draws only that one of `visible_rows`.
    bool parallax = true;      ///< Otherwise every layer is in its place.
};

/// A tile's picture that lies free on a layer, over its cells. It never collides.
/// Lengths are right and down the screen, and angles clockwise, in both y conventions.
struct TileDecal {
    Tile tile{};
    Vec2 position{};  ///< Of its pivot, from the layer's top-left corner.
    Vec2 size{};      ///< By default the picture's own.
    Vec2 pivot{};     ///< In fractions of its size.
    Color tint = Color::white;
    float rotation = 0;
    bool repeat_x = false;  ///< It is repeated without end. Then it is neither rotated nor flipped.
    bool repeat_y = false;
    Rect limit{};       ///< Unless this is empty, the repeats are cut to it.
    std::string tag{};  ///< For the game. That of an editor's object is its class.
};

}  // namespace parlor
