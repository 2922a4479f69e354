#pragma once

#include <vector>

#include "collision/broad_phase/sized_grids.hpp"
#include "core/ownership/simulation_references.hpp"

namespace parlor::detail {

/// Finds which boxes meet. Its grids are rebuilt, never mended; so each box is given room to go on as it last moved,
/// and while it stays in that room, the grids and the pairs that were found in them hold.
///
/// A box that has left its room is "loose". Each search looks at all of those, and each tick finds their pairs anew.
/// Once that has cost as much as a rebuild, there is one.
class BroadPhase {
public:
    /// A box in no group that collides with none takes no part.
    struct Groups {
        std::uint32_t member_of = 0;
        std::uint32_t collides_with = 0;

        bool takes_part() const { return (member_of | collides_with) != 0; }
    };

    /// Indexes start at 0, and grow by one at a time. The box is `shape`, swept from one position to another.
    void set(std::uint32_t index, const Bounds& shape, Vec2 from, Vec2 to, Groups groups);
    void move(std::uint32_t index, Vec2 position) { follow(index, tracks_[index].shape.moved(position)); }
    /// Changes a box's shape, which counts as no move. One that still fits its room stays settled.
    void reshape(std::uint32_t index, const Bounds& shape, Vec2 from, Vec2 to);
    void sweep(std::uint32_t index, Vec2 from, Vec2 to);

    bool meet(IndexPair pair) const { return tracks_[pair.a].bounds.meets(tracks_[pair.b].bounds); }
    /// In order, each pair that meets, and some that are near: which ones depends on when it was searched, so no result
    /// may. It holds until the next change or search.
    std::span<const IndexPair> pairs();
    /// Visits, once, each member of `mask` that the swept box meets. The visitor may call only `search_in_place`.
    void search(const SweptBox& sweep, std::uint32_t mask, FunctionRef<void(std::uint32_t)> visit);
    /// Visits what `search` does, but never sorts the colliders anew to make later searches quicker.
    void search_in_place(const SweptBox& sweep, std::uint32_t mask, FunctionRef<void(std::uint32_t)> visit) const;
    /// Returns a length over which a search meets a few boxes. No result may depend on it.
    double usual_size() const { return settled_grids_.usual_size(); }

private:
    struct alignas(64) Track {
        Bounds shape{};  ///< About its position.
        Bounds bounds{};
        Bounds room{};  ///< Everywhere, while it is loose.
        Vec2 step{};    ///< Its last move.
        Vec2 earlier_step{};
    };

    void follow(std::uint32_t index, const Bounds& bounds) {
        Track& track = tracks_[index];
        track.earlier_step = track.step;
        track.step = bounds.low - track.bounds.low;
        track.bounds = bounds;
        if (!track.room.holds(bounds)) loosen(index);
    }
    /// Adds a proxy for a box, if it takes part.
    void add_to(SizedGrids& grids, std::uint32_t index, const Bounds& bounds) const;
    void loosen(std::uint32_t index);
    void rebuild();
    /// Takes the loose boxes out of a list, and leaves the rest in order.
    void keep_settled(PairList& pairs) const;

    std::vector<Track> tracks_;
    std::vector<Groups> groups_;
    std::vector<std::uint8_t> is_loose_;
    std::vector<std::uint32_t> loose_;
    std::uint32_t loose_groups_ = 0;  ///< Holds the groups that any loose box is a member of.
    std::size_t loose_cost_ = 0;      ///< Since the last rebuild, in looks at a box.
    /// Then a search from outside the simulation, as from `draw`, must change nothing.
    bool is_in_snapshots_ = is_allocating_for_snapshots();

    SizedGrids settled_grids_;
    SizedGrids loose_grids_;
    bool has_pairs_ = false;  ///< Whether `pairs_` holds all those of the settled boxes.
    PairList pairs_;
    PairList loose_pairs_;
    PairSorter sorter_;
};

}  // namespace parlor::detail
