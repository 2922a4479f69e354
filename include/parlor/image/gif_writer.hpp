#pragma once

#include <filesystem>
#include <memory>

#include "parlor/core/owned.hpp"
#include "parlor/image/image.hpp"

namespace parlor {

class GifLog;

/// Writes a looping animation as its frames come, in constant memory. Each frame stores only the pixels that changed,
/// with a palette of their own, so they are exact if they have at most 255 colours.
class GifWriter {
public:
    /// Throws if the file cannot be written. An older file of that name stays whole until `finish` replaces it.
    explicit GifWriter(const std::filesystem::path& path);
    /// Finishes the file, and logs any error. If an exception is passing, it leaves the older file instead.
    ~GifWriter();

    /// Shows a frame, over black, for so long. The first sets the size, and later ones are scaled to fit it.
    /// The format counts hundredths of a second, and viewers need at least two.
    void add(const Image& frame, double seconds);
    /// Replaces the file in one step. Throws if there are no frames, or the disk is full. None can be added afterwards.
    void finish();

private:
    friend GifLog;
    class Encoder;

    /// Leaves the older file as it is.
    void discard();
    /// For a signal handler: replaces the file with the frames that were written, if there are any.
    void finish_in_crash() noexcept;

    detail::Owned<Encoder> encoder_;
};

}  // namespace parlor
