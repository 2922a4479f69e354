#include "assets/formats/csv.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/log.hpp"

namespace parlor::detail {

void each_csv_number(const Field& field, std::string_view owner,
                     FunctionRef<void(std::uint32_t number, std::size_t offset)> visit) {
    if (field.kind() == Field::Kind::list && field.items().empty()) return;
    if (field.kind() == Field::Kind::list) field.refuse("{} has a cell that is not a whole number from 0 up", owner);
    const std::string_view text = field.text_or();
    const auto is_gap = [](char c) { return c == ',' || c == '\n' || c == ' ' || c == '\t'; };
    const char* const end = text.data() + text.size();
    bool may_have_comma = false;
    for (const char* at = text.data(); at != end;) {
        const auto offset = static_cast<std::size_t>(at - text.data());
        if (is_gap(*at) && (*at != ',' || std::exchange(may_have_comma, false))) {
            ++at;
            continue;
        }
        std::uint32_t number = 0;
        auto [stop, error] = std::from_chars(at, end, number);
        // Scripts write 7 as 7.0.
        if (stop != end && *stop == '.') stop = std::find_if(stop + 1, end, [](char c) { return c != '0'; });
        if (error != std::errc() || (stop != end && !is_gap(*stop))) {
            const std::string_view word =
                text.substr(offset, std::min<std::size_t>(text.find_first_of(",\n", offset) - offset, 40));
            field.refuse_at(offset, fmt::format("{} has \"{}\" for a cell, which is not a whole number from 0 up",
                                                owner, printable(word)));
        }
        visit(number, offset);
        may_have_comma = true;
        at = stop;
    }
}

}  // namespace parlor::detail
