#include "core/fail.hpp"
#include "document.hpp"
#include "subcommands.hpp"

namespace parlor::command {
namespace {

const Image& picture_of(const ImageDocument& document) { return document.image; }

const Image& picture_of(const replay::Replay& replay) {
    fail("{}: only its game can draw a replay; run that with --replay, and --capture or --gif", replay.name);
}

}  // namespace

void render(const RenderOptions& options) {
    std::visit([&](const auto& document) { picture_of(document).save(options.output); }, open_document(options.file));
}

}  // namespace parlor::command
