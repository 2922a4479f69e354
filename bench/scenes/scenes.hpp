#pragma once

#include <algorithm>
#include <array>
#include <parlor/core.hpp>
#include <parlor/image.hpp>
#include <parlor/tiles.hpp>
#include <span>
#include <string>
#include <vector>

namespace bench {

inline constexpr parlor::Size frame_size{1280, 720};
inline constexpr parlor::Color background{20, 24, 46};
inline constexpr int frames_per_scene = 8;
inline constexpr int spark_size = 3;

/// What all of a scene's items are. Each contender has its best set-up for each.
enum class Kind {
    cutout,  ///< Opaque or binary-alpha pictures.
    tinted,  ///< A soft white picture, tinted.
    turned,  ///< Binary-alpha pictures, turned and scaled about their centres.
    spark,   ///< Additive squares.
};

/// How Parlor is given a scene's items. The peers always get them one by one.
enum class Source {
    calls,          ///< One drawing call for each.
    tile_map,       ///< As a TileMap whose layers are the scene's `tile_layers`.
    particle_pool,  ///< As the particles of one pool, which has those of the first frame.
};

/// A layer of a scene that is made of tiles.
struct SceneLayer {
    parlor::TileLayer cells;  ///< A tile's id is one more than the index of its image.
    parlor::Vec2i scroll;     ///< How far the layer moves from one frame to the next.
};

struct Item {
    parlor::Vec2i position{};  ///< The top-left corner; the centre, when turned.
    int image = 0;
    parlor::Color color = parlor::Color::white;
    float angle = 0;
    float scale = 1;
    bool flip_x = false;
    bool flip_y = false;
};

struct Scene {
    std::string name;
    Kind kind = Kind::cutout;
    std::vector<parlor::Image> images{};
    std::vector<std::vector<Item>> frames{};
    /// Parlor's pictures share an atlas, with a soft one. The peers are faster with theirs apart.
    bool is_packed = false;
    /// Each holds an equal share of a frame's items.
    std::vector<parlor::Recti> clips{parlor::Recti::of(frame_size)};
    Source source = Source::calls;
    std::vector<SceneLayer> tile_layers{};
    /// How many times as fast as the faster peer Parlor should be, on one thread and on two.
    std::array<double, 2> targets{2, 2};

    /// Whether its pictures are all of one size.
    bool is_regular() const {
        return std::ranges::all_of(images,
                                   [&](const parlor::Image& image) { return image.size() == images[0].size(); });
    }
    std::span<const Item> share(std::span<const Item> items, std::size_t clip) const {
        return items.subspan(clip * (items.size() / clips.size()), items.size() / clips.size());
    }
};

/// The same scene with no flips, but with a picture for each way round, as the peers are fastest with it.
Scene with_flipped_copies(Scene scene);

std::vector<Scene> make_scenes();

}  // namespace bench
