#pragma once

#include <string>

#include "lantern.hpp"

namespace lantern {

inline constexpr parlor::Rect canvas = parlor::Rect::of(parlor::Size{320, 180});

/// Collision groups.
namespace group {
enum : std::uint32_t { land = 1, heroes = 2, foes = 4, lamps = 8 };
}

/// The dark covers only the scenery and the world: the sky and all that shines keep their colours.
/// A layer of a map goes to the one that its property "layer" has.
namespace layer {
enum : int { sky = -2, scenery = -1, world = 0, shining = 1 };
}

inline std::string level_path(const std::string& name) { return "levels/" + name + ".tmx"; }

/// A scene that shows a map of assets/levels, with its sky, its darkness and its music.
class Place : public parlor::Scene {
public:
    explicit Place(const std::string& map_name) : path_(level_path(map_name)) {}

    void on_enter(parlor::Context& ctx) final;

    Lantern& game() const { return stage<Lantern>(); }
    const parlor::MapLevel& map() const { return context().assets().level(path_); }
    bool was_edited() const { return context().assets().reloaded(path_); }

    /// How much lanterns and lamps brighten that point, from 0 to about 1.
    float light_at(parlor::Vec2 point) const;

    void sound(const parlor::Sound& effect, parlor::Vec2 at) const;
    void sparks(parlor::Vec2 at, parlor::Color color, int count);
    void shake(float trauma) const;

private:
    /// Spawns what lives there.
    virtual void populate(parlor::MapLevel& level) = 0;

    std::string path_;
};

/// A behaviour in a Place.
class Resident : public parlor::Behavior {
protected:
    Place& place() const { return scene<Place>(); }
    const Sounds& sounds() const { return place().game().sounds; }
    void sound(const parlor::Sound& effect) const { place().sound(effect, global_position()); }
    /// Adds a picture from assets/sprites, which plays that tag.
    parlor::AnimationDrawable& show(const std::string& sheet, std::string_view tag,
                                    const parlor::Look& look = {}) const;
};

}  // namespace lantern
