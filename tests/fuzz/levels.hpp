// What the fuzzers of Tiled and LDtk share. Form feeds part the input into a main file and those that it may name.
#pragma once

#include <array>
#include <cstdlib>

#include "files/paths.hpp"
#include "parlor/assets/import.hpp"
#include "parlor/collision.hpp"
#include "parlor/core/error.hpp"
#include "parlor/gfx.hpp"

namespace parlor::test {

class InputFiles final : public FileSystem {
public:
    explicit InputFiles(std::string_view input) {
        for (std::string_view& part : parts_) {
            part = input.substr(0, input.find('\f'));
            input.remove_prefix(std::min(part.size() + 1, input.size()));
        }
    }

private:
    std::uint64_t stamp_of(const std::string& path) const override { return path.starts_with('x') ? 0 : 1; }
    std::vector<std::string> names_in(const std::string&) const override {
        return {parts_[3].empty() ? "main" : "a.tiled-project", "m0_0.tmx", "m-1_0.tmx", "m1_99.tmx"};
    }
    std::vector<std::uint8_t> content_of(const std::string& path, std::size_t) const override {
        static const std::vector<std::uint8_t> sheet = Image(128, 48, {9, 99, 199, 200}).to_png();
        static const std::vector<std::uint8_t> small = Image(4, 4, Color::white).to_png();
        const std::string kind = extension_of(path);
        if (kind == ".png") return path == "tiles.png" ? small : sheet;
        const std::size_t other = kind == ".tx" ? 2 : (kind == ".tiled-project" ? 3 : 1);
        const std::string_view part = parts_[kind.empty() ? 0 : (kind == ".tmx" ? 4 : other)];
        return {part.begin(), part.end()};
    }

    std::array<std::string_view, 5>
        parts_;  ///< The main file, a tile set or level, a template, a project, and a world's map.
};

/// Only the import may refuse: what it accepts must draw and collide.
inline void play_levels(const std::uint8_t* data, std::size_t size) {
    const YAxis y_axis = size % 2 == 0 ? YAxis::down : YAxis::up;
    LevelData levels;
    try {
        levels =
            import_levels(InputFiles({reinterpret_cast<const char*>(data), size}), "main", {y_axis, 1 << 18, 1 << 20});
    } catch (const Error& error) {
        if (*error.what() == '\0') std::abort();
        return;
    }
    Graphics gfx({.threads = 1});
    for (const MapLevel& level : make_levels(gfx, std::move(levels))) {
        const Camera2D camera({48, 32}, y_axis);
        gfx.render({48, 32}, level.background, [&](Renderer& r) { r.with_camera(camera, [&] { level.map.draw(r); }); });
        CollisionWorld world(y_axis);
        world.add(level.map);
        world.raycast({-9, -9}, {40, 30});
        level.map.stops_light({1, 1});
        for (const MapObject& object : level.objects) object.properties.list();
    }
}

}  // namespace parlor::test
