#include "assets/tiled/settings.hpp"

#include <algorithm>

#include "core/log.hpp"

namespace parlor::tiled {

int read_choice(detail::LevelBuilder& builder, const detail::Field& field,
                std::initializer_list<std::string_view> names) {
    if (field.text_or().empty()) return 0;
    if (std::ranges::count(names, field.text()) > 0) return field.choice(names);
    builder.warn(field, fmt::format("\"{}\" has the unknown value \"{}\", so it is read as \"{}\"", field.key(),
                                    printable(field.text().substr(0, 60)), *names.begin()));
    return 0;
}

std::optional<Color> read_color(detail::LevelBuilder& builder, const detail::Field& field) {
    std::string_view digits = field.text_or();
    digits = digits.substr(0, digits.find_last_not_of(" \t\n") + 1);
    digits.remove_prefix(std::min(digits.find_first_not_of(" \t\n#"), digits.size()));
    if (digits.empty()) return std::nullopt;
    if (digits.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos) {
        if (digits.size() == 6 || digits.size() == 8) return field.color_or({});
        if (digits.size() == 3) return Color::hex(digits);
    }
    builder.warn(field, fmt::format("\"{}\" is not a colour such as #rrggbb, so it is ignored",
                                    printable(field.text().substr(0, 60))));
    return std::nullopt;
}

}  // namespace parlor::tiled
