#include "document.hpp"
#include "subcommands.hpp"

namespace parlor::command {
namespace {

const Image& picture_of(const ImageDocument& document) { return document.image; }

}  // namespace

void render(const RenderOptions& options) {
    std::visit([&](const auto& document) { picture_of(document).save(options.output); }, open_document(options.file));
}

}  // namespace parlor::command
