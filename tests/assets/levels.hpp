// Small levels for tests. data/tiles.png has four tiles of 2x2: "rg/b#", green, blue, and one with a white top-left
// pixel.
#pragma once

#include <map>

#include "gfx/canvas.hpp"
#include "parlor/assets.hpp"
#include "parlor/assets/import.hpp"
#include "parlor/collision.hpp"

namespace parlor::test {

using Texts = std::map<std::string, std::string>;

inline constexpr std::array both_axes{YAxis::down, YAxis::up};

inline std::string data_file(const std::string& name) { return content_of(source_dir() / "tests/assets/data" / name); }

/// These, over the test data. The last mount keeps the folder out of the names of missing files.
inline SharedFiles files_with(const Texts& texts) {
    std::vector<MemoryFile> files;
    for (const auto& [path, content] : texts) files.push_back({path, content});
    return overlay({memory_files(files), open_folder(source_dir() / "tests/assets/data"), memory_files({})});
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    EXPECT_THAT(text, HasSubstr(from));
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

inline std::string import_error(const Texts& texts, const std::string& path) {
    return error_of([&] { import_levels(*files_with(texts), path); });
}

class Levels : public Canvas {
protected:
    std::vector<MapLevel> load_all(const std::string& path, const Texts& texts = {}, YAxis axis = YAxis::down) {
        return make_levels(gfx, import_levels(*files_with(texts), path, {.y_axis = axis}));
    }
    MapLevel load(const std::string& path, const Texts& texts = {}, YAxis axis = YAxis::down) {
        return load_all(path, texts, axis).at(0);
    }

    Image picture(const MapLevel& level) {
        Camera2D camera({static_cast<int>(level.bounds.w), static_cast<int>(level.bounds.h)}, level.map.y_axis());
        camera.center_on(level.bounds.center());
        return draw(camera.view_size(), [&](Renderer& r) { r.with_camera(camera, [&] { level.map.draw(r); }); });
    }

    /// In both y conventions.
    void expect_level(const Rows& expected, const std::string& path, const Texts& texts = {}, int index = 0) {
        for (const YAxis axis : both_axes) EXPECT_EQ(rows_of(picture(load_all(path, texts, axis).at(index))), expected);
    }
};

}  // namespace parlor::test
