#include "parlor/ui/theme.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"

namespace parlor {
namespace {

/// The size of a scalable font whose lines are about as high as those of the pixel font.
constexpr float pixel_font_size = 10;

/// Gives a theme the dark skins. `radius` is that of a control's corners; a panel's is twice as large.
void set_skins(Theme& theme, float border_width, float radius) {
    const auto plate = [&](std::string_view fill, std::string_view border, float roundness = 1) -> Background {
        return PanelOptions{Color::hex(fill), Color::hex(border), border_width, radius * roundness};
    };
    theme.panel = {.base = plate("1b1f2f", "39405f", 2)};
    theme.button = {.base = plate("2f3654", "454e78"),
                    .hover = plate("3d466d", "5a659a"),
                    .focus = plate("3d466d", "3d466d"),
                    .pressed = plate("232840", "232840"),
                    .disabled = plate("202537", "2b3149")};
    theme.field = {
        .base = plate("10121d", "454e78"), .hover = plate("10121d", "5a659a"), .disabled = plate("181b29", "2b3149")};
    theme.popup = {.base = plate("141724", "5a659a")};
}

}  // namespace

Theme::Theme() { set_skins(*this, 1, 2); }

Theme Theme::scalable(float font_size) {
    if (!(font_size > 0 && std::isfinite(font_size)))
        fail("Theme::scalable: the font size is {}; it must be above 0", font_size);
    const float scale = font_size / pixel_font_size;
    // Whole lengths keep edges crisp at the canvas's own resolution.
    const auto length = [scale](float units) { return std::max(std::round(units * scale), 1.0f); };
    Theme theme;
    set_skins(theme, length(0.5f), length(4));
    theme.ring_width = length(1);
    theme.ring_radius = length(4) + theme.ring_width;
    theme.padding = {length(8), length(3)};
    theme.panel_padding = length(10);
    theme.gap = length(4);
    theme.control_width = length(90);
    theme.detail_scale = scale;
    return theme;
}

}  // namespace parlor
