// A frame of a huge tile map, beside the same view of a small one.
#include <memory>
#include <parlor/gfx.hpp>
#include <parlor/tiles.hpp>

#include "duel.hpp"
#include "scenes.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr int small_side = 64;
/// Large enough for the small map to fill the frame.
constexpr int cell_size = 24;
constexpr int kinds = 8;

/// Shows the middle of a full map, whose pattern repeats every `small_side` cells.
class MapView {
public:
    explicit MapView(int side) : corner_(Vec2i{1, 1} * (side / 2 / small_side * small_side * cell_size)) {
        Random random(1);
        for (TileId id = 1; id <= kinds; ++id) {
            const Image picture(cell_size, cell_size, Color::hsv(random.unit(), 0.6f, 0.8f));
            map_.tile_set().set(id, {.sprite = gfx_.texture(picture)});
        }
        std::vector<TileId> pattern(std::size_t{small_side} * small_side);
        for (TileId& id : pattern) id = random.integer(1, kinds);
        TileLayer& layer = map_.add(TileLayer({side, side}, {.cell_size = {cell_size, cell_size}}));
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) layer.set({x, y}, pattern[y % small_side * small_side + x % small_side]);
        }
    }

    /// Gives a sum of pixels along the frame's diagonal.
    std::uint64_t draw() {
        camera_.set_position(corner_ + Vec2i{29, 83} * (frames_++ % frames_per_scene));
        gfx_.render(frame_size, background, [&](Renderer& r) { r.with_camera(camera_, [&] { map_.draw(r); }); });
        const Frame frame = gfx_.frame();
        std::uint64_t sum = 0;
        for (int y = 0; y < frame.size.h; y += cell_size) {
            sum = sum * 31 + frame.pixels[y * frame.stride + y * frame.size.w / frame.size.h];
        }
        return sum;
    }

private:
    Graphics gfx_{{.threads = 1}};
    TileMap map_;
    Camera2D camera_{frame_size};
    Vec2i corner_;
    int frames_ = 0;
};

}  // namespace

std::vector<Duel> tile_map_duels() {
    const auto view_of = [](int side) -> Work {
        return [view = std::make_shared<MapView>(side)] { return view->draw(); };
    };
    return {{"map-4096", "a 64x64 map", Ratio::cost, 16 * frames_per_scene,
             [=] { return Sides{view_of(4096), view_of(small_side)}; }}};
}

}  // namespace bench
