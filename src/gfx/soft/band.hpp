#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "gfx/recording/draw_list.hpp"
#include "gfx/soft/depth_band.hpp"
#include "gfx/soft/edge_area.hpp"
#include "gfx/soft/spans.hpp"
#include "gfx/surface.hpp"

namespace parlor::detail {

/// A band's rows fit in one word, so a vector of words describes several of its columns at once.
inline constexpr int band_rows = rows_per_word;
inline constexpr RowBits all_rows = ~RowBits{0};

/// One thread's share of a frame: some whole rows, and the commands that touch them.
struct Band {
    /// So many indices before and after `commands` can be read too, and are those of some command.
    static constexpr int spare_indices = 16;

    const DrawList& list;
    Surface& target;
    int top;
    int bottom;
    std::span<const std::uint32_t> commands;  ///< Indices into the list, back to front.
    /// How many of them, from the back, to search for hidden pixels. Any count gives the same picture.
    std::size_t hidable;
};

inline int band_count(const DrawList& list) { return (list.size.h + band_rows - 1) / band_rows; }

/// Whether the pixels of a command could hide those behind them.
inline bool may_hide(const Command& command) {
    if (command.paint == Paint::facet || is_anti_aliased(command.shape)) return false;
    return command.blend == Blend::replace || (command.blend == Blend::alpha && is_opaque(command.color));
}

/// Those that a box has in a band, which it must touch.
inline RowBits rows_in_band(Box box, int band_top) {
    const int first = std::max(box.top - band_top, 0);
    const int end = std::min(box.bottom - band_top, band_rows);
    return all_rows << first & all_rows >> (band_rows - end);
}

/// The part of a box that lies between the first and the last of some rows of a band.
inline Box box_of_rows(Box box, int band_top, RowBits rows) {
    return Box::of(box.left, band_top + std::countr_zero(rows), box.right,
                   band_top + static_cast<int>(std::bit_width(rows)));
}

/// The part of a command that nothing in front of it hides.
struct VisiblePart {
    const Command* command;
    RowBits rows;
    Opacity opacity;            ///< Of its colours, within the band.
    std::uint32_t stash_begin;  ///< Its vectors in the stash, if they were worked out ahead.
    std::uint32_t stash_end;
};

/// Where a smooth polygon's areas are added up, for a band that is cut into strips one vector wide. Each pixel has a
/// cell that holds by how much its area differs from that of the pixel above. All is 0 between commands.
struct CoverageCells {
    struct Strip {
        RowBits touched = 0;  ///< The rows in which a cell may not be 0.
        Area step = 0;        ///< This is added to the top row, here and in every strip to the right.
    };
    struct alignas(64) Block {
        std::array<Area, band_rows> cells;
    };

    std::vector<Strip> strips;
    std::vector<std::uint32_t> pieces;  ///< Of the edges that are being added.
    std::vector<Block> blocks;  ///< A strip has one for each of its lanes, which together hold its rows in order.
};

/// One thread's working memory, kept from band to band.
struct alignas(64) Workspace {
    std::vector<std::uint32_t> indices;  ///< The band's commands, if several threads sorted them.
    SpanFinder spans;
    CoverageCells cells;
    std::vector<RowBits> covered;  ///< For each column, the rows that something opaque is in front of.
    std::vector<VisiblePart> parts;
    std::vector<Pixel> stash_pixels;
    std::vector<std::uint32_t> stash_offsets;  ///< Where each vector goes, in pixels from the band's corner.

    DepthBand depth;

    // Spare bands, for effects.
    Surface colors;
    Surface shape;
    Surface coverage;
    Surface shown;
    int coverage_mask = no_entry;  ///< Whose coverage that is, in this band.
    std::array<Fragment, 64> fragments;
};

/// Writes how much a smooth shape covers of each pixel of an area, which is at most a band high, into all four channels
/// of `levels`. It returns the columns that it has written, outside which nothing is covered.
using FindCoverage = Box (*)(const DrawList& list, const Command& command, Box area, CoverageCells& cells,
                             Surface& levels);

/// Code that paints bands, for one kind of processor.
struct Kernel {
    std::string_view name;
    void (*paint)(const Band& band, Workspace& workspace) = nullptr;
    FindCoverage find_coverage = nullptr;
    ImportRow import_row = nullptr;
};

/// The kernels that this processor can run, fastest first. The last is always the reference.
std::vector<Kernel> supported_kernels();

}  // namespace parlor::detail
