// Small Tiled maps, as text.
#pragma once

#include "assets/levels.hpp"

namespace parlor::test {

inline const std::string plain_set =
    R"(<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>)";

inline std::string csv(const std::string& cells, const std::string& attributes = "") {
    return "<layer name=\"L\" " + attributes + "><data encoding=\"csv\">" + cells + "</data></layer>";
}

/// Attributes that come first win.
inline Texts tmx(Size size, const std::string& content, const std::string& attributes = "",
                 const std::string& set = plain_set) {
    return {{"m.tmx", "<map " + attributes + " width=\"" + std::to_string(size.w) + "\" height=\"" +
                          std::to_string(size.h) + "\" tilewidth=\"2\" tileheight=\"2\">\n" + set + "\n" + content +
                          "\n</map>"}};
}

inline std::string set_with(const std::string& inside) {
    return replaced(plain_set, "</tileset>", inside + "</tileset>");
}

}  // namespace parlor::test
