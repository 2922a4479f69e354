// A crowd that chases a moving goal by a flow field, beside one A* search for each chaser.
#include <memory>
#include <parlor/core.hpp>
#include <parlor/tiles.hpp>

#include "duel.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr int maze_side = 256;
constexpr int chaser_count = 1000;
/// The goal and the chasers cross a cell in so many ticks: 7.5 cells a second.
constexpr int ticks_per_cell = 8;

class Chase {
public:
    Chase() {
        Random random(1);
        const auto any_cell = [&] { return Vec2i{random.integer(0, maze_side - 1), random.integer(0, maze_side - 1)}; };
        // Short walls, and patches of mud, everywhere but on the row that the goal runs along.
        for (int i = 0; i < 2500; ++i) {
            const Vec2i start = any_cell();
            const Vec2i along = i % 2 == 0 ? Vec2i{1, 0} : Vec2i{0, 1};
            for (int step = 0; step < 6; ++step) {
                const Vec2i cell = start + along * step;
                if (grid_.cells().contains(cell) && cell.y != goal().y)
                    grid_.set_cost(cell, i % 5 == 0 ? 4 : PathGrid::blocked);
            }
        }
        field_.aim(grid_, goal());
        while (std::ssize(chasers_) < chaser_count) {
            const Vec2i cell = any_cell();
            if (grid_.cost(cell) != PathGrid::blocked && field_.next(cell)) chasers_.push_back(grid_.center_of(cell));
        }
        for (std::size_t i = 0; i < chasers_.size(); i += 50) {
            const Vec2i cell = grid_.cell_at(chasers_[i]);
            if (grid_.find_path(cell, goal()).cost != field_.cost_from(cell))
                throw Error("chasers: A* and the field disagree");
        }
    }

    void flow() {
        ++tick_;
        if (field_.goal() != goal()) field_.aim(grid_, goal());
        for (Vec2& chaser : chasers_) chaser += field_.direction(chaser) / ticks_per_cell;
    }

    /// Each searches anew as often as the goal changes its cell, and they take turns.
    void search() {
        ++tick_;
        for (std::size_t i = tick_ % ticks_per_cell; i < chasers_.size(); i += ticks_per_cell) {
            const GridPath path = grid_.find_path(grid_.cell_at(chasers_[i]), goal());
            if (path && path.cells.size() > 1) chasers_[i] = grid_.center_of(path.cells[1]);
        }
    }

private:
    Vec2i goal() const { return {(maze_side / 2 + tick_ / ticks_per_cell) % maze_side, maze_side / 2}; }

    PathGrid grid_{{maze_side, maze_side}};
    FlowField field_;
    std::vector<Vec2> chasers_;
    int tick_ = 0;
};

}  // namespace

std::vector<Duel> chaser_duels() {
    return {{"chasers", "A* for each", as_fast(2), ticks_per_cell, [] {
                 return Sides{[chase = std::make_shared<Chase>()] { return chase->flow(), 0; },
                              [chase = std::make_shared<Chase>()] { return chase->search(), 0; }};
             }}};
}

}  // namespace bench
