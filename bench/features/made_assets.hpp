// The text of asset files of any size. Their pictures are in "art.png", which is `art_side` pixels square.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <parlor/image.hpp>
#include <string>

namespace bench::made {

inline constexpr int art_side = 256;

/// Joins what `item` gives for each index.
inline std::string repeated(int count, std::string_view separator, const std::function<std::string(int)>& item) {
    std::string text;
    for (int i = 0; i < count; ++i) text.append(i > 0 ? separator : "") += item(i);
    return text;
}

// A map has 100 columns of 16x16 tiles, and an object for each row.

inline std::string cells(int rows) {
    return repeated(100 * rows, ",", [](int i) { return std::to_string(1 + parlor::coordinate_hash(i, 0) % 256); });
}

inline std::string tmx(int rows) {
    const std::string objects = repeated(rows, "\n", [](int i) {
        return fmt::format(R"(<object id="{}" type="chest" x="40" y="{}" width="16" height="16"><properties>)"
                           R"(<property name="gold" type="int" value="{}"/></properties></object>)",
                           i + 1, 16 * i, i);
    });
    return fmt::format(
        R"(<map version="1.8" orientation="orthogonal" width="100" height="{0}" tilewidth="16" tileheight="16">)"
        R"(<tileset firstgid="1" name="art" tilewidth="16" tileheight="16" tilecount="256" columns="16">)"
        R"(<image source="art.png" width="256" height="256"/></tileset>)"
        R"(<layer name="ground" width="100" height="{0}"><data encoding="csv">{1}</data></layer>)"
        R"(<objectgroup name="things">{2}</objectgroup></map>)",
        rows, cells(rows), objects);
}

inline std::string tmj(int rows) {
    const std::string objects = repeated(rows, ",", [](int i) {
        return fmt::format(R"({{"id": {}, "type": "chest", "x": 40, "y": {}, "width": 16, "height": 16, )"
                           R"("properties": [{{"name": "gold", "type": "int", "value": {}}}]}})",
                           i + 1, 16 * i, i);
    });
    return fmt::format(
        R"({{"type": "map", "orientation": "orthogonal", "width": 100, "height": {0}, "tilewidth": 16, )"
        R"("tileheight": 16, "tilesets": [{{"firstgid": 1, "name": "art", "tilewidth": 16, "tileheight": 16, )"
        R"("tilecount": 256, "columns": 16, "image": "art.png", "imagewidth": 256, "imageheight": 256}}], )"
        R"("layers": [{{"type": "tilelayer", "name": "ground", "width": 100, "height": {0}, "data": [{1}]}}, )"
        R"({{"type": "objectgroup", "name": "things", "objects": [{2}]}}]}})",
        rows, cells(rows), objects);
}

inline std::string ldtk(int rows) {
    const std::string tiles = repeated(100 * rows, ",\n", [](int i) {
        const std::uint32_t tile = parlor::coordinate_hash(i, 0) % 256;
        return fmt::format(R"({{"px": [{},{}], "src": [{},{}], "f": 0, "t": {}, "d": [{}], "a": 1}})", i % 100 * 16,
                           i / 100 * 16, tile % 16 * 16, tile / 16 * 16, tile, i);
    });
    return fmt::format(
        R"({{"jsonVersion": "1.5.3", "defs": {{"tilesets": [{{"uid": 1, "relPath": "art.png", "tileGridSize": 16}}], )"
        R"("layers": [{{"uid": 2}}]}}, "levels": [{{"identifier": "L", "iid": "a", "pxWid": 1600, "pxHei": {}, )"
        R"("layerInstances": [{{"__identifier": "T", "__cWid": 100, "__cHei": {}, "layerDefUid": 2, )"
        R"("__tilesetDefUid": 1, "__type": "Tiles", "__gridSize": 16, "gridTiles": [{}]}}]}}]}})",
        16 * rows, rows, tiles);
}

inline std::string texture_atlas(int frames) {
    const std::string all = repeated(frames, ",\n", [](int i) {
        return fmt::format(R"("clip{}_{}.png": {{"frame": {{"x": {}, "y": {}, "w": 15, "h": 13}}, "rotated": false, )"
                           R"("trimmed": false, "sourceSize": {{"w": 15, "h": 13}}}})",
                           i / 8, i % 8, i % 240, i / 240 % 240);
    });
    return fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "art.png", "size": {{"w": 256, "h": 256}}}}}})", all);
}

inline std::string bmfont(int glyphs) {
    return "info face=\"Art\" size=12\ncommon lineHeight=12 base=10 scaleW=256 scaleH=256 pages=1\npage id=0 "
           "file=\"art.png\"\n" +
           repeated(glyphs, "\n", [](int i) {
               return fmt::format(
                   "char id={} x={} y={} width=9 height=11 xoffset=0 yoffset=0 xadvance=10 page=0 chnl=15", 32 + i,
                   i % 240, i / 240 % 240);
           });
}

inline std::string po(int entries) {
    return repeated(entries, "\n", [](int i) {
        return fmt::format(
            "#: story.cpp:{0}\nmsgid \"Door {0} is locked, {{name}}.\"\nmsgstr \"Tür {0} ist verschlossen, "
            "{{name}}.\"\n",
            i);
    });
}

/// A strip of so many triangles.
inline std::string obj(int triangles) {
    return repeated(triangles + 2, "", [](int i) {
        const std::string vertex =
            fmt::format("v {:.5f} {:.5f} {}\nvt 0.25 0.5\n", i * 0.37, parlor::white_noise(i, 0), i % 2);
        return i < 2 ? vertex : vertex + fmt::format("f {0}/{0} {1}/{1} {2}/{2}\n", i - 1, i, i + 1);
    });
}

/// A strip of so many triangles, whose positions are in "strip.bin".
inline std::string gltf(int triangles) {
    return fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}], )"
        R"("meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "mode": 5}}]}}], )"
        R"("accessors": [{{"bufferView": 0, "componentType": 5126, "count": {0}, "type": "VEC3"}}], )"
        R"("bufferViews": [{{"buffer": 0, "byteLength": {1}}}], "buffers": [{{"byteLength": {1}, "uri": "strip.bin"}}]}})",
        triangles + 2, 12 * (triangles + 2));
}

}  // namespace bench::made
