#pragma once

#include <algorithm>
#include <parlor/core.hpp>
#include <parlor/image.hpp>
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
