// Fonts and nine-patches. A BMFont's keys are its own format's.
#include "core/fail.hpp"
#include "report.hpp"
#include "text/faces/font_variations.hpp"
#include "text/faces/outline_file.hpp"

namespace parlor::command {
namespace {

Report describe_runs(const std::vector<NinePatch::Run>& runs) {
    Report list = Report::array();
    for (const NinePatch::Run& run : runs) list.push_back({run.begin, run.end});
    return list;
}

Report describe_variations(const detail::OutlineFile& file, std::string_view name) try {
    const detail::FontVariations variations(file.shaper_face());
    Report axes = Report::array();
    for (const auto& axis : variations.axes) {
        axes.push_back(
            {{"tag", axis.tag}, {"name", axis.name}, {"min", axis.low}, {"default", axis.usual}, {"max", axis.high}});
    }
    Report instances = Report::array();
    for (const auto& instance : variations.instances) {
        Report coordinates = Report::object();
        for (std::size_t axis = 0; axis < variations.axes.size(); ++axis)
            coordinates[variations.axes[axis].tag] = instance.coordinates[axis];
        instances.push_back({{"name", instance.name}, {"coordinates", coordinates}});
    }
    return {{"axes", axes}, {"instances", instances}};
} catch (const Error& error) {
    fail("{}: {}", name, error.what());
}

}  // namespace

Report describe(const NinePatch& patch) {
    const auto whole = [](float pixels) { return static_cast<int>(pixels); };
    const Insets& padding = patch.padding;
    return {{"kind", "nine-patch"},
            {"width", patch.image.width()},
            {"height", patch.image.height()},
            {"stretch_x", describe_runs(patch.stretch_x)},
            {"stretch_y", describe_runs(patch.stretch_y)},
            {"padding",
             {{"left", whole(padding.left)},
              {"right", whole(padding.right)},
              {"top", whole(padding.top)},
              {"bottom", whole(padding.bottom)}}}};
}

Report describe(const BitmapFontDocument& document) {
    const bmfont::File& file = document.file;
    const auto code = [](char32_t character) { return static_cast<std::uint32_t>(character); };
    Report chars = Report::array();
    for (const auto& [glyph, channels] : file.chars) {
        chars.push_back({{"id", code(glyph.character)},
                         {"x", glyph.source.x},
                         {"y", glyph.source.y},
                         {"width", glyph.source.w},
                         {"height", glyph.source.h},
                         {"xoffset", glyph.offset.x},
                         {"yoffset", glyph.offset.y},
                         {"xadvance", glyph.advance},
                         {"page", glyph.page},
                         {"chnl", channels}});
    }
    Report kernings = Report::array();
    for (const KerningPair& pair : file.kernings)
        kernings.push_back({{"first", code(pair.first)}, {"second", code(pair.second)}, {"amount", pair.amount}});
    return {{"kind", "bitmap font"},      {"format", file.format},          {"face", file.face},
            {"size", file.size},          {"lineHeight", file.line_height}, {"base", file.base},
            {"scaleW", file.page_size.w}, {"scaleH", file.page_size.h},     {"pages", file.pages},
            {"chars", std::move(chars)},  {"kernings", std::move(kernings)}};
}

Report describe(const OutlineFontDocument& document) {
    const detail::OutlineFile file(document.bytes, 0, document.name);
    Report report{{"kind", "outline font"},
                  {"face", file.family()},
                  {"style", file.style()},
                  {"glyphs", file.glyph_count()},
                  {"units_per_em", file.units_per_em()},
                  {"fonts", file.font_count()},
                  {"has_color", file.has_colors()}};
    report.update(describe_variations(file, document.name));
    return report;
}

}  // namespace parlor::command
