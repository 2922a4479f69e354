#include "parlor/tiles/autotile.hpp"

#include <algorithm>
#include <array>

#include "core/fail.hpp"

namespace parlor::autotile {
namespace {

struct Corner {
    int bit;
    int sides;
    Vec2i step;
};

constexpr std::array corners{Corner{up_right, up | right, {1, -1}}, Corner{down_right, down | right, {1, 1}},
                             Corner{down_left, down | left, {-1, 1}}, Corner{up_left, up | left, {-1, -1}}};

constexpr int without_lone_corners(int mask) {
    for (const Corner& corner : corners) {
        if ((mask & corner.sides) != corner.sides) mask &= ~corner.bit;
    }
    return mask;
}

constexpr std::array<int, blob_count> blob_masks = [] {
    std::array<int, blob_count> masks{};
    int count = 0;
    for (int mask = 0; mask < 256; ++mask) {
        if (without_lone_corners(mask) == mask) masks[count++] = mask;
    }
    return masks;
}();

auto same_id(const TileLayer& layer, Vec2i cell, bool edges_join) {
    return [&layer, id = layer.get(cell).id(), edges_join](Vec2i neighbor) {
        return layer.contains(neighbor) ? layer.get(neighbor).id() == id : edges_join;
    };
}

}  // namespace

int mask4(Vec2i cell, Joins joins) {
    int mask = 0;
    if (joins(cell + Vec2i{0, -1})) mask |= up;
    if (joins(cell + Vec2i{1, 0})) mask |= right;
    if (joins(cell + Vec2i{0, 1})) mask |= down;
    if (joins(cell + Vec2i{-1, 0})) mask |= left;
    return mask;
}

int mask8(Vec2i cell, Joins joins) {
    int mask = mask4(cell, joins);
    for (const Corner& corner : corners) {
        if ((mask & corner.sides) == corner.sides && joins(cell + corner.step)) mask |= corner.bit;
    }
    return mask;
}

int mask4(const TileLayer& layer, Vec2i cell, bool edges_join) { return mask4(cell, same_id(layer, cell, edges_join)); }
int mask8(const TileLayer& layer, Vec2i cell, bool edges_join) { return mask8(cell, same_id(layer, cell, edges_join)); }

int blob_index(int mask) {
    if (mask < 0 || mask > 255) fail("{} is not an autotile mask; they go from 0 to 255", mask);
    return static_cast<int>(std::ranges::lower_bound(blob_masks, without_lone_corners(mask)) - blob_masks.begin());
}

int blob_mask(int index) {
    if (index < 0 || index >= blob_count) fail("there is no autotile picture {}; they go from 0 to 46", index);
    return blob_masks[index];
}

}  // namespace parlor::autotile
