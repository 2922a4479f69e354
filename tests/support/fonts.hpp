// From Debian's fonts-dejavu-core and fonts-wqy-microhei, which ./dev installs.
#pragma once

namespace parlor::test {

inline constexpr const char* latin_and_arabic_font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
inline constexpr const char* cjk_font = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";

}  // namespace parlor::test
