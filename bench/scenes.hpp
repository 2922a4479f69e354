#pragma once

#include <parlor/core.hpp>
#include <parlor/image.hpp>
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
};

struct Scene {
    std::string name;
    Kind kind = Kind::cutout;
    std::vector<parlor::Image> images{};
    std::vector<std::vector<Item>> frames{};
};

std::vector<Scene> make_scenes();

}  // namespace bench
