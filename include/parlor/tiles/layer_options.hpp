#pragma once

#include <optional>
#include <string>

#include "parlor/core/rect.hpp"
#include "parlor/gfx/draw_options.hpp"
#include "parlor/tiles/properties.hpp"
#include "parlor/tiles/tile.hpp"

namespace parlor {

/// The shape and arrangement of a layer's cells.
enum class TileLayout {
    orthogonal,  ///< Rectangles, in straight rows and columns.
    isometric,   ///< Diamonds: columns run down to the right, and rows down to the left.
    staggered,   ///< Diamonds, with every other row shifted by half a cell.
    hexagonal,   ///< Hexagons, with every other row shifted by half a cell.
};

/// How a layer's cells are arranged. A cell's size is that of its bounding box, rounded down to an even number where
/// rows are shifted.
struct TileGrid {
    TileLayout layout = TileLayout::orthogonal;
    bool shift_columns = false;  ///< Shifts every other column down, instead of every other row to the right.
    bool shift_even = false;     ///< Shifts the even rows or columns, instead of the odd ones.
    int hex_side = 0;            ///< The length of a hexagon's vertical or horizontal sides.
};

/// The order in which an orthogonal layer is drawn: the direction along each row, and then from row to row.
enum class TileOrder { right_down, right_up, left_down, left_up };

/// Makes a layer seem farther away, or nearer. It changes only the picture.
struct TileParallax {
    /// How much of the camera's motion the layer follows: 0 stays on the screen, and 1 moves with the world.
    Vec2 factor{1, 1};
    /// The layer is undisplaced when the middle of the view is at this point, which is measured right and down from the
    /// layer's top-left corner.
    Vec2 origin{};
    float scale = 1;  ///< Scales the layer's picture about `origin`.
};

/// What a layer was in its editor. An image layer or an object layer has no cells, only decals.
enum class LayerKind { tiles, image, objects, values };

/// The settings of a TileLayer.
struct TileLayerOptions {
    std::string name{};      ///< The name for `TileMap::layer`, and for error messages.
    Size cell_size{16, 16};  ///< In world units.
    Vec2 position{};         ///< The top-left corner of the layer's bounding box, or the bottom-left corner with +y up.
    YAxis y_axis = YAxis::down;  ///< The y convention. A map gives its own to its layers.
    Color tint = Color::white;
    Blend blend = Blend::alpha;
    bool visible = true;
    bool collides = true;  ///< If false, the layer is scenery, which stops neither bodies nor light.
    bool stretch = false;  ///< Scales pictures to fit their cells. Otherwise a pixel is one world unit.
    bool solid = false;    ///< Makes the layer's open tiles solid too, unless they have flags.
    bool endless = false;  ///< Accepts tiles outside the layer's size too, up to `max_side` from cell (0, 0).
    TileGrid grid{};
    TileOrder order = TileOrder::right_down;
    TileParallax parallax{};
    std::string group{};  ///< The groups that contain the layer, from the outermost, with slashes between them.
    LayerKind kind = LayerKind::tiles;  ///< What the layer was in its editor, for the game to read.
    std::string class_name{};           ///< The layer's class in its editor, for the game to read.
    Properties properties{};            ///< The layer's custom properties, for the game to read.
};

/// How a tile layer or a tile map is drawn.
struct TileDrawOptions {
    Vec2 offset{};  ///< Moves the layer in the current space.
    Color tint = Color::white;
    std::optional<int> row{};  ///< If set, only this row of `visible_rows` is drawn.
    bool parallax = true;      ///< If false, the layers' parallax is ignored.
};

/// A tile's picture that is not tied to the grid, and is drawn over a layer's cells. It never collides. Lengths are
/// right and down the screen, and angles are clockwise, in both y conventions.
struct TileDecal {
    Tile tile{};
    Vec2 position{};  ///< Where the pivot lies, from the layer's top-left corner.
    Vec2 size{};      ///< The size at which it is drawn. The default is the picture's own size.
    Vec2 pivot{};     ///< The point that is placed at `position`, in fractions of the size.
    Color tint = Color::white;
    float rotation = 0;
    bool repeat_x = false;  ///< Repeats the decal endlessly along x. It is then neither rotated nor flipped.
    bool repeat_y = false;  ///< Repeats the decal endlessly along y. It is then neither rotated nor flipped.
    Rect limit{};           ///< Unless this is empty, the repeats are clipped to it.
    std::string tag{};      ///< A name for the game's use. For an editor's object, it is the object's class.
};

}  // namespace parlor
