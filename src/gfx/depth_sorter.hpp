#pragma once

#include <vector>

#include "gfx/draw_list.hpp"

namespace parlor::detail {

/// Puts the commands of a 3D scope in painting order: backdrops, solid facets, translucent ones from back to front,
/// and then overlays. Facets of one plane keep the order of their layers and calls, as they would in 2D.
class DepthSorter {
public:
    /// The scope's runs start at `first_run`. They become one, of that layer and mask.
    void sort(DrawList& list, std::size_t first_run, std::int64_t layer, int shape_of);

private:
    enum class Turn : std::uint8_t { backdrop, solid, translucent, overlay };

    struct Entry {
        Turn turn;
        float distance;
        std::uint32_t place;  ///< Among the scope's, by layer and call.
        std::uint32_t command;
    };

    /// A plane that has something translucent. From that on, all of it is painted together.
    struct Sheet {
        Slope nearness;
        std::uint32_t first_place;
        float distance;
    };

    void gather(const DrawList& list);
    void join_sheets(const DrawList& list);

    std::vector<Run> runs_;
    std::vector<Entry> entries_;
    std::vector<Sheet> sheets_;
};

}  // namespace parlor::detail
