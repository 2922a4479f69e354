#include "text/faces/font_variations.hpp"

#include <hb-ot.h>

#include <algorithm>
#include <array>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"

namespace parlor::detail {
namespace {

/// In English, whatever the locale.
std::string font_name(hb_face_t* face, hb_ot_name_id_t id) {
    std::array<char, 256> text{};
    auto size = static_cast<unsigned>(text.size());
    hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, text.data());
    return text.data();
}

/// Fonts disagree on whether to write "SemiBold" or "Semi Bold".
std::string plain_instance_name(std::string_view name) {
    std::string plain = ascii_lower(name);
    std::erase_if(plain, [](char c) { return c == ' ' || c == '-'; });
    return plain;
}

}  // namespace

FontVariations::FontVariations(hb_face_t* face) {
    unsigned axis_count = hb_ot_var_get_axis_count(face);
    const unsigned instance_count = hb_ot_var_get_named_instance_count(face);
    if (std::max(axis_count, instance_count) > max_count)
        fail("the font has {} axes and {} instances; the limit of each is {}", axis_count, instance_count, max_count);
    std::vector<hb_ot_var_axis_info_t> infos(axis_count);
    hb_ot_var_get_axis_infos(face, 0, &axis_count, infos.data());
    for (const hb_ot_var_axis_info_t& info : infos) {
        std::string tag(4, ' ');
        hb_tag_to_string(info.tag, tag.data());
        axes.push_back({tag, font_name(face, info.name_id), info.min_value, info.default_value, info.max_value});
    }
    for (unsigned index = 0; index < instance_count; ++index) {
        std::vector<float> coordinates(axis_count);
        hb_ot_var_named_instance_get_design_coords(face, index, &axis_count, coordinates.data());
        instances.push_back(
            {font_name(face, hb_ot_var_named_instance_get_subfamily_name_id(face, index)), std::move(coordinates)});
    }
}

std::vector<float> FontVariations::choose(std::string_view instance, float weight) const {
    std::vector<float> coordinates(axes.size());
    std::ranges::transform(axes, coordinates.begin(), &Axis::usual);
    if (!instance.empty()) {
        const auto found = std::ranges::find(instances, plain_instance_name(instance),
                                             [](const Instance& each) { return plain_instance_name(each.name); });
        if (found == instances.end()) {
            std::string known;
            for (const Instance& each : instances) known += (known.empty() ? "" : ", ") + each.name;
            fail("the font has no instance \"{}\"; it has {}", printable(instance),
                 known.empty() ? "none" : printable(known));
        }
        coordinates = found->coordinates;
    }
    if (weight != 0) {
        const auto axis = std::ranges::find(axes, "wght", &Axis::tag);
        if (axis == axes.end())
            fail("the font's weight cannot vary, so it cannot be {}; load the file of that weight instead", weight);
        if (!(weight >= axis->low && weight <= axis->high))
            fail("the font has no weight {}; it must be from {} to {}", weight, axis->low, axis->high);
        coordinates[static_cast<std::size_t>(axis - axes.begin())] = weight;
    }
    return coordinates;
}

}  // namespace parlor::detail
