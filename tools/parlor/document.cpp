#include "document.hpp"

#include "core/bytes.hpp"
#include "engine/replay/blocks.hpp"
#include "parlor/files.hpp"
#include "parlor/image/image_format.hpp"

namespace parlor::command {

Document open_document(const std::filesystem::path& path) {
    const std::vector<std::uint8_t> bytes = read_file(path, Image::max_file_size);
    if (replay::has_signature(as_text(bytes)) || path.extension() == ".replay") {
        return replay::Replay::parse(as_text(bytes), to_utf8(path));
    }
    return ImageDocument{image_format(bytes), Image::from_bytes(bytes, to_utf8(path))};
}

}  // namespace parlor::command
