#pragma once

#include <filesystem>
#include <memory>

#include "parlor/core/owned.hpp"
#include "parlor/image/image.hpp"

namespace parlor {

/// Writes a looping animation as its frames come, in constant memory. Each frame stores only the pixels that changed,
/// with a palette of their own, so they are exact if they have at most 255 colours.
class GifWriter {
public:
    /// Makes or empties the file.
    explicit GifWriter(const std::filesystem::path& path);
    /// Finishes the file, but hides any error.
    ~GifWriter();

    /// Shows a frame, over black, for so long. The first sets the size, and later ones are scaled to fit it.
    /// The format counts hundredths of a second, and viewers need at least two.
    void add(const Image& frame, double seconds);
    /// Throws if there are no frames. None can be added afterwards.
    void finish();

private:
    class Encoder;
    detail::Owned<Encoder> encoder_;
};

}  // namespace parlor
