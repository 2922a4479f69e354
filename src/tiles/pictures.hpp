// Drawing one tile's picture, in a cell or as a decal.
#pragma once

#include "parlor/gfx/renderer.hpp"
#include "tiles/grid.hpp"

namespace parlor::detail {

struct TilePicture {
    Sprite sprite{};
    Vec2i offset{};
    Vec2 size{};  ///< Zero for the sprite's own.
};

/// Draws on a layer's page, inside a transform to the layer's position.
class PagePainter {
public:
    PagePainter(Renderer& r, const TileLayer& layer, Color tint);

    const CellGrid& grid() const { return grid_; }

    void draw(const TilePicture& picture, Vec2i cell, TileFlips flips) const;
    /// `view` is the part of the page that shows.
    void draw(const TilePicture& picture, const TileDecal& decal, const PageBox& view) const;

private:
    /// `foot` is the bottom-left corner, in the renderer's space.
    void stand(const Sprite& sprite, Vec2 foot, Vec2 size, TileFlips flips, Color tint) const;
    void repeat(const Sprite& sprite, const TileDecal& decal, Point size, PageBox view) const;

    Renderer& r_;
    const TileLayerOptions& options_;
    CellGrid grid_;
    Color tint_;
    YAxis y_axis_;
    float downward_;
};

/// Where the picture would stand if it were not rotated.
double foot_of(const TileDecal& decal, const TilePicture& picture);

}  // namespace parlor::detail
