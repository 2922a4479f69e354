// Images, animated images and atlases.
#include <algorithm>

#include "files/paths.hpp"
#include "report.hpp"

namespace parlor::command {
namespace {

Report describe_image(std::string_view format, const Image& image) {
    return {
        {"kind", "image"},
        {"format", format},
        {"width", image.width()},
        {"height", image.height()},
        {"has_transparency", std::ranges::any_of(image.pixels(), [](Color pixel) { return pixel.a != 255; })},
        {"opaque_bounds", describe(image.opaque_bounds())},
    };
}

Report describe_frame(const AtlasFrame& frame) {
    Report report{{"name", frame.name},
                  {"width", frame.size.w},
                  {"height", frame.size.h},
                  {"page", frame.page},
                  {"region", describe(frame.region)},
                  {"quarter_turns", frame.quarter_turns},
                  {"offset", point(frame.offset)}};
    if (frame.pivot.is_set) report["pivot"] = point(frame.pivot.point);
    if (!frame.center.empty()) {
        report["center"] = describe(frame.center);
        report["content"] = describe(frame.content);
    }
    return report;
}

}  // namespace

Report describe(const ImageDocument& document) { return describe_image(document.format, document.image); }

Report describe(const AnimationDocument& document) {
    const SpriteData& data = document.data;
    Report report = describe_image(document.format, data.frames.front());
    report["frames"] = data.frames.size();
    report["frame_times"] = list_of(data.info.frame_times, number<float>);
    report["repeats"] = data.info.tags.front().repeats;
    return report;
}

Report describe(const AtlasData& data) {
    const auto page = [](const AtlasPage& each) -> Report {
        return {{"name", file_name_of(each.path)}, {"width", each.pixels->width()}, {"height", each.pixels->height()}};
    };
    return {{"kind", "atlas"},
            {"format", data.format},
            {"pages", list_of(data.pages, page)},
            {"frames", data.frames.size()},
            {"regions", list_of(data.frames, describe_frame)},
            {"frame_times", list_of(data.info.frame_times, number<float>)},
            {"tags", list_of(data.info.tags, describe_tag)},
            {"slices", list_of(data.info.slices, describe_slice)},
            {"warnings", data.warnings}};
}

}  // namespace parlor::command
