#include "parlor/ui/theme.hpp"

namespace parlor {
namespace {

Background plate(std::string_view fill, std::string_view border, float radius = 2) {
    return PanelOptions{.fill = Color::hex(fill), .border = Color::hex(border), .corner_radius = radius};
}

}  // namespace

Theme::Theme()
    : panel{.base = plate("1b1f2f", "39405f", 4)},
      button{.base = plate("2f3654", "454e78"),
             .hover = plate("3d466d", "5a659a"),
             .focus = plate("3d466d", "3d466d"),
             .pressed = plate("232840", "232840"),
             .disabled = plate("202537", "2b3149")},
      field{
          .base = plate("10121d", "454e78"), .hover = plate("10121d", "5a659a"), .disabled = plate("181b29", "2b3149")},
      popup{.base = plate("141724", "5a659a")} {}

}  // namespace parlor
