#pragma once

#include <vector>

#include "gfx/recording/draw_list.hpp"
#include "gfx/recording/perspective.hpp"

namespace parlor::detail {

/// Puts the commands of a 3D scope in painting order: the sky, backdrops, solid facets, translucent ones from back to
/// front, and then overlays. Facets of one plane keep the order of their layers and calls, as they would in 2D.
class DepthSorter {
public:
    /// The scope's runs start at `first_run`. They become one, of that layer and mask.
    void sort(DrawList& list, const Perspective& perspective, std::size_t first_run, std::int64_t layer, int shape_of);

private:
    enum class Turn : std::uint8_t { sky, backdrop, solid, translucent, overlay };

    struct Entry {
        Turn turn;
        std::uint32_t tier;
        float distance;
        std::uint32_t place;  ///< Among the scope's, by layer and call.
        std::uint32_t command;
    };

    /// A plane that has something translucent. From that on, all of it is painted together.
    struct Sheet {
        Slope nearness;
        std::uint32_t first_place;
        float distance = 0;
        Box box{};
        std::uint32_t tier = 0;  ///< Higher ones are painted first, whatever their distance.
    };

    /// A level sheet. One may be as wide as the world, so its distance says little about what it covers.
    struct Floor {
        double drop;  ///< From the eye's height.
        Sheet* sheet;
    };

    void gather(const DrawList& list, std::int64_t layer);
    /// Rounding parts a poster from the rotated wall that it is on. This gives both the very same slope.
    void join_planes(DrawList& list, const Perspective& perspective);
    void find_sheets(const DrawList& list);
    Sheet* sheet_of(const DrawList& list, const Entry& entry);
    /// Puts each floor after what is seen through it, and before all else.
    void assign_tiers(const Perspective& perspective);

    std::vector<Run> runs_;
    std::vector<Entry> entries_;
    std::vector<Slope> walls_;
    std::vector<Sheet> sheets_;
    std::vector<Floor> floors_;
};

}  // namespace parlor::detail
