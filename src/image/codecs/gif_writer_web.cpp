// A page has no disk to write a GIF to, so its program goes without the encoder.
#include "core/fail.hpp"
#include "parlor/files/file.hpp"
#include "parlor/image/gif_writer.hpp"

namespace parlor {

class GifWriter::Encoder {};

GifWriter::GifWriter(const std::filesystem::path& path) {
    fail("{}: the web build cannot write a GIF; play the replay on the desktop with --gif", to_utf8(path));
}

GifWriter::~GifWriter() = default;
void GifWriter::add(const Image& /*frame*/, double /*seconds*/) {}
void GifWriter::finish() {}
void GifWriter::discard() {}
void GifWriter::finish_in_crash() noexcept {}

}  // namespace parlor
