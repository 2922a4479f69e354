#include <algorithm>
#include <nlohmann/json.hpp>

#include "document.hpp"
#include "parlor/files.hpp"
#include "subcommands.hpp"

namespace parlor::command {
namespace {

using Json = nlohmann::ordered_json;

Json describe(Recti rect) { return {{"x", rect.x}, {"y", rect.y}, {"w", rect.w}, {"h", rect.h}}; }

Json describe(const ImageDocument& document) {
    const Image& image = document.image;
    return {
        {"kind", "image"},
        {"format", document.format},
        {"width", image.width()},
        {"height", image.height()},
        {"has_transparency", std::ranges::any_of(image.pixels(), [](Color pixel) { return pixel.a != 255; })},
        {"opaque_bounds", describe(image.opaque_bounds())},
    };
}

}  // namespace

std::string inspect(const InspectOptions& options) {
    Json report{{"file", to_utf8(options.file)}};
    report.update(std::visit([](const auto& document) { return describe(document); }, open_document(options.file)));
    // A file's name need not be UTF-8, but JSON must be.
    return report.dump(2, ' ', false, Json::error_handler_t::replace);
}

}  // namespace parlor::command
